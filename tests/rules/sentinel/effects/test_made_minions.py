"""Minions that a hero makes or takes over, and a villain's use of their dice. Min 2, Mid 5, Max 8."""

import pytest

from longbox_rules.core.play import Answer
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.model.sheet import MinionForm

FACES = (8, 5, 2)
MAKE = "Create a minion using Water. Pick which basic action it can take."


def made(game):
    return {each.name: game.standing(each.name) for each in game.state.characters.values() if each.master}


def test_a_made_minion_has_one_action(game):
    game.use(MAKE, *FACES, choice="Hinder")
    assert made(game) == {"Tide's Hinder minions": [8]}
    assert "Its one action" in game.refused(
        BasicRoll(kind="attack", actor="Tide's Hinder minions", target="Tank")
    )
    game.roll("hinder", 4, actor="Tide's Hinder minions", target="Tank")
    assert game.mods("Tank") == [-2]


def test_two_minions_have_their_own_sizes_and_actions(game):
    text = (
        "Summon two minions using Water, one with Max and the other with Min. Pick one basic action "
        "each can take."
    )
    game.use(text, *FACES, choice="Attack, Boost")
    assert made(game) == {"Tide's Attack minions": [10], "Tide's Boost minions": [6]}


def test_a_minion_can_act_at_once(game):
    game.use(
        f"{MAKE} It acts right away.".replace("Water.", "Water. Use your Max die."),
        *FACES,
        10,
        choice="Attack",
        target=None,
    )
    game.play(
        Answer(
            prompt=next(key for key, each in game.state.prompts.items() if each.topic == "decision"), choice=0
        )
    )
    assert game.health("Baroness") == 40


def test_there_can_be_one_at_a_time(game):
    game.use("Conjure a d6 minion. You can have only one such minion at a time.", quality=None)
    game.play(UseAbility(ability="Trick", actor="Tide"))
    assert made(game) == {"Trick": [6]}


def with_form(game, text, action):
    game["Tide"].sheet.minion_forms = [
        MinionForm(name="Odd", bonus=2, text=text),
        MinionForm(name="Dear", bonus=4),
    ]
    game.play(AddMod(target="Tide", value=3, name="Parts"))
    game.use(MAKE, *FACES, choice=action)
    assert game.labels("decision") == ["No form", "Odd (for Parts +3)"]
    game.press("Odd")
    assert game.mods("Tide") == []
    return next(iter(made(game)))


def test_a_form_can_lift_the_limit_of_one_action(game):
    name = with_form(game, "This minion may use any basic action instead of one.", None)
    game.roll("attack", 4, actor=name, target="Baroness")
    assert (name, game.health("Baroness")) == ("Tide's Odd minions", 46)


def test_a_form_can_lend_its_action(game):
    with_form(game, "Your other minions may take the same action that it does.", "Attack")
    game.play(UseAbility(ability="Trick", actor="Tide", choice="Boost"), 4, 4, 4)
    game.roll("attack", 4, actor="Tide's Boost minions", target="Baroness")
    assert "can't Hinder" in game.refused(
        BasicRoll(kind="hinder", actor="Tide's Boost minions", target="Tank")
    )


def test_a_form_can_split_its_die(game):
    text = (
        "This minion can split its die into two dice, each one size smaller, and Attack one target "
        "with both or two targets."
    )
    name = with_form(game, text, "Attack")
    game.play(UseAbility(ability="Odd", actor=name, target="Baroness, Moth", choice="2"), 6, 1)
    assert game.health("Baroness", "Moth") == [44, 29]


def test_a_form_can_boost_its_maker_and_their_minions(game):
    text = (
        "When Boosting, it may apply the bonus to all actions by its maker and their minions until "
        "your next turn."
    )
    name = with_form(game, text, "Boost")
    game.play(UseAbility(ability="Odd", actor=name), 5)
    assert [game.mods(each) for each in ("Tide", name, "Moth")] == [[2], [2], []]


@pytest.mark.parametrize(
    ("text", "target", "faces", "health", "left"),
    [
        (
            "Sacrifice a d8 minion. Roll that minion's die as an Attack against a hero.",
            "Bots#2, Moth",
            [7],
            23,
            [8, 0, 8],
        ),
        (
            "Roll the dice of two minions. Attack a hero with the total. Destroy those minions.",
            "Bots#1, Bots#2, Moth",
            [7, 4],
            19,
            [0, 0, 8],
        ),
        (
            "Dismiss all your minions. Roll their dice and deal that much damage to a hero.",
            "Moth",
            [1, 2, 3],
            24,
            [0, 0, 0],
        ),
        ("Roll all your minion dice and add them up to Attack.", "Moth", [1, 2, 3], 24, [8, 8, 8]),
    ],
)
def test_a_villain_uses_her_minions_dice(game, text, target, faces, health, left):
    game.use(text, *faces, actor="Baroness", target=target, quality=None)
    assert (game.health("Moth"), game.standing("Bots")) == (health, left)


def test_a_falling_minion_acts_once_for_its_attacker(game):
    text = (
        "Attack a minion using Water. If it would be destroyed, you choose its next action, then it "
        "is removed."
    )
    game.use(text, *FACES, 1, 7, target="Bots#1, Baroness", choice="Attack")
    assert (game.health("Baroness"), game.standing("Bots")) == (43, [0, 8, 8])


@pytest.mark.parametrize("ending", ["released", "Out"])
def test_a_minion_is_taken_over_for_a_while(game, ending):
    text = (
        "Seize control of a minion. If you are knocked out, you lose control of it. You can release "
        "it at any time."
    )
    game.use(text, target="Bots#2", quality=None)
    assert (made(game), game.standing("Bots")) == ({"Turned Bots 2": [8]}, [8, 0, 8])
    if ending == "released":
        game.press("Release")
    else:
        game.play(CorrectHealth(target="Tide", to=1))
        game.roll("attack", 5, actor="Tank", target="Tide")
    assert (made(game), game["Turned Bots 2"].ally) == ({}, False)


def test_a_squad_is_refilled(game):
    game.play(CorrectHealth(target="Bots#1, Bots#3", to=0))
    game.use("Refill your squad to the number of heroes.", actor="Baroness", quality=None)
    assert game.standing("Bots") == [0, 8, 0, 8, 8]


def test_a_carrier_unloads_by_its_size_and_mods(game):
    game.play(AddMod(target="Tank", value=-3))
    text = (
        "Add minions to an existing group equal to half the size of its die. "
        "If it has a bonus or penalty, adjust the number of minions by that amount and remove that mod."
    )
    game.use(text, actor="Tank", quality=None)
    assert (game.standing("Bots"), game.mods("Tank")) == ([8] * 5, [])


@pytest.mark.parametrize(
    ("text", "faces", "health"),
    [
        ("Destroy all your minions. Deal a hero damage equal to the number of minions destroyed.", [], 27),
        ("Roll all your minion dice. Attack a hero using the best roll.", [2, 6, 3], 24),
    ],
)
def test_what_her_minions_come_to(game, text, faces, health):
    game.use(text, *faces, actor="Baroness", target="Moth", quality=None)
    assert game.health("Moth") == health


@pytest.mark.parametrize(
    ("text", "target", "dice"),
    [
        ("Your minions whose dice have degraded grow one size.", None, [8, 6, 8]),
        ("Pick a group of minions. Raise all their dice one size.", "Bots", [10, 6, 10]),
        ("Upgrade one of your minions to a d12.", "Bots#2", [8, 12, 8]),
    ],
)
def test_her_minions_grow(game, text, target, dice):
    game.play(CorrectHealth(target="Bots#2", to=4))
    game.use(text, actor="Baroness", target=target, quality=None)
    assert game.standing("Bots") == dice


def test_a_copy_is_as_large_as_the_status_die_that_it_leaves(game):
    game["Baroness"].sheet.archetype, game["Baroness"].sheet.statuses = "Legion", {}
    game.play(CorrectHealth(target="Bots#2", to=0))
    text = "Add a minion with a size equal to your status die (counting the new minion)."
    game.use(text, actor="Baroness", quality=None)
    assert game.standing("Baroness's minions") == [8]
