"""Our own parsers answer any text with a result or a refusal. tests/bench/parsers.py times them."""

import json
import random
from contextlib import suppress
from datetime import UTC, datetime
from importlib.resources import files

import pytest

from longbox_data import starter
from longbox_data.reminders import when
from longbox_data.sheets.files import read_file
from longbox_data.sheets.native import write_sheet
from longbox_rules.core import dice, durations, names
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.dice import pool
from longbox_rules.sentinel.model import tracker
from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.sheets import pasted, pasted_forms, pasted_prose
from tests.rules.sentinel.kit import Game

SCENE = files(starter) / "scenes" / "1-the-runaway-tram.toml"
NOW = datetime(2027, 1, 1, tzinfo=UTC)
ODD = [
    "\x00",
    "\n",
    "\t",
    " ",
    "²",
    "٣",
    "９",
    "İ",
    "ß",
    "\u200b",
    "“",
    '"',
    "\\",
    "(",
    "[",
    "{",
    "#",
    ",",
    ":",
    "+",
    "-",
    ".",
    "9" * 30,
    "💥",
]
ACTOR = {
    "name": "Tide",
    "type": "hero",
    "system": {"wounds": {"max": 30}, "statusDie": {"green": "d6"}},
    "items": [{"name": "Water", "type": "power", "system": {"dieType": "d8"}}],
}


def roll_with(option):
    def roll(text):
        game.play(BasicRoll(kind="hinder", actor="Tide", **{option: text}))
        game.state = start

    game = Game()
    start = game.state
    return roll


def play_ability(text):
    game = Game()
    game.teach(text)
    game.play(UseAbility(ability="Trick", power="Water", actor="Tide"))


# Each parser, with a sample of what it reads.
PARSERS = {
    "dice": (dice.parse_dice, "2d10, d8 + d6 - 2"),
    "pool": (pool.parse_pool, "d10 d8 d6"),
    "effect": (pool.parse_effect, "max + min dice"),
    "name": (lambda text: names.find(text, ["Tide", "Tide Two", "Moth"], "hero"), "“tide two” · d8"),
    "new name": (names.clean_name, "Tide"),
    "targets": (roll_with("target"), "Bots#2, Bots x2 and Tank, all foes, +New"),
    "bonuses": (roll_with("bonuses"), "all, no Aim, +2 on hinder"),
    "tracker": (tracker.parse_tracker, "2/4/2"),
    "duration": (durations.parse_duration, "1.5 days and 2h"),
    "zone": (when.parse_zone, "UTC+05:30"),
    "quiet hours": (when.parse_quiet_hours, "10:30pm to 7am"),
    "date": (lambda text: when.parse_return(text, NOW), "until 5th Jan 2027"),
    "traits": (pasted.read_traits, '• Flight (D10), d8 Water\n"R2 D2" d6'),
    "status": (pasted.read_status, "Green d6, Yellow d8, Red d10"),
    "flat bonuses": (pasted.read_bonuses, "+2 to saves, attack +1"),
    "abilities": (pasted_prose.read_abilities, "Yellow\nUndertow (A): Attack using Water.\nRead as: Boost."),
    "principles": (pasted_prose.read_principles, "Principle of Tides\nMinor twist: Who?\nMajor: Why?"),
    "twists": (pasted_prose.read_twists, "Minor twists\nRip Tide: Hinder a hero.\nWave (major): Splash."),
    "forms": (pasted_forms.read_forms, "Ice (yellow)\nPowers: Cold d8\nStatus: d6 d8 d10"),
    "reader": (
        read_ability,
        "Attack up to 2 targets using Water. If you roll doubles, take 2 damage or Recover 3 Health.",
    ),
    "ability in play": (play_ability, "Boost 2 allies using Water. Create 3 d6 minions. Gain a +2 bonus."),
    "hero file": (lambda text: read_file(text.encode()), write_sheet(starter.heroes()[0])),
    "scene file": (lambda text: read_file(text.encode()), SCENE.read_text(encoding="utf-8")),
    "foundry file": (lambda text: read_file(text.encode()), json.dumps(ACTOR)),
}


def mutated(chance, text):
    for _ in range(chance.choice([1, 1, 2, 5])):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 0, 1, 3, 10])
        text = text[:start] + chance.choice([*ODD, "", text[start:end] * 3, text[:start][-20:]]) + text[end:]
    return text


@pytest.mark.parametrize("name", PARSERS)
def test_only_refusals(name):
    (parse, sample), chance = PARSERS[name], random.Random(name)
    with suppress(Refusal):
        parse("")
    accepted = 0
    for _ in range(300):
        text = mutated(chance, sample)
        try:
            parse(text)
            accepted += 1
        except Refusal as refusal:
            assert 0 < len(str(refusal)) < 1000, text  # noqa: PT017
    assert accepted or name == "bonuses", "the sample is too far from anything that it reads"
