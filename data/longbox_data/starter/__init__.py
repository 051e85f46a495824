"""The starter adventure, The Night the Noon Was Stolen: four heroes and two action scenes."""

from importlib.resources import files

from longbox_data.sheets.imported import Imported
from longbox_data.sheets.native import read_native
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet

TITLE = "The Night the Noon Was Stolen"


def heroes() -> list[Sheet]:
    return [sheet for imported in _read("heroes") for sheet in imported.sheets]


def scenes() -> list[ScenePlan]:
    """In the order in which they are played."""
    return [imported.scene for imported in _read("scenes") if imported.scene]


def _read(folder: str) -> list[Imported]:
    entries = sorted((files(__name__) / folder).iterdir(), key=lambda entry: entry.name)
    return [read_native(entry.read_bytes()) for entry in entries if entry.name.endswith(".toml")]
