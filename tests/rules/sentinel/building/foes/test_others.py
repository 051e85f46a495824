"""Minions, lieutenants, environments and whole scenes, and the rules that only built foes needed."""

import pytest

from longbox_rules.core.building.progress import SeededDice, build_by_chance
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.builders.foes.entering import AddBuiltFoes
from longbox_rules.sentinel.builders.foes.environment import EnvironmentBuilder
from longbox_rules.sentinel.builders.foes.groups import LieutenantBuilder, MinionBuilder
from longbox_rules.sentinel.builders.foes.scenes import DIFFICULTIES, fill
from longbox_rules.sentinel.builders.foes.villain import VillainBuilder
from longbox_rules.sentinel.catalogue.foes.abilities import ABILITIES
from longbox_rules.sentinel.foes.commands import AddFoe, RemoveFoe
from longbox_rules.sentinel.foes.reserves import RevealFoe
from longbox_rules.sentinel.foes.villain_status import villain_status
from longbox_rules.sentinel.model.sheet import ZONES, FoePlan, ScenePlan, Sheet
from longbox_rules.sentinel.preparing.overview import faults_in
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.scenes.challenges import MarkChallenge
from longbox_rules.sentinel.scenes.difficulty import rate
from longbox_rules.sentinel.sheets.checks import checked_plan
from longbox_rules.sentinel.sheets.parts import edited
from tests.rules.sentinel.building.kit import Script
from tests.rules.sentinel.kit import Game
from tests.support.random_play import CHANNEL

FOR_FOUR = Sheet(kind="villain", name="Vex", health=50, health_for=4)


def test_minions_get_a_die_a_count_and_the_size_of_their_bonus():
    script = Script(MinionBuilder).choose("d8", "2H", "2", ["Tough", "Detonate"], "+3", {"Name": "Kegs"})
    assert (script.sheet.dice, script.sheet.count) == ([8], "2H")
    assert [each.text for each in script.sheet.abilities] == [
        "Add 3 to your saves.",
        "Attack every nearby foe with your die -2. Destroy yourself.",
    ]


def test_a_lieutenant_has_an_ability_at_least_and_may_take_a_minions():
    script = Script(LieutenantBuilder).choose("d10", "1")
    assert script.labels == ["1", "2", "3"]
    assert {"Call for Help", "Tough"} <= set(script.choose("1").labels)


def test_an_environment_has_three_dice_and_twists_for_each_zone():
    sheet = build_by_chance(EnvironmentBuilder, 1).sheet()
    assert list(sheet.powers.values()) == [10, 8, 8]
    for zone in ZONES:
        severities = [each.severity for each in sheet.twists if each.zone == zone]
        assert (severities.count("minor") in (2, 3), severities.count("major")) == (True, 1)


def test_a_twist_is_offered_only_at_its_zones_strength():
    script = Script(EnvironmentBuilder).choose({}, "d10", "d8", "d8")
    assert {label.rpartition(", ")[2] for label in script.labels if ", " in label} == {"Mid", "Min"}
    assert "Advance the tracker" not in script.labels
    script.choose(["Attack all, Min", "One minion"])
    assert {"Attack one, Max", "Advance the tracker"} <= set(script.labels)
    assert [each.text for each in script.sheet.twists] == [
        "Attack every hero with your Min die.",
        "Bring in a d6 minion.",
    ]


def test_an_environments_traits_must_differ():
    with pytest.raises(Refusal, match=r"[Ff]og"):
        Script(EnvironmentBuilder).choose({"Its main trait": "Fog", "A second trait": "fog"})


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("heroes", [1, 2, 3, 4, 5, 8])
def test_a_suggested_scene_has_the_rating_that_was_asked_for(difficulty, heroes):
    plan = ScenePlan(name="Docks")
    fill(plan, difficulty, heroes, SeededDice(heroes))
    assert rate(checked_plan(plan), heroes).difficulty == difficulty
    assert plan.foes
    assert not list(faults_in(plan))


def test_what_is_in_a_scene_already_stays_and_counts():
    plan = ScenePlan(name="Docks", foes=[FoePlan(sheet=FOR_FOUR)])
    fill(plan, "moderate", 2, SeededDice(1))
    assert [each.sheet.kind for each in plan.foes] == ["villain", "minion"]


def test_a_villains_health_follows_the_party_until_it_is_revealed():
    game = Game()
    heroes = len(game.state.heroes_in(CHANNEL))
    game.play(AddBuiltFoes(sheets=[FOR_FOUR], hidden=True))
    assert game["Vex"].health == game["Vex"].sheet.health == 30 + 5 * heroes
    game["Moth"].channel = None
    game.play(RevealFoe(name="Vex"))
    assert game["Vex"].health == game["Vex"].sheet.health == 25 + 5 * heroes


def test_a_health_that_was_typed_does_not_follow_the_party():
    assert edited(FOR_FOUR, {"health": "60"}).health_for == 0
    assert edited(FOR_FOUR, {"health": "50", "powers": "Fire d8"}).health_for == 4
    game = Game()
    game.play(AddBuiltFoes(sheets=[FOR_FOUR]))
    game.play(RemoveFoe(name="Vex"))
    game["Moth"].channel = None
    game.play(AddFoe(name="Vex", kind="villain", health=33))
    assert game["Vex"].health == 33


def test_a_titan_comes_with_the_challenge_that_shrinks_its_status():
    game, titan = Game(), build_by_chance(VillainBuilder, 1, {"Archetype": "Titan"}, {"upgrades": 0})
    game.play(titan.command())
    villain = game[titan.sheet().name]
    assert villain_status(game.state, villain, CHANNEL) == 12
    game.play(MarkChallenge(name="Topple", successes=1))
    assert villain_status(game.state, villain, CHANNEL) == 10


def with_minions(key, die):
    game, entry = Game(), ABILITIES[key]
    game.teach(entry.summary, entry.type, who="Baroness")
    game.play(AddFoe(name="Copies", kind="minion", die=f"d{die}", count=2))
    return game


@pytest.mark.parametrize(
    ("die", "save", "kind", "standing", "cost"),
    [
        (8, 8, "physical", [6, 8, 6], 1),
        (8, 1, "physical", [6, 8], 0),
        (8, 8, "fire", [6, 8], 0),
        (4, 4, "physical", [4, 4], 0),
        (4, 1, "physical", [4], 0),
    ],
)
def test_a_legions_minions_split_or_shrink_under_physical_damage(die, save, kind, standing, cost):
    game = with_minions("Instability of Form", die)
    health = game["Baroness"].health
    game.roll("attack", 3, 3, 3, save, target="Copies#1", damage_type=kind)
    assert [each for each in game["Copies"].dice.values() if each] == standing
    assert game["Baroness"].health == health - cost


def test_an_overlord_rerolls_every_failed_save_against_one_attack():
    game = with_minions("Get Back in There!", 8)
    game.roll("attack", 3, 3, 3, 1, 2, target="Copies#1, Copies#2")
    opening = next(each for each in game.state.openings.values() if "Trick" in each.abilities)
    game.play(React(ability="Trick", opening=opening.id), 7, 5)
    assert game["Copies"].dice == {1: 6, 2: 6}
