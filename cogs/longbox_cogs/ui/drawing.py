"""Where pictures are drawn, away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import discord

from longbox_cogs.interactions.services import services_of
from longbox_rules.core.state import CampaignState

Picture = TypeVar("Picture", bound=bytes | None)

# One picture at a time: more threads would only take the interpreter from the answers, and use more memory.
_DRAWING_THREAD = ThreadPoolExecutor(1, "drawing")


async def draw_board(client: discord.Client, view: CampaignState, channel: int) -> bytes | None:
    """A PNG, if the game has one. It waits its turn behind every other campaign's."""
    painter = services_of(client).games[view.game].board_picture
    if painter is None:
        return None
    return await draw(partial(painter, view, channel))


async def draw_map(client: discord.Client, view: CampaignState) -> bytes | None:
    painter = services_of(client).games[view.game].map_picture
    return await draw(partial(painter, view)) if painter else None


async def draw(painter: Callable[[], Picture]) -> Picture:
    return await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, painter)
