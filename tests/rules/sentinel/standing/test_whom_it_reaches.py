"""Rules and reactions fall on whom the text means, and on nobody else."""

import pytest

from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.reader import read_ability

FACES = (8, 5, 2)


@pytest.mark.parametrize("whom", ["that hero", "them"])
def test_whoever_boosts_is_answered_and_not_whom_they_boost(game, whom):
    game.teach(f"When a hero Boosts, Hinder {whom} by rolling your single Banter die.", "R", who="Baroness")
    game.roll("boost", *FACES, target="Moth")
    game.press("Trick", 6)
    assert (game.mods("Tide"), game.mods("Moth")) == ([-2], [2])


def test_the_same_target_is_still_whom_they_boost(game):
    game.teach("When an ally Boosts, Boost the same target by rolling your single Banter die.", "R")
    game.roll("boost", *FACES, actor="Moth", target="Rivet")
    game.press("Trick", 2)
    assert (game.mods("Moth"), game.mods("Rivet")) == ([], [2, 1])


def test_a_weakness_hurts_only_its_owner_and_goes_with_the_type(game):
    game.teach("You take double damage from cold.", "I")
    game.roll("attack", *FACES, actor="Baroness", target="Tide, Moth", damage_type="cold")
    assert game.health("Tide", "Moth") == [20, 25]
    game.press("It was physical")
    assert game.health("Tide", "Moth") == [25, 25]


def test_extra_damage_counts_when_it_is_irreducible(game):
    game.teach("Your Attacks against villains deal 1 extra damage.", "I", name="Grudge")
    game.use("Attack using Water. This damage is irreducible.", *FACES, target="Baroness")
    assert "Baroness takes 6 (extra 1)" in game.told


@pytest.mark.parametrize("which", ["that already had a penalty", "that has a penalty", "with a penalty"])
def test_any_target_is_one_of_those_aimed_at(game, which):
    for holder in ("Moth", "Baroness"):
        game.play(AddMod(target=holder, value=-1))
    game.use(
        f"Hinder up to two targets using Water. Any target {which} takes 2 damage.", *FACES, target="Baroness"
    )
    assert game.health("Moth", "Baroness") == [30, 48]


def test_a_bonus_that_the_roll_has_spent_was_still_held(game):
    for value in (2, 1):
        game.play(AddMod(target="Tide", value=value))
    text = (
        "Attack using Water and at least one bonus. If you have multiple bonuses, Hinder with your Max die."
    )
    game.use(text, *FACES, target="Baroness")
    assert game.mods("Baroness") == [-3]


def test_the_first_hit_of_a_round_counts_though_nothing_got_through(game):
    game.teach("The first time you take damage each round, reduce it by 5.", "I")
    for health in (30, 25):
        game.roll("attack", *FACES, actor="Baroness", target="Tide")
        assert game.health("Tide") == health


@pytest.mark.parametrize(("targets", "is_offered"), [("Tide", True), ("Tide, Moth", False)])
def test_a_defence_for_a_lone_target(game, targets, is_offered):
    game.teach("Defend against an Attack that targets only you by rolling your single Water die.", "R")
    game.roll("attack", *FACES, actor="Baroness", target=targets)
    assert ("Tide: Trick" in game.labels()) == is_offered


def test_ignoring_reduction_leaves_a_defend(game):
    game["Baroness"].reduction = 2
    game.roll("defend", 1, 1, 1, actor="Baroness")
    game.use("Attack using Water, ignoring the target's damage reduction.", *FACES, target="Baroness")
    assert game.health("Baroness") == 46


def test_a_ban_that_waits_on_the_story_undoes_the_hinder(game):
    game.teach("You cannot be Hindered by smoke.", "I")
    game.roll("hinder", *FACES, actor="Baroness", target="Tide")
    assert game.mods("Tide") == [-2]
    game.press("by smoke?")
    assert game.mods("Tide") == []


def test_ones_are_rerolled_once_the_story_allows_it(game):
    game.teach("While you are underwater, you may reroll all 1s on your dice.", "I")
    game.roll("attack", 1, 1, 6, target="Baroness")
    game.press("underwater?", 7, 9)
    assert game.health("Baroness") == 43


@pytest.mark.parametrize(
    "text",
    ["While you are asleep, you cannot Attack.", "While the moon is full, your powers are one size larger."],
)
def test_what_a_late_answer_could_not_bring_about_is_left_to_the_table(text):
    assert read_ability(text, "I").by_hand == (text,)


def test_the_villain_in_an_upgrade_is_its_owner():
    named, plain = (f"Increase all of {whose} power dice by one size." for whose in ("the villain's", "your"))
    assert read_ability(named, "I").effects == read_ability(plain, "I").effects


def test_a_principle_names_no_trait():
    reading = read_ability("Overcome using sheer nerve and use your Max die. Each hero gains a hero point.")
    assert (reading.trait, reading.plays_itself) == ("", True)


def test_the_second_of_two_targets_is_not_the_first_again(game):
    text = "Hinder two heroes using Water, one with your Max die and one with your Mid die."
    game.use(text, *FACES, actor="Baroness", target="Tide")
    assert [each for each in game.labels("decision") if each != "Nobody"] == ["Moth", "Rivet"]


def test_a_traits_name_ends_with_its_sentence():
    assert read_ability("Boost using Wit. Pour that bonus into a jar instead.").trait == "Wit"


def test_survivors_are_among_those_attacked(game):
    text = "Attack multiple targets using Water. Any minions that survive are Hindered using your Max die."
    game.use(text, *FACES, 1, 8, target="Bots#1, Bots#2")
    assert [mod.holder.number for mod in game.state.mods.values()] == [2]


def test_a_bonus_for_each_is_one_larger_attack(game):
    game.use("Attack using Water, with a +2 bonus for each minion in the scene.", *FACES, target="Baroness")
    assert (game.health("Baroness"), game.labels("decision")) == (39, [])


@pytest.mark.parametrize(("health", "left"), [(31, 23), (30, 25)])
def test_a_target_with_more_health_had_it_before_the_hit(game, health, left):
    game.teach("When you Attack a target with more Health than you, it takes 3 damage.", "I")
    game["Baroness"].health = health
    game.roll("attack", *FACES, target="Baroness")
    assert game.health("Baroness") == left
