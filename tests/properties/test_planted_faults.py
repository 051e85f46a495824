"""Each property catches a fault of its kind. Play is random still, but from the few moves that lead there."""

from functools import partial

import pytest

from longbox_cogs.interactions import acting, errors
from longbox_data.transfer import save_reader
from longbox_rules.core.play import Play
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.game import Sentinel
from tests.cogs.sentinel.corrections.hand_edits import HAND_EDITS
from tests.properties import sentinel
from tests.properties.every_export_imports import the_export_imports
from tests.properties.gm_sets_by_hand import the_gm_can_set_it_back
from tests.properties.nothing_is_lost import posts_can_be_had, preparation_is_kept
from tests.properties.nothing_is_wasted import nothing_is_wasted
from tests.properties.random_table import RandomTable
from tests.properties.secrets_stay_secret import secrets_are_kept

MOST_STEPS = 400
FIGHT = {sentinel.roll: 3, sentinel.hand_on: 1}


async def caught(table, check, moves, complaint):
    with pytest.raises(AssertionError, match=complaint):
        await RandomTable(table, "sentinel", 0, [check]).play(MOST_STEPS, moves)


def only(*commands):
    return partial(sentinel.run_the_table, only=commands)


async def test_a_refusal_that_keeps_the_post_to_itself(table, monkeypatch):
    monkeypatch.setattr(errors, "with_writing", lambda interaction, text: text)
    await caught(table, posts_can_be_had, FIGHT, "has lost the post")


async def test_an_ending_that_gives_no_warning(table, monkeypatch):
    monkeypatch.setattr(Play, "confirm", lambda *_: None)
    moves = {sentinel.set_something_out: 1, only("issue end", "scene start"): 1}
    await caught(table, preparation_is_kept, moves, "went unannounced")


async def test_a_view_that_hides_nothing(table, monkeypatch):
    monkeypatch.setattr(Sentinel, "view_for", lambda state, viewer: state)
    await caught(table, secrets_are_kept, {sentinel.set_something_out: 1}, r"shows \['Qz")


async def test_a_public_answer_whose_options_name_a_secret(table, monkeypatch):
    monkeypatch.setattr(acting, "mentions_a_secret", lambda *_: False)
    moves = {sentinel.set_something_out: 1, sentinel.strike_from_hiding: 1}
    await caught(table, secrets_are_kept, moves, r"options shows \['Qz")


async def test_a_turn_spent_on_nobody_with_no_warning(table, monkeypatch):
    monkeypatch.setattr(Play, "confirm", lambda *_: None)
    await caught(table, nothing_is_wasted, {**FIGHT, only("health"): 2}, "paid for nothing")


async def test_a_correction_that_does_nothing(table, monkeypatch):
    monkeypatch.setattr(CorrectHealth, "run", lambda self, play: play.title("Corrected"))
    await caught(table, the_gm_can_set_it_back, FIGHT, "The GM can't set Character")


async def test_a_field_with_no_way_to_set_it(table, monkeypatch):
    monkeypatch.delitem(HAND_EDITS, "Scene.turn")
    await caught(table, the_gm_can_set_it_back, FIGHT, "no row says how")


async def test_a_limit_that_only_the_import_has(table, monkeypatch):
    monkeypatch.setattr(save_reader, "MOST_ENTRIES", 7)
    await caught(table, the_export_imports, FIGHT, "The export was refused")
