"""The book's worked examples, with its dice and our own cast."""

from longbox_rules.smallville.characters.traits import AddTrigger, SetTrait
from longbox_rules.smallville.conflicts.contests import OpenContest
from longbox_rules.smallville.conflicts.tests import CallTest
from longbox_rules.smallville.dice.rolls import Aid, RollPool
from longbox_rules.smallville.dice.trouble import SetTrouble
from tests.support.random_play import ANN, BO, GM


def test_watchtower_spends_a_trouble_die_on_a_test(town):
    town.do(GM, SetTrouble(dice="2d6 2d8"))
    assert "To beat: 11" in town.do(GM, CallTest(who="Mara"), 4, 3, 7, 2)
    assert "To beat: 14" in town.press(GM, "GM: spend a d6")
    assert town.state.trouble == [6, 8, 8]
    assert "must beat 14" in town.prompt("roll").text


def test_a_location_wins_a_test_and_a_complication_feeds_trouble(town):
    town.do(ANN, SetTrait(name="Newsroom", die="2d10", new="location"))
    town.do(GM, SetTrouble(dice="3d6 2d10"))
    town.do(GM, CallTest(who="Mara"), 3, 5, 6, 6, 8)
    town.press(GM, "GM: spend a d6: 20")
    roll = RollPool(value="Duty", relationship="Theo", asset="Nosy", resource="Newsroom")
    assert "Success. 22 beats 20" in town.do(ANN, roll, 1, 7, 7, 4, 8)
    town.press(GM, "GM: activate Mara's d12")
    assert (town["Mara"].plot_points, town.state.trouble) == (4, [6, 6, 10, 10, 12])


def test_an_opposing_extra_adds_its_best_die_and_keeps_the_other(town):
    town.do(GM, SetTrouble(dice="3d6"))
    assert "To beat: 18" in town.do(
        GM, CallTest(who="Mara", extra="Thugs 2d8", threat="Injured"), 4, 5, 6, 5, 7
    )
    assert "Failure" in town.do(ANN, RollPool(value="Truth", relationship="Theo"), 9, 7, 6, 2, 3, 4, 5)
    assert town.dice.drawn[-5:] == [6, 6, 6, 8, 8]
    assert (town.state.dice_left("Thugs"), town["Mara"].stress) == (1, {"Injured": 6})


def test_an_opposing_extra_can_be_used_up(town):
    town.do(GM, CallTest(who="Mara", extra="Thugs 2d8"), 5, 6, 5, 7)
    assert "To beat: 23" in town.press(GM, "GM: use up Thugs")
    assert "no dice left" in town.refused(GM, CallTest(who="Theo", extra="thugs 2d8"))


def test_a_narrow_loss_brings_increased_stress_and_no_stress_out(town):
    town.do(BO, AddTrigger(asset="Sharp", text="Twist the knife", benefit="increase", cost="add"))
    town.do(ANN, OpenContest(target="Theo", demand="Admit it", value="Truth", relationship="Theo"), 5, 3)
    town.do(BO, RollPool(value="Power", relationship="Mara", asset="Sharp"), 7, 5, 2)
    assert "falls 2 short of 12" in town.press(ANN, "Roll Truth and Theo", 6, 4)
    assert "now 3d8" in town.press(BO, "Sharp: increase")
    town.press(BO, "Insecure")
    assert town["Mara"].stress == {"Insecure": 8}
    assert town.labels("stress out") == []


def lose_by(town, opening):
    town.do(
        ANN,
        OpenContest(target="Theo", demand="Stay", value="Truth", relationship="Orla", asset="Nosy"),
        *opening,
    )
    town.do(BO, RollPool(value="Love", relationship="Mara"), 5, 3)
    town.press(ANN, "Angry", 2, 6, 4)  # the d6, d8 and d10


def test_stress_is_the_size_of_the_die_that_shows_most(town):
    lose_by(town, (7, 5, 2))
    assert (town["Theo"].stress, town.labels("stress out")) == ({"Angry": 8}, [])


def test_winning_by_five_allows_a_stress_out(town):
    lose_by(town, (8, 5, 2))
    town.press(ANN, "Stress them Out")
    assert town["Theo"].stress == {"Angry": 8}
    assert "Stressed Out" in town.refused(BO, RollPool(value="Love"))


def test_a_third_die_is_paid_for_into_the_opponents_escrow(town):
    town.do(ANN, OpenContest(target="Theo", demand="Drop it", value="Truth", relationship="Theo"), 8, 6)
    assert "Result: 15" in town.do(BO, RollPool(value="Love", relationship="Mara", asset="Static"), 5, 7, 8)
    assert "Result: 20" in town.press(BO, "Spend 1 PP")
    assert (town.points(), town.here("Mara").escrow) == ((3, 2), 1)
    assert "must beat Theo's 20" in town.prompt("roll").text


def test_aid_makes_a_tie_which_the_reaction_loses(town):
    town.do(BO, Aid(target="Mara", value="Love", relationship="Mara"), 4, 2)
    opening = OpenContest(target="Orla", demand="Confess", value="Truth", relationship="Orla")
    assert "Result: 12" in town.do(ANN, opening, 5, 3)
    assert "Orla only ties 12" in town.do(GM, RollPool(value="Power", relationship="Mara"), 7, 5)


def test_a_challenge_triples_the_die_feeds_growth_and_lowers_the_drive(town):
    town.do(ANN, RollPool(challenge="Power"))
    mara = town["Mara"]
    assert (town.dice.drawn, mara.growth, mara.rating(mara.drive("Power"))) == ([6, 6, 6], [6], 4)
