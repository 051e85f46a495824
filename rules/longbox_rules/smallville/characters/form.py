"""A whole sheet as the five boxes of one form, with a trait on each line: `Truth d10: Ask twice`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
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
    VALUES,
    Asset,
    Drive,
    Resource,
    Sheet,
    Trait,
    one_line,
    rated_text,
)
from longbox_rules.smallville.stored.character import name_of

ASSET_KINDS, RESOURCE_KINDS = ("distinction", "ability", "gear", "heritage"), ("extra", "location")

_DIE = r"\(?\b(?:[0-9] ?)?d ?[0-9]+\b\)?"
_RATING = rf"[\s:=–—-]*(?P<die>{_DIE})(?P<rest>.*)"
_NEXT_ENTRY = re.compile(rf"[,;] *(?=[^,;:]{{1,60}}?{_DIE})", re.IGNORECASE)
# A text may speak of dice, so only a die with its own colon, or a bare name and die, begins another trait.
_ENTRY_AFTER_TEXT = re.compile(
    rf"[,;] *(?=[^,;:]{{1,60}}?:? {_DIE}(?: \w+)?:|(?:[A-Z]\w*:? ){{1,3}}{_DIE} *(?:[,;]|$))"
)
_BULLET = re.compile(r"^(?:[-*•·–]|[0-9]+[.)]) +")
_VALUE_THEN_TEXT = re.compile(rf"^({'|'.join(VALUES)}) +(?!{_DIE})(?=[a-z])", re.IGNORECASE | re.MULTILINE)
_PUNCTUATION = " :=,;.–—-"
_WRAPPED = re.compile(r"[\"“”]([^\"“”]*)[\"“”]|\(([^()]*)\)")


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


def _written(traits: Iterable[Trait]) -> dict[str, _Line]:
    """Each one's line in the form, and what that says."""
    lines = {}
    for trait in traits:
        match trait:
            case Asset(kind=kind, notes=text) | Resource(kind=kind, specialties=text):
                line = _Line(trait.name, trait.die, kind, text)
            case _:
                line = _Line(trait.name, trait.die, "", cast(Drive, trait).statement)
        lines[f"{rated_text(trait)} {line.kind}".strip() + f": {line.text}" * bool(line.text)] = line
    return lines


def form_of(sheet: Sheet) -> SheetForm:
    return SheetForm(
        name=f"{sheet.name}\n{sheet.about}".strip(),
        values="\n".join(_written(sheet.values)),
        relationships="\n".join(_written(sheet.relationships)),
        assets="\n".join(_written(sheet.assets)),
        resources="\n".join(_written(sheet.resources)),
    )


def sheet_of(form: SheetForm, old: Sheet | None = None) -> Sheet:
    """An Asset that the `old` sheet has keeps its triggers."""
    name, _, about = form.name.strip().partition("\n")
    sheet = Sheet(name=clean_name(name), about=one_line(about, "A description"))
    before = old or sheet.model_copy(deep=True)
    named = []
    for line in _lines(_VALUE_THEN_TEXT.sub(r"\1: ", form.values), before.values):
        value = find(line.name, sheet.values, "Value", name_of)
        if value.name in named:
            raise Refusal(f"{value.name} is given twice. Name each Value once.")
        named.append(value.name)
        value.die, value.statement = line.die, line.text
    for line in _lines(form.relationships, before.relationships):
        add_to_sheet(sheet, "relationship", line.name, line.die, line.text)
    for line in _lines(form.assets, before.assets, ASSET_KINDS):
        _add_asset(sheet, line, before.trait_called(line.name))
    for line in _lines(form.resources, before.resources, RESOURCE_KINDS):
        had = before.trait_called(line.name)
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


def sentences_as_names(sheet: Sheet, old: Sheet | None) -> list[str]:
    """New Relationships such as `Theo is trouble d8`: printed sheets put the name inside the statement."""
    new = [each for each in sheet.relationships if not (old and old.trait_called(each.name))]
    return [each.name for each in new if not each.statement and _is_like_a_sentence(each.name.split())]


def _is_like_a_sentence(words: list[str]) -> bool:
    if words[0].lower() in ("the", "a", "an", "my", "our"):
        return len(words) > 4
    return len(words) > 2 and any(word.islower() for word in words[1:])


def _lines(typed: str, old: Sequence[Trait], kinds: tuple[str, ...] = ()) -> list[_Line]:
    """An `old` trait's name, and its line if that is unchanged, are taken whole whatever they hold."""
    lines = [
        _BULLET.sub("", " ".join(each.split())) for each in unicodedata.normalize("NFC", typed).splitlines()
    ]
    if len(lines := list(filter(None, lines))) > MOST_TRAITS:
        raise Refusal(f"A sheet can have at most {MOST_TRAITS} traits.")
    unchanged, names = _written(old), [each.name for each in old]
    return [
        entry
        for line in lines
        for entry in ([unchanged[line]] if line in unchanged else _entries(line, names, kinds))
    ]


def _entries(line: str, names: list[str], kinds: tuple[str, ...]) -> list[_Line]:
    """A line may list several traits."""
    known = "|".join(map(re.escape, names)) or "(?!)"
    found = re.fullmatch(rf"(?P<name>(?P<known>{known})(?= {_DIE})|.*?){_RATING}", line, re.IGNORECASE)
    if found is None:
        return [_Line(*rated(each, pair=kinds == RESOURCE_KINDS), "", "") for each in line.split(",")]
    name, rest, kind, early_text = found["name"], found["rest"], "", ""
    marked = "|".join(kinds) or "(?!)"
    if after := re.match(rf"[ ,]*\(?({marked})\b\)?", rest, re.IGNORECASE):
        kind, rest = after[1].lower(), rest[after.end() :]
    elif before := re.search(rf" \(({marked})\)$|^({marked}): ", name, re.IGNORECASE):
        kind, name = (before[1] or before[2]).lower(), name.replace(before[0], "")
    if not found["known"]:
        name, early_text = _name_and_text(name.strip(_PUNCTUATION), is_asset=kinds == ASSET_KINDS)
    if not name:
        raise Refusal(f"I can't read {quoted(line)}. Give a name and then its die, like Duty d8.")
    rest, others = _text_and_others(line, rest)
    text = one_line(" ".join(filter(None, map(_unwrapped, (early_text, rest)))))
    entry = _Line(name, rating(found["die"].strip("()"), pair=kinds == RESOURCE_KINDS), kind, text)
    return [entry, *(_entries(others, names, kinds) if others else [])]


def _name_and_text(typed: str, *, is_asset: bool) -> tuple[str, str]:
    """Of what comes before the die. An Asset's brackets name its entry in the catalogue."""
    mark = re.search(r": | [–—-]+ | (?=[\"“].*[\"”]$)" + r"| (?=\(.*\)$)" * (not is_asset), typed)
    return (typed[: mark.start()].strip(), typed[mark.end() :]) if mark else (typed, "")


def _text_and_others(line: str, rest: str) -> tuple[str, str]:
    """Of what follows a die: its own text, and the line's further traits."""
    has_colon, again = rest.lstrip().startswith(":"), re.search(_DIE, rest, re.IGNORECASE)
    text, others = [*(_ENTRY_AFTER_TEXT if has_colon else _NEXT_ENTRY).split(rest, 1), ""][:2]
    if again and not (has_colon or others):
        if len(rest[: again.start()].strip(_PUNCTUATION).removeprefix("and ").split()) > 2:
            raise Refusal(
                f"{quoted(line)} has two dice. Give each trait a line, with a colon before its text."
            )
        text, others = "", rest
    return text, others.strip(_PUNCTUATION + "/|").removeprefix("and ")


def _unwrapped(typed: str) -> str:
    text = typed.lstrip(_PUNCTUATION).strip()
    return inside[1] or inside[2] or "" if (inside := _WRAPPED.fullmatch(text)) else text
