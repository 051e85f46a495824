"""Roundabout ways in which a stat block or a twist says a common thing."""

import pytest

from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.reader.abilities import read_ability
from tests.rules.sentinel.gm.kit import FACES, HEROES, challenges, environments_turn, give, hit, spring


@pytest.mark.parametrize("whom", ["any target that is Hindered", "Hindered heroes", "a Hindered hero"])
def test_hindered_means_with_a_penalty(game, whom):
    give(game, f"Bots deal 2 extra damage to {whom}.")
    game.play(AddMod(target="Tide", value=-1))
    game.roll("attack", 4, 4, 4, actor="Bots", target="Tide, Moth x2")
    assert game.health("Tide", "Moth") == [24, 22]


@pytest.mark.parametrize(("face", "mods"), [(4, []), (5, [-2])])
def test_a_rule_for_a_heavy_hit(game, face, mods):
    give(game, "If a Bot's Attack deals 5 or more damage, the target also receives a -2 penalty.")
    game.roll("attack", face, actor="Bots#1", target="Tide")
    assert game.mods("Tide") == mods


@pytest.mark.parametrize(
    "text", ["When a Bot Attacks, it hits all heroes.", "A Bot's Attacks affect every hero."]
)
def test_an_attack_that_reaches_further(game, text):
    give(game, text)
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.health("Tide", "Moth") == [26, 26]


def test_any_damage_destroys_it(game):
    give(game, "Bots are flimsy and are destroyed by any amount of damage.")
    hit(game, "Bots", 8)
    assert game.standing("Bots").count(0) == 1


def test_a_rule_narrowed_to_one_action(game):
    give(game, "Bots ignore all penalties when taking Overcome actions.")
    game.play(AddMod(target="Bots#1", value=-2))
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.health("Tide") == 28


def test_it_splits_by_adding_another(game):
    give(game, "When a Bot makes a successful save, it splits in two: add another Bot to the scene.")
    hit(game, "Bots", 8)
    assert len(game.standing("Bots")) == 4


def test_a_story_question_is_not_put_as_a_reaction(game):
    give(game, "Bots cannot be targeted by melee Attacks.")
    hit(game, "Bots", 3)
    [text] = [each.text for each in game.state.prompts.values() if "Trick" in each.text]
    assert text.startswith("Does Bots' Trick apply (")
    assert text.endswith("Press if this is so: it is melee.")


def test_a_time_in_the_round_is_not_taken_for_story():
    text = "If a Bot is watching at the end of the round, advance the scene tracker one space."
    assert read_ability(text, "M", name="Bot").by_hand


def test_a_challenge_whose_box_was_lost(game):
    told = spring(
        game,
        "A mast falls! Lash the mast. If this challenge is not completed before the next environment turn, "
        "Attack all heroes with the Min die.",
    )
    assert "Lash the mast" in challenges(game)[0]
    assert "On the next environment turn, unless Lash the mast is resolved first: Attack all heroes" in told
    environments_turn(game, *FACES)
    assert game.health("Tide") == 28


def test_a_bare_order_is_not_taken_for_story():
    assert read_ability("The hatch slams shut. Open the hatch.", "T").by_hand == ("Open the hatch.",)


@pytest.mark.parametrize(
    "text",
    [
        "Attack one hero with the Max die. Hinder another with the Min die.",
        "Hinder one hero with the Max die and another with the Min die.",
    ],
)
def test_another_after_one_hero_is_a_hero(game, text):
    spring(game, text, *FACES, target="Tide")
    assert set(game.labels()) - {"Tide: Hit the Deck"} == {"Nobody", "Moth", "Rivet"}
    game.press("Moth")
    assert game.mods("Moth") == [-1]


@pytest.mark.parametrize(
    "text",
    [
        "Boost all Crab minions with the Mid die. If there are none, add two d6 Crab minions instead.",
        "If there are no Crab minions in the scene, add two d6 Crab minions. Otherwise, Boost all Crabs.",
    ],
)
def test_threats_come_only_where_there_are_none(game, text):
    spring(game, text, *FACES)
    assert game.standing("Crab") == [6, 6]


@pytest.mark.parametrize(("held", "left"), [([], [-2]), ([3], [])])
def test_a_penalty_for_want_of_a_bonus(game, held, left):
    for value in held:
        game.play(AddMod(target="Tide", value=value))
    spring(game, "Lose one of your bonuses. If you have none, take a -2 penalty instead.", target="Tide")
    assert game.mods("Tide") == left


@pytest.mark.parametrize(
    ("text", "face", "left"),
    [
        ("Bots automatically succeed on saves against water damage.", 1, [6, 8, 8]),
        ("Bots automatically succeed on saves against fire damage.", 1, [0, 8, 8]),
        ("If a Bot is Attacked with water, it automatically fails its save.", 8, [0, 8, 8]),
    ],
)
def test_a_save_that_is_settled_in_advance(game, text, face, left):
    give(game, text)
    hit(game, "Bots", face)
    assert game.standing("Bots") == left


def test_a_bonus_for_each_size_lost(game):
    give(game, "A Bot gets +1 to Attack for each die size it has lost.")
    game["Bots"].dice[1] = 4
    game.roll("attack", 3, actor="Bots#1", target="Tide")
    assert game.health("Tide") == 25


def test_its_own_presence_is_not_asked_about(game):
    give(game, "While there is a Bot in the scene, all heroes have -1 to Attacks.")
    hit(game, "Bots", 4)
    assert game.standing("Bots") == [6, 8, 8]


def test_targets_counted_by_the_heroes(game):
    spring(game, "Attack H-1 heroes with the Mid die.", *FACES, target="Tide, Rivet")
    assert game.health("Tide", "Moth", "Rivet") == [25, 30, 25]


@pytest.mark.parametrize(
    ("text", "faces", "count"),
    [
        ("Add half as many d6 Crab minions as there are heroes, rounded up.", (), 2),
        ("Add one d6 Crab minion. If you roll doubles, add three instead.", (5, 5, 2), 3),
        ("Add one d6 Crab minion. If you roll doubles, add three instead.", FACES, 1),
        ("Two more d6 Crab minions scuttle ashore and join the fight.", (), 2),
    ],
)
def test_how_many_arrive(game, text, faces, count):
    spring(game, text, *faces)
    assert game.standing("Crab") == [6] * count


def test_some_are_spared(game):
    game.play(AddMod(target="Moth", value=1))
    spring(game, "Attack each hero with the Min die. Heroes with a bonus are unaffected.", *FACES)
    assert game.health("Tide", "Moth") == [28, 30]


def test_a_twist_is_read_through_synonyms(game):
    spring(game, "Deal Max die damage to one hero and Min die damage to all others.", *FACES, target="Tide")
    assert game.health("Tide", "Moth") == [22, 28]


def test_its_new_die_is_its_own(game):
    give(game, "When a Bot is Attacked, it Attacks the attacker with its current die.")
    hit(game, "Bots", 8, 3)
    assert game.health("Tide") == 27


def test_who_remains_is_counted_and_not_asked(game):
    give(game, "While any Guards remain in the scene, Bots have +2 to saves.")
    spring(game, "Add one d6 Guard minion.")
    hit(game, "Bots", 3)
    assert game.standing("Bots") == [6, 8, 8]


def test_a_rolled_number_with_a_limit(game):
    spring(game, "Add a number of d6 Crab minions equal to the Max die (maximum 3).", *FACES)
    assert game.standing("Crab") == [6, 6, 6]


def test_a_rule_told_as_what_the_story_does(game):
    game.play(AddMod(target="Tide", value=2))
    spring(game, "A wave breaks over the deck, clearing every bonus from the heroes.")
    assert game.mods("Tide") == []


def test_their_bonus_is_the_targets(game):
    give(game, "Whenever a Bot Attacks a hero, it also destroys one of their bonuses.")
    game.play(AddMod(target="Tide", value=2))
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.mods("Tide") == []


def test_a_trigger_told_last(game):
    give(game, "Bots inflict a -1 penalty on any hero they damage.")
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.mods("Tide") == [-1]


def test_each_loses_their_own_largest_bonus(game):
    for hero, value in ("Tide", 3), ("Tide", 1), ("Moth", 2):
        game.play(AddMod(target=hero, value=value))
    spring(game, "Each hero loses their largest bonus.")
    assert (game.mods("Tide"), game.mods("Moth")) == ([1], [])


def test_what_a_hero_may_yet_do_hurts_nobody_now():
    assert read_ability("Any hero who crosses the bridge takes 2 damage.", "T").by_hand


def test_a_phrase_is_not_cut_in_two_where_there_is_no_comma():
    assert read_ability("Bots deal 2 damage to heroes they Hinder.", "M", name="Bot").by_hand


@pytest.mark.parametrize(
    "text",
    [
        "Bots have -1 to all actions. Any hero who defeats one must take a minor twist.",
        "Bots gain +1 to Defend and can Defend themselves as a reaction.",
    ],
)
def test_a_second_rule_does_not_hang_on_the_firsts_trigger(text):
    assert read_ability(text, "M", name="Bot").by_hand


def test_any_penalty_is_all_of_them(game):
    give(game, "When a Bot is Attacked, any penalty on the attacker is removed.")
    game.play(AddMod(target="Tide", value=-1, persistent=True))
    game.play(AddMod(target="Tide", value=-2, persistent=True))
    hit(game, "Bots", 8)
    assert game.mods("Tide") == []


def test_one_for_every_two_heroes(game):
    spring(game, "Add one d6 Crab minion for every two heroes.")
    assert game.standing("Crab") == [6, 6]


def test_each_of_them_after_their_bonuses_are_removed(game):
    spring(game, "Remove all bonuses from the heroes, then Hinder each of them with the Min die.", *FACES)
    assert [game.mods(each) for each in HEROES] == [[-1]] * 3
