import pytest

from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.saga.deck import DISCARDS
from longbox_rules.saga.magic import Cast, GivePoints, SetPoints, SetStyle
from longbox_rules.saga.menus import ChooseAction
from longbox_rules.saga.setup import SetUp
from longbox_rules.saga.sheet_entry import WriteSheet
from longbox_rules.saga.state import AVERAGE_SPELLS
from longbox_rules.saga.wounds import Damage
from tests.rules.saga.rigging import CardTable
from tests.rules.tabletop import answered, menus_of, offered
from tests.support.random_play import ANN, BO, GM


@pytest.fixture
def game():
    game = CardTable()
    game.do(GM, SetUp(deck="Fifth Age"))
    game.do(ANN, WriteSheet(new=True, name="Oda", abilities="Reason 8, Spirit 3", hand=2, spell_points=30))
    game.do(BO, WriteSheet(new=True, name="Bram", hand=2, spell_points=5))
    game.do(GM, WriteSheet(new=True, npc=True, name="Yeti", abilities="Co 7, Ph 16, In 5, Es 7"))
    game.state.deck.places = {}
    game.deal("Oda", "8 of Orbs, 1 of Crowns")
    game.deal("Bram", "6 of Moons, 2 of Hearts")
    return game


def bolt(**options):
    return Cast(**{"school": "pyro", "cost": 11, "target": "Yeti", "damage": 9} | options)


def test_example_5_the_difficulty_is_the_cost_and_the_resistance(game):
    told = game.do(ANN, bolt(extra=7, cards="8"))
    assert "Oda spends 18 spell points, and has 12" in told
    assert "16 against 16: success" in told
    assert game["Yeti"].health == 7
    assert "That takes 16 spell points, and Oda has 12" in game.refused(ANN, bolt())
    game.do(ANN, SetPoints())
    assert game["Oda"].spell_points == 30


def test_too_low_a_guess_at_the_resistance_spends_the_points_and_fails(game):
    assert "The spell fails" in game.do(ANN, bolt(extra=4))
    assert (game["Oda"].spell_points, game.state.actions) == (15, {})


def test_the_articles_option_makes_it_an_average_action_for_the_cost_alone(game):
    game.state.switches.append(AVERAGE_SPELLS)
    assert "Reason 8 against difficulty 15" in game.do(ANN, bolt(against="Coordination"))
    assert game["Oda"].spell_points == 19


def test_each_art_has_its_own_ability_resistance_and_style(game):
    game.do(GM, SetStyle(style="memorized", art="mysticism"))
    assert "Spirit 3 against difficulty 15" in game.do(ANN, bolt(school="Mentalism"))
    assert game["Oda"].spell_points == 30
    game.do(ANN, bolt(free=12))
    assert game["Oda"].spell_points == 26


@pytest.mark.parametrize(
    ("school", "cards", "expected", "is_cast"),
    [
        ("Pyromancy", "9 of Helms, 7 of Swords", "gathers 8 of 8 spell points, in 1 minute", True),
        ("Healing", "9 of Helms", "gathers 9 of 8 spell points, in no time", True),
        ("Healing", "9 of Swords, 8 of Swords, 5 of Helms", "The power fades", False),
        ("Pyromancy", "7 of Swords, 10 of Dragons", "The spell misfires", False),
    ],
)
def test_gathering_counts_the_schools_suit_in_full(game, school, cards, expected, is_cast):
    game.do(GM, SetStyle(style="gathering"))
    faces = game.top(cards)
    assert expected in game.do(ANN, Cast(school=school, cost=8), *faces)
    assert (bool(game.state.actions), game["Oda"].spell_points) == (is_cast, 30)
    assert len(game.state.deck.at(DISCARDS)) == len(faces)


def test_a_catastrophe_is_the_excess_and_a_card_with_dragons_as_trump(game):
    game.do(GM, SetStyle(style="catastrophe"))
    assert "over" not in game.do(ANN, Cast(school="Healing", cost=9))
    told = game.do(ANN, Cast(school="Healing", cost=5), *game.top("4 of Dragons, 3 of Helms"))
    assert "A minor setback. 5 over, and the 4 of Dragons and 3 of Helms: 12" in told


def test_a_source_gives_points_and_with_life_magic_cards(game):
    game.do(BO, GivePoints(to="Oda", amount=5))
    assert (game["Oda"].spell_points, game["Bram"].spell_points) == (35, 0)
    assert "only with life magic" in game.refused(BO, GivePoints(to="Oda", cards="6"))
    game.do(GM, SetStyle(style="life"))
    assert "coma" in game.refused(BO, GivePoints(to="Oda", cards="6 2"))
    assert "sees Bram's hand" in game.refused(GM, GivePoints(to="Oda", cards="6", actor="Bram"))
    game.do(BO, GivePoints(to="Oda", cards="6"))
    assert (game["Oda"].spell_points, len(game.hand("Bram"))) == (47, 1)


def test_the_marvel_deck_has_no_spells():
    assert "magic is a power" in CardTable().refused(ANN, bolt())


def test_damage_with_no_sheet_to_take_it_is_shown(game):
    assert "It deals 9 damage on a success" in game.do(ANN, bolt(target="7"))


def test_points_and_life_are_given_from_the_menu_which_shows_the_gm_no_hand(game):
    build = menus_of(game, BO, ChooseAction())
    assert "Give life" not in offered(build)
    answered(build, "Give spell", "Oda", ("2",))
    assert offered(build) == ["That is all", "Narration"]
    assert "Take it" in game.do(BO, answered(build, "Narration", ("Take it",)).builder.command())
    game.do(GM, SetStyle(style="life"))
    assert "Moons" not in menus_of(game, GM, ChooseAction()).draft.model_dump_json()
    build = answered(menus_of(game, BO, ChooseAction()), "Give life", "Oda", "6 of Moons", "That is all")
    game.do(BO, build.builder.command())
    assert (game["Oda"].spell_points, game["Bram"].spell_points, game["Bram"].hand_size) == (44, 3, 1)


def test_points_that_could_buy_nothing_are_not_spent_without_asking(game):
    assert "extra points buy nothing" in game.refused(ANN, bolt(target=None, extra=7))
    game.do(GM, Damage(amount=16, actor="Yeti"))
    assert "already down" in game.refused(ANN, bolt())
    game.do(GM, SetStyle(style="gathering"))
    assert "no spell is paid for with those" in game.refused(BO, GivePoints(to="Oda", amount=2))
    assert "only 44 points" in game.refused(ANN, bolt(target=None, cost=45))


def test_a_spell_that_the_scenes_end_cuts_short_gives_its_points_back(game):
    game.do(GM, StartScene(name="The pass"))
    game.do(ANN, bolt())
    assert "Oda gets back 16 spell points" in game.do(GM, EndScene())
    assert game["Oda"].spell_points == 30
