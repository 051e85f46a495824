"""Holds in the Fudge-dice game: getting one, crushing, and escaping."""

from typing import Literal

from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who
from longbox_rules.faserip.contests import Level, Outcome, contest
from longbox_rules.faserip.harm import begin_action, let_go, take_hit
from longbox_rules.faserip.state import Character, FaseripPlay, Hold, Move, tell_hidden_rank
from longbox_rules.faserip.turns import give_back_the_action, take_turn


def seize(play: FaseripPlay, holder: Character, target: Character, level: Level) -> None:
    already_full = target.held == Hold(by=holder.id, full=True)
    target.held = Hold(by=holder.id, full=level != "Moderate" or already_full)
    if target.held.full:
        play.fact(f"{target.name} can only try to escape.", target.id, lead="Full hold.", tone="good")
    else:
        play.fact(
            f"{target.name} is at -2 RS, except to escape.", target.id, lead="Partial hold.", tone="good"
        )
    let_go(play, target)
    if level == "Massive":
        option = Crush(actor=holder.id, target=target.id).option(f"Crush {target.name}")
        text = f"{holder.name} may crush as part of the grapple"
        play.ask(
            "crush", text, holder.owner, [option], urgency="offer", character=holder.id, subject=target.id
        )


def _held_by(play: FaseripPlay, holder: Character, who: Who) -> Character:
    held = [each for each in play.state.cast if each.held and each.held.by == holder.id]
    if who is not None:
        held = [each for each in held if each is play.state.someone(who)]
    if len(held) != 1:
        raise Refusal("Name the target." if held else f"{holder.name} has no such hold. Grapple first.")
    return held[0]


class Crush(Move):
    target: Who = None
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        holder = play.state.controlled(play, self.actor)
        target = _held_by(play, holder, self.target)
        if not (target.held and target.held.full):
            raise Refusal(f"Crushing needs a full hold, and {target.name}'s is partial. Grapple again.")
        begin_action(holder)
        offers = [
            each
            for each in play.state.prompts.values()
            if (each.topic, each.character) == ("crush", holder.id)
        ]
        if not offers and not isinstance(self.actor, int):  # or else it is part of the grapple
            take_turn(play, holder)
        play.close_prompts(lambda prompt: prompt in offers)
        play.narrate(self.say, holder.name)
        play.title(f"{holder.name} crushes {target.name}", holder.id, target.id)
        take_hit(play, target, holder.rank("Strength").value, shielded=False)


class Release(Move):
    target: Who = None
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        holder = play.state.controlled(play, self.actor)
        target = _held_by(play, holder, self.target)
        target.held = None
        play.narrate(self.say, holder.name)
        play.fact(f"{holder.name} lets go of {target.name}.", holder.id, target.id)


class Escape(Move):
    using: Literal["Combat", "Strength"] = "Combat"
    shift: int = 0
    determination: int = 0
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        captive = play.state.controlled(play, self.actor)
        if captive.held is None:
            raise Refusal(f"Nobody has a hold on {captive.name}.")
        holder = play.state.someone(captive.held.by)
        shifts = [("", self.shift), *begin_action(captive, escaping=True)]
        take_turn(play, captive)
        play.narrate(self.say, captive.name)
        play.title(f"{captive.name} struggles against {holder.name}", captive.id, holder.id)
        odds = f"{self.using} {captive.rank_text(self.using, shifts)} against {holder.rank_text(self.using)}"
        tell_hidden_rank(play, captive, self.using, shifts)
        tell_hidden_rank(play, holder, self.using)
        oppose(play, captive, holder, "escape", odds, Escaped(captive=captive.id), self.determination)


def oppose(
    play: FaseripPlay,
    active: Character,
    passive: Character,
    deed: str,
    odds: str,
    outcome: Outcome,
    determination: int,
) -> None:
    """A player rolls whether they act or defend. The level is always the active side's."""
    play.fact(f"{odds}.")
    defends = passive.is_hero and not active.is_hero and not determination
    what = f"{active.name}'s {deed}"
    contest(play, passive if defends else active, what, odds, outcome, None if defends else determination)


class Escaped(Outcome):
    captive: int

    def run(self, play: FaseripPlay) -> None:
        captive = play.state.someone(self.captive)
        play.title(f"{captive.name}'s escape: {self.level}", captive.id)
        if captive.held and not (self.at_least_major or (self.level == "Moderate" and not captive.held.full)):
            play.fact(f"{captive.name} is still held.", tone="bad")
            return
        captive.held = None
        play.fact(f"{captive.name} is free{', and can still act' * (self.level == 'Massive')}.", tone="good")
        if self.level == "Massive":
            give_back_the_action(play, captive)
