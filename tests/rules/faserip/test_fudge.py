import pytest

from longbox_rules.faserip.attacks import Attack
from longbox_rules.faserip.contests import Contest
from longbox_rules.faserip.effects import CallCheck
from longbox_rules.faserip.harm import Damage, NextRound, Pass, Restore, Stabilise
from longbox_rules.faserip.holds import Crush, Escape
from longbox_rules.faserip.setup import SetUp
from longbox_rules.faserip.sheet_entry import WriteSheet
from tests.rules.tabletop import Tabletop
from tests.support.random_play import ANN, GM


@pytest.fixture
def game():
    game = Tabletop("faserip")
    game.do(GM, SetUp(edition="fudge"))
    game.do(
        ANN, WriteSheet(new=True, name="Ballast", abilities="30 10 20 10 6 6 6", stamina=60, determination=2)
    )
    game.do(GM, WriteSheet(new=True, npc=True, name="Rivet", abilities="10 10 10 20 6 6 6", stamina=70))
    return game


def hit(game, level, **attack):
    game.do(ANN, Attack(target="Rivet", **attack))
    return game.press(GM, level)


def checks(game):
    return [
        each.text.partition(" check")[0].split()[-1]
        for each in game.state.prompts.values()
        if each.topic == "level"
    ]


def test_example_5_armour_comes_off_the_damage(game):
    game.do(GM, WriteSheet(name="Rivet", armour=10))
    hit(game, "Moderate", damage="30")
    assert game["Rivet"].left == 50


@pytest.mark.parametrize(("armour", "expected"), [(20, ["Slam"]), (30, [])])
def test_example_6_an_effect_needs_damage_at_least_equal_to_armour(game, armour, expected):
    game.do(GM, WriteSheet(name="Rivet", armour=armour))
    hit(game, "Major")
    assert (game["Rivet"].left, checks(game)) == (70, expected)


def test_example_7_great_health_dies_on_the_fifth_round(game):
    hit(game, "Moderate", kind="sharp melee", damage="Wondrous")
    assert (game["Rivet"].left, game["Rivet"].dying) == (0, True)
    assert ["is dead" in game.do(GM, NextRound()) for _ in range(6)] == [False] * 4 + [True, False]
    game.do(GM, Restore(name="Rivet"))
    assert (game["Rivet"].left, game["Rivet"].rank("Health").name) == (70, "Great")


def test_the_dice_are_shown_and_only_the_gm_names_the_level(game):
    told = game.do(ANN, Contest(rank="str", against="Health", target="Rivet", determination=1), 3, 3, 2, 1)
    assert "Great (20) against Rivet's Health Great (20)" in told
    assert "+ + 0 − = +1" in told
    assert game["Ballast"].sheet.determination == 1
    assert "for the GM" in game.refused(ANN, game.answer("Massive"))
    assert "Major." in game.press(GM, "Major")


@pytest.mark.parametrize(
    ("kind", "level", "expected"),
    [
        ("Blunt melee", "Moderate", []),
        ("Blunt melee", "Massive", ["Slam", "Stun"]),
        ("Sharp thrown", "Major", ["Stun"]),
        ("Sharp melee", "Massive", ["Stun", "Kill"]),
        ("Blunt projectile", "Major", []),
        ("Blunt projectile", "Massive", ["Stun"]),
        ("Lethal projectile", "Massive", ["Kill"]),
        ("Charge", "Moderate", ["Slam"]),
        ("Charge", "Major", []),
    ],
)
def test_each_attack_calls_for_its_checks(game, kind, level, expected):
    hit(game, level, kind=kind, damage="10")
    assert (game["Rivet"].left, checks(game)) == (60, expected)


@pytest.mark.parametrize(
    ("effect", "level", "expected"),
    [
        ("Slam", "Failure", "Stamina 70 of 70 · loses the next action"),
        ("Slam", "Moderate", "Stamina 70 of 70 · prone"),
        ("Stun", "Failure", "Stamina 0 of 70 · unconscious"),
        ("Stun", "Moderate", "Stamina 70 of 70 · loses the next action"),
        ("Kill", "Failure", "Stamina 0 of 70 · dying · unconscious"),
        ("Kill", "Moderate", "Stamina 0 of 70 · unconscious"),
        ("Kill", "Major", "Stamina 70 of 70"),
    ],
)
def test_what_each_check_leaves(game, effect, level, expected):
    game.do(GM, CallCheck(target="Rivet", effect=effect, damage=20))
    game.press(GM, level)
    assert game.state.status(game["Rivet"]) == expected


def test_a_lost_action_must_be_spent_and_getting_up_costs_one_shift_once(game):
    game["Ballast"].loses_action = True
    assert "/faserip fudge pass" in game.refused(ANN, Attack(target="Rivet"))
    game.do(ANN, Pass())
    game["Ballast"].prone = True
    assert "-1 RS (getting up) = Great" in game.do(ANN, Attack(target="Rivet"))
    assert "RS" not in game.do(ANN, Attack(target="Rivet"))


def test_charges_sweeps_trick_shots_and_shields(game):
    assert "Health Decent (10) against Combat" in game.do(ANN, Attack(target="Rivet", kind="charge"))
    assert "-3 RS (sweep) = Average" in game.do(ANN, Attack(target="Rivet", sweep=True))
    assert "needs Major" in hit(game, "Moderate", trick=True)
    game.do(GM, WriteSheet(name="Rivet", shield=30))
    assert "takes 10" in hit(game, "Moderate")
    assert "takes 20" in game.do(GM, Damage(amount=20, actor="Rivet"))


def test_a_defending_hero_rolls_and_may_spend_determination_first_or_to_stop_dying(game):
    game.do(GM, Attack(actor="Rivet", target="Ballast", kind="sharp melee", damage="60"))
    assert (game.prompt("contest").owner, game.labels()) == (ANN, ["Roll", "Spend 1", "Spend 2"])
    assert "Ballast rolls" in game.press(ANN, "Spend 1")
    assert "unconscious for 7 minutes" in game.press(GM, "Moderate", 3, 4)
    game.press(ANN, "Spend 1 Determination")
    assert (game["Ballast"].dying, game["Ballast"].sheet.determination) == (False, 0)
    assert "not dying" in game.refused(GM, Stabilise(actor="Rivet", target="Ballast"))


def test_holds(game):
    hit(game, "Moderate", kind="grapple")
    assert "needs a full hold" in game.refused(ANN, Crush())
    assert "-2 RS (partial hold)" in game.do(GM, Contest(actor="Rivet", rank="Combat", against="10"))
    hit(game, "Massive", kind="grapple")
    assert "Stamina 50 of 70" in game.press(ANN, "Crush")
    assert "only try /faserip fudge escape" in game.refused(GM, Attack(actor="Rivet", target="Ballast"))
    for level, expected in ("Moderate", "still held"), ("Massive", "free, and can still act"):
        game.do(GM, Escape(actor="Rivet"))
        game.lapse("contest")
        assert expected in game.press(GM, level)
