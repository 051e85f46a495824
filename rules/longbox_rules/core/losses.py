"""What a new sheet would wipe from the one that it replaces."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from longbox_rules.core.english import listed, possessive, quoted
from longbox_rules.core.names import fold
from longbox_rules.core.play import Play
from longbox_rules.core.roster.state import Sheet


def confirm_losses(play: Play[Any], old: Sheet, new: Sheet) -> None:
    """Ask before anything is dropped or blanked. A value that only changes is no loss."""
    if lost := list(_losses(old, new)):
        play.confirm(
            f"That would remove from {possessive(old.name)} sheet: {listed(lost)}.", "Replace it anyway"
        )


def _losses(old: BaseModel, new: BaseModel) -> Iterator[str]:
    for field, before in old:
        after, what = getattr(new, field), field.replace("_", " ")
        if isinstance(before, dict | list):
            kept = {fold(_name(each)): each for each in after}
            for each in before:
                successor = kept.get(fold(_name(each)))
                if successor is None:
                    yield f"{quoted(_name(each))} ({what})"
                elif isinstance(each, BaseModel):
                    yield from (f"{possessive(_name(each))} {loss}" for loss in _losses(each, successor))
        elif before and not after:
            yield what


def _name(entry: object) -> str:
    return str(getattr(entry, "name", None) or getattr(entry, "text", entry))
