"""Heroes built by chance are legal, and all of their abilities play. Set SEEDS for a longer run."""

import os

import pytest

from longbox_rules.sentinel.catalogue.heroes.rows import ARCHETYPES
from longbox_rules.sentinel.model.sheet import Ability
from tests.rules.sentinel.building.kit import running_example, seeded_hero
from tests.rules.sentinel.building.legality import faults
from tests.rules.sentinel.building.playing import not_played

SEEDS = int(os.environ.get("SEEDS", "6"))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_hero_by_chance_is_legal_and_plays_every_ability(seed):
    sheet = seeded_hero(seed)
    assert (faults(sheet), not_played(sheet)) == ([], {})


@pytest.mark.parametrize("archetype", [row.name for row in ARCHETYPES])
def test_every_archetype_gives_a_legal_hero(archetype):
    sheet = seeded_hero(len(archetype), archetype=archetype)
    assert sheet.archetype.startswith(archetype)
    assert faults(sheet) == []


@pytest.fixture
def example():
    return running_example().choose({}, "Done").sheet


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda sheet: sheet.powers.update(Awareness=12), "dice"),
        (lambda sheet: sheet.powers.update(Flight=6), "more than one retcon"),
        (lambda sheet: setattr(sheet.abilities[0], "zone", "yellow"), "abilities"),
        (lambda sheet: sheet.status.update(green=10), "status"),
        (lambda sheet: sheet.principles.pop(), "principles"),
        (lambda sheet: setattr(sheet, "health", 35), "Health"),
    ],
)
def test_the_legality_check_finds_a_planted_fault(example, spoil, fault):
    spoil(example)
    assert fault in faults(example)


def test_the_play_check_finds_what_needs_a_hand_or_does_nothing(example):
    example.abilities = [
        Ability(name="Sound", text="Attack using Awareness."),
        Ability(name="Unread", text="Attack using Awareness. Double the moon's Health."),
        Ability(name="Lacking", text="Attack using Fire."),
        Ability(name="Idle", type="I", text="When you defeat a lieutenant, Recover 2 Health."),
    ]
    assert list(not_played(example)) == ["Unread", "Lacking", "Idle"]
