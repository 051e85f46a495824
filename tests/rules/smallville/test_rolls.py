import pytest

from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.smallville.characters.traits import AddTrigger, SetShutdown, SetTrait
from longbox_rules.smallville.conflicts.contests import OpenContest
from longbox_rules.smallville.conflicts.tests import CallTest, Relieve
from longbox_rules.smallville.dice.points import BuyTrait
from longbox_rules.smallville.dice.rolls import Aid, RollPool
from longbox_rules.smallville.dice.triggers import UseTrigger
from longbox_rules.smallville.dice.trouble import SetTrouble, TroubleDetail
from longbox_rules.smallville.stored.state import CHALLENGE_D4
from tests.support.random_play import ANN, BO, CY, GM


@pytest.mark.parametrize(
    ("recipe", "sizes", "cost"),
    [
        ({"value": "TRUTH", "relationship": "the", "asset": "Nosy · d8"}, [10, 8, 8], 0),
        ({"more": "truth, theo, nosy"}, [10, 8, 8], 0),
        ({"value": "Truth", "more": "Duty, Angry"}, [10, 12, 6], 2),
        ({"value": "Truth", "challenge": "truth", "dice": "d4"}, [10, 10, 10, 4], 0),
        ({"value": "Truth", "detail": "Lead box", "limit": "lead"}, [10, 6, 6, 6], 1),
    ],
)
def test_one_of_each_kind_is_free_and_the_rest_cost_a_point(town, recipe, sizes, cost):
    town["Mara"].stress["Angry"] = 6
    town.do(ANN, RollPool(**recipe))
    assert (town.dice.drawn, town["Mara"].plot_points) == (sizes, 3 - cost)


@pytest.mark.parametrize(
    ("recipe", "said"),
    [
        ({"value": "Truht"}, "Did you mean Truth"),
        ({"value": "Truth", "more": "truth"}, "twice"),
        ({"more": "truth, duty, love, glory, power"}, "costs 4 Plot Points, and Mara has 3"),
        ({"dice": "d8 d20"}, "no d20"),
        ({"dice": "2d8 + 1"}, "adds no numbers"),
        ({"challenge": "Love"}, "can't be challenged"),
        ({"value": "Truth", "stress": "Angry"}, "opponent's"),
        ({"value": "Truth", "demand": "Go"}, "belongs to a Contest"),
        ({}, "Name a value"),
    ],
)
def test_a_bad_pool_is_refused_before_any_die_is_thrown(town, recipe, said):
    assert said in town.refused(ANN, RollPool(**recipe))
    assert town.dice.drawn == []


def test_a_switch_lets_a_d4_be_challenged(town):
    town.state.switches.append(CHALLENGE_D4)
    town.do(ANN, RollPool(challenge="Love"))
    assert (town["Mara"].growth, town["Mara"].lowered) == ([4], {})


def test_ones_never_count_and_all_ones_fail_despite_aid(town):
    assert "Result: 5" in town.do(CY, RollPool(dice="d8 d6"), 5, 1)
    town.do(BO, Aid(target="Mara", value="Love"), 9)
    assert "Result: 0" in town.do(ANN, RollPool(dice="d8 d6"), 1, 1)


def test_a_detail_is_free_again_until_the_scene_ends_and_a_bought_relationship_fades(town):
    town.do(GM, StartScene(name="Docks"))
    town.do(ANN, RollPool(value="Truth", detail="Crowbar"))
    town.do(ANN, BuyTrait(kind="relationship", name="The stranger"))
    town.do(ANN, RollPool(relationship="stranger", more="crowbar"))
    assert (town.dice.drawn[-2:], town["Mara"].plot_points) == ([6, 6], 1)
    town.do(GM, EndScene())
    assert town["Mara"].drive("stranger").die == 4
    assert "Crowbar" in town.refused(ANN, RollPool(more="Crowbar"))


def test_a_borrowed_resource_pays_its_owner_and_shares_its_dice(town):
    town.do(ANN, SetTrait(name="Doc Ito", die="2d10", new="extra"))
    town.do(BO, BuyTrait(kind="extra", name="doc"))
    assert "Result: 10" in town.do(BO, RollPool(value="Love", resource="Doc"), 5, 2, 5)
    assert (town.points(), town.dice.drawn) == ((4, 2), [10, 6, 6])
    assert "Result: 12" in town.press(BO, "Use up Doc Ito")
    assert "no dice left" in town.refused(ANN, RollPool(value="Truth", resource="Doc Ito"))


def test_an_opponents_stress_is_free_and_then_barred_to_its_owner(town):
    town["Theo"].stress["Angry"] = 12
    town.do(ANN, OpenContest(target="Theo", demand="Go", value="Truth", stress="angry"))
    assert (town.dice.drawn, town.points()) == ([10, 12], (3, 3))
    assert "just used against" in town.refused(BO, RollPool(value="Love", more="Angry"))


def test_a_short_roll_waits_only_if_spending_could_change_it(town):
    town.do(GM, CallTest(who="Mara, Theo"), 6, 6)
    assert "Failure" in town.do(BO, RollPool(dice="3d8"), 4, 4, 4)
    town.do(ANN, RollPool(dice="3d8"), 5, 4, 4)
    assert town.labels("short") == ["Spend 1 PP: 13 for Mara", "Stay at 9"]
    assert "Failure" in town.lapse("short")
    assert (town.points(), town.state.tests) == ((3, 3), {})


@pytest.mark.parametrize(
    ("faces", "left"), [((6, 6, 5, 5), 3), ((5, 4, 3, 2), 2), ((3, 3, 3, 3), 1), ((2, 2, 2, 2), 3)]
)
def test_the_spend_option_pays_only_for_what_wins(town, faces, left):
    town.do(GM, CallTest(who="Mara"), 5, 5)
    town.do(ANN, RollPool(dice="4d6", spend=2), *faces)
    assert town["Mara"].plot_points == left


def test_trouble_keeps_two_dice(town):
    town.do(GM, SetTrouble(dice="d4 d6 d10"))
    town.do(GM, CallTest(who="Mara"), 3, 1, 5)
    assert town.labels("lucky break") == [f"Lucky break: Trouble loses a d{size}" for size in (6, 4)]
    town.do(GM, TroubleDetail(name="Fog", die="d10", against="Mara"))
    assert (town.state.trouble, town.here("Mara").escrow) == ([4, 6], 1)
    assert "never has fewer" in town.refused(ANN, town.answer("Lucky break"))
    town.do(GM, RollPool(actor="Orla", value="Power", detail="fog"))
    assert town.dice.drawn[-2:] == [10, 10]


def test_relief_is_a_test_against_all_the_patients_stress(town):
    town["Theo"].stress.update(Afraid=8, Injured=6)
    assert "their own" in town.refused(BO, Relieve(target="Theo", ease="Afraid", value="Love"))
    assert "Failure" in town.do(ANN, Relieve(target="Theo", ease="Afraid", value="Duty"), 4, 4, 8)
    town.do(ANN, Relieve(target="Theo", ease="afr", value="Duty"), 4, 4, 9)
    assert (town["Theo"].stress, town["Theo"].growth) == ({"Injured": 6}, [8])


def test_a_reroll_can_save_a_test_but_its_given_die_counts_too(town):
    town.do(ANN, AddTrigger(asset="Nosy", text="One more question", benefit="reroll", cost="give"))
    town.do(GM, CallTest(who="Mara"), 2, 6)
    town.do(ANN, RollPool(value="Truth", relationship="Theo"), 2, 5)
    assert "14 beats 10" in town.press(ANN, "Nosy: reroll", 4, 9)


def test_a_trigger_needs_its_rating_and_an_asset_that_works(town):
    town.do(
        BO,
        AddTrigger(asset="Sharp", text="Say too much", benefit="earn", cost="add", unlocks="d8", die="d10"),
    )
    assert "no usable trigger" in town.refused(BO, UseTrigger(trigger="Sharp"))
    town.do(BO, SetTrait(name="Sharp", die="d8"))
    town.do(BO, UseTrigger(trigger="Sharp"))
    assert (town["Theo"].plot_points, town.state.trouble) == (4, [6, 6, 10])
    town.do(BO, SetShutdown(traits="sharp"))
    assert "no usable trigger" in town.refused(BO, UseTrigger(trigger="Sharp"))
    assert "shut down" in town.refused(BO, RollPool(asset="Sharp"))


def test_a_feature_pays_out_of_trouble_where_a_lead_would_add(town):
    town.do(GM, AddTrigger(actor="Orla", asset="Cold", text="She knew", cost="add"))
    town.do(GM, SetTrouble(dice="d4 d8 d10"))
    town.do(GM, UseTrigger(actor="Orla", trigger="Cold"))
    assert town.state.trouble == [4, 10]


@pytest.mark.parametrize(("cost", "shut_down"), [("shutdown", ["Cold"]), ("spend", [])])
def test_a_features_earn_happens_only_if_a_lead_buys_it(town, cost, shut_down):
    town.do(GM, AddTrigger(actor="Orla", asset="Cold", text="She thaws", benefit="earn", cost=cost))
    for _ in range(2):
        town.do(GM, UseTrigger(actor="Orla", trigger="Cold"))
    assert (town.labels(), town.awaited(), town["Orla"].shut_down) == (["Buy it (1 Plot Point)"], [], [])
    town["Mara"].plot_points = 0
    assert "Mara has 0" in town.refused(ANN, town.answer("Buy it"))
    assert "for a Lead" in town.refused(GM, town.answer("Buy it"))
    assert "Theo buys Orla's drawback" in town.press(BO, "Buy it")
    assert (town.points(), town["Orla"].shut_down, town.labels()) == ((0, 2), shut_down, [])


@pytest.mark.parametrize(("had", "left"), [(6, {}), (8, {"Afraid": 6})])
def test_recover_erases_a_smaller_stress_and_lowers_any_other(town, had, left):
    town.do(ANN, AddTrigger(asset="Nosy", text="Curiosity wins", benefit="recover", stresses="afraid"))
    town["Mara"].stress["Afraid"] = had
    town.do(ANN, UseTrigger(trigger="Nosy"))
    assert (town["Mara"].stress, town["Mara"].plot_points) == (left, 2)


def test_a_growth_die_buys_a_special_effect(town):
    effect = AddTrigger(asset="Static", text="Black out a block", growth="d6")
    assert "no d6 in the Growth pool" in town.refused(BO, effect)
    town["Theo"].growth = [6, 8]
    town.do(BO, effect)
    assert town["Theo"].growth == [8]


def test_a_plot_point_that_still_leaves_the_roll_short_is_not_spent_without_asking(town):
    town.do(GM, CallTest(who="Mara"), 6, 6)
    town.do(ANN, RollPool(dice="4d8"), 4, 4, 3, 3)
    assert "That makes 11, which does not beat 12" in town.refused(ANN, town.answer("Spend 1"))
    assert "Success" in town.press(ANN, "Spend 2")
