"""Actions that are granted, forced or borrowed. Min 2, Mid 5, Max 8."""

import pytest

from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.foes.commands import MoveTo
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.support.random_play import ANN, BO, GM

FACES = (8, 5, 2)


def asked(game, topic):
    return [prompt.owner for prompt in game.state.prompts.values() if prompt.topic == topic]


def test_an_ally_rolls_their_own_pool_and_picks_their_own_action(game):
    text = "One ally takes a basic action right away using their Max die. They reroll any 1s on that roll."
    game.use(text, 1, 5, 2, 11, target="Moth, Baroness", quality=None)
    assert asked(game, "decision") == [BO]
    game.press("Attack")
    assert game.health("Baroness") == 39
    assert (game["Moth"].id not in game.scene.acted, asked(game, "hand-off")) == (True, [None])


def test_joining_in_costs_the_allys_reaction_only_if_they_do(game):
    text = "Attack using Water. One ally makes the same action against that target as a reaction."
    game.use(text, *FACES, target="Baroness, Moth")
    assert game["Moth"].reacted == []
    game.press("Attack", 3, 3, 3)
    assert (game.health("Baroness"), game["Moth"].reacted) == (42, [0])
    game.play(UseAbility(ability="Trick", actor="Tide", target="Baroness, Moth"), 4, 4, 4)
    assert "Moth has no reaction left" in game.told


def test_a_victim_turns_on_a_friend_whom_the_attacker_picks(game):
    text = "Attack using Water. That target Attacks one of their allies by rolling their highest power die."
    game.use(text, *FACES, actor="Baroness", target="Moth")
    assert asked(game, "decision") == [None]
    game.press("Rivet", 12)
    assert game.health("Moth", "Rivet") == [25, 18]


def test_each_hero_can_be_made_to_hinder_themselves(game):
    game.use(
        "Each hero rolls their status die and Hinders themselves.", 2, 5, 8, actor="Baroness", quality=None
    )
    assert [game.mods(name) for name in ("Tide", "Moth", "Rivet")] == [[-1], [-2], [-3]]


def test_a_borrowed_ability_uses_the_lenders_die(game):
    game["Moth"].sheet.powers["Silk"] = 6
    game.teach("Attack using Silk. Use your Max die.", who="Moth", name="Lash")
    game.teach("Attack using Silk.", who="Moth", name="Last resort", zone="red")
    game.use("Copy a Green ability of an ally.", 6, 5, 2, target="Baroness", quality=None)
    assert game.health("Baroness") == 44
    assert "Silk" in game.told


def test_another_action_keeps_the_turn_open(game):
    game.use("Boost yourself using Water, then take another action.", *FACES)
    assert asked(game, "hand-off") == []
    game.roll("attack", *FACES, target="Baroness")
    assert ("Out of turn" in game.told, asked(game, "hand-off")) == (False, [None])


def attack(target):
    return BasicRoll(kind="attack", actor="Baroness", target=target, power="Water")


def test_a_taunt_binds_for_one_turn_and_only_if_possible(game):
    game.use(
        "Hinder using Water. That target has to Attack you on its next turn.",
        *FACES,
        target="Baroness",
        next="Baroness",
    )
    assert "must Attack Tide if possible" in game.refused(attack("Moth"))
    game.play(attack("Tide"), 1, 1, 1)
    game.play(EndTurn(to="Baroness"))
    game.play(attack("Moth"), 4, 4, 4)
    assert game.health("Moth") == 26


@pytest.mark.parametrize("first", ["Baroness", "Moth"])
def test_a_dare_binds_only_whoever_goes_next(game, first):
    game.use(
        "Hinder using Water. If they go next, they must Attack you.", *FACES, target="Baroness", next=first
    )
    if first == "Baroness":
        assert "must Attack" in game.refused(attack("Moth"))
    else:
        game.play(EndTurn(to="Baroness"))
        game.play(attack("Moth"), 4, 4, 4)
        assert game.health("Moth") == 28


@pytest.mark.parametrize(("first", "chooser"), [("Baroness", ANN), ("Tank", None)])
def test_a_hand_off_can_be_taken_from_the_target(game, first, chooser):
    game.use(
        "Attack using Water. If that target acts next, you pick who goes after them.",
        *FACES,
        target="Baroness",
        next=first,
    )
    game.play(EndTurn())
    assert asked(game, "hand-off") == [chooser]


def test_a_target_chooses_to_be_held_until_they_escape(game):
    game.use(
        "Attack using Water. The target must either take 9 damage or be unable to act except to "
        "Overcome to break free.",
        *FACES,
        actor="Baroness",
        target="Moth",
        choice="1",
    )
    assert asked(game, "decision") == [BO]
    game.press("Overcome")
    assert "can't Attack" in game.refused(BasicRoll(kind="attack", actor="Moth", target="Tank"))
    game.roll("overcome", 8, 8, 8, actor="Moth", target="Free Moth")
    game.roll("attack", *FACES, actor="Moth", target="Baroness")
    assert game.health("Moth", "Baroness") == [25, 45]


def test_an_ability_is_refused_where_its_condition_fails(game):
    game.teach("Attack using Water. Use this ability only while you are in the Red zone.")
    assert "only if you are in Red" in game.refused(UseAbility(ability="Trick", actor="Tide"), by=GM)


def test_an_ability_can_burn_out(game):
    game.use(
        "Boost using Water. On doubles, you cannot use this ability again for the rest of this scene.",
        3,
        3,
        1,
    )
    assert "lost" in game.refused(UseAbility(ability="Trick", actor="Tide"))


def test_moving_to_a_target_takes_on_its_location(game):
    game.play(MoveTo(target="Baroness", location="Roof"))
    game.use("Leap to an enemy and Attack that target using Water.", *FACES, target="Baroness")
    assert (game["Tide"].location, game.health("Baroness")) == ("Roof", 45)


def test_a_lone_foe_loses_its_turn_but_a_group_does_not(game):
    game.use(
        "Hinder two targets using Water. Those targets skip their next turn.", *FACES, target="Tank, Bots#1"
    )
    assert "Tank loses this turn" in game.play(EndTurn(to="Tank"))
    game.play(EndTurn(to="Bots"))
    assert "can't Attack" in game.refused(BasicRoll(kind="attack", actor="Bots#1", target="Moth"))
    game.roll("attack", 3, actor="Bots#2", target="Moth")


def test_minions_gang_up_on_one_target(game):
    game.use(
        "All your minions Attack the same target.", 1, 2, 3, actor="Baroness", target="Moth", quality=None
    )
    assert game.health("Moth") == 24


def test_swapping_places(game):
    for name, place in (("Tide", "Pier"), ("Moth", "Roof")):
        game.play(MoveTo(target=name, location=place))
    game.use("Trade places with an ally.", target="Moth", quality=None)
    assert (game["Tide"].location, game["Moth"].location) == ("Roof", "Pier")


@pytest.mark.parametrize(("save", "offers"), [(1, ["No thanks", "Use this ability again"]), (8, [])])
def test_a_defeat_can_earn_another_use(game, save, offers):
    text = "Attack using Water. If you defeat a minion, you can use this ability again."
    game.use(text, *FACES, save, target="Bots#1")
    assert game.labels("decision") == offers
