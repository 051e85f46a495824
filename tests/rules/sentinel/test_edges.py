"""Rules at their edges: cases that a small slip in the code would get wrong and no worked example shows."""

import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.dice.changing_a_die import ChangeDie
from longbox_rules.sentinel.foes.villain_status import villain_status
from longbox_rules.sentinel.heroes.roster import UseHero
from longbox_rules.sentinel.model.tracker import parse_tracker
from longbox_rules.sentinel.scenes.challenges import AddChallenge, MarkChallenge
from longbox_rules.sentinel.turns.commands import EndTurn
from longbox_rules.sentinel.turns.queued import QueueTurn
from longbox_rules.sentinel.twists.owed import TWIST, AddTwist
from tests.support.random_play import ANN, BO, CHANNEL


def test_an_inventor_counts_its_own_bonuses_and_not_the_heroes(game):
    game["Baroness"].amend_sheet(archetype="Inventor", statuses={})
    game.play(AddMod(target="Tide", value=2))
    assert villain_status(game.state, game["Baroness"], CHANNEL) == 6
    game.play(AddMod(target="Baroness", value=2))
    assert villain_status(game.state, game["Baroness"], CHANNEL) == 8


def test_a_collection_is_offered_when_raising_any_one_die_would_help(game):
    game["Tide"].amend_sheet(collections=["Year One"])
    game.roll("overcome", 12, 5, 1)
    assert "Collection: raise a die" in game.labels()


def test_only_a_heros_idle_turn_becomes_a_defend(game):
    def defaults():
        return [each.default and each.default.label for each in game.state.waits() if each.urgency == "turn"]

    assert defaults() == ["Defend and pass"]
    game.play(EndTurn(to="Baroness"))
    assert defaults() == [None]


def test_a_challenge_opens_only_when_the_one_before_it_is_resolved(game):
    game.play(AddChallenge(name="Gate", steps=2))
    game.play(AddChallenge(name="Vault", after="Gate"))
    assert "Now open" not in game.play(MarkChallenge(name="Gate"))
    assert game.play(MarkChallenge(name="Gate")).count("Now open") == 1


@pytest.mark.parametrize(("foe", "cost"), [("Tank", "Tank drops to d8"), ("Bots#1", "Bots#1 is defeated")])
def test_an_underling_pays_for_a_twist_with_its_die(game, foe, cost):
    game.roll("overcome", 5, actor=foe)
    assert cost in game.press("Accept the minor twist")


def test_a_player_picks_their_own_heros_twist(game):
    game.play(AddTwist(target="Tide"))
    assert [each.owner for each in game.state.prompts.values() if each.topic == TWIST] == [ANN]


def test_a_scene_with_no_tracker_offers_no_twist_that_moves_it(game):
    game.scene.tracker = None
    game.play(AddTwist(target="Tide"))
    assert game.labels(TWIST)
    assert "tracker" not in " ".join(game.labels(TWIST)).lower()


def test_a_tracker_may_have_exactly_the_most_boxes():
    assert parse_tracker("10/10/10").red == 10
    with pytest.raises(Refusal, match="at most 30"):
        parse_tracker("10/10/11")


def test_replacing_a_queued_turn_asks_only_if_it_is_someone_elses(game):
    queue = QueueTurn(turn=BasicRoll(kind="defend", actor="Moth", power="Water", quality="Banter").order())
    game.play(queue, by=BO)
    game.play(queue, by=BO)
    assert "has queued a turn for Moth" in game.refused(queue)


def test_a_bonus_can_be_made_larger_than_its_die_gives(game):
    game.use("Boost yourself using Water. Increase that bonus by 1.", 5, 5, 5)
    assert game.mods("Tide") == [3]


def test_a_late_die_change_wears_a_countered_penalty_down_further(game):
    game["Tide"].amend_sheet(collections=["Year One"])
    game.play(AddMod(target="Moth", value=-4, name="Glue"))
    game.roll("boost", 12, 1, 1, target="Moth", counter="Glue")
    assert game.mods("Moth") == [-3]
    game.play(ChangeDie(hero="Tide"))
    assert game.mods("Moth") == [-1]


def test_claiming_a_hero_leaves_their_other_choices_open(game):
    game.play(AddTwist(target="Tide"))
    game["Tide"].owner = None
    game.play(UseHero(name="Tide"), by=BO)
    assert game["Tide"].owner == BO
    assert game.labels(TWIST)


def test_a_queued_turn_waits_for_the_hand_off(game):
    turn = BasicRoll(kind="defend", actor="Moth", power="Water", quality="Banter")
    game.play(QueueTurn(turn=turn.order()), by=BO)
    game.roll("defend", 5, 5, 5)
    assert game["Moth"].queued
    assert game.defends("Moth") == []
