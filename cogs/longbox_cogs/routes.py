"""Where a press, a pick or a filled-in form goes. Its custom id says, so it outlives a restart."""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

import discord

from longbox_cogs.errors import report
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
        is_form = interaction.type == discord.InteractionType.modal_submit
        typed = answers(interaction).values() if is_form else ()
        await report(interaction, error, written="\n\n".join(filter(str.strip, typed)))


async def _dispatch(interaction: discord.Interaction) -> None:
    found = _ID.fullmatch(_data(interaction)["custom_id"])
    if found is None or found["route"] not in _HANDLERS:
        raise Refusal(NOT_ONE_OF_MINE)
    handler, numbers = _HANDLERS[found["route"]], [int(each) for each in found["numbers"].split(":")[1:]]
    if len(inspect.signature(handler).parameters) != 1 + len(numbers):
        raise Refusal(NOT_ONE_OF_MINE)
    await handler(interaction, *numbers)


def picked(interaction: discord.Interaction) -> list[str]:
    """The values chosen in a menu."""
    return list(_data(interaction).get("values", ()))


def answers(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed into a form, by each field's key."""
    fields = (label["component"] for label in _data(interaction)["components"])
    return {field["custom_id"]: field.get("value") or "" for field in fields}


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)
