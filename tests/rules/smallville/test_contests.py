import pytest

from longbox_rules.core.play import Command
from longbox_rules.core.roster.characters import RetireCharacter
from longbox_rules.smallville.characters.traits import AddTrigger
from longbox_rules.smallville.conflicts.contests import GiveIn, OpenContest
from longbox_rules.smallville.conflicts.interference import Interfere
from longbox_rules.smallville.conflicts.orders import SetOrders
from longbox_rules.smallville.dice.endings import CallOff
from longbox_rules.smallville.dice.rolls import RollPool
from longbox_rules.smallville.dice.stress import decreased, increased
from tests.support.random_play import ANN, BO, CHANNEL, GM


def opening(target="Theo", **more):
    return OpenContest(target=target, demand="Stay home", **{"dice": "d10 d8", **more})


def test_each_step_waits_on_whoever_must_answer(town):
    town.do(ANN, opening(), 4, 4)
    assert town.awaited() == [BO]
    assert "already rolled" in town.refused(ANN, RollPool(dice="d8"))
    assert "when it is their turn" in town.refused(ANN, GiveIn())
    town.do(BO, RollPool(dice="d8 d8", demand="Come with me"), 5, 4)
    assert town.awaited() == [ANN]
    assert "Theo gets their way: Come with me" in town.press(ANN, "Give In (1 PP)")
    assert (town.awaited(), town.points()) == ([], (2, 4))


def test_giving_in_is_free_before_rolling_and_a_drive_can_pay_after(town):
    town.do(ANN, opening(), 4, 4)
    town.press(BO, "Give In (free)")
    assert town.points() == (3, 3)
    town["Mara"].plot_points = 0
    town.do(ANN, opening(), 4, 4)
    town.do(BO, RollPool(dice="3d8", spend=1), 4, 4, 4)
    assert "has none to hand" in town.refused(ANN, GiveIn())
    town.do(ANN, GiveIn(drive="Truth"))
    assert (town.points(), town["Mara"].lowered, town["Mara"].growth) == ((1, 3), {"Truth": 1}, [])


def test_a_winner_who_meant_harm_can_pay_to_do_it_anyway(town):
    town.do(ANN, opening(), 2, 2)
    town.do(BO, RollPool(dice="d10 d6", harm="Injured"), 5, 5)
    town.do(ANN, GiveIn())
    town.press(BO, "Injured anyway (2 PP)")
    assert (town.points(), town.state.trouble, town["Mara"].stress) == ((4, 2), [6, 6, 10], {"Injured": 6})


def test_a_deadline_or_a_skip_rolls_and_never_gives_in_or_spends(town):
    town.do(ANN, opening(), 4, 4)
    assert "tables turn" in town.lapse("roll", 9, 8)
    assert town.dice.drawn[-2:] == [10, 8]  # Theo's best Value, and his Relationship with Mara
    [wait] = town.state.waits()
    assert "Mara falls 11 short" in town.do(GM, Command.of(wait.skip), 3, 3)
    assert town.points() == (3, 3)


def test_orders_on_both_sides_play_a_contest_out_in_one_post(town):
    town.do(ANN, SetOrders(give_in_at=15))
    town.do(BO, SetOrders(traits="Love, Mara, Static", spend=1))
    told = town.do(ANN, opening(), 4, 4, 3, 3, 3, 6, 5, 8, 8, 2)
    assert told.count("by standing orders") == 4
    assert "Mara Gives In" in told
    assert (town.points(), town.here("Mara").orders, town.here("Theo").orders) == ((3, 3), None, None)


def test_orders_are_secret_and_take_a_waiting_turn_at_once(town):
    town.do(ANN, opening("Orla"), 4, 4)
    town.do(GM, SetOrders(give_in_at=30), 6, 6)
    assert [event.audience for event in town.events[:4]] == [GM, GM, GM, "all"]
    assert town.awaited() == [ANN]
    seen = {user: town.state.view_for(user).characters[town["Orla"].id] for user in (GM, ANN, None)}
    assert [bool(each.seen_at(CHANNEL).orders) for each in seen.values()] == [True, False, False]
    assert [bool(each.sheet.traits) for each in seen.values()] == [True, False, False]


def test_of_rival_openings_the_higher_stands(town):
    town.do(ANN, opening("Orla"), 4, 4)
    assert "set first" in town.refused(BO, opening("Mara"))
    assert "must wait" in town.do(BO, opening("Mara", first=True), 4, 4)
    assert town.awaited() == [None]
    town.do(BO, opening("Mara", first=True), 5, 4)
    assert (town.awaited(), town.labels("roll")[1]) == ([ANN], "Give In (free)")


@pytest.fixture
def halted(town):
    town.do(ANN, opening("Orla"), 4, 4)
    assert "they ignore Theo" in town.do(BO, Interfere(dice="d8 d8"), 4, 4)
    town.do(BO, Interfere(dice="d8 d8"), 5, 4)
    assert (town.awaited(), town.points()) == ([ANN, None], (3, 1))
    return town


def test_a_halted_contest_ends_unless_both_sides_pay(halted):
    halted.press(GM, "Fight on")
    halted.lapse("fight on")
    assert (halted.state.contests, halted.state.blows, halted.points()) == ({}, {}, (3, 1))


def test_fighting_on_hurts_the_lower_side_and_an_interferer_whom_either_beats(halted):
    halted.press(GM, "Fight on")
    halted.press(ANN, "Fight on")
    assert "Nobody can Give In" in halted.refused(ANN, GiveIn())
    for user, face in ((ANN, 8), (BO, 3), (GM, 5)):
        halted.do(user, RollPool(dice="d8"), face)
    names = {each.id: each.name for each in halted.state.cast}
    blows = [(names[blow.winner], names[blow.victim]) for blow in halted.state.blows.values()]
    assert (blows, halted.points()) == ([("Mara", "Orla"), ("Mara", "Theo"), ("Orla", "Theo")], (2, 3))


@pytest.mark.parametrize(("had", "now", "may_stress_out"), [(6, 10, False), (10, 12, False), (12, 12, True)])
def test_stress_rises_to_the_die_or_by_a_step_and_tied_numbers_take_the_larger_die(
    town, had, now, may_stress_out
):
    town["Theo"].stress["Angry"] = had
    town.do(ANN, opening(harm="Angry"), 4, 4)
    town.do(BO, RollPool(dice="d8"), 7, 5, 5)
    assert (town["Theo"].stress["Angry"], bool(town.labels("stress out"))) == (now, may_stress_out)


def test_the_ends_of_the_ladder():
    assert (increased([6, 8]), increased([12, 12])) == ([8, 8], [4, 12, 12])
    assert (decreased([6, 8]), decreased([4, 4])) == ([6, 6], [4])


def test_a_victim_with_a_decrease_is_asked_and_may_then_black_out(town):
    town.do(BO, AddTrigger(asset="Static", text="It arcs away", benefit="decrease", stresses="Injured"))
    town.do(ANN, opening(dice="d10 d6"), 4, 1)
    town.do(BO, RollPool(dice="d8"), 3)
    town.press(ANN, "Injured")
    town.press(BO, "Static: decrease")
    town.press(BO, "Take it")
    assert (town["Theo"].stress, town.points()) == ({"Injured": 8}, (3, 2))
    town.press(BO, "Theo: black out")
    assert (town["Theo"].stress, town.points(), town.here("Theo").out) == ({"Injured": 6}, (3, 3), True)


def test_calling_a_contest_off_releases_escrow(town):
    town.do(GM, opening("Mara", actor="Orla", dice="3d8", spend=1), 4, 4, 4)
    assert "in a Test or Contest" in town.refused(ANN, RetireCharacter())
    town.do(GM, CallOff())
    assert (town.points(), town.awaited()) == ((4, 3), [])
