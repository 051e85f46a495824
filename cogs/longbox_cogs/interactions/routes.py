"""Where a press, a pick or a filled-in form goes. Its custom id says, so it outlives a restart."""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from longbox_cogs.interactions.errors import report
from longbox_cogs.interactions.typed import answers as answers
from longbox_cogs.interactions.typed import data_of
from longbox_cogs.ui.controls import FORMAT
from longbox_rules.core.refusal import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_ID = re.compile(rf"{FORMAT}:(?P<route>[a-z.]+)(?P<numbers>(?::[0-9]{{1,18}})*)")
_HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {}

NOT_ONE_OF_MINE = "I can't make sense of that button. /waiting shows what is open."


def route(name: str) -> Callable[[Handler], Handler]:
    """Handle `custom_id(name, 1, 2)` as `handler(interaction, 1, 2)`. Posted buttons rely on both."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[name] = handler
        return handler

    return register


async def follow(interaction: discord.Interaction) -> None:
    if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
        return
    try:
        await _dispatch(interaction)
    except Exception as error:
        await report(interaction, error)


async def _dispatch(interaction: discord.Interaction) -> None:
    found = _ID.fullmatch(data_of(interaction)["custom_id"])
    if found is None or found["route"] not in _HANDLERS:
        raise Refusal(NOT_ONE_OF_MINE)
    handler, numbers = _HANDLERS[found["route"]], [int(each) for each in found["numbers"].split(":")[1:]]
    if len(inspect.signature(handler).parameters) != 1 + len(numbers):
        raise Refusal(NOT_ONE_OF_MINE)
    await handler(interaction, *numbers)


def picked(interaction: discord.Interaction) -> list[str]:
    """The values chosen in a menu."""
    return list(data_of(interaction).get("values", ()))
