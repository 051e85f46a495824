import pytest

from longbox_data.sheets.toml import read_toml, write_toml
from longbox_rules.core.refusal import Refusal
from longbox_rules.faserip.d100 import RollChart
from longbox_rules.faserip.harm import Heal
from longbox_rules.faserip.points import ChangePoints
from longbox_rules.faserip.ranks import RANKS, read_rank
from longbox_rules.faserip.setup import SetUp
from longbox_rules.faserip.sheet import D100_ABILITIES, Sheet
from longbox_rules.faserip.sheet_entry import ImportSheet, WriteSheet, read_abilities
from tests.rules.tabletop import Tabletop
from tests.support.random_play import ANN, BO, GM


@pytest.fixture
def game():
    game = Tabletop("faserip")
    game.do(
        ANN, WriteSheet(new=True, name="Ballast", abilities="20 10 40 30 6 10 10", powers="Great Leap 50")
    )
    game.do(GM, WriteSheet(new=True, npc=True, name="Rivet", abilities="10 10 10 10 6 6 6"))
    return game


@pytest.mark.parametrize(("roll", "colour"), [(35, "White"), (36, "Bronze"), (71, "Silver"), (95, "Gold")])
def test_example_1_world_class(game, roll, colour):
    assert f"\n{colour}." in game.do(BO, RollChart(rank="World Class"), roll)


def test_example_2_the_charts_differ_in_their_middle_colour(game):
    assert "\nBronze." in game.do(BO, RollChart(rank="30"), 68)
    assert "\nYellow." in game.do(BO, RollChart(rank="30", chart="classic"), 68)
    assert "\nYellow." in game.do(BO, RollChart(rank="remarkable"), 68)
    game.do(GM, SetUp(edition="classic"))
    assert "\nYellow." in game.do(ANN, RollChart(rank="endur"), 68)


def test_example_3_a_shift_moves_the_row(game):
    told = game.do(BO, RollChart(rank="Great", shift=2), 66)
    assert "Great (20) +2 RS = Fantastic (40)" in told
    assert "\nSilver." in told


def test_example_4_raising_and_lowering_ranks():
    rank = read_rank("World Class")
    assert (str(rank.shifted(2)), str(rank.shifted(-1))) == ("Astounding (50)", "Great (20)")


def test_shifts_stop_at_the_ends_of_the_ladder():
    assert (RANKS["Bad"].shifted(-5).name, RANKS["Cosmic"].shifted(5).name) == ("Zero", "Infinite")


def test_a_higher_rank_never_does_worse():
    for rank in RANKS.values():
        assert all(rank.shifted(1).degree(roll) >= rank.degree(roll) for roll in range(1, 101))
        assert (rank.degree(1), rank.degree(100)) == (0, 3)


@pytest.mark.parametrize(
    ("attack", "results"),
    [
        ("Blunt", "hit slam stun"),
        ("Charge", "hit slam stun"),
        ("Edged", "hit stun kill"),
        ("Shooting", "hit bullseye kill"),
        ("Energy", "hit bullseye kill"),
        ("Force", "hit bullseye stun"),
        ("Grapple", "miss partial hold"),
    ],
)
def test_the_classic_attack_results(game, attack, results):
    for roll, result in zip((45, 46, 76, 98), ["miss", *results.split()], strict=True):
        assert f"{attack}: {result}" in game.do(BO, RollChart(rank="Good", attack=attack), roll)


def test_a_hit_takes_health_and_a_slam_is_checked_with_endurance(game):
    attack = RollChart(rank="Fighting", chart="classic", attack="blunt", target="riv", damage=25)
    game.do(ANN, attack, 40)
    assert game["Rivet"].left == 40
    told = game.do(ANN, attack, 71, 76)
    assert "Health 15 of 40" in told
    assert "Yellow. The GM says what that leaves of the slam" in told
    assert "Health 0 of 40" in game.do(ANN, attack, 41)
    assert "Health 40 of 40" in game.do(GM, Heal(amount=99, actor="Rivet"))


def test_karma_is_never_overspent(game):
    game.do(ANN, ChangePoints(pool="karma", amount=30))
    assert "only 30 Karma" in game.refused(ANN, ChangePoints(pool="karma", amount=-31))
    assert "use /faserip karma" in game.refused(ANN, ChangePoints(pool="determination", amount=1))


@pytest.mark.parametrize(
    "typed", ["world class", "World-Class", "30", "World Class (30)", "world 30", "World Class · 30"]
)
def test_a_rank_is_read_as_people_type_it(typed):
    assert read_rank(typed) == RANKS["World Class"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("35", "nearest are"), ("Great 30", "two ranks"), ("-2", "a shift"), ("s", "could be")],
)
def test_an_unclear_rank_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_rank(typed)


def test_abilities_are_read_in_order_or_by_name():
    in_order = read_abilities("Great, world class 6 Shift X Good (10), 4, Class 1000", D100_ABILITIES)
    assert list(in_order.values()) == [
        "Great",
        "World Class",
        "Average",
        "Shift X",
        "Good",
        "Bad",
        "Class 1000",
    ]
    assert read_abilities("str: World Class; Agility=20", D100_ABILITIES) == {
        "Strength": "World Class",
        "Agility": "20",
    }
    with pytest.raises(Refusal, match="Give seven"):
        read_abilities("10 10 10", D100_ABILITIES)
    with pytest.raises(Refusal, match="No rank is worth 11"):
        read_abilities("10 10 10 11 10 10 10", D100_ABILITIES)


def test_a_sheet_survives_toml_and_keeps_to_one_game(game):
    sheet = game["Ballast"].sheet
    assert (sheet.most, sheet.powers) == (100, {"Great Leap": "Astounding"})
    assert read_toml(write_toml(sheet).encode(), Sheet) == sheet
    mixed = Sheet(name="Mix", abilities={"Fighting": 10, "Nous": 10})
    assert "Keep to one" in game.refused(BO, ImportSheet(sheet=mixed))
    game.do(ANN, WriteSheet(powers="great leap none"))
    assert game["Ballast"].sheet.powers == {}


@pytest.mark.parametrize(
    "typed",
    ["Ex Gd In Rm Ty Pr Fe", "Ex(20), Gd, In (40), Rm, Ty, Pr, Fe", "F 20 A 10 S 40 E 30 R 6 I 4 P 2"],
)
def test_abilities_are_read_as_stat_blocks_write_them(typed):
    ranks = read_abilities(typed, D100_ABILITIES)
    assert [read_rank(ranks[name]).value for name in D100_ABILITIES] == [20, 10, 40, 30, 6, 4, 2]


def test_a_trait_that_cannot_be_found_is_not_blamed_on_the_ladder(game):
    game.do(ANN, WriteSheet(new=True, name="Keel", abilities="Fighting 20"))
    assert "Did you mean Fighting?" in game.refused(ANN, RollChart(rank="fightng"))
    assert "Keel has no Psyche rank" in game.refused(ANN, RollChart(rank="psyche"))
    assert "Whose Fighting?" in game.refused(GM, RollChart(rank="fighting"))


def test_a_target_needs_no_sheet(game):
    told = game.do(GM, RollChart(rank="Rm", attack="Blunt", target="A lamp post", damage=30), 70)
    assert "→ A lamp post" in told
    assert "30 damage" in told
