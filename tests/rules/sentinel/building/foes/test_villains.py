"""Villains built by chance are legal, and all of their abilities play. Set SEEDS to play more of them."""

import os

import pytest

from longbox_rules.core.building.progress import build_by_chance
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.builders.foes.villain import VillainBuilder
from longbox_rules.sentinel.model.sheet import Ability
from tests.rules.sentinel.building.foes.legality import APPROACHES, ARCHETYPES, UPGRADES, faults
from tests.rules.sentinel.building.foes.playing import not_played
from tests.rules.sentinel.building.kit import Script

SEEDS = int(os.environ.get("SEEDS", "2"))


def seeded_villain(seed, **wanted):
    """For 1 to 6 heroes. Every other seed has 0 to 4 upgrades, and the rest leave that to chance."""
    given = {"heroes": 1 + seed % 6, "upgrades": seed % 5 if seed % 2 else None}
    return build_by_chance(VillainBuilder, seed, wanted, given)


def test_a_thousand_villains_by_chance_are_legal():
    seen = set()
    for seed in range(1000):
        sheet, *followers = seeded_villain(seed).sheets()
        assert faults(sheet, 1 + seed % 6, followers) == [], seed
        seen |= {sheet.approach, sheet.archetype, *(each.name for each in sheet.upgrades)}
    assert seen >= {*APPROACHES, *ARCHETYPES, *UPGRADES}


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_villain_by_chance_plays_every_ability(seed):
    for sheet in seeded_villain(seed).sheets():
        assert not_played(sheet) == {}


def bully():
    return Script(VillainBuilder, given={"heroes": 3, "taken": ["Moth"]}).choose(
        *(
            "Bully",
            "Strength",
            "Fire",
            "Flight",
            "Imposing",
            "Science",
            ["Crush the Small", "Thick"],
            "Strength",
        ),
        *("Bruiser", ["Bring It On", "Grin and Bear It"], "Roleplaying"),
    )


def named(script, name="Big Tom", quality="Mean Streak"):
    return script.choose({"Name": name, "Roleplaying quality": quality})


def test_a_villain_is_what_was_chosen_step_by_step():
    sheet = named(bully().choose("Power Upgrade", "No more", "Master of Conquest")).sheet
    assert (sheet.health, sheet.health_for) == (25 + 20 + 3 * 5 + 20, 3)
    assert sheet.powers == {"Strength": 12, "Fire": 10, "Flight": 10}
    assert sheet.qualities == {"Imposing": 8, "Science": 8, "Mean Streak": 8}
    assert sheet.status == {"green": 6, "yellow": 8, "red": 10}
    assert sheet.abilities[-1].text.startswith("Roll using Mean Streak. Defend")
    assert [each.name for each in sheet.upgrades] == ["Power Upgrade", "Master of Conquest"]


def test_only_a_villain_with_a_d12_power_can_master_superiority():
    assert "Master of Superiority" not in bully().choose("Group Fighter", "No more").labels
    assert "Master of Superiority" in bully().choose("Power Upgrade", "No more").labels


def test_a_focused_villain_must_change_power_once_and_only_once():
    script = Script(VillainBuilder).choose("Focused", "Metal", "Stone", "Banter", "Science")
    assert "Perfect Alignment" not in script.labels  # it needs an element
    script.choose(["Defensive Charging", "Pour it On", "Sympathetic Shield"], "Metal", "Metal")
    assert script.question.topic == "Archetype"
    assert "your Stone die" in script.sheet.abilities[-1].text


@pytest.mark.parametrize(
    ("name", "quality", "why"),
    [
        ("moth", "Mean Streak", "already someone called"),
        ("Big Tom", "science", "[Ss]cience"),
        ("Big Tom", "", "roleplaying quality"),
        ("Big Tom", "Mean. Very mean", "would not play by itself"),
    ],
)
def test_a_name_that_would_not_work_is_refused(name, quality, why):
    with pytest.raises(Refusal, match=why):
        named(bully().choose("No upgrade"), name, quality)


@pytest.mark.parametrize("name", ["Max", "Mid", "Strength", "The Attack", "Hero", "Dr. Défense", "Health"])
def test_a_name_from_the_rules_is_refused_or_changes_nothing(name):
    try:
        sheet = named(bully().choose("No upgrade"), name).sheet
    except Refusal:
        return
    plain = sheet.model_copy(update={"name": "Big Tom"})
    assert [reading_of(sheet, each) for each in sheet.abilities] == [
        reading_of(plain, each) for each in sheet.abilities
    ]


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda sheet: sheet.powers.update(Fire=12), "powers"),
        (lambda sheet: sheet.qualities.pop("Mean Streak"), "qualities"),
        (lambda sheet: sheet.status.update(red=12), "status"),
        (lambda sheet: setattr(sheet, "health", 65), "Health"),
        (lambda sheet: sheet.abilities.pop(0), "approach abilities"),
        (lambda sheet: sheet.abilities.pop(), "archetype abilities"),
        (lambda sheet: sheet.abilities.append(Ability(name="Life Drain")), "other abilities"),
        (lambda sheet: sheet.upgrades.append(Ability(name="Master Mercenary")), "mastery"),
    ],
)
def test_the_legality_check_finds_a_planted_fault(spoil, fault):
    sheet = named(bully().choose("No upgrade")).sheet
    assert faults(sheet, 3) == []
    spoil(sheet)
    assert faults(sheet, 3) == [fault]


def test_the_play_check_finds_what_needs_a_hand_or_does_nothing():
    sheet = named(bully().choose("No upgrade")).sheet
    sheet.abilities = [
        Ability(name="Sound", text="Attack using Fire."),
        Ability(name="Unread", text="Attack using Fire. Double the moon's Health."),
        Ability(name="Idle", type="I", text="When you defeat a lieutenant, Recover 2 Health."),
    ]
    assert list(not_played(sheet)) == ["Unread", "Idle"]
