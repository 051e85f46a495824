"""Options that many commands share, described once."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from discord import app_commands

from longbox_cogs.sentinel import suggestions
from longbox_cogs.ui.suggest import Suggester

F = TypeVar("F", bound=Callable[..., Any])

# Descriptions are short, because all of /roll together may have only 8,000 characters.
_SHARED: dict[str, tuple[str, Suggester | None]] = {
    "power": ("A power on the sheet", suggestions.powers),
    "quality": ("A quality on the sheet", suggestions.qualities),
    "dice": ("In place of a sheet: d10 d8 d6", None),
    "effect": ("Which die counts: mid, max, max+min…", suggestions.effects),
    "modifier": ("Added to the total", None),
    "bonuses": ("Bonuses to spend, or: all, none, no Name", suggestions.bonuses),
    "choice": ("Answers to what its text leaves open", suggestions.answers),
    "risky": ("Do more, for a minor twist", None),
    "say": ("Your narration", None),
    "as_": ("Who acts, if not your hero", suggestions.actors),
    "next_": ("Who gets the next turn", suggestions.next_up),
    "persistent": ("Lasts the scene", None),
    "exclusive": ("Only one exclusive mod counts on a roll", None),
}

Described = str | tuple[str, Suggester]


def options(**own: Described) -> Callable[[F], F]:
    """Describe and autocomplete a command's options: its own as given, and the shared ones by their names."""

    def decorate(callback: F) -> F:
        names = list(inspect.signature(callback).parameters)
        given = {name: (each, None) if isinstance(each, str) else each for name, each in own.items()}
        table = {name: each for name, each in (_SHARED | given).items() if name in names}
        app_commands.describe(**{name: text for name, (text, _) in table.items()})(callback)
        app_commands.autocomplete(**{name: each for name, (_, each) in table.items() if each})(callback)
        app_commands.rename(**{name: name[:-1] for name in names if name.endswith("_")})(callback)
        return callback

    return decorate


def given(arguments: dict[str, Any]) -> dict[str, Any]:
    """A callback's `locals()` as the fields of a command, for commands with too many to spell out twice."""
    fields = {"as_": "actor", "next_": "next"}
    return {
        fields.get(name, name): value
        for name, value in arguments.items()
        if name not in ("self", "interaction")
    }
