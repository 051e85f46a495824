from random import Random

import pytest

from longbox_rules.core.roster.characters import RetireCharacter
from longbox_rules.core.roster.scenes import EndScene
from longbox_rules.faserip.areas import Go, MapAreas, Place
from longbox_rules.faserip.attacks import Attack
from longbox_rules.faserip.contests import Contest
from longbox_rules.faserip.corrections import Correct
from longbox_rules.faserip.creation import BuildHero
from longbox_rules.faserip.d100 import RollChart
from longbox_rules.faserip.fights import HandOff, JoinFight, SetTurn, StartFight, turn_waits
from longbox_rules.faserip.harm import Pass
from longbox_rules.faserip.holds import Escape
from longbox_rules.faserip.interruptions import Catch, Interpose
from longbox_rules.faserip.menus import ChooseRoll
from longbox_rules.faserip.setup import EDITIONS, EndIssue, SetUp
from longbox_rules.faserip.sheet_entry import WriteSheet
from tests.rules.tabletop import Tabletop, answered, menus_of, offered, wander
from tests.support.random_play import ANN, BO, CY, GM


@pytest.fixture
def game():
    game = Tabletop("faserip")
    game.do(GM, SetUp(edition="fudge"))
    for user, name in (ANN, "Ballast"), (BO, "Skiff"), (GM, "Rivet"):
        sheet = {"name": name, "abilities": "30 10 20 10 6 6 6", "stamina": 60}
        game.do(user, WriteSheet(new=True, npc=user == GM, **sheet))
    return game


@pytest.fixture
def fight(game):
    game.do(GM, StartFight(first="Ballast"))
    return game


@pytest.fixture
def shot_at(game):
    """Rivet has fired at Ballast, and the level is yet to be named."""
    game.do(GM, StartFight(first="Rivet"))
    game.do(GM, Attack(actor="Rivet", target="Ballast", kind="Lethal projectile", damage="25"))
    return game


def up(game):
    return [game[wait.character].name for wait in turn_waits(game.state)]


def test_sides_alternate_and_a_hand_off_holds_in_the_next_round(fight):
    assert "theirs to hand off" in fight.refused(BO, HandOff(to="Skiff", actor="Skiff"))
    assert "That leaves Skiff" in fight.refused(ANN, HandOff(to="Rivet"))
    fight.do(ANN, HandOff(to="Skiff"))
    turns = []
    for _ in range(4):
        turns += up(fight)
        fight.do(GM, Pass(actor=turns[-1]))
    assert turns == ["Skiff", "Ballast", "Rivet", "Skiff"]


def test_an_ally_may_go_early_but_a_foe_or_a_second_action_asks(fight):
    fight.do(BO, Attack(target="Rivet"))
    assert up(fight) == ["Ballast"]
    assert "already acted in round 1" in fight.refused(BO, Attack(target="Rivet"))
    assert "other side's turn" in fight.refused(GM, Attack(actor="Rivet", target="Skiff"))


def test_a_contest_is_the_action_only_on_ones_own_turn_and_unless_it_is_free(fight):
    fight.do(BO, Contest(rank="Nous", against="Great"))
    fight.do(ANN, Contest(rank="Nous", against="Great", free=True))
    assert up(fight) == ["Ballast"]
    fight.do(ANN, Contest(rank="Nous", against="Great"))
    assert up(fight) == ["Skiff"]


def test_a_side_waits_for_the_others_levels_and_a_slammed_foe_is_skipped(fight):
    fight.do(GM, MapAreas(areas="Dock > Ship, Dock > Office"))
    fight.do(ANN, Pass())
    fight.do(BO, Attack(target="Rivet"))
    assert up(fight) == []
    fight.press(GM, "Major")
    told = fight.press(GM, "Failure")
    assert "Rivet loses this action.\nRound 2." in told
    assert (up(fight), fight.prompt("slam").owner) == (["Ballast"], BO)
    assert "Rivet lands in Office" in fight.press(BO, "Office")


def test_a_round_costs_the_dying_a_rank_and_a_fight_of_the_fallen_stops(fight):
    fight.do(GM, Correct(name="Skiff", dying=True, unconscious=True))
    fight.do(ANN, Pass())
    assert "Skiff's Health falls to Average" in fight.do(GM, Pass(actor="Rivet"))
    fight.do(GM, Correct(name="Rivet", unconscious=True))
    fight.do(GM, Correct(name="Ballast", unconscious=True))
    assert (up(fight), fight["Skiff"].ranks_lost) == ([], 1)


def test_a_massive_escape_saves_the_action(fight):
    fight.do(GM, Correct(name="Ballast", held_by="Rivet"))
    fight.do(ANN, Escape())
    fight.do(BO, Pass())
    fight.press(GM, "Massive")
    assert up(fight) == ["Ballast"]


def test_leaving_passes_the_turn_on_and_a_late_comer_waits_for_their_side(fight):
    fight.do(ANN, RetireCharacter())
    fight.do(BO, Pass())
    fight.do(CY, WriteSheet(new=True, name="Moth"))
    fight.do(CY, JoinFight())
    assert up(fight) == ["Rivet"]
    fight.do(GM, EndScene())
    assert fight.state.waits() == []


@pytest.mark.parametrize("typed", ["A > B > C", "a>b, B -> c", "A - B – C", "A → B; C <-> b"])
def test_a_map_is_read_however_its_arrows_are_typed(game, typed):
    game.do(GM, MapAreas(areas=typed))
    [ground] = game.state.grounds.values()
    first, _, last = ground.neighbours
    assert ground.distance(first, last) == 2


def test_an_area_that_is_joined_to_nothing_is_pointed_out(game):
    assert "Nothing is next to “Dock to Office”" in game.do(GM, MapAreas(areas="Dock > Ship, Dock to Office"))


def test_a_move_is_three_areas_melee_is_one_and_a_charge_does_both(game):
    game.do(GM, MapAreas(areas="Dry-dock > B > C > D > E"))
    game.do(GM, Place(names="Rivet", area="D"))
    assert "4 areas away" in game.refused(ANN, Go(to="E"))
    assert "out of reach" in game.refused(ANN, Attack(target="Rivet"))
    assert "Ballast moves to D" in game.do(ANN, Attack(target="Rivet", kind="Charge"))
    game.do(GM, Attack(actor="Rivet", target="Ballast"))
    assert "same area as Ballast" in game.refused(BO, Interpose(target="Ballast"))


@pytest.mark.parametrize(
    ("interposing", "attack", "damage"),
    [
        ("Failure", "Moderate", (25, 0)),
        ("Moderate", "Failure", (0, 25)),
        ("Major", "Failure", (0, 0)),
        ("Massive", "Moderate", (0, 25)),
    ],
)
def test_interposing(shot_at, interposing, attack, damage):
    too_soon = shot_at.answer("Moderate")
    shot_at.press(BO, "Skiff interposes")
    assert "Skiff's interposing" in shot_at.refused(GM, too_soon)
    shot_at.press(GM, interposing)
    shot_at.press(GM, attack)
    assert (shot_at["Ballast"].damage, shot_at["Skiff"].damage) == damage
    assert (shot_at.labels(), shot_at.state.attacks) == ([], {})
    assert "Skiff loses this action" in shot_at.do(ANN, Pass())


@pytest.mark.parametrize(
    ("level", "then", "damage"),
    [
        ("Failure", "Failure", 25),
        ("Moderate", "Ballast", 25),
        ("Moderate", "The object", 0),
        ("Major", None, 0),
    ],
)
def test_catching(shot_at, level, then, damage):
    shot_at.press(ANN, "Ballast catches")
    shot_at.press(GM, level)
    if then:
        shot_at.press(GM, then)
    assert (shot_at["Ballast"].damage, shot_at.labels(), up(shot_at)) == (damage, [], ["Skiff"])


def test_once_the_level_is_named_it_is_too_late_and_a_catch_is_of_something_else(shot_at):
    shot_at.press(GM, "Failure")
    assert "None is open" in shot_at.refused(BO, Interpose())
    assert "Catching something else takes their next action" in shot_at.refused(BO, Catch())


def test_a_hidden_foes_damage_is_in_no_players_view_until_it_lands(game):
    game.do(GM, WriteSheet(name="Rivet", abilities="Strength 3000", hidden=True))
    game.do(GM, Attack(actor="Rivet", target="Ballast"))
    assert "3000" not in game.state.view_for(ANN).model_dump_json()
    assert "Ballast takes 3000" in game.press(GM, "Moderate")


def test_each_chance_to_interrupt_names_its_attack(shot_at):
    assert [each.text for each in shot_at.state.prompts.values() if each.topic == "interrupt"] == [
        "Ballast can give up their next action to catch Rivet's attack",
        "Skiff can give up their next action to shield Ballast from Rivet's attack",
    ]


def test_the_gm_is_told_of_determination_even_when_the_attack_is_rolled_again(fight):
    fight.do(ANN, WriteSheet(determination=3))
    fight.do(GM, WriteSheet(new=True, npc=True, name="Anvil", abilities="6 6 6 6 6 6 6"))
    fight.do(ANN, Attack(target="Rivet", determination=2))
    assert "with 2 Determination" in fight.prompt("level").text
    fight.do(GM, Interpose(actor="Anvil"))
    fight.press(GM, "Major")
    assert "with 2 Determination" in fight.prompt("level").text
    assert fight["Ballast"].sheet.determination == 1


@pytest.mark.parametrize("state", ["unconscious", "loses_action"])
def test_the_turn_is_not_given_to_one_who_would_be_skipped(fight, state):
    fight.do(GM, Correct(name="Skiff", **{state: True}))
    assert "That leaves nobody" in fight.refused(ANN, HandOff(to="Skiff"))
    assert "Hand off" not in offered(menus_of(fight, ANN, ChooseRoll()))
    assert "can't take the turn" in fight.refused(GM, SetTurn(turn="Skiff"))


def test_the_gm_sets_who_has_acted_and_which_side_is_first(fight):
    for options, name in [
        ({"acted": "ballast, rivet"}, "Skiff"),
        ({"acted": "none"}, "Ballast"),
        ({"first": "foes"}, "Rivet"),
    ]:
        fight.do(GM, SetTurn(**options))
        assert up(fight) == [name]


def test_an_action_is_not_spent_on_or_by_the_fallen_without_asking(fight):
    fight.do(GM, Correct(name="Rivet", dead=True))
    assert "Rivet is dead" in fight.refused(ANN, Attack(target="Rivet"))
    assert "already down" in fight.refused(ANN, RollChart(rank="Great", target="Rivet", damage=5))
    assert "Rivet is down" in fight.refused(GM, RollChart(actor="Rivet", rank="Great", attack="Blunt"))
    assert "Nobody on the other side is standing" in fight.do(ANN, Pass())
    assert "A fight is still running" in fight.refused(GM, EndIssue())


def test_a_new_map_leaves_everyone_where_they_were(game):
    game.do(GM, MapAreas(areas="Dock > Ship"))
    assert "Ship): Ballast, Skiff and Rivet" in game.do(GM, MapAreas(areas="Roof > dock > Ship"))
    assert "Nothing is next to" in game.do(GM, MapAreas(areas="Dock-Ship-Roof"))


def test_where_a_slammed_foe_lands_is_no_longer_asked_once_they_have_moved(game):
    game.do(GM, MapAreas(areas="Ship > Dock, Ship > Office"))
    game.do(ANN, Attack(target="Rivet"))
    game.press(GM, "Major")
    game.press(GM, "Failure")
    assert game.labels() == ["Dock", "Office"]
    game.do(GM, Place(names="Rivet", area="Office"))
    assert game.labels() == []


def test_a_major_trick_shot_brings_no_check(game):
    game.do(ANN, Attack(target="Rivet", trick=True))
    game.press(GM, "Major")
    assert (game["Rivet"].damage, game.labels()) == (20, [])


def test_the_menus_offer_what_can_be_done_now(fight):
    assert offered(menus_of(fight, ANN, ChooseRoll())) == ["Contest", "Attack", "Hand off", "Pass"]
    fight.do(GM, Correct(name="Ballast", held_by="Rivet", full_hold=True))
    assert offered(menus_of(fight, ANN, ChooseRoll())) == ["Escape", "Hand off", "Pass"]
    crush = answered(menus_of(fight, GM, ChooseRoll()), "Rivet", "Crush", "That is all").builder.command()
    assert (crush.actor, crush.target) == ("Rivet", "Ballast")


@pytest.mark.parametrize("seed", range(24))
def test_any_way_through_the_menus_makes_a_hero_who_can_act(seed):
    game, random, edition = Tabletop("faserip"), Random(seed), list(EDITIONS)[seed % 3]
    game.do(GM, SetUp(edition=edition))
    game.do(GM, WriteSheet(new=True, npc=True, name="Rivet", abilities="6 6 6 6 6 6 6", hidden=seed % 2 > 0))
    game.do(ANN, wander(menus_of(game, ANN, BuildHero()), random, steps=0 if seed % 4 else 12))
    [hero] = game.state.heroes
    assert game.state.uses_stamina(hero) == (edition == "fudge")
    game.do(GM, MapAreas(areas="Dock > Ship"))
    game.do(GM, StartFight(first=hero.name))
    roll = wander(menus_of(game, ANN, ChooseRoll()), random)
    game.do(ANN, roll)
    [fight] = game.state.fights.values()
    assert ((fight.round, fight.acted) == (1, [])) == getattr(roll, "free", False)
