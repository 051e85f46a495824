"""Describing a command's options."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from discord import app_commands

from longbox_cogs.interactions.autocomplete import Suggester

F = TypeVar("F", bound=Callable[..., Any])

Described = str | tuple[str, Suggester]

_FIELDS = {"as_": "actor", "next_": "next"}


class Options:
    """A game's decorator: `options = Options(say="Your narration")`, then `@options(name=("Who", cast))`."""

    def __init__(self, **shared: Described) -> None:
        self._shared = shared

    def __call__(self, **own: Described) -> Callable[[F], F]:
        def decorate(callback: F) -> F:
            names = inspect.signature(callback).parameters
            for name, each in ({k: v for k, v in self._shared.items() if k in names} | own).items():
                app_commands.describe(**{name: each if isinstance(each, str) else each[0]})(callback)
                if not isinstance(each, str):
                    app_commands.autocomplete(**{name: each[1]})(callback)
            app_commands.rename(**{name: name[:-1] for name in names if name.endswith("_")})(callback)
            return callback

        return decorate


def given(arguments: dict[str, Any]) -> dict[str, Any]:
    """A callback's arguments as the fields of a command. `as_` becomes `actor`.

    Kept for games that were written against it. Pass fields by name instead, so that mypy checks them.
    """
    return {
        _FIELDS.get(name, name): value
        for name, value in arguments.items()
        if name not in ("self", "interaction")
    }
