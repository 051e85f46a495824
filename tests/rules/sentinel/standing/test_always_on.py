"""Rules about every action of a sort, bans, and upgrades that the heroes can end."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.scenes.challenges import MarkChallenge
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (8, 5, 2)
WARD = (
    "You take no damage until your force bubble is destroyed. "
    "The force bubble has 7 Health, or can be shut down with two Overcome successes."
)


@pytest.mark.parametrize(
    ("rule", "tide", "moth"),
    [
        ("Your Attacks against targets with a penalty are irreducible.", 25, 25),
        ("Your Attacks deal 2 extra damage to heroes with a penalty.", 26, 25),
        ("Subtract 1 from your Attacks.", 29, 26),
    ],
)
def test_a_rule_shapes_each_attack(game, rule, tide, moth):
    game.teach(rule, "I", who="Baroness")
    game.play(AddMod(target="Tide", value=-1))
    game["Tide"].reduction = 3
    game.roll("attack", *FACES, actor="Baroness", target="Tide, Moth")
    assert game.health("Tide", "Moth") == [tide, moth]


def test_a_rule_sets_the_terms_of_each_mod(game):
    game.teach("Penalties you inflict are persistent.", "I")
    game.roll("hinder", *FACES, target="Tank")
    game.roll("boost", *FACES)
    assert [mod.uses for mod in game.state.mods.values()] == [None, 1]


def test_a_reaction_makes_an_allys_attack_irreducible(game):
    game.teach("When an ally Attacks, that damage cannot be reduced.", "R")
    game["Baroness"].reduction = 3
    game.roll("attack", *FACES, actor="Moth", target="Baroness")
    game.press("Tide: Trick")
    assert game.health("Baroness") == 45


def test_bans_on_penalties_and_recovery(game):
    game["Tide"].health = 10
    game.teach("You cannot be Hindered by lieutenants. You cannot regain Health.", "I", name="Stone")
    game.roll("hinder", 5, actor="Tank", target="Tide")
    assert "Stone" in game.told
    game.roll("hinder", *FACES, actor="Baroness", target="Tide")
    game.use("Recover 3 Health.", quality=None)
    assert (game.mods("Tide"), game.health("Tide")) == ([-2], 10)


def test_a_rule_for_once_a_scene_is_spent(game):
    game.teach("The first time you take damage each scene, reduce that damage by 4.", "I")
    for health in (29, 24):
        game.roll("attack", *FACES, actor="Baroness", target="Tide")
        assert game.health("Tide") == health


def test_an_effect_waits_for_its_targets_next_turn(game):
    text = (
        "Attack using Water. At the start of their next turn, the target loses Health equal to your Min die."
    )
    game.use(text, *FACES, target="Baroness")
    for taker, health in (("Moth", 45), ("Baroness", 43), ("Moth", 43), ("Baroness", 43)):
        game.play(EndTurn(to=taker))
        assert game.health("Baroness") == health


def test_the_amount_of_a_recover_and_the_die_of_the_fallen(game):
    game["Tide"].health = game["Baroness"].health = 10
    game.teach("When you defeat a minion, Recover Health equal to the size of that minion's die.", "I")
    game.teach("Whenever a hero regains Health, you Recover as much.", "R", who="Baroness")
    game.roll("attack", *FACES, 1, target="Bots#1")
    game.press("Baroness: Trick")
    assert game.health("Tide", "Baroness") == [18, 18]


def test_the_bonus_that_was_asked_about_is_the_one_destroyed(game):
    game.play(AddMod(target="Baroness", value=3))
    game.use(
        "Attack using Water. If the target has a bonus, remove it and add its size to the damage.",
        *FACES,
        target="Baroness",
    )
    assert (game.health("Baroness"), game.mods("Baroness")) == (42, [])


@pytest.mark.parametrize("way", ["attack", "overcome"])
def test_the_heroes_end_an_upgrade_either_way(game, way):
    game.teach(WARD, "I", who="Baroness")
    game.roll("boost", *FACES)
    assert "End Force Bubble: 0/2" in game.told
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == 50
    for _ in range(2):
        if way == "attack":
            game.roll("attack", *FACES, target="Force Bubble")
        else:
            game.play(MarkChallenge(name="End Force Bubble"))
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == 45


def test_an_actions_rule_with_no_span_is_not_read_as_always_on():
    assert read_ability("Attack using Water. That target cannot Boost.").by_hand


def test_an_aura_holds_the_heroes_in_a_zone_until_it_is_ended(game):
    game["Tide"].health = 3
    game.teach(
        "Heroes count as in Green. The heroes can end this effect with an Overcome success.",
        "I",
        who="Baroness",
    )
    game.play(EndTurn(to="Moth"))
    assert "Green status" in game.roll("boost", *FACES)
    game.play(MarkChallenge(name="End Trick"))
    assert "Red status" in game.roll("boost", *FACES)


def test_what_is_added_to_the_result_is_added_to_ones_own_action(game):
    game.teach("When Attacked, Defend with your single Water die and add 2 to the result.", "R")
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    game.press("Trick", 1)
    assert game.health("Tide") == 28


def test_a_trigger_goes_by_the_mods_held_before_it(game):
    game.teach("When you Hinder a target with a penalty, that target loses 2 Health.", "I")
    for health in (50, 48):
        game.roll("hinder", *FACES, target="Baroness")
        assert game.health("Baroness") == health


def test_only_ones_own_bonus_can_be_given_up(game):
    game.teach("When Attacked, sacrifice a bonus to reduce the damage by that bonus.", "R")
    game.play(AddMod(target="Moth", value=2))
    game.roll("attack", *FACES, actor="Baroness", target="Tide")
    assert "Tide: Trick" not in game.labels()


@pytest.mark.parametrize(
    ("rule", "tide", "moth"),
    [
        ("Reduce damage you take by 9, to a minimum of 1.", 29, 25),
        ("Your allies reduce the damage they take by 2.", 25, 27),
        ("When a villain Attacks you, Recover 2 Health.", 27, 25),
        ("When an ally takes damage, share that damage with that ally.", 23, 27),
        ("When you take irreducible damage, Recover 2 Health.", 25, 25),
    ],
)
def test_a_rule_falls_on_the_right_hero(game, rule, tide, moth):
    game.teach(rule, "I")
    for target in ("Tide", "Moth"):
        game.roll("attack", *FACES, actor="Baroness", target=target)
    assert game.health("Tide", "Moth") == [tide, moth]


def test_only_the_next_attack_is_changed(game):
    game.use("Choose an ally. That ally's next Attack deals 3 extra damage.", target="Moth", quality=None)
    for attacker, health in (("Rivet", 45), ("Moth", 37), ("Moth", 32)):
        game.roll("attack", *FACES, actor=attacker, target="Baroness")
        assert game.health("Baroness") == health


def test_one_penalty_from_each(game):
    game.play(AddMod(target="Moth, Rivet", value=-1))
    game.use("Remove a penalty from each ally.", quality=None)
    assert not game.state.mods


def test_a_villain_mends_the_source_only_while_it_stands(game):
    game.teach(WARD, "I", who="Baroness", name="Ward")
    game.play(EndTurn(to="Moth"))
    game.roll("attack", *FACES, target="Force Bubble")
    game.use(
        "Boost using Water. Instead of a Boost, use your Min die to restore the force bubble's Health. "
        "This ability cannot be used once the force bubble is destroyed.",
        *FACES,
        actor="Baroness",
        choice="2",
    )
    assert game.health("Force Bubble") == 4
    game.roll("attack", *FACES, target="Force Bubble")
    assert "Force Bubble" in game.refused(UseAbility(ability="Trick", actor="Baroness"))


def test_a_fallen_hero_leaves_a_minion_of_their_best_power(game):
    game.teach(
        "When a hero is knocked out, create a minion with that hero's best power die.", "I", who="Baroness"
    )
    game["Tide"].health = 1
    game.roll("attack", 5, actor="Tank", target="Tide")
    assert game.standing("Baroness's minions") == [12]


def test_her_is_the_villain_beside_a_hero_or_a_minion(game):
    game.teach(
        "While Baroness has a minion, reduce damage dealt to her by 2.", "I", who="Baroness", name="Cover"
    )
    game.teach(
        "When a hero Attacks Baroness, Attack that hero with her single Water die.", "R", who="Baroness"
    )
    game.roll("attack", *FACES, target="Baroness")
    game.press("Baroness: Trick", 9)
    assert game.health("Baroness", "Tide") == [47, 21]
