"""Longbox TOML for Sentinel Comics: any one sheet, or a whole scene."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer, field_validator

from longbox_data.sheets.fields import validated
from longbox_data.sheets.imported import Imported
from longbox_data.sheets.toml import format_toml, parse_toml
from longbox_rules.core.names import fold, nearest
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Ability, FoePlan, Form, Kind, ScenePlan, Sheet, Zone
from longbox_rules.sentinel.preparing.overview import faults_in
from longbox_rules.sentinel.sheets.checks import checked, checked_plan
from longbox_rules.sentinel.sheets.pasted import read_die

SOURCE = "Longbox TOML"

# The kinds that have a use for each field. The other fields suit every kind.
_USED_BY: dict[str, tuple[Kind, ...]] = {
    "health": ("hero", "villain", "extra"),
    "qualities": ("hero", "villain"),
    "powers": ("hero", "villain", "environment"),
    "status": ("hero", "villain"),
    "forms": ("hero", "villain"),
    "minion_forms": ("hero", "villain"),
    "principles": ("hero",),
    "out": ("hero",),
    "back_issues": ("hero",),
    "collections": ("hero",),
    "statuses": ("villain",),
    "upgrades": ("villain",),
    "health_for": ("villain",),
    "dice": ("minion", "lieutenant"),
    "bonuses": ("minion", "lieutenant"),
    "twists": ("environment",),
}
_ONLY_IN_SCENES = ("foes", "challenges")
_PLACING = {"hidden", "ally", "threat", "location", "after", "dice_assumed"}


def _size(written: object) -> int:
    try:
        return read_die(str(written), "this")
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


Die = Annotated[int, BeforeValidator(_size), PlainSerializer(lambda size: f"d{size}", when_used="json")]


class AbilityTable(Ability):
    @field_validator("type", mode="before")
    @classmethod
    def _initial(cls, written: object) -> object:
        spelt_out = isinstance(written, str) and fold(written) in ("action", "reaction", "inherent")
        return fold(str(written))[0].upper() if spelt_out else written


class FormTable(Form):
    powers: dict[str, Die] = {}
    qualities: dict[str, Die] = {}
    status: dict[Zone, Die] = {}


class SheetTable(Sheet):
    """A sheet as a file has it: dice are `"d8"`, and there are a few shorthands."""

    powers: dict[str, Die] = {}
    qualities: dict[str, Die] = {}
    status: dict[Zone, Die] = {}
    statuses: dict[str, Die] = {}
    dice: list[Die] = []
    abilities: list[AbilityTable] = []  # type: ignore[assignment]
    upgrades: list[AbilityTable] = []  # type: ignore[assignment]
    forms: list[FormTable] = []  # type: ignore[assignment]

    traits: dict[str, Die] = {}  # what an environment calls its powers
    die: Die | None = None
    count: int | str = ""  # type: ignore[assignment]


class FoeTable(SheetTable):
    hidden: bool = False
    ally: bool = False
    threat: bool = False
    location: str = ""
    after: str = ""
    dice_assumed: bool = False


class SceneTable(ScenePlan):
    kind: Literal["scene"] = "scene"
    foes: list[FoeTable] = []  # type: ignore[assignment]


def read_native(data: bytes) -> Imported:
    document = parse_toml(data)
    imported = Imported(SOURCE, complete=True)
    top = {fold(key): value for key, value in document.items()}
    if fold(str(top.get("kind", ""))) == "scene" or any(nearest(key, _ONLY_IN_SCENES) for key in top):
        imported.scene = checked_plan(
            _plan(validated(document, SceneTable, imported.unread), imported.unread)
        )
        imported.unread += faults_in(imported.scene)
    else:
        imported.sheets = [checked(_sheet(validated(document, SheetTable, imported.unread), imported.unread))]
    return imported


def _plan(table: SceneTable, unread: list[str]) -> ScenePlan:
    foes = [FoePlan(sheet=_sheet(foe, unread), **foe.model_dump(include=_PLACING)) for foe in table.foes]
    return ScenePlan(foes=foes, **table.model_dump(exclude={"kind", "foes"}))


def _sheet(table: SheetTable, unread: list[str]) -> Sheet:
    sheet = Sheet(**table.model_dump(include=set(Sheet.model_fields) - {"count"}), count=str(table.count))
    if table.traits and table.powers:
        raise Refusal(f"{sheet.name} has both traits and powers. Keep one of the two.")
    sheet.powers = table.powers or table.traits
    if table.die is not None and table.dice:
        raise Refusal(f"{sheet.name} has both die and dice. Keep one of the two.")
    if table.die is not None:
        sheet.dice = [table.die]
    elif sheet.count:
        raise Refusal(f'{sheet.name} has a count but no die. Add one, like die = "d8".')
    for name, kinds in _USED_BY.items():
        if getattr(sheet, name) and sheet.kind not in kinds:
            unread.append(f"{sheet.name} is of the kind {sheet.kind}, so {name} won't be used.")
    return sheet


def write_sheet(sheet: Sheet) -> str:
    return format_toml(_table_of(sheet))


def write_scene(plan: ScenePlan) -> str:
    foes = [
        _table_of(each.sheet) | each.model_dump(include=_PLACING, exclude_defaults=True) for each in plan.foes
    ]
    rest = plan.model_dump(mode="json", exclude={"foes", "played"}, exclude_defaults=True)
    return format_toml({"kind": "scene", **rest} | ({"foes": foes} if foes else {}))


def _table_of(sheet: Sheet) -> dict[str, Any]:
    table = SheetTable(**sheet.model_dump())
    if sheet.kind == "environment":
        table.traits, table.powers = table.powers, {}
    if len(set(sheet.dice)) == 1:
        table.die, table.count, table.dice = sheet.dice[0], sheet.count or len(sheet.dice), []
    return _filled(table.model_dump(mode="json"))


def _filled(table: dict[str, Any]) -> dict[str, Any]:
    """The table without its empty fields, which would only clutter the file."""
    return {
        key: [_filled(item) if isinstance(item, dict) else item for item in value]
        if isinstance(value, list)
        else value
        for key, value in table.items()
        if value
    }
