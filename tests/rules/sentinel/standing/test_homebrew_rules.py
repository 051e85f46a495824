"""Rules that the book's own abilities never need, and homebrew does."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (8, 5, 2)


@pytest.mark.parametrize(("face", "health"), [(5, 25), (6, 30)])
def test_a_reactions_die_must_beat_the_attack(game, face, health):
    text = "When Attacked, roll your Flight die. If the result is higher than the Attack, you take no damage."
    game.teach(text, "R")
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    game.press("Tide: Trick", face)
    assert game.health("Tide") == health


def test_a_die_for_each_sort_of_target_makes_nobody_a_target(game):
    text = "Attack using Water. Use your Max die against minions and your Min die against everyone else."
    game.use(text, *FACES, target="Baroness")
    assert (game.health("Baroness"), game.standing("Bots")) == (48, [8, 8, 8])


@pytest.mark.parametrize(("gain", "dealt"), [("a bonus equal to your Max die", 8), ("+1 to that roll", 6)])
def test_only_the_next_ally_to_attack_that_target_gains(game, gain, dealt):
    game.use(
        f"Boost using Water. Pick one enemy. The next ally to Attack that enemy gains {gain}.",
        *FACES,
        target="Baroness",
    )
    game.roll("attack", *FACES, 10, actor="Moth", target="Tank")
    for actor, health in (("Moth", 50 - dealt), ("Rivet", 45 - dealt)):
        game.roll("attack", *FACES, actor=actor, target="Baroness")
        assert game.health("Baroness") == health


@pytest.mark.parametrize(("face", "mods"), [(3, [-1]), (7, []), (8, [1])])
def test_how_well_an_overcome_went(game, face, mods):
    text = "Overcome using Water. If you succeed without a twist, gain a +1 bonus. "
    text += "On a failure, take a -1 penalty."
    game.use(text, face, face, face)
    assert game.mods("Tide") == mods


def test_an_ability_rests_for_a_turn(game):
    game.use("Boost using Water. You cannot use this ability on your next turn.", *FACES)
    again = UseAbility(ability="Trick", actor="Tide", quality="Banter")
    one_round = [
        EndTurn(to=each) for each in ("Moth", "Rivet", "Baroness", "Bots", "Tank", "tracker", "Tide")
    ]
    for each in one_round:
        game.play(each)
    assert "Trick" in game.refused(again)
    for each in one_round:
        game.play(each)
    assert "bonus" in game.play(again, *FACES)


def test_each_target_chooses_its_own_price(game):
    for holder in ("Tide", "Moth"):
        game.play(AddMod(target=holder, value=2))
    game.use(
        "Each hero with a bonus must either discard it or take 3 damage.", actor="Baroness", quality=None
    )
    game.press("Remove a bonus")
    game.press("Damage")
    assert (game.mods("Tide"), game.mods("Moth"), game.health("Tide", "Moth", "Rivet")) == (
        [],
        [2],
        [30, 27, 30],
    )


def test_so_many_penalties_among_several(game):
    for holder in ("Moth", "Rivet"):
        game.play(AddMod(target=holder, value=-1))
    game.use("Remove one penalty from allies.", target="Moth, Rivet", quality=None)
    game.press("on Rivet")
    assert (game.mods("Moth"), game.mods("Rivet")) == ([-1], [])


def test_harm_on_each_turn_ends_with_its_penalty(game):
    text = "Hinder using Water. "
    text += "The target takes 1 damage at the start of their turn while they have that penalty."
    game.use(text, *FACES, target="Baroness")
    game.play(EndTurn(to="Baroness"))
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    for taker in ("Moth", "Rivet", "Bots", "Tank", "tracker", "Baroness"):
        game.play(EndTurn(to=taker))
    assert game.health("Baroness") == 49


def test_another_die_takes_the_place_of_mid_alone(game):
    game.teach("Your Attacks use your Max die instead of your Mid die.", "I", name="Fury")
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == 42
    game.use("Attack using Water. Use your Min die.", *FACES, target="Baroness")
    assert game.health("Baroness") == 40


def test_a_bonus_with_two_uses_and_defends_that_ignore_penalties(game):
    game.teach("Bonuses you create last for two uses. Ignore penalties on your Defend actions.", "I")
    game.roll("boost", *FACES, target="Moth")
    assert [mod.uses for mod in game.state.mods.values()] == [2]
    game.play(AddMod(target="Tide", value=-3))
    game.roll("defend", *FACES)
    assert game.defends("Tide") == [5]


def test_two_reactions_a_round(game):
    game.teach("You may use two reactions each round.", "I", name="Quick")
    game.teach("When Attacked, the attacker takes 1 damage.", "R")
    for _ in range(2):
        game.roll("attack", *FACES, actor="Baroness", target="Tide")
        game.press("Tide: Trick")
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    assert game.health("Baroness") == 48
    assert not any("Trick" in each for each in game.labels())


@pytest.mark.parametrize(("reduction", "is_offered"), [(4, False), (5, True)])
def test_an_attack_that_does_no_harm(game, reduction, is_offered):
    game.teach("When an enemy fails to damage you, Hinder them by rolling your single Banter die.", "R")
    game["Tide"].reduction = reduction
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    assert ("Tide: Trick" in game.labels()) == is_offered


def test_a_reaction_helps_a_minions_save(game):
    text = "When a hero Attacks one of your minions, roll your Flight die and add it to that minion's save."
    game.teach(text, "R", who="Baroness")
    game.roll("attack", *FACES, 2, target="Bots#1")
    game.press("Baroness: Trick", 3)
    assert game.standing("Bots") == [6, 8, 8]


def test_doubles_count_only_on_the_action_named(game):
    game.teach("Whenever you roll doubles on a Hinder, gain a +1 bonus.", "I")
    game.roll("attack", 4, 4, 1, target="Baroness")
    game.roll("hinder", *FACES, target="Baroness")
    assert game.mods("Tide") == []
    game.roll("hinder", 4, 4, 1, target="Baroness")
    assert game.mods("Tide") == [1]


@pytest.mark.parametrize(("relation", "mods"), [("fewer", [1]), ("more", [])])
def test_counting_is_no_question_of_the_story(game, relation, mods):
    game["Bots"].dice.pop(3)
    text = f"Defend using Water. If you have {relation} minions than there are heroes, gain a +1 bonus."
    game.use(text, *FACES, actor="Baroness")
    assert game.mods("Baroness") == mods
