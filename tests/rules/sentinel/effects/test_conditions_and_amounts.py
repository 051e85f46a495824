"""Filters, conditions and amounts, each played with fixed dice."""

import pytest

from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (8, 5, 2)


@pytest.mark.parametrize(
    ("text", "health", "mods"),
    [
        ("Attack using Water. Add 2 to the Attack. Recover Health equal to your Min die plus 2.", 43, []),
        ("Attack using Water. If the target is at full Health, use your Max die.", 42, []),
        ("Attack using Water. If the target is a minion or villain, use your Max die.", 42, []),
        ("Attack using Water. If the target has already acted this round, use your Max die.", 45, []),
        ("Attack using Water. If the target has not yet acted in this scene, use your Max die.", 42, []),
        ("Attack using Water. If you roll doubles or you are in the Green zone, use your Max die.", 42, []),
        ("Hinder using Water. Increase that penalty by 1.", 50, [-3]),
        ("Hinder yourself and one opponent using Water.", 50, [-2]),
        ("Attack using Water. You can only use this ability when it is raining.", 45, []),
    ],
)
def test_an_action_on_the_villain(game, text, health, mods):
    game.use(text, *FACES, target="Baroness")
    assert (game.health("Baroness"), game.mods("Baroness")) == (health, mods)


@pytest.mark.parametrize(("faces", "mods"), [((12, 10, 8), [-3]), (FACES, [])])
def test_a_target_whose_zone_it_changes(game, faces, mods):
    text = (
        "Attack using Water. "
        "If that Attack causes the target to change zones, Hinder them using your Min die."
    )
    game.use(text, *faces, target="Moth")
    assert game.mods("Moth") == mods


def test_a_target_who_was_fought_last_turn(game):
    game.roll("attack", *FACES, target="Baroness")
    game.play(EndTurn(to="Moth"))
    game.play(EndTurn(to="Tide"))
    text = "Attack using Water. If you Attacked or Hindered that target on your last turn, use your Max die."
    game.use(text, *FACES, target="Baroness")
    assert game.health("Baroness") == 37


def test_the_largest_penalty(game):
    for value in -1, -3:
        game.play(AddMod(target="Moth", value=value))
    game.use("Remove one ally's largest penalty.", target="Moth")
    assert game.mods("Moth") == [-1]


@pytest.mark.parametrize(("faces", "health"), [((8, 5, 1), 29), (FACES, 30)])
def test_a_roll_that_shows_a_one(game, faces, health):
    game.teach("Whenever you roll a 1 on a die, take 1 damage.", "I")
    game.roll("attack", *faces, target="Baroness")
    assert game.health("Tide") == health


@pytest.mark.parametrize(("face", "mods"), [(6, [2]), (3, [])])
def test_a_defend_that_stops_it_all(game, face, mods):
    text = (
        "When Attacked, Defend by rolling your single Water die. "
        "If this negates the Attack, Boost yourself by that amount."
    )
    game.teach(text, "R")
    game.roll("attack", 5, actor="Tank", target="Tide")
    game.press("Trick", face)
    assert game.mods("Tide") == mods


@pytest.mark.parametrize(("face", "is_offered"), [(10, True), (2, False)])
def test_damage_that_would_change_a_zone(game, face, is_offered):
    game.teach(
        "When you take damage that would change your zone, Defend by rolling your single Water die.", "R"
    )
    game.roll("attack", face, actor="Tank", target="Tide")
    assert any("Trick" in each for each in game.labels()) == is_offered


def test_the_targets_save_as_an_amount(game):
    text = "Attack one minion using Water. Recover Health equal to the result of the minion's save."
    game.roll("attack", 9, actor="Tank", target="Tide")
    game.use(text, *FACES, 6, target="Bots#1")
    assert game.health("Tide") == 27
