"""Autocomplete."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands

from longbox_cogs.desk import look
from longbox_cogs.ui.text import clip
from longbox_rules.core.names import ranked, without_detail
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState

S = TypeVar("S", bound=CampaignState)

MOST_SUGGESTIONS = 25
VALUE_LENGTH = 100

Suggestions = list[app_commands.Choice[str]]
Suggester = Callable[[discord.Interaction, str], Coroutine[Any, Any, Suggestions]]


def best(typed: str, labels: Iterable[str], *, several: bool = False) -> Suggestions:
    """Labels are `name` or `name · detail`. With `several`, the last of a list is completed."""
    earlier, comma, last = typed.rpartition(",") if several else ("", "", typed)
    head = f"{earlier.strip()}, " if comma else ""
    taken = {name.strip().casefold() for name in earlier.split(",")}
    suggestions = [
        app_commands.Choice(name=clip(value if head else label, VALUE_LENGTH), value=value)
        for label in ranked(last, labels)
        if len(value := head + without_detail(label)) <= VALUE_LENGTH
        and without_detail(label).casefold() not in taken
    ]
    return suggestions[:MOST_SUGGESTIONS]


def suggesting(
    game: type[S], labels: Callable[[S, discord.Interaction], Iterable[str]], *, several: bool = False
) -> Suggester:
    """An autocomplete callback. `labels` is given only what the person typing may see."""

    async def suggest(interaction: discord.Interaction, typed: str) -> Suggestions:
        try:
            return best(typed, labels(await look(interaction, game), interaction), several=several)
        except Refusal:
            return []

    return suggest


def suggesting_from(*labels: str) -> Suggester:
    async def suggest(interaction: discord.Interaction, typed: str) -> Suggestions:
        return best(typed, labels)

    return suggest
