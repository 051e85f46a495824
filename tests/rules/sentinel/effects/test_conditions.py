"""Conditions, filters and amounts, each played where it holds and where it does not."""

import pytest

from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.effects.node import stored
from longbox_rules.sentinel.effects.turn import LeaveToTheGm
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (2, 5, 8)
PARRY = "When you are Attacked, Defend by rolling your single Water die."


@pytest.mark.parametrize(("parry", "mods"), [(5, [1]), (4, [])])
def test_nothing_gets_through(game, parry, mods):
    game.teach(f"{PARRY} If you reduce it to 0, gain a +1 bonus.", "R")
    game.roll("attack", 5, actor="Tank", target="Tide")
    game.press("Trick", parry)
    assert game.mods("Tide") == mods


@pytest.mark.parametrize(("faces", "health", "left"), [((3, 3, 7), 30, 43), (FACES, 5, 42), (FACES, 30, 45)])
def test_either_of_two_conditions(game, faces, health, left):
    game["Tide"].health = health
    game.use(
        "Attack using Water. If you roll doubles or you are in the Red zone, use your Max die.",
        *faces,
        target="Baroness",
    )
    assert game.health("Baroness") == left


@pytest.mark.parametrize(("faces", "is_offered"), [((1, 5, 8), True), (FACES, False)])
def test_a_rolled_one(game, faces, is_offered):
    game.teach("When an ally rolls a 1, Boost them by rolling your single Water die.", "R", who="Moth")
    game.roll("attack", *faces, target="Baroness")
    assert any("Trick" in label for label in game.labels()) == is_offered


@pytest.mark.parametrize(("damage", "is_offered"), [(10, True), (2, False)])
def test_damage_that_would_change_the_zone(game, damage, is_offered):
    game.teach("When you take damage that would change your zone, Defend with your single Water die.", "R")
    game.roll("attack", damage, actor="Tank", target="Tide")
    assert any("Trick" in label for label in game.labels()) == is_offered


@pytest.mark.parametrize(("health", "left"), [(50, 42), (49, 44)])
def test_full_health(game, health, left):
    game["Baroness"].health = health
    game.use(
        "Attack using Water. If the target is at full Health, use your Max die.", *FACES, target="Baroness"
    )
    assert game.health("Baroness") == left


@pytest.mark.parametrize(("health", "mods"), [(24, [1]), (30, [])])
def test_an_attack_that_changes_the_zone(game, health, mods):
    game["Moth"].health = health
    text = "Attack using Water. If the target changes zones, gain a +1 bonus."
    game.use(text, *FACES, actor="Baroness", target="Moth")
    assert game.mods("Baroness") == mods


@pytest.mark.parametrize(("before", "left"), [("Baroness", 37), ("Moth", 45)])
def test_the_target_of_the_turn_before(game, before, left):
    game.roll("attack", *FACES, target=before)
    text = "Attack using Water. If you Attacked or Hindered that target on your last turn, use your Max die."
    game.use(text, *FACES, target="Baroness")
    assert game.health("Baroness") == left


@pytest.mark.parametrize("fact", ["has not acted this round", "has not yet acted in this scene"])
@pytest.mark.parametrize(("between", "left"), [("Rivet", 42), ("Baroness", 45)])
def test_having_acted(game, fact, between, left):
    game.play(EndTurn(to=between))
    game.play(EndTurn(to="Moth"))
    game.use(
        f"Attack using Water. If the target {fact}, use your Max die.",
        *FACES,
        actor="Moth",
        target="Baroness",
    )
    assert game.health("Baroness") == left


def test_a_described_pair_of_sorts_and_oneself(game):
    game.use("Hinder yourself and all enemy lieutenants and villains using Water.", *FACES)
    assert [game.mods(each) for each in ("Tide", "Tank", "Baroness", "Bots")] == [[-2], [-2], [-2], []]


def test_a_larger_mod(game):
    game.use("Boost yourself using Water. Increase that bonus by 1.", *FACES)
    assert game.mods("Tide") == [3]


def test_a_sum(game):
    game.use("Attack using Water with your Min die plus the number of heroes.", *FACES, target="Baroness")
    assert game.health("Baroness") == 45


def test_a_minions_save_becomes_an_attack(game):
    text = "Attack a minion using Water. Whatever that minion rolls as its save Attacks another target."
    game.use(text, *FACES, 7, target="Bots#1, Baroness")
    assert game.health("Baroness") == 43


def test_a_circumstance_is_taken_on_the_users_word(game):
    game.use("You can only use this ability while underwater. Attack using Water.", *FACES, target="Baroness")
    assert game.health("Baroness") == 45


def test_a_bonus_is_given_up_in_place_of_damage(game):
    game.teach("When you would take damage, you may lose a bonus instead.", "R")
    game.play(AddMod(target="Tide", value=1))
    game.roll("attack", 5, actor="Tank", target="Tide")
    game.press("Trick")
    assert (game.health("Tide"), game.mods("Tide")) == (30, [])


@pytest.mark.parametrize(("save", "dice", "health"), [(8, [6, 8, 8, 6], 49), (1, [6, 8, 8], 50)])
def test_both_results_of_a_minions_save(game, save, dice, health):
    text = (
        "When one of your minions rolls a save, if the save succeeds, it splits in two and you take "
        "1 damage. "
        "If the save fails, it only drops one die size."
    )
    game.teach(text, "I", who="Baroness")
    game.roll("attack", *FACES, save, target="Bots#1")
    assert (game.standing("Bots"), game.health("Baroness")) == (dice, health)


def test_what_an_earlier_version_paused_is_left_to_the_gm(game):
    game.use("Attack using Water. You may take a minor twist.", *FACES, target="Baroness")
    [paused] = (each.use for each in game.state.actions.values() if each.use)
    paused.remaining.append(stored(LeaveToTheGm()))
    game.press("No thanks")
    assert any("The rest of Trick was not played" in each.text for each in game.state.prompts.values())


@pytest.mark.parametrize(("face", "health"), [(4, 30), (3, 25)])
def test_an_even_roll(game, face, health):
    game.teach("When Attacked, roll your single Water die. On an even result, ignore the damage.", "R")
    game.roll("attack", 5, actor="Tank", target="Tide")
    game.press("Trick", face)
    assert game.health("Tide") == health


@pytest.mark.parametrize("price", ["bonuses", "minions"])
def test_a_price_that_cannot_be_paid_is_not_offered(game, price):
    game.use(
        f"Attack using Water. You may destroy one of your {price} to add 3 to the Attack.",
        *FACES,
        target="Baroness",
    )
    assert game.health("Baroness") == 45
    assert "No thanks" not in game.labels()


@pytest.mark.parametrize(("health", "left"), [(30, 26), (8, 5)])
def test_a_larger_reduction_takes_the_place_of_the_smaller(game, health, left):
    game["Tide"].health = health
    game.teach("Reduce damage you take by 1. If you are in the Red zone, reduce it by 2 instead.", "I")
    game.roll("attack", 5, actor="Tank", target="Tide")
    assert game.health("Tide") == left
