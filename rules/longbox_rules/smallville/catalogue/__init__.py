"""The book's Distinctions, Heritages, Abilities and Gear: their names, mechanics and pages."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from longbox_rules.core.model import Model
from longbox_rules.core.names import fold
from longbox_rules.smallville.sheets.sheet import Asset, AssetKind, Trigger

UNLOCKS = (4, 8, 12)

_RENAMED = re.compile(r"(.+?) ?\((.+)\)")


class Entry(Model):
    name: str
    kind: AssetKind
    page: int
    about: str  # when to roll a Distinction, or an Ability's Effect
    also: list[str] = []  # other names for it
    limits: str = ""
    connected: list[str] = []  # a Heritage's Abilities
    triggers: list[Trigger]  # a Distinction has all of them; an Ability starts with one

    @property
    def summary(self) -> str:
        return f"{self.about}{f'. Limits: {self.limits}' if self.limits else ''} (p. {self.page})"


def _read(file: str, kind: AssetKind) -> list[Entry]:
    def trigger(place: int, written: str | dict[str, Any]) -> dict[str, Any]:
        terms = {"text": written} if isinstance(written, str) else written
        unlocks = UNLOCKS[min(place, 2)] if kind == "distinction" else UNLOCKS[0]
        return {"benefit": "story", "cost": "spend", "unlocks": unlocks} | terms

    tables = tomllib.loads((files(__name__) / file).read_text(encoding="utf-8"))
    return [
        Entry.model_validate(
            {"name": name, "kind": kind}
            | table
            | {"triggers": [trigger(*each) for each in enumerate(table["triggers"])]}
        )
        for name, table in tables.items()
    ]


@cache
def distinctions() -> list[Entry]:
    """Heritages included."""
    return _read("distinctions.toml", "distinction")


@cache
def abilities() -> list[Entry]:
    """Gear included."""
    return _read("abilities.toml", "ability")


def _key(name: str) -> str:
    return re.sub(r"\W", "", fold(name))


@cache
def _by_name() -> dict[str, Entry]:
    return {_key(name): each for each in (*distinctions(), *abilities()) for name in (each.name, *each.also)}


def entry_called(name: str) -> Entry | None:
    """By its whole name, in any case, with or without its hyphens."""
    return _by_name().get(_key(name))


def entry_of(asset: Asset) -> Entry | None:
    entry = entry_called(asset.based_on or asset.name)
    return entry if entry and (entry.kind == "distinction") == (asset.kind == "distinction") else None


def connected_to(asset: Asset) -> list[str]:
    """A Heritage's Abilities. Any other Asset has none."""
    entry = entry_of(asset)
    return entry.connected if entry else []


def without_source(typed: str) -> tuple[str, Entry | None]:
    """`Heat Ray (Blast)` is the catalogue's Blast under another name."""
    found = _RENAMED.fullmatch(typed.strip())
    entry = entry_called(found[2]) if found else None
    return (found[1], entry) if found and entry else (typed, entry_called(typed))


def new_asset(typed: str, kind: AssetKind, die: int, owned: list[Asset]) -> Asset:
    """With what the catalogue has under that name, and linked to an `owned` Heritage that connects it."""
    name, entry = without_source(typed)
    if entry is None or (entry.kind == "distinction") != (kind == "distinction"):
        return Asset(name=typed, die=die, kind=kind)
    asset = Asset(name=name, die=die, kind=kind, notes=entry.summary)
    if entry_called(name) is not entry:
        asset.based_on = entry.name
    if kind == "distinction" or len(entry.triggers) == 1:
        asset.triggers = [each.model_copy(deep=True) for each in entry.triggers]
    if kind == "ability":
        asset.heritage = next((each.name for each in owned if entry.name in connected_to(each)), "")
    return asset


def effects_to_learn(asset: Asset) -> list[Trigger]:
    """The catalogue's Special Effects that an Ability or Gear lacks."""
    entry, known = entry_of(asset), {each.text for each in asset.triggers}
    offered = entry.triggers if entry and asset.kind != "distinction" else []
    return [each.model_copy(deep=True) for each in offered if each.text not in known]
