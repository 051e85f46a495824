import pytest

from longbox_rules.core.roster.characters import RetireCharacter
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.masks.clocks import AddClock
from longbox_rules.masks.conditions import MarkCondition
from longbox_rules.masks.corrections import Correct
from longbox_rules.masks.missions import LaunchMission, MeetRequirement, ProposeMission, Require
from longbox_rules.masks.rolls import RollMove
from longbox_rules.masks.sheet_entry import WriteSheet
from longbox_rules.masks.team import SetTeam
from tests.rules.tabletop import Tabletop
from tests.support.random_play import ANN, BO, CY, GM


@pytest.fixture
def game():
    game = Tabletop("masks")
    for user, name in (ANN, "Flicker"), (BO, "Gantry"), (CY, "Moth"):
        game.do(user, WriteSheet(new=True, name=name))
    game.do(GM, WriteSheet(new=True, npc=True, name="Tollman", conditions="Angry, Guilty"))
    return game


def gang(kind, name="Rats", boss="toll"):
    return WriteSheet(new=True, npc=True, name=name, gang=kind, boss=boss, conditions="Confused")


def test_lackeys_take_their_boss_conditions_until_they_are_lost_which_costs_one(game):
    game.do(GM, gang("lackeys"))
    game.do(GM, StartScene(name="Bridge"))
    game.do(GM, WriteSheet(name="Tollman", rename="Baron"))
    assert "Rats can mark" in game.refused(GM, MarkCondition(actor="Baron", condition="Angry"))
    assert "It falls on Rats" in game.do(GM, MarkCondition(actor="Baron"))
    game.press(GM, "Confused")
    assert "Baron has lost Rats" in game.do(GM, MarkCondition(actor="Baron"))
    game.press(GM, "Angry")
    game.do(GM, EndScene())
    assert "has lost" not in game.do(GM, MarkCondition(actor="Rats"))
    game.do(GM, MarkCondition(actor="Baron"))
    assert game.labels() == ["Guilty"]


def test_minions_shield_nobody_and_their_loss_goes_past_the_lackeys(game):
    game.do(GM, gang("minions"))
    game.do(GM, MarkCondition(actor="Tollman", condition="Angry"))
    game.do(GM, gang("lackeys", "Valets"))
    game.do(GM, Correct(name="Rats", lost=True))
    assert game.labels() == ["Guilty"]


def test_brutes_cannot_be_engaged_but_can_be_provoked(game):
    game.do(GM, gang("brutes"))
    assert "evens the odds" in game.refused(ANN, RollMove(move="Directly", target="Rats"))
    assert "Provoke → Rats" in game.do(ANN, RollMove(move="Provoke", target="Rats"))


def test_a_gang_needs_a_villain_for_a_boss(game):
    assert "needs its kind, a boss" in game.refused(GM, gang("minions", boss=None))
    assert "not a hero or a gang" in game.refused(GM, gang("minions", boss="Flicker"))
    game.do(GM, gang("lackeys"))
    assert "not a hero or a gang" in game.refused(GM, WriteSheet(name="Tollman", gang="lackeys", boss="Rats"))


def test_a_majority_starts_a_mission_and_scraps_the_old_one(game):
    game.do(GM, ProposeMission(goal="Find the pilot"))
    game.do(GM, Require(requirement="A map"))
    game.do(ANN, ProposeMission(goal="Free the block"))
    game.press(BO, "Gantry objects")
    assert game.state.mission.goal == "Find the pilot"
    assert "scrapped" in game.press(CY, "Moth agrees")
    assert game.state.mission.lines() == ["Free the block"]


def test_half_is_no_majority(game):
    game.do(ANN, ProposeMission(goal="Free the block"))
    game.do(CY, RetireCharacter())
    assert "no majority" in game.lapse("mission")
    assert (game.state.mission, game.state.proposal) == (None, None)


def test_each_unmet_requirement_costs_a_team_and_a_fallen_ally_cannot_help(game):
    game.do(GM, SetTeam(amount=3))
    game.do(GM, AddClock(name="Couriers", segments=2, hidden=True))
    game.do(GM, ProposeMission(goal="Free the block"))
    for name in "Map", "Keys", "Van", "Rota", "Mole":
        game.do(GM, Require(requirement=name, secret=name in ("Rota", "Mole")))
    assert "at most 5" in game.refused(GM, Require(requirement="Luck"))
    for name in "Map", "Keys":
        game.do(GM, MeetRequirement(requirement=name, ally="Couriers"))
    assert "already full" in game.refused(GM, MeetRequirement(requirement="Van", ally="Couriers"))
    assert game.refused(ANN, LaunchMission()) == "Each unmet requirement costs 1 Team: Van."
    game.do(GM, MeetRequirement(requirement="Van"))
    assert "2 requirements unmet" in game.do(ANN, LaunchMission())
    assert game.state.team == 1
    assert "under way" in game.refused(ANN, LaunchMission())
