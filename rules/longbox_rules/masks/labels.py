"""Shifting Labels: one up, another down."""

from itertools import permutations

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who
from longbox_rules.masks.conditions import ask_to_mark
from longbox_rules.masks.moves import LABELS, Label
from longbox_rules.masks.sheet import HIGHEST_LABEL, LOWEST_LABEL
from longbox_rules.masks.state import Character, MasksCommand, MasksPlay


def read_shift(hero: Character, up: str, down: str) -> tuple[Label, Label]:
    pair = find(up, LABELS, "Label"), find(down, LABELS, "Label")
    if pair[0] == pair[1]:
        raise Refusal("A shift moves two different Labels, one up and one down.")
    for label in pair:
        if label in hero.sheet.locked:
            raise Refusal(f"{hero.name}'s {label} is locked, and never moves. Choose another Label.")
    return pair


def unlocked_pairs(hero: Character) -> list[tuple[Label, Label]]:
    return list(permutations((label for label in LABELS if label not in hero.sheet.locked), 2))


def has_room(hero: Character, up: Label, down: Label) -> bool:
    return hero.label(up) < HIGHEST_LABEL and hero.label(down) > LOWEST_LABEL


def shift(play: MasksPlay, hero: Character, up: Label, down: Label) -> None:
    if not has_room(hero, up, down):
        stuck = up if hero.label(up) == HIGHEST_LABEL else down
        play.fact(f"{hero.name}'s {stuck} is already {hero.label(stuck):+}, so neither Label moves.", hero.id)
        ask_to_mark(play, hero, gm_picks=True)
        return
    hero.sheet.labels |= {up: hero.label(up) + 1, down: hero.label(down) - 1}
    play.fact(f"{hero.name}: {up} up to {hero.label(up):+}, {down} down to {hero.label(down):+}.", hero.id)


def ask_to_shift(play: MasksPlay, hero: Character, chooser: int | None) -> None:
    options = [
        ShiftLabels(actor=hero.id, up=up, down=down).option(f"{up} up, {down} down")
        for up, down in unlocked_pairs(hero)
    ]
    if not options:
        play.fact(f"{hero.name}'s Labels are locked, so nothing shifts.", hero.id)
        return
    stay = KeepLabels(actor=hero.id).option("No shift")
    text = f"How do {hero.name}'s Labels shift?"
    play.ask("shift", text, chooser, [*options, stay], default=stay, character=hero.id)


class ShiftLabels(MasksCommand):
    actor: Who = None
    up: str
    down: str

    def run(self, play: MasksPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        if isinstance(self.actor, int) and {self.up, self.down} & set(hero.sheet.locked):
            play.fact(f"One of those Labels has been locked since, so {hero.name}'s stay put.", hero.id)
        else:
            shift(play, hero, *read_shift(hero, self.up, self.down))


class KeepLabels(MasksCommand):
    actor: int

    def run(self, play: MasksPlay) -> None:
        play.fact(f"{play.state.own_hero(play, self.actor).name}'s Labels stay as they are.", self.actor)
