"""The results of some villains' abilities, by the numbers."""

import pytest

from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.catalogue.entries import POWER
from longbox_rules.sentinel.catalogue.foes.abilities import ABILITIES
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.scenes.challenges import AddChallenge, MarkChallenge
from tests.rules.sentinel.kit import Game


def text_of(key):
    return ABILITIES[key].text({POWER: "Water"})


def with_challenges(**successes):
    game = Game()
    for name, count in successes.items():
        game.play(AddChallenge(name=name.replace("_", " "), steps=3))
        if count:
            game.play(MarkChallenge(name=name.replace("_", " "), successes=count))
    return game


def successes(game):
    return [sum(each.successes.values()) for each in game.state.challenges.values()]


@pytest.mark.parametrize("named", [None, "Coil", "Lens"])
def test_empowered_destruction_adds_each_bonus_once(named):
    game = Game()
    game.play(AddMod(target="Baroness", value=2, name="Coil"))
    game.play(AddMod(target="Baroness", value=3, name="Lens"))
    game.use(text_of("Empowered Destruction"), 1, 2, 4, actor="Baroness", target="Tide", bonuses=named)
    assert (game.health("Tide"), game.mods("Baroness")) == (30 - 7 - 5, [])


@pytest.mark.parametrize(("own", "hidden"), [(0, False), (1, False), (0, True)])
def test_a_titan_sets_back_only_its_own_challenge(own, hidden):
    game = with_challenges(Gate=1, Topple_Baroness=own)
    [*game.state.challenges.values()][-1].plan.hidden = hidden
    game.teach(text_of("I Will Not be Defeated So Easily"), "R", who="Baroness")
    game.roll("attack", 3, 3, 5, target="Baroness")
    for opening in [each for each in game.state.openings.values() if "Trick" in each.abilities]:
        game.play(React(ability="Trick", opening=opening.id))
    assert successes(game) == [1, 0]


@pytest.mark.parametrize("own", [0, 1])
def test_a_shield_is_reestablished_at_the_cost_of_no_other_challenge(own):
    game = with_challenges(Gate=1, End_Defense_Shield=own)
    game.use(text_of("Reestablish Shield"), 8, 8, 8, actor="Baroness")
    game.press("Overcome")
    assert successes(game) == [1, 0]


@pytest.mark.parametrize(("actor", "faces"), [("Baroness", (2, 2, 2)), ("Tank", (2,))])
def test_a_bully_worsens_its_own_hinders_and_its_allies(actor, faces):
    game = Game()
    game.teach(text_of("Cruel and Unusual"), "I", who="Baroness")
    game.roll("hinder", *faces, actor=actor, target="Tide")
    assert game.mods("Tide") == [-2]


def test_a_granted_action_is_not_said_to_come_to_nothing():
    told = Game().use(text_of("On My Mark"), actor="Baroness", target="Tank")
    assert "Nothing comes of it" not in told


@pytest.mark.parametrize("key", ["Cruel and Unusual", "Consistently Capable"])
def test_what_a_hinder_makes_is_called_a_penalty(key):
    assert "that penalty by 1" in text_of(key)
