"""Clocks. A hidden one is told to the GMs alone."""

from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.masks.state import Clock, MasksCommand, MasksPlay

MOST_CLOCKS = 25
MOST_SEGMENTS = 20


class AddClock(MasksCommand):
    name: str
    segments: int = 6
    hidden: bool = False

    def run(self, play: MasksPlay) -> None:
        (play.require_appointed_gm if self.hidden else play.require_gm)("add that clock")
        name, clocks = clean_name(self.name), play.state.clocks
        if any(fold(each.name) == fold(name) for each in clocks.values()):
            raise Refusal(f"There is already a clock called {name}. Choose another name.")
        if len(clocks) >= MOST_CLOCKS:
            raise Refusal(f"A campaign can have {MOST_CLOCKS} clocks. Remove one first.")
        segments = require_range("Segments", self.segments, 2, MOST_SEGMENTS)
        clock = Clock(id=play.state.new_id(), name=name, segments=segments, hidden=self.hidden)
        clocks[clock.id] = clock
        play.audience = "gms" if clock.hidden else "all"
        play.fact(str(clock), lead="New clock.")


def _clock(play: MasksPlay, name: str) -> Clock:
    play.require_gm("change a clock")
    clock = find(name, play.state.clocks.values(), "clock", lambda each: each.name)
    play.audience = "gms" if clock.hidden else "all"
    return clock


class TickClock(MasksCommand):
    name: str
    by: int = 1

    def run(self, play: MasksPlay) -> None:
        clock = _clock(play, self.name)
        if clock.filled == clock.segments and self.by > 0:
            raise Refusal(f"{clock.name} is already full.")
        clock.filled += require_range("The step", self.by, -clock.filled, clock.segments - clock.filled)
        play.fact(str(clock))
        if clock.filled == clock.segments:
            play.fact("The clock is full.", tone="bad")


class RevealClock(MasksCommand):
    name: str

    def run(self, play: MasksPlay) -> None:
        clock = _clock(play, self.name)
        if not clock.hidden:
            raise Refusal(f"{clock.name} is already in the open.")
        clock.hidden, play.audience = False, "all"
        play.fact(str(clock), lead="Revealed.")


class RemoveClock(MasksCommand):
    name: str

    def run(self, play: MasksPlay) -> None:
        clock = _clock(play, self.name)
        del play.state.clocks[clock.id]
        play.fact(f"The clock {clock.name} is gone.")
