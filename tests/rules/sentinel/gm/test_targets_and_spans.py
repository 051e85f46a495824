"""Whom a twist picks out, what it makes them choose or resist, and how long it lasts."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import SpringEnvironmentTwist
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.model.sheet import EnvironmentTwist
from longbox_rules.sentinel.scenes.challenges import AddChallenge, MarkChallenge
from tests.rules.sentinel.gm.kit import FACES, HEROES, challenges, environments_turn, hit, spring, write

ATTACK = BasicRoll(kind="attack", actor="Moth", power="Water", quality="Banter", target="Baroness")


@pytest.mark.parametrize(
    ("who", "health"),
    [
        ("the most injured hero", [30, 30, 21]),
        ("the hero who most recently dealt damage", [25, 30, 26]),
        ("the hero who was damaged last", [30, 30, 21]),
    ],
)
def test_the_record_picks_a_target(game, who, health):
    hit(game, "Baroness")
    game.roll("attack", 4, actor="Tank", target="Rivet")
    spring(game, f"Attack {who} with the Mid die.", *FACES)
    assert game.health(*HEROES) == health


def test_a_rolled_number_of_targets_is_asked_for_one_at_a_time(game):
    spring(game, "Attack a number of heroes equal to the Min die using the Max die.", *FACES)
    game.press("Rivet")
    game.press("Tide")
    assert game.health(*HEROES) == [22, 30, 22]


def test_what_a_target_uses_is_no_power_of_the_environments(game):
    spring(game, "Attack all heroes using magic with the Mid die.", *FACES)
    game.press("All but Moth")
    assert game.health(*HEROES) == [25, 30, 25]


def test_each_hero_makes_their_own_choice(game):
    spring(
        game, "Each hero must either take damage equal to the Mid die or be Hindered by the Max die.", *FACES
    )
    for label in "Damage", "Hinder", "Damage":
        game.press(label)
    assert (game.health(*HEROES), game.mods("Moth")) == ([25, 30, 25], [-3])


def test_an_overcome_avoids_the_harm(game):
    text = "Each hero must make an Overcome action or take damage equal to the Max die."
    spring(game, text, *FACES, *(8, 8, 8), *(1, 1, 1), *(5, 5, 5))
    assert game.health(*HEROES) == [30, 22, 30]


def test_whoever_cannot_pay_is_hurt(game):
    game.play(AddMod(target="Moth", value=2))
    spring(game, "Each hero must destroy one of their bonuses. Any hero who cannot takes 2 damage.")
    assert (game.health(*HEROES), game.mods("Moth")) == ([28, 30, 28], [])


@pytest.mark.parametrize(
    ("text", "mods"),
    [
        ("All penalties on heroes are increased by 1.", [[2, -2], [-4]]),
        ("Remove one penalty from each hero.", [[2], []]),
        ("All bonuses in the scene become penalties, and vice versa.", [[-2, 1], [3]]),
        ("Hinder all heroes with a -2 penalty.", [[2, -1, -2], [-3, -2]]),
    ],
)
def test_the_mods_in_play_change(game, text, mods):
    for who, value in ("Tide", 2), ("Tide", -1), ("Moth", -3):
        game.play(AddMod(target=who, value=value))
    spring(game, text)
    assert [game.mods("Tide"), game.mods("Moth")] == mods


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("One hero cannot Attack until the net is cut.", "The net is cut"),
        ("One hero can only Overcome. This lasts until the net is cut. ☐ Cut the net", "Cut the net"),
        ("One hero cannot Attack until they succeed at an Overcome action.", "Surge"),
    ],
)
def test_a_ban_lasts_until_a_challenge_is_resolved(game, text, name):
    spring(game, text, target="Moth")
    assert challenges(game) == [f"{name}: 0/1"]
    hit(game, "Baroness")
    assert "Surge" in game.refused(ATTACK)
    game.play(MarkChallenge(name=name))
    game.play(ATTACK, *FACES)
    assert game.health("Baroness") == 40


def test_a_rule_with_no_span_lasts_for_the_scene(game):
    spring(game, "Smoke fills the hall. All Attacks have a -2 penalty.")
    environments_turn(game)
    hit(game, "Baroness")
    assert game.health("Baroness") == 47


def test_whoever_attacks_is_hurt_for_a_while(game):
    spring(game, "Any hero who Attacks the villain before the next environment turn takes 2 damage.")
    hit(game, "Baroness")
    environments_turn(game)
    hit(game, "Baroness")
    assert game.health("Tide") == 28


def test_an_attack_is_repeated_with_new_dice(game):
    text = "Attack all heroes with Min. Repeat this Attack on each environment turn until the fire is out."
    spring(game, text, *FACES)
    environments_turn(game, 4, 4, 4)
    assert (game.health(*HEROES), challenges(game)) == ([24] * 3, ["The fire is out: 0/1"])


def test_a_box_is_added_and_not_marked(game):
    game.play(AddChallenge(name="Evacuation", steps=2))
    spring(game, "Add one box to the Evacuation challenge.")
    assert challenges(game) == ["Evacuation: 0/3"]


def test_two_challenges_keep_their_order(game):
    spring(game, "☐ Find the valve ☐☐ Close the valve")
    assert challenges(game) == ["Find the valve: 0/1", "Close the valve: 0/2"]


def test_a_twist_sets_off_another_and_never_itself(game):
    write(game, "Activate a Green minor twist.")
    game["Harbour"].sheet.twists.append(EnvironmentTwist(name="Spray", text="Each hero takes 1 damage."))
    game.play(SpringEnvironmentTwist(ability="Surge"))
    assert game.health(*HEROES) == [29] * 3


def test_those_who_are_here_already_are_strengthened_instead(game):
    text = (
        "Add a d6 Crab minion. If there is already a Crab in the scene, instead increase it by one die size."
    )
    spring(game, text)
    spring(game, text)
    assert game.standing("Crab") == [8]


def test_the_defeated_all_come_back(game):
    for body in "Bots#1", "Bots#3":
        hit(game, body, 1)
    spring(game, "Return all defeated minions to the scene as d4 minions.")
    assert game.standing("Bots") == [4, 8, 4]
