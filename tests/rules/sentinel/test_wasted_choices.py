"""A reaction, ability, twist or collection that could change nothing is asked about, and kept."""

import pytest

from longbox_rules.core.play import NOBODY, Answer
from longbox_rules.core.refusal import Unconfirmed
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.missing_traits import unmatched_traits
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.dice.changing_a_die import ChangeDie
from longbox_rules.sentinel.dice.powers_and_qualities import AlterTrait
from longbox_rules.sentinel.foes.commands import AddFoe
from longbox_rules.sentinel.reactions.offers import SetStandingOrder
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.scenes.challenges import AddChallenge, MarkChallenge
from tests.support.random_play import ANN

PARRY = "When you are Attacked, Defend by rolling your single Flight die."
RIPOSTE = "When Attacked, Attack the attacker by rolling your single Water die."


def warning(game, label):
    with pytest.raises(Unconfirmed) as raised:
        game.press(label)
    return str(raised.value)


@pytest.mark.parametrize(("foe", "faces"), [("Tank", [7]), ("Baroness", [7, 7, 7])])
def test_a_counter_attack_on_a_fallen_foe(game, foe, faces):
    game.teach(RIPOSTE, "R")
    game.roll("attack", *faces, actor=foe, target="Tide")
    game.play(CorrectHealth(target=foe, to=0))
    assert f"{foe} is already down" in warning(game, "Tide: Trick")


def test_a_defend_against_irreducible_damage(game):
    game.teach(PARRY, "R")
    game.roll("attack", 7, actor="Tank", target="Tide", irreducible=True)
    assert "no roll of it could lessen that hit" in warning(game, "Tide: Trick")


def test_a_standing_order_holds_back_where_it_could_do_nothing(game):
    game.teach(PARRY, "R")
    game.play(SetStandingOrder(ability="Trick", when="always"), by=ANN)
    game.roll("attack", 7, actor="Tank", target="Tide", irreducible=True)
    assert game["Tide"].reacted == []


def test_a_bare_react_fires_the_one_free_reaction(game):
    game.teach("When you are Hindered, Boost yourself by rolling your single Water die.", "R")
    game.roll("hinder", 1, actor="Tank", target="Tide")
    game.play(React(), 9, by=ANN)
    assert 3 in game.mods("Tide")


def test_several_arrivals_each_name_their_trigger(game):
    game.teach("When a new enemy enters the scene, Boost yourself by rolling your single Water die.", "R")
    for name in ("Wasp", "Gnat"):
        game.play(AddFoe(name=name, kind="minion", die="d6"))
    assert game.labels("react") == ["Tide: Trick (Wasp's arrival)", "Tide: Trick (Gnat's arrival)"]


def test_a_heros_own_minion_does_not_arrive_as_an_enemy(game):
    game.teach("When a new enemy enters the scene, Boost yourself by rolling your single Water die.", "R")
    game.play(AddFoe(name="Crab", kind="minion", die="d6", master="Tide"), by=ANN)
    assert game.labels("react") == []


@pytest.mark.parametrize(
    ("text", "target", "why"),
    [
        ("Attack using Water.", "Baroness", "Baroness is already down"),
        ("Remove all penalties on yourself.", None, "nothing here for it to affect"),
        ("Recover Health equal to your Min die.", None, "no Health to regain"),
    ],
)
def test_an_ability_with_nothing_to_work_on(game, text, target, why):
    game.play(CorrectHealth(target="Baroness", to=0))
    game.teach(text)
    assert why in game.refused(UseAbility(ability="Trick", actor="Tide", target=target))


@pytest.mark.parametrize("text", ["Attack using Water.", "Attack by rolling your single Water die."])
def test_a_lost_trait_is_asked_about(game, text):
    game.teach(text)
    game.play(AlterTrait(target="Tide", trait="Water", change="lost"))
    assert "uses Water" in game.refused(UseAbility(ability="Trick", actor="Tide", target="Tank"))


def test_unmatched_traits_are_found(game):
    for text in ("Attack using water.", "Boost using [power].", "Attack using Flight/Cold.", PARRY):
        game.teach(text)
    game.teach("Defend by rolling your single Steel die.", name="Wall")
    assert unmatched_traits(game["Tide"].sheet) == [("Trick", "Cold"), ("Wall", "Steel")]


@pytest.mark.parametrize(
    ("kind", "faces", "target"),
    [("overcome", (4, 5, 6), None), ("boost", (4, 5, 6), None), ("attack", (2, 5, 8, 1), "Bots")],
)
def test_a_changed_die_that_leaves_the_result_as_it_is(game, kind, faces, target):
    game["Tide"].amend_sheet(collections=["Vol. 1"])
    game.roll(kind, *faces, target=target)
    assert "would not change" in game.refused(ChangeDie(), by=ANN)


@pytest.mark.parametrize(("health", "damage", "is_wasted"), [(30, 3, True), (2, 12, True), (5, 12, False)])
def test_a_changed_defend_that_leaves_the_hit_as_it_is(game, health, damage, is_wasted):
    game["Tide"].amend_sheet(collections=["Vol. 1"])
    game.teach(PARRY, "R")
    game.play(CorrectHealth(target="Tide", to=health))
    game.roll("attack", 1, actor="Tank", target="Tide", modifier=damage - 1)
    game.play(React(ability="Trick"), 4, by=ANN)
    if is_wasted:
        assert "would not change" in game.refused(ChangeDie(), by=ANN)
    else:
        game.play(ChangeDie(), by=ANN)
        assert game["Tide"].health == 1


def test_a_major_twist_for_a_challenge_since_resolved(game):
    game.play(AddChallenge(name="Door"))
    game.roll("overcome", 2, 2, 2, target="Door")
    game.play(MarkChallenge(name="Door"))
    assert "would buy nothing" in warning(game, "Accept the major twist")


def test_a_deadline_takes_no_twist_for_a_success_that_is_not_needed(game):
    game.play(AddChallenge(name="Door", steps=2))
    game.roll("overcome", 5, 5, 5, target="Door")
    game.roll("overcome", 8, 8, 8, actor="Moth", target="Door", modifier=4)
    unanswered = next(each for each in game.state.prompts.values() if each.topic == "overcome")
    assert "Door: resolved" in game.play(Answer(prompt=unanswered.id), by=NOBODY)
    assert (game.twists(), game.labels("extra")) == ([], [])


def test_the_twist_of_the_success_that_resolved_it_is_not_questioned(game):
    game.play(AddChallenge(name="Door"))
    game.roll("overcome", 5, 5, 5, target="Door")
    game.press("Accept the minor twist")
    assert game.twists() == ["minor"]


def test_the_gm_is_asked_when_a_challenge_that_was_begun_locks_again(game):
    game.play(AddChallenge(name="Door"))
    game.play(AddChallenge(name="Vault", steps=2, after="Door"))
    game.roll("overcome", 5, 5, 5, target="Door")
    game.roll("overcome", 8, 8, 8, actor="Moth", target="Vault")
    game.press("Fail instead")
    assert len(game.labels("conflict")) == 1


def test_the_roller_says_who_all_close_enemies_are(game):
    game.use("Attack all close enemies using Water.", 4, 4, 4)
    assert game.health("Baroness") == 50
    assert "All but Tank" in game.labels("decision")
    game.press("All but Bots", 9)
    assert (game.health("Baroness"), game.standing("Bots")) == (46, [8, 8, 8])


def test_a_hidden_foes_abilities_are_not_named_in_its_sums(game):
    game.teach("Increase all damage you deal by 2.", "I", who="Baroness", name="Venom")
    game.roll("attack", 4, 4, 4, actor="Baroness", target="Moth")
    assert "Venom +2" in game.told
    game["Baroness"].hidden = True
    game.roll("attack", 4, 4, 4, actor="Baroness", target="Moth")
    assert "Venom" not in game.told
