"""What the menus of a roll have to offer, taken from the campaign when they open."""

from collections.abc import Sequence
from typing import Any, Literal

from longbox_rules.core.model import Model
from longbox_rules.smallville.dice.pool import Hand
from longbox_rules.smallville.sheets.sheet import Drive, Stress, Trait
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.state import (
    SmallvillePlay,
)

Deed = Literal["answer", "contest", "aid", "interfere", "relieve", "alone"]
Slot = Literal["value", "relationship", "asset", "more", "resource"]


class Usable(Model):
    name: str
    die: int
    slot: Slot
    text: str = ""
    is_free: bool = False  # a Useful Detail that is already bought
    is_absent_extra: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} {'2' * (self.slot == 'resource')}d{self.die}"


class Roller(Model):
    name: str
    points: int | None  # a Feature's never run out
    usable: list[Usable]
    answering: str = ""  # see `awaited`
    asked: str = ""
    opponent: str = ""


class RollChoices(Model):
    rollers: list[Roller]
    stresses: dict[str, dict[Stress, int]]  # of everyone, by name
    deeds: list[Deed]
    lowest_challenge: int
    fields: dict[str, Any] = {}  # of the command, from the options that were typed


def awaited(play: SmallvillePlay, roller: Character) -> tuple[str, str]:
    """What waits for their roll: as a key that holds until they make it, and in words."""
    state, channel = play.state, play.channel
    if roller not in state.must_roll(channel):
        return "", ""
    if test := state.test_of(roller, channel):
        return f"test {test.id}", f"{roller.name} must beat {test.mark_for(roller.id)}"
    contest, last = state.contests[channel], roller.seen_at(channel).roll
    leader = state.characters[contest.leader]
    mark = leader.seen_at(channel).roll
    if not (mark and contest.trading_rolls):
        return "three-way", f"{roller.name} rolls once, in the three-way fight"
    key = ascii([leader.id, mark.demand, [die.face for die in last.dice] if last else []])
    return key, f"{roller.name} must beat {leader.name}'s {mark.total}"


def roller_of(play: SmallvillePlay, character: Character) -> Roller:
    state, sheet, here = play.state, character.sheet, character.seen_at(play.channel)
    hand, opponent = Hand(state, character, play.channel), state.opponent_of(character, play.channel)
    groups: list[tuple[Slot, Sequence[Trait]]] = [
        ("value", sheet.values),
        ("relationship", sheet.relationships),
        ("asset", sheet.assets),
        ("more", [*hand.details, *hand.own_stresses]),
    ]
    usable = [
        Usable(
            name=each.name,
            die=character.rating(each),
            slot=slot,
            text=each.statement if isinstance(each, Drive) else "",
            is_free=each in hand.details,
        )
        for slot, traits in groups
        for each in traits
    ]
    usable += [
        Usable(
            name=each.name,
            die=each.die,
            slot="resource",
            text=each.specialties,
            is_absent_extra=each.kind == "extra" and each.name not in here.summoned,
        )
        for each in character.resources
        if state.dice_left(each.name)
    ]
    answering, asked = awaited(play, character)
    return Roller(
        name=character.name,
        points=character.plot_points if character.is_lead else None,
        usable=list({each.name: each for each in usable if each.name not in character.shut_down}.values()),
        answering=answering,
        asked=asked,
        opponent=opponent.name if opponent else "",
    )
