"""A whole sheet as the five boxes of one form, with a trait on each line: `Truth d10: Ask twice`."""

import re
import unicodedata
from typing import NamedTuple, cast

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.model import Model
from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.catalogue import connected_to, entry_of, without_source
from longbox_rules.smallville.characters.traits import TraitKind, add_to_sheet
from longbox_rules.smallville.sheets.ratings import rated, rating
from longbox_rules.smallville.sheets.sheet import (
    MOST_TRAITS,
    Asset,
    Resource,
    Sheet,
    Trait,
    one_line,
    rated_text,
)
from longbox_rules.smallville.stored.character import name_of

ASSET_KINDS, RESOURCE_KINDS = ("distinction", "ability", "gear", "heritage"), ("extra", "location")

_DIE = r"\(?\b(?:[0-9] ?)?d ?[0-9]+\b\)?"
_LINE = re.compile(rf"(?P<name>.*?)[\s:=–—-]*(?P<die>{_DIE})(?P<rest>.*)", re.IGNORECASE)
_NEXT_ENTRY = re.compile(rf"[,;] *(?=[^,;:]{{1,60}}?{_DIE})", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•·–]|[0-9]+[.)]) +")
_PUNCTUATION = " :=,;.–—-"
_QUOTED = re.compile(r"[\"“”]([^\"“”]*)[\"“”]")


class SheetForm(Model):
    name: str = ""  # what follows its first line describes the character
    values: str = ""
    relationships: str = ""
    assets: str = ""
    resources: str = ""


class _Line(NamedTuple):
    name: str
    die: int
    kind: str
    text: str


def form_of(sheet: Sheet) -> SheetForm:
    def line(trait: Trait, kind: str, text: str) -> str:
        return f"{rated_text(trait)} {kind}".strip() + (f": {text}" if text else "")

    return SheetForm(
        name=f"{sheet.name}\n{sheet.about}".strip(),
        values="\n".join(line(each, "", each.statement) for each in sheet.values),
        relationships="\n".join(line(each, "", each.statement) for each in sheet.relationships),
        assets="\n".join(line(each, each.kind, each.notes) for each in sheet.assets),
        resources="\n".join(line(each, each.kind, each.specialties) for each in sheet.resources),
    )


def sheet_of(form: SheetForm, old: Sheet | None = None) -> Sheet:
    """An Asset that the `old` sheet has keeps its triggers."""
    name, _, about = form.name.strip().partition("\n")
    sheet = Sheet(name=clean_name(name), about=one_line(about, "A description"))
    named = []
    for line in _lines(form.values):
        value = find(line.name, sheet.values, "Value", name_of)
        if value.name in named:
            raise Refusal(f"{value.name} is given twice. Name each Value once.")
        named.append(value.name)
        value.die, value.statement = line.die, line.text
    for line in _lines(form.relationships):
        add_to_sheet(sheet, "relationship", line.name, line.die, line.text)
    for line in _lines(form.assets, ASSET_KINDS):
        _add_asset(sheet, line, old.trait_called(line.name) if old else None)
    for line in _lines(form.resources, RESOURCE_KINDS):
        had = old.trait_called(line.name) if old else None
        kind = line.kind or (had.kind if isinstance(had, Resource) else _ask_kind(line, RESOURCE_KINDS))
        add_to_sheet(sheet, cast(TraitKind, kind), line.name, line.die, line.text)
    _link_heritages(sheet.assets)
    return sheet


def _ask_kind(line: _Line, kinds: tuple[str, ...]) -> str:
    raise Refusal(f"Say after its die what {quoted(line.name)} is: {listed(kinds, 'or')}.")


def _add_asset(sheet: Sheet, line: _Line, had: Trait | None) -> None:
    known = had if isinstance(had, Asset) else without_source(line.name)[1]
    kind = line.kind.replace("heritage", "distinction") or (
        known.kind if known else _ask_kind(line, ASSET_KINDS[:3])
    )
    asset = add_to_sheet(sheet, cast(TraitKind, kind), line.name, line.die, line.text)
    if isinstance(had, Asset):
        sheet.assets[-1] = had.model_copy(
            update={"name": asset.name, "die": line.die, "kind": kind, "notes": line.text}
        )


def _link_heritages(assets: list[Asset]) -> None:
    """In whatever order they were typed."""
    distinctions = [each for each in assets if each.kind == "distinction"]
    for asset in (each for each in assets if each.kind == "ability"):
        entry = entry_of(asset)
        kept = [each for each in distinctions if fold(each.name) == fold(asset.heritage)]
        linked = kept or [each for each in distinctions if entry and entry.name in connected_to(each)]
        asset.heritage = linked[0].name if linked else ""


def _lines(typed: str, kinds: tuple[str, ...] = ()) -> list[_Line]:
    lines = [
        _BULLET.sub("", " ".join(each.split())) for each in unicodedata.normalize("NFC", typed).splitlines()
    ]
    if len(lines := list(filter(None, lines))) > MOST_TRAITS:
        raise Refusal(f"A sheet can have at most {MOST_TRAITS} traits.")
    return [entry for line in lines for entry in _entries(line, kinds)]


def _entries(line: str, kinds: tuple[str, ...]) -> list[_Line]:
    """A line may list several traits, so long as a colon has not begun the first one's text."""
    found = _LINE.fullmatch(line)
    if found is None:
        return [_Line(*rated(each, pair=kinds == RESOURCE_KINDS), "", "") for each in line.split(",")]
    name, rest, kind = found["name"].strip(_PUNCTUATION), found["rest"], ""
    if not name:
        raise Refusal(f"I can't read {quoted(line)}. Give a name and then its die, like Duty d8.")
    marked = "|".join(kinds) or "(?!)"
    if after := re.match(rf"[ ,]*\(?({marked})\b\)?", rest, re.IGNORECASE):
        kind, rest = after[1].lower(), rest[after.end() :]
    elif before := re.search(rf" \(({marked})\)$", name, re.IGNORECASE):
        kind, name = before[1].lower(), name[: before.start()]
    more: list[_Line] = []
    if not rest.lstrip().startswith(":") and (again := re.search(_DIE, rest, re.IGNORECASE)):
        rest, others = [*_NEXT_ENTRY.split(rest, 1), ""][:2]
        if not others and len(rest[: again.start()].strip(_PUNCTUATION).removeprefix("and ").split()) > 2:
            raise Refusal(
                f"{quoted(line)} has two dice. Give each trait a line, with a colon before its text."
            )
        rest, others = (rest, others) if others else ("", rest)
        more = _entries(others.strip(_PUNCTUATION).removeprefix("and "), kinds)
    text = rest.lstrip(_PUNCTUATION).strip()
    text = one_line(inside[1] if (inside := _QUOTED.fullmatch(text)) else text)
    return [_Line(name, rating(found["die"].strip("()"), pair=kinds == RESOURCE_KINDS), kind, text), *more]
