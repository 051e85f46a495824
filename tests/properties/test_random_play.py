"""Each property, after every step, in every game."""

import os

import pytest

from longbox_rules.games import GAMES
from tests.properties.every_export_imports import the_export_imports
from tests.properties.gm_sets_by_hand import the_gm_can_set_it_back
from tests.properties.nothing_is_lost import posts_can_be_had, preparation_is_kept
from tests.properties.nothing_is_wasted import nothing_is_wasted
from tests.properties.random_table import RandomTable
from tests.properties.secrets_stay_secret import secrets_are_kept, write_in_closed_channels

FIRST_SEED = int(os.environ.get("FIRST_SEED", 0))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("SEEDS", 1)))
LENGTH = 3 if "SEEDS" in os.environ else 1

pytestmark = [pytest.mark.parametrize("seed", SEEDS), pytest.mark.parametrize("game", GAMES)]


async def test_nothing_is_lost_shown_or_wasted(table, game, seed):
    checks = posts_can_be_had, preparation_is_kept, nothing_is_wasted, secrets_are_kept
    playing = RandomTable(table, game, seed, checks)
    steps = LENGTH * (100 if game == "sentinel" else 16)
    await playing.play(steps // 4)
    await write_in_closed_channels(playing)
    await playing.play(steps)


async def test_the_gm_can_set_it_back_and_export_it(table, game, seed):
    """Apart from the others, since setting a challenge back may rightly reveal what comes after it."""
    playing = RandomTable(table, game, seed, [the_export_imports, the_gm_can_set_it_back])
    await playing.play(LENGTH * (50 if game == "sentinel" else 12))
