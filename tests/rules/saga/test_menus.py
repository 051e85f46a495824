from random import Random

import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.saga.creation import BuildHero, RebuildHero
from longbox_rules.saga.menus import ChooseAction
from longbox_rules.saga.setup import SetUp
from longbox_rules.saga.sheet_entry import WriteSheet
from tests.rules.saga.rigging import CardTable
from tests.rules.tabletop import answered, menus_of, offered, wander
from tests.support.random_play import ANN, BO, GM


@pytest.fixture
def game():
    return CardTable()


def test_the_articles_numbers_come_to_55_with_a_limit_paying_for_two_stunts(game):
    build = answered(menus_of(game, ANN, BuildHero()), "Edge 1", "4", "10", "10", "5")
    answered(build, "A skill", ("Radio",), "Ordinary", "A power", ("Uplink",), "10", "Intellect")
    answered(build, "A power", ("Static",))
    assert offered(build)[-1] == "15"
    answered(build, "14", "Intellect", "A stunt", "Static", ("Soak",))
    assert not {"A stunt", "A power", "A skill"} & set(offered(build))
    answered(build, "A limit", "Static", ("Needs a source",), "A stunt", "Static", ("Ride the wire",))
    answered(build, "A stunt", "Uplink", ("Many at once",), "That is all", ("Relay", "Explorer"))
    assert "Bought with 55 of 55" in game.do(ANN, build.builder.command())
    static = str(game["Relay"].sheet.powers[1])
    assert static == "Static 14 (Intellect, Soak, Ride the wire, limit: Needs a source)"
    assert (game["Relay"].sheet.calling, len(game.hand("Relay"))) == ("Explorer", 3)


def test_two_hindrances_give_ten_points_and_cannot_be_dropped_once_they_are_spent(game):
    game.do(GM, SetUp(hero_points=10))
    build = answered(menus_of(game, ANN, BuildHero()), "7", "A hindrance", ("Shy",), "A hindrance", ("Loud",))
    assert "A hindrance" not in offered(build)
    assert "Remove something" in offered(build)
    answered(build, "Change Edge", "Edge 2")
    assert "Remove something" not in offered(build)


def test_a_budget_that_has_shrunk_or_a_taken_name_stops_the_hero(game):
    build = answered(menus_of(game, ANN, BuildHero()), "Edge 1", *["10"] * 4, "That is all", ("Relay",))
    game.do(GM, SetUp(hero_points=30))
    assert "costs 40 Hero Points, and the budget is now 30" in game.refused(ANN, build.builder.command())
    game.do(GM, SetUp(hero_points=40))
    game.do(BO, WriteSheet(new=True, name="relay"))
    assert "already someone called" in game.refused(ANN, build.builder.command())


def test_a_hero_in_play_trades_one_thing_for_another(game):
    game.do(ANN, WriteSheet(new=True, name="Relay", abilities="20 20 10 5"))
    build = answered(menus_of(game, ANN, RebuildHero()), "Change an ability", "Strength", "16", "A skill")
    game.do(ANN, answered(build, ("Codes",), "Master-class", "That is all").builder.command())
    assert (game["Relay"].sheet.skills, game["Relay"].sheet.point_cost) == ({"Codes": "master-class"}, 55)
    assert "has changed since" in game.refused(ANN, build.builder.command())
    assert "Only" in game.refused(BO, RebuildHero(name="Relay"))


def test_a_fifth_age_form_takes_the_books_negative_armour_and_refuses_words(game):
    game.do(GM, SetUp(deck="Fifth Age"))
    build = answered(menus_of(game, ANN, BuildHero()), *["7"] * 8, "4")
    with pytest.raises(Refusal, match="Armour must be a whole number, not “chain”"):
        answered(build, ("6", "chain"))
    game.do(ANN, answered(build, ("+6", "−3", "", " 49 "), ("Oda",)).builder.command())
    assert (game["Oda"].sheet.weapon, game["Oda"].sheet.armour, game["Oda"].spell_points) == (6, 3, 49)


@pytest.mark.parametrize("seed", range(16))
def test_any_way_through_the_menus_makes_a_legal_hero_who_can_act(game, seed):
    random, is_marvel = Random(seed), seed % 4 > 0
    game.do(GM, SetUp(hero_points=random.randint(10, 200)) if is_marvel else SetUp(deck="Fifth Age"))
    game.do(GM, WriteSheet(new=True, npc=True, name="Dredge", abilities="5 5 5 5", hidden=seed % 2 > 0))
    game.do(ANN, wander(menus_of(game, ANN, BuildHero()), random))
    [hero] = game.state.heroes
    hero.spell_points_left = 999
    told = game.do(ANN, wander(menus_of(game, ANN, ChooseAction()), random))
    assert "against difficulty" in told or "gives power" in told


def test_left_to_chance_every_point_is_spent(game):
    game.do(ANN, wander(menus_of(game, ANN, BuildHero()), Random(0), steps=0))
    assert game.state.heroes[0].sheet.point_cost == 55


def test_the_menus_hold_nothing_of_a_hidden_sheet(game):
    game.do(ANN, WriteSheet(new=True, name="Relay", abilities="5 5 5 5"))
    game.do(GM, WriteSheet(new=True, name="Dredge", hidden=True, powers="Undertow 12 Strength"))
    assert "Undertow" not in menus_of(game, ANN, ChooseAction()).draft.model_dump_json()
    assert "Undertow" in menus_of(game, GM, ChooseAction()).draft.model_dump_json()
