"""Which fields each of the scene editor's forms has."""

from longbox_rules.sentinel.model.sheet import ZONES, Kind
from longbox_rules.sentinel.preparing.edits import PLACING
from longbox_rules.sentinel.sheets.parts import PARTS, WHOLE_SHEET

_NEW_GROUP = ("name", "dice", "count", "abilities", "bonuses")

# Menus and buttons name these by position, so add new ones at the end. A challenge has no kind.
NEW_PARTS: dict[str, tuple[Kind | None, tuple[str, ...]]] = {
    "Minions": ("minion", _NEW_GROUP),
    "A lieutenant": ("lieutenant", _NEW_GROUP),
    "A villain": ("villain", ("name", "health", "powers", "qualities", "abilities")),
    "The environment": ("environment", ("name", "powers", *(f"twists {zone}" for zone in ZONES))),
    "A challenge": (None, ()),
}


def forms_of(kind: Kind) -> dict[str, tuple[str, ...]]:
    first = (
        {"count and place": ("dice", "count", *PLACING)}
        if kind in ("minion", "lieutenant")
        else {"place": PLACING}
    )
    parts = {part: tuple(each.key for each in fields) for part, fields in PARTS.get(kind, {}).items()}
    return {**first, WHOLE_SHEET: (WHOLE_SHEET,), **parts}
