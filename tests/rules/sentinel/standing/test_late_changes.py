"""Reactions and inherents that change a roll, and rules that go by what has happened in the scene."""

import pytest

from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.turns.commands import EndTurn

FACES = (8, 5, 2)


def hit(game, *faces, target="Tide", **options):
    game.roll("attack", *faces or FACES, actor="Baroness", target=target, **options)


@pytest.mark.parametrize(
    ("text", "faces", "tide", "baroness"),
    [
        ("When Attacked, Hinder that roll using your single Water die.", [8], 28, 50),
        ("When Attacked, reduce the damage to 1.", [], 29, 50),
        (
            "When hit by an Attack, roll your Water die + Flight die. Reduce the damage by the total.",
            [1, 2],
            28,
            50,
        ),
        (
            "When Attacked, roll a d4 in Green, d6 in Yellow or d8 in Red. Reduce the damage you take by "
            "that much. "
            "Deal that much damage to the attacker.",
            [3],
            28,
            47,
        ),
        ("When Attacked, Hinder the attacker first by rolling your single Water die.", [4], 27, 50),
        (
            "When Attacked, Defend with your single Water die. If that reduces the damage to exactly 0, "
            "the attacker takes 3 damage.",
            [5],
            30,
            47,
        ),
        (
            "When Attacked, Defend with your single Water die. If that reduces the damage to exactly 0, "
            "the attacker takes 3 damage.",
            [6],
            30,
            50,
        ),
        ("When you take 5 or more damage, your Health becomes 12.", [], 12, 50),
        ("When Attacked, deal damage to the attacker equal to your missing Health.", [], 25, 45),
    ],
)
def test_a_reaction_corrects_the_hit(game, text, faces, tide, baroness):
    game.teach(text, "R")
    hit(game)
    game.press("Trick", *faces)
    assert game.health("Tide", "Baroness") == [tide, baroness]
    assert game.mods("Baroness") == []


def test_a_bonus_is_taken_out_of_the_attack_that_used_it(game):
    game.teach(
        "When a bonus is used against you, destroy that bonus and Recover Health equal to that bonus.", "R"
    )
    hit(game)
    assert "Tide: Trick" not in game.labels()
    game.play(AddMod(target="Baroness", value=3))
    hit(game, bonuses="all")
    game.press("Trick")
    assert game.health("Tide") == 30 - 5 - 5 + 3


def test_a_penalty_that_the_attack_spent_still_counts_as_held(game):
    game.teach("When an opponent with a penalty Attacks you, they take damage equal to that penalty.", "I")
    game.play(AddMod(target="Baroness", value=-2))
    hit(game)
    assert game.health("Tide", "Baroness") == [27, 48]


@pytest.mark.parametrize(
    ("text", "letter", "damage"),
    [
        ("Ignore your penalties on this roll.", "R", 5 + 3),
        ("When you Attack, treat your penalties as bonuses.", "I", 5 + 3 + 2),
        ("Double all bonuses.", "I", 5 + 6 - 2),
    ],
)
def test_mods_are_weighed_differently(game, text, letter, damage):
    game.teach(text, letter)
    game.play(AddMod(target="Tide", value=-2))
    game.play(AddMod(target="Tide", value=3))
    game.roll("attack", *FACES, target="Baroness", bonuses="all")
    if letter == "R":
        game.press("Trick")
    assert game.health("Baroness") == 50 - damage


def test_a_bonus_is_applied_after_the_roll(game):
    game.teach("Use a bonus after you roll.", "R")
    game.play(AddMod(target="Tide", value=3))
    game.roll("attack", *FACES, target="Baroness")
    game.press("Trick")
    assert (game.health("Baroness"), game.mods("Tide")) == (42, [])


def test_one_die_is_nudged(game):
    game.teach("When an opponent rolls, shift one die up or down by 1.", "R")
    hit(game)
    game.press("Trick")
    game.press("5 to 4")
    assert game.health("Tide") == 26


def test_an_ally_is_lent_a_reroll(game):
    game.use(
        "Pick an ally. Until your next turn, that ally can reroll one die as a reaction.",
        target="Moth",
        quality=None,
    )
    game.roll("attack", *FACES, actor="Moth", target="Baroness")
    game.press("Moth: Trick")
    game.press("'s 2", 7)
    assert (game.health("Baroness"), game["Moth"].reacted) == (43, [0])


def test_a_mod_is_removed_as_it_is_made_and_its_maker_answers(game):
    game.teach("When an opponent would create a bonus, remove it.", "R")
    game.teach("When one of your bonuses is destroyed, Recover 2 Health.", "I", who="Baroness")
    game["Baroness"].health = 40
    game.roll("boost", *FACES, actor="Baroness")
    game.press("Tide: Trick")
    assert (game.mods("Baroness"), game.health("Baroness")) == ([], 42)


def test_a_mod_that_is_countered_to_nothing_is_destroyed(game):
    game.teach("When one of your bonuses is destroyed, Recover 2 Health.", "I", who="Baroness")
    game["Baroness"].health = 40
    game.roll("boost", *FACES, actor="Baroness")
    game.roll("hinder", 1, 1, 1, target="Baroness", counter="Boost")
    assert (game.mods("Baroness"), game.health("Baroness")) == ([1], 40)
    game.roll("hinder", 1, 1, 1, target="Baroness", counter="Boost")
    assert (game.mods("Baroness"), game.health("Baroness")) == ([], 42)


def test_a_rule_can_ask_what_a_bonus_was_made_with(game):
    game.teach("While you have a bonus made using Science, treat Flight as one size larger.", "I")
    assert "Flight" not in game.roll("boost", *FACES, target="Tide")
    game.roll("boost", *FACES, target="Tide", quality="Science")
    assert "Flight d10" in game.roll("attack", *FACES, target="Baroness", power="Flight")


def test_one_hero_takes_all_the_damage(game):
    game.teach("When several heroes are Attacked, take all the damage instead.", "R")
    hit(game, target="Moth")
    assert "Trick" not in str(game.labels())
    hit(game, target="Moth, Rivet")
    game.press("Trick")
    assert game.health("Tide", "Moth", "Rivet") == [20, 25, 30]


def test_what_a_defend_leaves_is_passed_on(game):
    game.teach(
        "When Attacked, Defend with your single Water die, then pass any leftover damage to the attacker.",
        "R",
    )
    hit(game)
    game.press("Trick", 2)
    assert game.health("Tide", "Baroness") == [30, 47]


def test_a_lost_die_icon_is_asked_for(game):
    game.teach("When an ally is Attacked, take irreducible damage to prevent that damage.", "R")
    hit(game, target="Moth")
    game.press("Tide: Trick")
    game.press("d6", 2)
    assert game.health("Tide", "Moth") == [28, 30]


def test_a_hero_comes_back_from_nothing(game):
    game.teach(
        "If you would drop to 0 Health, roll your single Water die and come back with that much Health.", "I"
    )
    game["Tide"].health = 3
    hit(game, *FACES, 9)
    assert game.health("Tide") == 9


def test_what_armour_stopped_is_dealt_back(game):
    game.teach("Reduce damage you take by 2.", "I", name="Shell")
    game.teach(
        "When damaged, the attacker takes damage equal to the amount reduced by your Shell ability.", "R"
    )
    hit(game)
    game.press("Trick")
    assert game.health("Tide", "Baroness") == [27, 48]


def test_a_broken_defend_ends_and_strikes_back(game):
    game.use(
        "Defend yourself using Water until your next turn. If an Attack exceeds that Defend, that Defend "
        "ends and "
        "the attacker takes damage equal to that Defend. Any Defended damage is dealt back to the attacker.",
        *FACES,
    )
    hit(game, 8, 3, 2)
    assert (game.health("Tide", "Baroness"), game.defends("Tide")) == ([30, 47], [5])
    hit(game, 8, 7, 2)
    assert (game.health("Tide", "Baroness"), game.defends("Tide")) == ([28, 37], [])


def test_one_defend_serves_both_targets(game):
    text = "Attack two targets using Water. If one target Defends, that Defend counts for both."
    game.use(text, *FACES, actor="Baroness", target="Tide, Moth")
    game.press("Tide: Hit the Deck", 4, 4, 4)
    assert game.health("Tide", "Moth") == [29, 29]


def test_a_ban_on_reactions_and_defends(game):
    game.roll("defend", *FACES)
    text = "Hinder using Water. While that penalty lasts, the target cannot react or be Defended."
    game.use(text, *FACES, actor="Baroness", target="Tide")
    hit(game)
    assert (game.health("Tide"), game.labels("react")) == (25, [])


def test_reactions_past_the_first_have_a_price(game):
    game.teach(
        "You can use any number of reactions. When you use a reaction past the first, lose 1 Health.",
        "I",
        name="Quick",
    )
    game.teach("When Attacked, ignore that damage.", "R")
    for health in (30, 29, 28):
        hit(game)
        game.press("Trick")
        assert game.health("Tide") == health


def test_a_collection_is_regained(game):
    game["Tide"].collections_used = ["Vol. 1"]
    game.teach("Regain one used collection.", "R")
    game.play(React(actor="Tide", ability="Trick"))
    assert game["Tide"].collections_used == []


def test_an_overcome_and_a_twist_are_noticed(game):
    game["Tide"].health = 20
    game.teach("Whenever you succeed at an Overcome, Recover 2 Health.", "I")
    game.teach("Whenever a hero takes a minor twist, that hero loses 1 Health.", "I", who="Baroness")
    game.roll("overcome", 8, 3, 2)
    game.press("Accept the major")
    assert game.health("Tide") == 20
    game.roll("overcome", *FACES)
    game.press("Accept the minor")
    assert game.health("Tide") == 21


def test_a_target_already_damaged_is_told_from_a_fresh_one(game):
    game.teach(
        "On your turn, when you Attack a foe you have already damaged this scene, gain a +1 bonus.", "I"
    )
    game.roll("attack", *FACES, target="Baroness")
    assert game.mods("Tide") == []
    game.play(EndTurn(to="Moth"))
    game.roll("attack", *FACES, target="Baroness")
    assert game.mods("Tide") == []
    game.play(EndTurn(to="Tide"))
    game.roll("attack", *FACES, target="Baroness")
    assert game.mods("Tide") == [1]


def test_attackers_since_the_last_turn_are_counted(game):
    game.teach(
        "At the start of your turn, gain a bonus equal to the number of foes who Attacked you since your "
        "last turn.",
        "I",
    )
    game.play(EndTurn(to="Baroness"))
    hit(game)
    game.roll("attack", 1, actor="Tank", target="Tide")
    game.play(EndTurn(to="Tide"))
    assert game.mods("Tide") == [2]
    game.play(EndTurn(to="Moth"))
    game.play(EndTurn(to="Tide"))
    assert game.mods("Tide") == [2]


@pytest.mark.parametrize(("target", "mods"), [("Tide", []), ("Moth", [-3])])
def test_a_target_is_watched_on_their_next_turn(game, target, mods):
    text = (
        "Attack using Water. Unless the target Attacks you on their next turn, Hinder them with your Max die."
    )
    game.use(text, *FACES, target="Baroness", next="Baroness")
    hit(game, target=target, next="Rivet")
    assert game.mods("Baroness") == mods


def test_a_noted_die_serves_a_later_reaction(game):
    game.use(
        "Boost using Water. Record your Max die: until your next turn, as a reaction, Attack an attacker "
        "with that result.",
        *FACES,
    )
    hit(game)
    game.press("Tide: Trick")
    assert game.health("Baroness") == 42


def test_them_is_still_the_ally_once_their_hit_is_taken(game):
    game.teach(
        "When an ally is Attacked, take the hit for them and Boost them with your single Water die.", "R"
    )
    hit(game, target="Moth")
    game.press("Tide: Trick", 5)
    assert (game.health("Tide", "Moth"), game.mods("Moth")) == ([25, 30], [2])


def test_a_bonus_that_the_roll_spends_is_still_had(game):
    game.teach("While you have a bonus, add 2 to your Attacks.", "I")
    game.play(AddMod(target="Tide", value=1))
    for health in (42, 37):
        game.roll("attack", *FACES, target="Baroness", bonuses="all")
        assert game.health("Baroness") == health


def test_an_attack_grows_with_the_allies_who_went_before(game):
    game.roll("attack", *FACES, actor="Moth", target="Baroness")
    text = "Attack using Water. Add 2 to the Attack for every ally who Attacked that target this round."
    game.use(text, *FACES, target="Baroness")
    assert game.health("Baroness") == 50 - 5 - 7
