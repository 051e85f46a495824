"""One action over several dice or targets. Min 2, Mid 5, Max 8."""

import pytest

from longbox_rules.sentinel.characters.health import CorrectHealth

FACES = (8, 5, 2)


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Attack up to three targets using Water. Assign Min, Mid and Max dice among them.", [8, 5, 2]),
        ("Attack three targets using Water. Use Max on one, Mid on another and Min on the last.", [8, 5, 2]),
        ("Attack several targets using Water. Use your Max die for one and Min for the rest.", [8, 2, 2]),
        ("Attack using Water. Strike one target with Min, and all the others with Mid.", [2, 5, 5]),
    ],
)
def test_dice_are_dealt_out_in_the_order_that_targets_are_named(game, text, damage):
    game.use(text, *FACES, target="Baroness, Moth, Rivet")
    assert [50 - game.health("Baroness"), 30 - game.health("Moth"), 30 - game.health("Rivet")] == damage


def test_one_who_must_be_a_target_chooses_their_own_die(game):
    text = (
        "Attack up to three targets, including yourself, using Water. "
        "Divide your Max, Mid and Min dice among them."
    )
    game.use(text, *FACES, target="Baroness, Moth")
    game.press("Attack yourself [Mid]")
    assert game.health("Tide", "Baroness", "Moth") == [25, 42, 28]


def test_one_of_three_bonuses_goes_to_a_foe(game):
    text = (
        "Boost using Water, assigning Max, Mid and Min dice to three bonuses, one of which must go to a foe."
    )
    game.use(text, *FACES, target="Moth, Baroness", choice="1")
    assert (game.mods("Baroness"), game.mods("Moth"), game.mods("Tide")) == ([1], [3], [2])


@pytest.mark.parametrize(("faces", "health"), [((5, 5, 2), 23), (FACES, 30)])
def test_an_attack_can_catch_someone_else_for_the_same_amount(game, faces, health):
    text = "Attack using Water with your Max+Min dice. On doubles, an ally is caught in the Attack too."
    game.use(text, *faces, target="Baroness, Moth")
    assert game.health("Moth") == health


@pytest.mark.parametrize(("targets", "health"), [("Baroness, Moth", 42), ("Baroness", 45)])
def test_attacks_change_once_enough_targets_are_reached(game, targets, health):
    game.play(CorrectHealth(target="Baroness", reduction=3))
    game.use(
        "Attack using Water, with Max against one target and Min against any. "
        "If you Attack two different targets, the damage is irreducible.",
        *FACES,
        target=targets,
    )
    if game.labels("decision"):
        game.press("Baroness")
    assert game.health("Baroness") == health


def test_the_weakest_hero_needs_no_naming(game):
    game.play(CorrectHealth(target="Moth", to=20))
    game.use("Attack the hero who has the least Health using Water.", *FACES, actor="Baroness")
    assert game.health("Tide", "Moth") == [30, 15]


def test_a_die_can_say_how_many_targets(game):
    game.use("Attack up to your Min die targets using Water.", *FACES, actor="Baroness", target="all heroes")
    assert game.health("Tide", "Moth", "Rivet") == [25, 25, 30]


@pytest.mark.parametrize(("targets", "health"), [("Baroness", [40, 30]), ("Baroness, Moth", [42, 28])])
def test_two_attacks_share_a_target_unless_two_are_named(game, targets, health):
    game.use(
        "Make two Attacks using Water. Use Max for the first and Min for the second.", *FACES, target=targets
    )
    assert game.health("Baroness", "Moth") == health


def test_two_actions_take_one_die_each(game):
    text = "Take two different basic actions using Water, one with Max and another with Min."
    game.use(text, *FACES, target="Baroness", choice="Attack, Boost")
    assert (game.health("Baroness"), game.mods("Tide"), game.labels("decision")) == (42, [1], [])


@pytest.mark.parametrize(("targets", "penalty"), [("Bots#1, Bots#2", -3), ("Bots#1, Baroness", -1)])
def test_a_test_of_both_targets(game, targets, penalty):
    text = (
        "Hinder two targets using Water. If both are minions, use your Max die. Otherwise, use your Min die."
    )
    game.use(text, *FACES, target=targets)
    assert {mod.value for mod in game.state.mods.values()} == {penalty}
