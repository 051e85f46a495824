"""Abilities that go by a minion's or lieutenant's own die, or that keep it from harm."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.rules.sentinel.gm.kit import give, hit


@pytest.mark.parametrize(
    ("text", "faces", "damage"),
    [
        ("When Tank Attacks, roll its die twice and add the results together.", (4, 3), 7),
        ("Tank deals damage equal to its roll plus 2 when Attacking a hero.", (4,), 6),
        ("When Tank Attacks a hero for the first time, it deals double damage.", (4,), 8),
        ("When Tank rolls an even number on an Attack, it gets +3 to that roll.", (4,), 7),
        ("When Tank rolls an even number on an Attack, it gets +3 to that roll.", (5,), 5),
        ("If Tank rolls its maximum value on an Attack, it deals double damage.", (10,), 20),
        ("When Tank rolls a 3 or less on an Attack, it adds 2 to the roll.", (3,), 5),
        ("When Tank rolls a 3 or less on an Attack, it adds 2 to the roll.", (4,), 4),
        ("Tank rerolls 1s.", (1, 6), 6),
    ],
)
def test_what_its_attack_deals(game, text, faces, damage):
    give(game, text, "Tank")
    game.roll("attack", *faces, actor="Tank", target="Tide")
    assert game.health("Tide") == 30 - damage


def test_a_second_attack_has_its_own_roll_and_brings_no_third(game):
    give(game, "When Tank rolls an even number on an Attack, it Attacks again.", "Tank")
    game.roll("attack", 4, 6, actor="Tank", target="Tide")
    assert game.health("Tide") == 20


def test_two_actions_keep_the_turn_open_once(game):
    give(game, "Tank can take two actions on each of its turns.", "Tank")
    game.play(EndTurn(to="Tank"))
    done = []
    for _ in range(2):
        game.roll("attack", 4, actor="Tank", target="Tide")
        done.append(game.scene.turn_done)
    assert done == [False, True]


def test_it_must_go_for_the_one_that_its_text_names(game):
    give(game, "Tank always Attacks the hero with the least Health.", "Tank")
    game.roll("attack", 4, actor="Bots#1", target="Moth")
    game.play(EndTurn(to="Tank"))
    assert "Moth" in game.refused(BasicRoll(kind="attack", actor="Tank", target="Tide"))


@pytest.mark.parametrize(
    "text",
    [
        "When a Bot fails a save, it is not destroyed; instead, reduce its die size by one.",
        "When a Bot would be defeated, reduce its die size by one instead.",
        "Bots save like lieutenants.",
    ],
)
def test_it_shrinks_in_place_of_falling_until_it_is_a_d4(game, text):
    give(game, text)
    sizes = []
    for _ in range(3):
        hit(game, "Bots#1", 1)
        sizes.append(game.standing("Bots")[0])
    assert sizes == [6, 4, 0]


@pytest.mark.parametrize(("save", "mods"), [(1, [1]), (9, [])])
def test_losing_a_size_sets_something_off(game, save, mods):
    give(game, "Each time Tank's die size is reduced, it gains a persistent +1 bonus to Attack.", "Tank")
    hit(game, "Tank", save)
    assert game.mods("Tank") == mods


def test_one_brings_another_back(game):
    give(game, "As an action, Tank can restore a defeated Bot minion to the scene at a d6.", "Tank")
    for body in "Bots#2", "Bots#3":
        hit(game, body, 1)
    game.play(UseAbility(ability="Trick", actor="Tank"))
    assert game.standing("Bots") == [8, 6, 0]


def test_a_repair_stops_at_the_others_starting_size(game):
    give(
        game,
        "As an action, Tank increases the die size of one minion by one, up to its starting size.",
        "Tank",
    )
    game.play(UseAbility(ability="Trick", actor="Tank", target="Bots#1"))
    assert game.standing("Bots") == [8, 8, 8]


@pytest.mark.parametrize(
    ("text", "attacker", "faces", "die"),
    [
        ("Tank can only be damaged by minions.", "Tide", (8, 5, 2), 10),
        ("Tank can only be damaged by minions.", "Bots#1", (5, 1), 8),
        ("Tank only takes damage from fire.", "Tide", (8, 5, 2), 10),
        ("Tank cannot be Attacked while there are any Bots in the scene.", "Tide", (8, 5, 2), 10),
    ],
)
def test_only_some_can_harm_it(game, text, attacker, faces, die):
    give(game, text, "Tank")
    game.roll("attack", *faces, actor=attacker, target="Tank")
    assert game.standing("Tank") == [die]


def test_only_the_first_hit_of_a_round_is_softened(game):
    give(game, "The first time each round that Tank is Attacked, reduce the damage by 5.", "Tank")
    hit(game, "Tank")
    hit(game, "Tank", 1)
    assert game.standing("Tank") == [8]


def test_it_takes_a_hit_for_another(game):
    give(game, "Tank can redirect any Attack made against a villain to itself.", "Tank")
    hit(game, "Baroness")
    game.press("Trick", 1)
    assert (game.health("Baroness"), game.standing("Tank")) == (50, [8])


def test_it_ignores_penalties(game):
    give(game, "Tank ignores all penalties.", "Tank")
    game.play(AddMod(target="Tank", value=-2))
    game.roll("attack", 4, actor="Tank", target="Tide")
    assert game.health("Tide") == 26


def test_a_hinder_helps_it(game):
    give(game, "Whenever Tank would be Hindered, it is Boosted instead.", "Tank")
    game.roll("hinder", 8, 5, 2, target="Tank")
    assert game.mods("Tank") == [2]


def test_story_that_follows_a_trigger_is_told_when_it_happens(game):
    give(game, "When Tank Attacks a hero, the ground shakes.", "Tank")
    assert "The ground shakes." in game.roll("attack", 4, actor="Tank", target="Tide")


def test_it_is_gone_after_its_attack(game):
    give(game, "After a Bot Attacks, destroy it.")
    game.roll("attack", 4, actor="Bots#2", target="Tide")
    assert (game.health("Tide"), game.standing("Bots")) == (26, [8, 0, 8])


@pytest.mark.parametrize(("face", "mods"), [(4, [[2], []]), (5, [[], [-2]])])
def test_even_and_odd_choose_what_its_action_does(game, face, mods):
    text = (
        "As an action, Tank rolls its die. On an even result, Boost a villain with that roll. "
        "On an odd result, Hinder the most injured hero with it."
    )
    game.roll("attack", 1, actor="Bots#1", target="Moth")
    give(game, text, "Tank")
    game.play(UseAbility(ability="Trick", actor="Tank"), face)
    assert [game.mods("Baroness"), game.mods("Moth")] == mods


def test_a_save_strikes_back_by_its_margin(game):
    give(game, "When Tank successfully saves, the attacker takes damage equal to the difference.", "Tank")
    hit(game, "Tank", 9)
    assert game.health("Tide") == 26


def test_it_hinders_in_place_of_its_damage(game):
    give(
        game, "When Tank Attacks, it Hinders the target with the same roll instead of dealing damage.", "Tank"
    )
    game.roll("attack", 4, actor="Tank", target="Tide")
    assert (game.health("Tide"), game.mods("Tide")) == (30, [-2])


@pytest.mark.parametrize(
    "text",
    [
        "When Tank deals damage, that damage is irreducible.",
        "When Tank Attacks, it deals irreducible damage.",
    ],
)
def test_its_damage_is_irreducible(game, text):
    give(game, text, "Tank")
    game.roll("defend", 8, 5, 2, target="Tide")
    game.roll("attack", 4, actor="Tank", target="Tide")
    assert game.health("Tide") == 26


def test_that_penalty_is_the_one_that_the_target_had(game):
    give(game, "When Tank Attacks a hero who already has a penalty, increase that penalty by 1.", "Tank")
    game.play(AddMod(target="Tide", value=-1))
    game.roll("attack", 4, actor="Tank", target="Tide")
    assert (game.health("Tide"), game.mods("Tide")) == (26, [-2])


def test_each_of_a_group_gains_its_own_bonus(game):
    give(game, "Whenever a hero rolls doubles, each Bot gains a +1 bonus.")
    game.roll("attack", 4, 4, 2, target="Baroness")
    assert game.mods("Bots") == [1, 1, 1]
