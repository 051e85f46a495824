from random import Random

import pytest

from longbox_data.sheets.toml import read_toml, write_toml
from longbox_rules.core.refusal import Refusal
from longbox_rules.masks.conditions import MarkCondition
from longbox_rules.masks.creation import BuildHero, EditMoves
from longbox_rules.masks.menus import ChooseMove
from longbox_rules.masks.rolls import RollMove
from longbox_rules.masks.sheet import Sheet
from longbox_rules.masks.sheet_entry import WriteSheet
from longbox_rules.masks.team import SetTeam
from tests.rules.tabletop import Tabletop, answered, menus_of, offered, wander
from tests.support.random_play import ANN, BO, GM

BLINK = ("Blink", "Unseen.", "Seen.", "Stuck\nin a wall.")


@pytest.fixture
def game():
    game = Tabletop("masks")
    game.do(ANN, WriteSheet(new=True, name="Flicker", labels="1 2 0 -1 1"))
    game.do(BO, WriteSheet(new=True, name="Gantry"))
    return game


def edit(game, *answers):
    return game.do(ANN, answered(menus_of(game, ANN, EditMoves()), *answers).builder.command())


def test_a_move_typed_once_is_rolled_by_name_with_its_own_words(game):
    edit(game, BLINK, "Freak")
    assert "10: full hit. Unseen." in game.do(ANN, RollMove(move="bli"), 4, 4)
    assert "6: miss. Stuck in a wall." in game.do(ANN, RollMove(move="Blink"), 2, 2)
    assert game["Flicker"].sheet.potential == 1
    assert "no move called" in game.refused(BO, RollMove(move="Blink"))
    assert offered(menus_of(game, ANN, ChooseMove()))[0] == "Blink"
    assert read_toml(write_toml(game["Flicker"].sheet).encode(), Sheet) == game["Flicker"].sheet


def test_an_open_roll_outlives_its_move_and_takes_team(game):
    edit(game, BLINK, "Freak")
    game.do(GM, SetTeam(amount=1))
    game.do(ANN, RollMove(move="Blink"), 2, 2)
    assert "Blink is removed" in edit(game, "Blink", "Remove it")
    assert "7: partial hit. Seen." in game.press(ANN, "Selfish: Danger")


def test_a_move_can_be_changed_to_add_conditions_but_not_take_a_basic_name(game):
    edit(game, BLINK, "Freak")
    with pytest.raises(Refusal, match="already a move called defend"):
        edit(game, "Blink", "Change it", ("defend",))
    edit(game, "Blink", "Change it", BLINK, "Marked conditions")
    game.do(ANN, MarkCondition(condition="Angry"))
    assert "dice 6 · conditions +1" in game.do(ANN, RollMove(move="Blink"), 3, 3)


@pytest.mark.parametrize("seed", range(30))
def test_any_way_through_the_menus_makes_a_hero_who_can_roll(seed):
    game, random = Tabletop("masks"), Random(seed)
    if seed % 3:
        game.do(BO, WriteSheet(new=True, name="Gantry"))
        game.do(GM, WriteSheet(new=True, npc=True, name="Coach", adult=seed % 2 > 0))
    game.do(ANN, wander(menus_of(game, ANN, BuildHero()), random))
    assert "d6:" in game.do(ANN, wander(menus_of(game, ANN, ChooseMove()), random))
