"""Minions' and lieutenants' abilities as a stat block words them, with their facts of the story."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.nearness import NEARNESS
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.foes.commands import MoveTo
from tests.rules.sentinel.gm.kit import HEROES, give, hit


@pytest.mark.parametrize(
    "text",
    [
        "Bots have a +2 to their save rolls.",
        "A Bot adds 2 to its saves.",
        "These minions get +2 on all rolls.",
        "Thick plating! They save at +2.",
        "When Attacked by a hero, Bots gain +2 to their saves.",
        "Bots get +2 when saving against Attacks from heroes.",
        "While there are at least three Bots in the scene, they have +2 to saves.",
    ],
)
def test_a_bonus_to_saves(game, text):
    give(game, text)
    hit(game, "Bots", 3)
    assert game.standing("Bots") == [6, 8, 8]


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Bots deal 1 extra damage.", 5),
        ("Bots have +1 to Hinder or Overcome actions.", 4),
        ("Bots have +2 to Attacks against heroes with a penalty.", 4),
        ("When Attacking a hero, a Bot gets +2.", 6),
        ("Bots gain +1 to Attack for each other Bot attacking the same target.", 4),
    ],
)
def test_a_bonus_to_attacks(game, text, damage):
    give(game, text)
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.health("Tide") == 30 - damage


def test_a_pack_counts_those_on_the_same_target(game):
    give(game, "Bots gain +1 to Attack for each other Bot attacking the same target.")
    game.roll("attack", 1, 1, 1, actor="Bots", target="Tide x2, Moth")
    assert game.health("Tide", "Moth") == [26, 29]


def test_one_press_settles_a_fact_for_all_who_attacked_one_target(game):
    give(game, "Bots have +2 to Attacks against flying targets.")
    game.roll("attack", 1, 1, 1, actor="Bots", target="Tide x2, Moth")
    assert game.health("Tide", "Moth") == [28, 29]
    game.press("Trick – flying? (1 from Bots#1")
    assert game.health("Tide", "Moth") == [24, 29]


def test_a_fact_turns_a_save_late(game):
    give(game, "If Attacked while submerged, Bots have +3 to their saves.")
    hit(game, "Bots", 2)
    assert game.standing("Bots") == [0, 8, 8]
    game.press("while submerged?")
    assert game.standing("Bots") == [6, 8, 8]


def test_a_fact_brings_a_second_roll(game):
    give(
        game,
        "Whenever a Bot takes an action while hidden in smoke, it rolls twice and keeps the higher roll.",
    )
    game.roll("attack", 2, actor="Bots#1", target="Tide")
    game.press("while hidden in smoke?", 7)
    assert game.health("Tide") == 23


def test_a_second_roll_that_turns_on_the_target_comes_by_itself(game):
    give(game, "When Attacking a hero with a penalty, Tank rolls twice and uses the higher result.", "Tank")
    game.roll("attack", 2, actor="Tank", target="Moth")
    game.play(AddMod(target="Tide", value=-1))
    game.roll("attack", 2, 9, actor="Tank", target="Tide")
    assert game.health("Tide", "Moth") == [21, 28]


def test_a_fact_is_answered_without_losing_a_reaction(game):
    game.teach("Reduce damage you take by 2 while standing in water.", "I")
    game.roll("attack", 6, actor="Tank", target="Tide")
    game.press("standing in water?")
    assert game.health("Tide") == 26
    assert any("Hit the Deck" in label for label in game.labels())


@pytest.mark.parametrize(
    ("places", "damage", "is_asked"),
    [
        ({}, 5, True),
        ({"Bots": "Roof", "Tank": "Roof"}, 5, False),
        ({"Bots": "Roof", "Tank": "Yard"}, 4, False),
    ],
)
def test_nearness_is_assumed_unless_locations_say(game, places, damage, is_asked):
    give(game, "Nearby allied minions have +1 to Attacks and saves.", "Tank")
    for name, place in places.items():
        game.play(MoveTo(target=name, location=place))
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert (game.health("Tide"), bool(game.labels(NEARNESS))) == (30 - damage, is_asked)


def test_nearness_is_taken_back_by_one_press(game):
    give(
        game,
        "If a lieutenant is nearby, Bots have +1 to Attacks and saves. Otherwise, they have -1 to Attacks.",
    )
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    game.press("not nearby")
    hit(game, "Bots", 4)
    assert game.standing("Bots") == [6, 8, 8]
    game.press("not nearby")
    assert (game.health("Tide"), game.standing("Bots")) == (27, [0, 8, 8])


@pytest.mark.parametrize(("save", "dice", "mods"), [(5, [10], [2]), (4, [8], [])])
def test_a_save_that_is_made(game, save, dice, mods):
    give(game, "Whenever Tank succeeds on a save, it gains a +2 bonus.", "Tank")
    hit(game, "Tank", save)
    assert (game.standing("Tank"), game.mods("Tank")) == (dice, mods)


def test_a_failed_save_strikes_back(game):
    give(game, "When Tank fails a save, use that roll as an Attack against the attacker.", "Tank")
    hit(game, "Tank", 3)
    assert game.health("Tide") == 27


def test_a_minion_keeps_its_size(game):
    give(game, "When a Bot successfully saves, it does not lose a die size.")
    hit(game, "Bots", 5)
    assert game.standing("Bots") == [8, 8, 8]


@pytest.mark.parametrize(("face", "die"), [(7, 4), (6, 0)])
def test_a_minion_gets_back_up(game, face, die):
    give(game, "When a Bot is defeated, roll its die. On a 7 or higher, it reassembles as a d4 minion.")
    hit(game, "Bots", 1, face)
    assert game.standing("Bots") == [die, 8, 8]


def test_an_attack_reaches_everyone_and_costs_one_size(game):
    give(
        game,
        "When Tank Attacks, it deals its damage to all heroes. After Tank Attacks, its die drops one size.",
        "Tank",
    )
    game.roll("attack", 6, actor="Tank", target="Tide")
    assert (game.health(*HEROES), game.standing("Tank")) == ([24] * 3, [8])
    assert sum("Hit the Deck" in label for label in game.labels()) == 3


@pytest.mark.parametrize(
    "text",
    [
        "When Tank Attacks, it may Attack up to two heroes with the same roll.",
        "Tank can Attack a second hero each turn.",
    ],
)
def test_an_attack_reaches_one_more(game, text):
    give(game, text, "Tank")
    game.roll("attack", 6, actor="Tank", target="Tide")
    game.press("Tank: Trick")
    game.press("Rivet")
    assert game.health(*HEROES) == [24, 30, 24]


def test_an_attack_hinders_with_the_same_roll(game):
    give(game, "Whenever Tank Attacks a target, it also Hinders that target.", "Tank")
    game.roll("attack", 8, actor="Tank", target="Tide")
    assert (game.health("Tide"), game.mods("Tide")) == (22, [-3])


@pytest.mark.parametrize(("face", "goal", "is_offered"), [(8, "unplug a bot", True), (8, "the door", False)])
def test_an_overcome_can_destroy_one(game, face, goal, is_offered):
    give(game, "Bots can be disabled with a successful Overcome action.")
    game.roll("overcome", 9, face, 1, target=goal)
    assert any("Bots: Trick" in label for label in game.labels()) == is_offered
    if is_offered:
        game.press("Bots: Trick")
        assert game.standing("Bots") == [0, 8, 8]


def test_one_repairs_another_with_no_twist(game):
    give(
        game,
        "A Bot can take an Overcome action to weld another bot. It never takes minor twists. "
        "On a success, it restores the bot it is welding to its original die size.",
    )
    hit(game, "Bots#2", 8)
    game.play(UseAbility(ability="Trick", actor="Bots#1", target="welding, Bots#2"), 5)
    assert (game.standing("Bots"), game.labels("overcome")) == ([8, 8, 8], [])


@pytest.mark.parametrize(("has_a_mod", "die"), [(True, 12), (False, 10)])
def test_one_grows_by_what_it_takes(game, has_a_mod, die):
    give(
        game,
        "As an action, Tank can remove a bonus from a hero. If it does so while its die is below a "
        "d12, increase its die by one size.",
        "Tank",
    )
    if has_a_mod:
        game.play(AddMod(target="Tide", value=2))
    game.play(UseAbility(ability="Trick", actor="Tank", target="Tide"))
    assert (game.standing("Tank"), game.mods("Tide")) == ([die], [])


def test_one_gives_itself_up_so_that_its_master_escapes(game):
    give(game, "As an action, Tank can sacrifice itself. If it does, the Baroness escapes the scene.", "Tank")
    game.play(UseAbility(ability="Trick", actor="Tank"))
    assert (game.standing("Tank"), game["Baroness"].hidden) == ([0], True)


def test_one_splits_when_it_fails_a_save(game):
    give(game, "When a Bot fails its save, it splits into two Bots, each one size smaller.")
    hit(game, "Bots", 1)
    assert game.standing("Bots") == [6, 8, 8, 6]


def test_a_penalty_lasts_until_its_maker_falls(game):
    give(game, "When a Bot Hinders a hero, that penalty is persistent until the Bot is defeated.")
    game.roll("hinder", 2, actor="Bots#1", target="Tide")
    hit(game, "Baroness")
    assert game.mods("Tide") == [-1]
    hit(game, "Bots#1", 1)
    assert game.mods("Tide") == []
