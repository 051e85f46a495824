"""Where a GM's story ends and the rules begin: whom a pronoun means, and what must not pass for colour."""

import pytest

from longbox_rules.sentinel.foes.commands import AddFoe
from longbox_rules.sentinel.model.sheet import EnvironmentTwist, Sheet
from longbox_rules.sentinel.reader import read_ability
from longbox_rules.sentinel.turns.commands import EndTurn
from longbox_rules.sentinel.twists.owed import AddTwist
from tests.rules.sentinel.gm.kit import FACES, HEROES, challenges, give, hit, spring


@pytest.mark.parametrize(
    ("letter", "text"),
    [
        ("T", "The spring overflows. Everyone is healed completely."),
        ("T", "The Guards all get bigger by one size."),
        ("T", "A hero's highest power stops working for now."),
        ("T", "The scene ends immediately."),
        ("T", "Another wave of Guards shows up, as many as there are heroes."),
        ("T", "Hinder all heroes with the Min die. The Baron regains all of his health."),
        ("M", "Bots are unharmed by fire."),
        ("M", "The Bot hits two heroes at once."),
    ],
)
def test_a_rule_in_everyday_words_is_not_taken_for_story(letter, text):
    assert read_ability(text, letter, name="Bots").by_hand


def test_the_same_words_are_story_before_a_rule():
    assert read_ability("The dam is destroyed! Hinder all heroes with the Min die.", "T").plays_itself


def test_a_chart_of_names_is_story(game):
    spring(game, "Add a d8 lieutenant named Cadet. ROLL NAME 1 Iron Fox 2 Jade Owl 3 Tin Elk 4 Ash Moth")
    assert game.standing("Cadet") == [8]
    assert read_ability("ROLL 1 Attack All 2 Hinder All 3 Boost All 4 Defend All", "T").by_hand


@pytest.mark.parametrize(
    ("text", "target", "health"),
    [
        ("One hero is caught in the blast. They take damage equal to the Max die.", "Moth", [30, 22, 30]),
        ("A hero slips. Roll the environment dice. Attack them with the Min die.", "Moth", [30, 28, 30]),
        ("The heroes slip on the ice. Attack them with the Min die.", None, [28, 28, 28]),
    ],
)
def test_they_are_whom_the_story_is_about(game, text, target, health):
    spring(game, text, *FACES, target=target)
    assert game.health(*HEROES) == health


def test_they_are_not_guessed_among_two():
    assert read_ability("A hero corners the villain. Boost them with the Min die.", "T").by_hand


@pytest.mark.parametrize(
    "text",
    [
        "You have a -2 to Attacks until the end of your next turn.",
        "Hinder yourself with a -2 penalty. That penalty lasts until the end of your next turn.",
    ],
)
def test_your_next_turn_is_the_heros(game, text):
    spring(game, text, target="Moth")
    game.play(EndTurn(to="Moth"))
    game.roll("attack", *FACES, actor="Moth", target="Baroness", next="Rivet")
    game.roll("attack", *FACES, actor="Moth", target="Baroness")
    assert game.health("Baroness") == 50 - 3 - 5


def test_a_power_is_lost_until_it_is_fetched(game):
    text = (
        "A hero is disarmed. They lose access to one of their powers until they spend an action to fetch it."
    )
    spring(game, text, target="Moth")
    game.press("Water")
    assert "Water (lost)" in game.roll("attack", *FACES[::-1], actor="Moth", target="Baroness")
    assert len(challenges(game)) == 1


def test_a_scenes_twist_rolls_for_a_hero_who_has_not(game):
    game.play(AddFoe(name="Harbour", kind="environment", die="d10 d8 d6"))
    twist = EnvironmentTwist(name="Surge", text="Hinder self with Max die.")
    game["Harbour"].sheet = Sheet(kind="environment", name="Harbour", twists=[twist])
    game.play(AddTwist(target="Moth", severity="minor"))
    game.press("Surge", 12, 5, 2)
    assert (game.dice.drawn[-3:], game.mods("Moth")) == ([12, 10, 8], [-4])


@pytest.mark.parametrize(("cap", "damage"), [(1, 5), (3, 6)])
def test_a_bonus_has_a_cap(game, cap, damage):
    give(game, f"Bots have a +1 to Attack for each other Bot in the scene (maximum +{cap}).")
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.health("Tide") == 30 - damage


def test_an_attack_that_spreads_by_itself_gets_no_warning(game):
    give(game, "When Tank Attacks, it deals its damage to all heroes.", "Tank")
    assert "one target" not in game.roll("attack", 6, actor="Tank", target="Tide")
    assert "one target" in game.roll("attack", 2, actor="Bots#1", target="Tide, Moth")


@pytest.mark.parametrize(
    "text", ["When Tank fails a save, it may reroll it.", "Once per scene, Tank may reroll a failed save."]
)
def test_a_save_is_rerolled_and_not_the_attack(game, text):
    give(game, text, "Tank")
    hit(game, "Tank", 2)
    game.press("Tank: Trick", 9)
    assert (game.standing("Tank"), game.dice.drawn[-1]) == ([10], 10)


def test_a_leaders_pack_is_not_the_leader(game):
    game.play(AddFoe(name="Alpha Bot", kind="lieutenant", die="d8"))
    give(game, "While the Alpha Bot is in the scene, all Bots have a +1 to Attack.", "Alpha Bot")
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.health("Tide") == 25


def test_all_damage_is_everyones(game):
    spring(game, "Until the end of the scene, reduce all damage by 2.")
    hit(game, "Baroness")
    game.roll("attack", 4, actor="Tank", target="Moth")
    assert game.health("Baroness", "Moth") == [47, 28]


def test_some_fare_otherwise(game):
    game["Moth"].health = 5
    text = "Each hero takes damage equal to the Max die. Heroes in the Red zone take 1 damage instead."
    spring(game, text, *FACES)
    assert game.health(*HEROES) == [22, 4, 22]


def test_the_story_says_who_fares_otherwise(game):
    text = "Hinder all heroes with the Mid die. Heroes that can fly are Boosted with the Min die instead."
    spring(game, text, *FACES)
    game.press("All but Moth")
    assert list(map(game.mods, HEROES)) == [[1], [-2], [1]]


@pytest.mark.parametrize(("name", "dice"), [("Tank", [12]), ("Bots", [10, 10, 10])])
def test_a_threat_that_is_here_is_not_added(game, name, dice):
    spring(game, f"If the {name} is not in the scene, add it. If it is, increase its die by one size.")
    assert game.standing(name) == dice


def test_a_threat_that_has_fallen_is_added(game):
    game.roll("attack", 12, 10, 8, target="Tank", modifier=20)
    spring(game, "If the Tank is not in the scene, add it. If it is, increase its die by one size.")
    assert game.standing("Tank") == [0, 10]


def test_whoever_attacks_several_takes_a_twist(game):
    spring(game, "For the rest of the scene, any hero that Attacks multiple targets must take a minor twist.")
    hit(game, "Baroness")
    assert game.twists() == []
    game.use("Attack multiple targets using Water.", *FACES, 9, target="Baroness, Tank")
    assert game.twists() == ["minor"]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Bots cannot Boost and are destroyed if they take any damage.", [0, 8, 8]),
        ("Bots take no damage from Attacks that only hit a single target.", [8, 8, 8]),
    ],
)
def test_what_one_hit_does(game, text, dice):
    give(game, text)
    hit(game, "Bots", *[8] * (dice[0] == 0))
    assert game.standing("Bots") == dice


def test_one_gives_itself_up_to_stop_a_hit(game):
    give(game, "A Bot may sacrifice itself to prevent all damage that would be dealt to a nearby villain.")
    hit(game, "Baroness")
    game.press("Trick")
    assert (game.health("Baroness"), game.standing("Bots")) == (50, [0, 8, 8])


def test_that_minion_is_the_one_who_was_boosted(game):
    give(game, "Whenever Tank Boosts a minion, that minion also increases its die by one size.", "Tank")
    game.roll("boost", 4, actor="Tank", target="Bots#2")
    assert (game.standing("Bots"), game.standing("Tank")) == ([8, 10, 8], [10])


def test_it_strikes_back_with_its_save_and_not_the_damage(game):
    give(game, "When Tank is Attacked, it Attacks the attacker using its save roll.", "Tank")
    hit(game, "Tank", 9)
    assert game.health("Tide") == 21


def test_its_own_defend_is_what_lasts(game):
    give(game, "When Tank Defends, it Defends against all Attacks until its next turn.", "Tank")
    game.roll("defend", 3, actor="Tank", target="Baroness")
    hit(game, "Baroness")
    hit(game, "Baroness")
    assert game.health("Baroness") == 46


def test_a_target_is_close_until_it_is_said_to_be_distant(game):
    give(game, "Tank has a +2 to Attack distant targets, but a -2 to Attack close targets.", "Tank")
    game.roll("attack", 4, actor="Tank", target="Tide")
    assert game.health("Tide") == 28
    game.press("not nearby")
    game.press("distant?")
    assert game.health("Tide") == 24


@pytest.mark.parametrize(("more", "damage"), [(0, 4), (1, 5)])
def test_they_count_whether_they_outnumber_the_heroes(game, more, damage):
    give(game, "Bots gain a +1 to their actions if they outnumber the heroes.")
    game["Bots"].dice |= {4: 8} if more else {}
    game.roll("attack", 4, actor="Bots#1", target="Tide")
    assert game.health("Tide") == 30 - damage


def test_each_hero_does_both(game):
    for name in HEROES:
        game[name].health = 20
    spring(game, "Each hero removes one penalty and Recovers Health equal to the Min die.", *FACES)
    assert game.health(*HEROES) == [22] * 3
