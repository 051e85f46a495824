"""Where a GM's story ends and the rules begin: whom a pronoun means, and what must not pass for colour."""

import pytest

from longbox_rules.sentinel.foes.commands import AddFoe
from longbox_rules.sentinel.model.sheet import EnvironmentTwist, Sheet
from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.turns.commands import EndTurn
from longbox_rules.sentinel.twists.owed import AddTwist
from tests.rules.sentinel.gm.kit import FACES, HEROES, challenges, give, spring


@pytest.mark.parametrize(
    ("letter", "text"),
    [
        ("T", "The spring overflows. Everyone is healed completely."),
        ("T", "The Guards all get bigger by one size."),
        ("T", "A hero's highest power stops working for now."),
        ("T", "The scene ends immediately."),
        ("T", "Another wave of Guards shows up, as many as there are heroes."),
        ("T", "Hinder all heroes with the Min die. The Baron regains all of his health."),
        ("M", "Bots are unharmed by fire."),
        ("M", "The Bot hits two heroes at once."),
    ],
)
def test_a_rule_in_everyday_words_is_not_taken_for_story(letter, text):
    assert read_ability(text, letter, name="Bots").by_hand


def test_the_same_words_are_story_before_a_rule():
    assert read_ability("The dam is destroyed! Hinder all heroes with the Min die.", "T").plays_itself


def test_a_chart_of_names_is_story(game):
    spring(game, "Add a d8 lieutenant named Cadet. ROLL NAME 1 Iron Fox 2 Jade Owl 3 Tin Elk 4 Ash Moth")
    assert game.standing("Cadet") == [8]
    assert read_ability("ROLL 1 Attack All 2 Hinder All 3 Boost All 4 Defend All", "T").by_hand


@pytest.mark.parametrize(
    ("text", "target", "health"),
    [
        ("One hero is caught in the blast. They take damage equal to the Max die.", "Moth", [30, 22, 30]),
        ("A hero slips. Roll the environment dice. Attack them with the Min die.", "Moth", [30, 28, 30]),
        ("The heroes slip on the ice. Attack them with the Min die.", None, [28, 28, 28]),
    ],
)
def test_they_are_whom_the_story_is_about(game, text, target, health):
    spring(game, text, *FACES, target=target)
    assert game.health(*HEROES) == health


def test_they_are_not_guessed_among_two():
    assert read_ability("A hero corners the villain. Boost them with the Min die.", "T").by_hand


@pytest.mark.parametrize(
    "text",
    [
        "You have a -2 to Attacks until the end of your next turn.",
        "Hinder yourself with a -2 penalty. That penalty lasts until the end of your next turn.",
    ],
)
def test_your_next_turn_is_the_heros(game, text):
    spring(game, text, target="Moth")
    game.play(EndTurn(to="Moth"))
    game.roll("attack", *FACES, actor="Moth", target="Baroness", next="Rivet")
    game.roll("attack", *FACES, actor="Moth", target="Baroness")
    assert game.health("Baroness") == 50 - 3 - 5


def test_a_power_is_lost_until_it_is_fetched(game):
    text = (
        "A hero is disarmed. They lose access to one of their powers until they spend an action to fetch it."
    )
    spring(game, text, target="Moth")
    game.press("Water")
    assert "Water (lost)" in game.roll("attack", *FACES[::-1], actor="Moth", target="Baroness")
    assert len(challenges(game)) == 1


def test_a_scenes_twist_rolls_for_a_hero_who_has_not(game):
    game.play(AddFoe(name="Harbour", kind="environment", die="d10 d8 d6"))
    twist = EnvironmentTwist(name="Surge", text="Hinder self with Max die.")
    game["Harbour"].sheet = Sheet(kind="environment", name="Harbour", twists=[twist])
    game.play(AddTwist(target="Moth", severity="minor"))
    game.press("Surge", 12, 5, 2)
    assert (game.dice.drawn[-3:], game.mods("Moth")) == ([12, 10, 8], [-4])


@pytest.mark.parametrize(("cap", "damage"), [(1, 5), (3, 6)])
def test_a_bonus_has_a_cap(game, cap, damage):
    give(game, f"Bots have a +1 to Attack for each other Bot in the scene (maximum +{cap}).")
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.health("Tide") == 30 - damage


def test_an_attack_that_spreads_by_itself_gets_no_warning(game):
    give(game, "When Tank Attacks, it deals its damage to all heroes.", "Tank")
    assert "one target" not in game.roll("attack", 6, actor="Tank", target="Tide")
    assert "one target" in game.roll("attack", 2, actor="Bots#1", target="Tide, Moth")
