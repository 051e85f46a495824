"""Reading the catalogue's tables, which are TOML files beside the classes of their rows."""

import tomllib
from importlib.resources import files
from typing import TypeVar

from longbox_rules.core.model import Model


class Row(Model):
    name: str
    page: int


R = TypeVar("R", bound=Row)


def table(package: str | None, name: str, kind: type[R]) -> tuple[R, ...]:
    """The `rows` of NAME.toml, in the book's order."""
    text = files(str(package)).joinpath(f"{name}.toml").read_text(encoding="utf-8")
    return tuple(map(kind.model_validate, tomllib.loads(text)["rows"]))
