"""Effects that wait for an occasion in the scene. `twists/delayed.py` plays them when it comes."""

from abc import abstractmethod
from typing import Literal

from longbox_rules.sentinel.effects.kinds import Effect, Effects, capitalised, words_of
from longbox_rules.sentinel.effects.node import Node, stored
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.standing.spans import RestOfScene, Span, UntilResolved
from longbox_rules.sentinel.model.scene import Pending, Scene
from longbox_rules.sentinel.model.sheet import ZONES, Zone
from longbox_rules.sentinel.model.state import SentinelState

MOST_PENDING = 50


class Occasion(Node):
    @abstractmethod
    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        """A number that rises whenever the occasion comes."""

    def when(self, times: int, *, repeats: bool) -> str:
        return f"{'each time' if repeats else 'when'} {self.words()}"


class EnvironmentTurn(Occasion):
    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        return scene.last_turns.get(scene.id, 0)

    def words(self) -> str:
        return "the environment's turn starts"

    def when(self, times: int, *, repeats: bool) -> str:
        if times > 1:
            return f"in {times} environment turns"
        return f"on {'each' if repeats else 'the next'} environment turn"


class RoundEnd(Occasion):
    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        return scene.round

    def words(self) -> str:
        return "a round ends"

    def when(self, times: int, *, repeats: bool) -> str:
        which = {1: "each round" if repeats else "this round", 2: "the next round"}
        return f"at the end of {which.get(times, f'{times} rounds')}"


class ZoneReached(Occasion):
    zone: Zone | None = None  # None is the next

    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        reached = ZONES.index(state.scene_zone(scene.channel))
        if self.zone:
            return reached >= ZONES.index(self.zone)
        return reached + TimeUp().count(state, scene, pending)

    def words(self) -> str:
        return f"the scene reaches {self.zone.title() if self.zone else 'its next zone'}"


class TimeUp(Occasion):
    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        return bool(scene.tracker and scene.tracker.run_out)

    def words(self) -> str:
        return "the tracker runs out"


class ChallengeEnds(Occasion):
    how: Literal["resolved", "triggered"]

    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        challenge = state.challenges.get(pending.challenge or 0)
        if challenge is None or challenge.is_open:
            return False
        return (challenge.solved_by is not None) == (self.how == "resolved")

    def words(self) -> str:
        return f"the challenge is {self.how}"


class TheirTurn(Occasion):
    """They are who acts, with their own die."""

    NEEDS = ("minions",)

    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        them = (state.characters.get(body.character) for body in pending.those[:1])
        return sum(each.turns for each in them if each and not each.is_out)

    def words(self) -> str:
        return "their turn starts"


class TheirDefeat(Occasion):
    NEEDS = ("minions",)

    def count(self, state: SentinelState, scene: Scene, pending: Pending) -> int:
        here = [body for body in pending.those if body.character in state.characters]
        return bool(here) and all(state.characters[body.character].has_fallen(body) for body in here)

    def words(self) -> str:
        return "they are defeated"


class Later(Effect):
    """If it needs a pool, it rolls its own when the time comes."""

    occasion: Occasion
    effects: Effects = ()
    span: Span = RestOfScene()  # after which it no longer happens
    times: int = 1  # that the occasion has to come first
    repeats: bool = False

    def play(self, scope: Scope) -> None:
        scene = scope.state.scenes.get(scope.channel)
        if scene is None or len(scene.pending) >= MOST_PENDING:
            scope.play.fact(f"{capitalised(self.words())}.", lead="Left to the table:")
            return
        pending = Pending(
            name=scope.ability.name,
            owner=scope.me.id,
            later=stored(self),
            ending=self.span.ending(scope),
            those=scope.use.those,
            challenge=UntilResolved().ending(scope).challenge,
            times_left=self.times,
        )
        pending.seen = self.occasion.count(scope.state, scene, pending)
        scene.pending.append(pending)
        scope.play.fact(f"{capitalised(self._when(pending.ending.words))}: {words_of(self.effects)}.")

    def _when(self, span: str) -> str:
        when = self.occasion.when(self.times, repeats=self.repeats)
        if self.span == RestOfScene():
            return when
        if span.startswith("until ") and span.endswith(" resolved") and not self.repeats:
            return f"{when}, unless {span.removeprefix('until ')} first"
        return f"{when}, {span}"

    def words(self) -> str:
        return f"{self._when(self.span.words())}: ({words_of(self.effects)})"


class Tell(Effect):
    """Story that is told only if it comes to pass."""

    text: str

    def play(self, scope: Scope) -> None:
        scope.play.fact(f"{capitalised(self.text)}.")

    def words(self) -> str:
        return f"“{self.text}”"
