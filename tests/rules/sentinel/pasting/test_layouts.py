"""Any sheet, in any layout, reads back the same."""

import random

import pytest

from longbox_data import starter
from longbox_rules.sentinel.model.sheet import ZONES, Ability
from longbox_rules.sentinel.sheets.checks import checked
from longbox_rules.sentinel.sheets.pasted_sheet import read_sheet, sheet_text
from tests.rules.sentinel.pasting.layouts import HEADINGS, ROWS, TRAITS, UNTYPED, VALUES, ZONE_TITLES, Layout

HEROES = starter.heroes()
NAMES = [
    *("On Guard", "Special Delivery", "Mr. Fixit", "Take A Bow", "Red Alert", "Out of Reach", "X-Ray"),
    *("Attack Pattern", "If Looks Could Kill", "Zoë's Trick", "Look Out!", "Health Kick", "Green Thumb"),
    *("Power Surge", "For the Quay", "Run, Hide", "Mark 2", "Do or Die", "Principle of Salt", "Form Up"),
    *("When Pigs Fly", "Choose Wisely", "Status Symbol"),
]
TEXTS = [(each.type, each.text) for hero in HEROES for each in hero.abilities] + [
    ("A", "Hinder that target: if it is near, use your Max die; if not, use your Min die."),
    ("A", "Choose one: Attack using Wind, or Defend using your 2*Min die."),
    ("I", "Reduce damage to you by 1. While you are in the Red zone, reduce it by 2. Then Recover Health."),
    ("A", "Swap places with a nearby ally. A foe next to you takes a -1 penalty (starting pick)."),
    ("R", "Give up a bonus to reroll one of your powers or qualities."),
]


def some_hero(chance):
    names, texts = chance.sample(NAMES, 9), chance.sample(TEXTS, 9)
    abilities = [
        Ability(name=name, type=letter, zone=ZONES[number // 3], text=text)
        for number, (name, (letter, text)) in enumerate(zip(names, texts, strict=True))
    ]
    blank = dict.fromkeys(("background", "archetype", "personality"), "")
    return chance.choice(HEROES).model_copy(update={"abilities": abilities, **blank}, deep=True)


def some_layout(chance, row):
    choices = (HEADINGS, ZONE_TITLES, TRAITS, VALUES, [True, False], [True, False], [0, 0, 48, 70])
    return Layout(row, *map(chance.choice, choices))


@pytest.mark.parametrize("row", ROWS)
def test_a_hero_reads_back_from_any_layout(row):
    chance = random.Random(row)
    for _ in range(12):
        hero, layout, doubts = some_hero(chance), some_layout(chance, row), []
        text = layout.hero(hero)
        read = read_sheet(text, doubts)
        hero.out = layout.text(hero.out)
        for principle in hero.principles:
            principle.roleplaying = layout.text(principle.roleplaying)
        for ability, as_read in zip(hero.abilities, read.abilities, strict=False):
            ability.text = layout.text(ability.text)
            if row in UNTYPED and ability.name in " ".join(doubts):
                ability.type = as_read.type
        assert read == hero, text
        assert row in UNTYPED or not doubts, text


@pytest.mark.parametrize(
    "sheet", [*HEROES, *(foe.sheet for scene in starter.scenes() for foe in scene.foes)], ids=lambda s: s.name
)
def test_the_prefilled_sheet_reads_back(sheet):
    doubts = []
    assert checked(read_sheet(sheet_text(sheet), doubts)) == sheet
    assert doubts == []
