"""Autocomplete."""

import re
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands

from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.typed import data_of
from longbox_cogs.ui.text import clip
from longbox_rules.core.names import DETAIL, ranked, without_detail
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState

S = TypeVar("S", bound=CampaignState)

MOST_SUGGESTIONS = 25
VALUE_LENGTH = 100

_DETAIL = re.compile(rf"{DETAIL}[^,]*")

Suggestions = list[app_commands.Choice[str]]
Suggester = Callable[[discord.Interaction, str], Coroutine[Any, Any, Suggestions]]


def best(typed: str, labels: Iterable[str], *, several: bool = False) -> Suggestions:
    """Labels are `name` or `name · detail`. With `several`, the last of a list is completed."""
    earlier, comma, last = typed.rpartition(",") if several else ("", "", typed)
    head = f"{earlier.strip()}, " if comma else ""
    taken = {name.strip().casefold() for name in earlier.split(",")}
    suggestions = [
        app_commands.Choice(name=clip(value if head else _shown(label), VALUE_LENGTH), value=value)
        for label in ranked(last, labels)
        if len(value := head + without_detail(label)) <= VALUE_LENGTH
        and without_detail(label).casefold() not in taken
    ]
    return suggestions[:MOST_SUGGESTIONS]


def _shown(label: str) -> str:
    """A detail holds no comma, so that in a list it is plain where the next name starts."""
    name, mark, detail = label.partition(DETAIL)
    return name + mark + detail.replace(",", ";")


def read_labels_as_values(interaction: discord.Interaction) -> None:
    """Clients often send a suggestion's label for its value. Call this before the options are parsed."""
    if DETAIL in repr(interaction.data) and isinstance(interaction.command, app_commands.Command):
        suggested = {each.display_name for each in interaction.command.parameters if each.autocomplete}
        _drop_details(data_of(interaction), suggested)


def _drop_details(command: dict[str, Any], suggested: set[str]) -> None:
    for option in command.get("options", ()):
        if option["name"] in suggested and isinstance(option.get("value"), str):
            option["value"] = _DETAIL.sub("", option["value"])
        _drop_details(option, suggested)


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
