"""A whole sheet as people paste it, and the text that prefills its form."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from longbox_rules.core.english import quoted
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ZONES, Ability, Kind, Sheet, Zone
from longbox_rules.sentinel.sheets import pasted
from longbox_rules.sentinel.sheets.ability_starts import zone_heading
from longbox_rules.sentinel.sheets.checks import DETAILS
from longbox_rules.sentinel.sheets.labels import label_of, split_parts
from longbox_rules.sentinel.sheets.lines import Line, lines_of, one_line, text_of, undecorated
from longbox_rules.sentinel.sheets.pasted_abilities import abilities_text, is_out, read_abilities
from longbox_rules.sentinel.sheets.pasted_forms import forms_text, read_forms
from longbox_rules.sentinel.sheets.pasted_prose import (
    principles_text,
    read_principles,
    read_twists,
    twists_text,
)

KINDS: tuple[Kind, ...] = ("hero", "villain", "lieutenant", "minion", "environment", "extra")

_RANGE = re.compile(r"\(?([0-9]{1,3}) ?(?:[-–—]|to) ?[0-9]{1,3}\)?")
_LISTS: dict[str, Callable[[str], Any]] = {
    "powers": pasted.read_traits,
    "qualities": lambda text: pasted.read_traits(text, "qualities"),
    "principles": read_principles,
    "forms": read_forms,
    "collections": pasted.read_titles,
    "back_issues": pasted.read_titles,
    "bonuses": pasted.read_bonuses,
}


def read_sheet(text: str, doubts: list[str], kind: Kind = "hero", name: str = "") -> Sheet:
    """`kind` and `name` are for a text that gives none. `doubts` gets all that could be read another way."""
    stated = (label[1] for line in lines_of(text) if (label := label_of(line)) and label[0] == "kind")
    kind = find(next(stated, "") or kind, KINDS, "kind of sheet")
    parts = read_parts(text, kind, doubts)
    if not parts.setdefault("name", name):
        raise Refusal("I can't find the name. Put it on the first line, like Name: Tidewright.")
    return Sheet(kind=kind, **parts)


def read_parts(
    text: str, kind: Kind, doubts: list[str], start: str = "", zone: Zone = "green"
) -> dict[str, Any]:
    """The fields of a Sheet that the text has. It begins in the part `start`, and in that `zone`."""
    lines = split_parts(text, kind, doubts, start)
    parts = {part: read(text_of(lines[part])) for part, read in _LISTS.items() if part in lines}
    parts |= {part: _value(part, lines[part], doubts) for part in (*DETAILS, "name") if part in lines}
    if "portrait" in lines:
        parts["portrait"] = re.sub(r"(?i)^.*?(?=http)", "", lines["portrait"][0].raw).strip(" |*")
    if "notes" in lines:
        parts["notes"] = re.sub(r"(?m)^> ?", "", text_of(lines["notes"]))
    if "twists" in lines:
        parts["twists"] = read_twists(text_of(lines["twists"]), zone)
    for part in {"abilities", "upgrades"} & set(lines):
        parts[part] = read_abilities(
            text_of(lines[part]), zone, doubts, have_types=kind not in ("minion", "lieutenant")
        )
    if kind == "hero":
        parts |= _out(parts.get("abilities", []))
        parts |= _from_zone_headings(lines.get("abilities", []))
    parts |= _status(lines.get("status", []), kind, parts.get("status", {}), doubts)
    parts |= _health(lines.get("health") or lines.get("current_health", []), doubts)
    return parts | _group(lines)


def _value(part: str, lines: list[Line], doubts: list[str]) -> str:
    first, *others = (line.text for line in lines)
    doubts += [
        f"The {part.replace('_', ' ')} is given twice, so I left out {quoted(each)}." for each in others
    ]
    return undecorated(first) if part == "name" and re.match(r"[-=~]{2}", first) else first


def _out(abilities: list[Ability]) -> dict[str, Any]:
    outs = list(filter(is_out, abilities))
    if len(outs) > 1:
        raise Refusal("There are two Out abilities. Keep one.")
    return (
        {"out": outs[0].text, "abilities": [each for each in abilities if not is_out(each)]} if outs else {}
    )


def _from_zone_headings(lines: list[Line]) -> dict[str, Any]:
    """`Green (d6, 30-23)` also gives a status die, and the most Health."""
    parts: dict[str, Any] = {}
    for heading in filter(None, map(zone_heading, lines)):
        if die := re.search(r"(?i)\bd ?[0-9]+", heading.details):
            parts.setdefault("status", {})[heading.zone] = pasted.read_die(die[0], "A status die")
        if heading.zone == "green" and (span := _RANGE.search(heading.details)):
            parts["health"] = max(map(int, re.findall(r"[0-9]+", span[0])))
    return parts


def _status(lines: list[Line], kind: Kind, in_headings: dict[Zone, int], doubts: list[str]) -> dict[str, Any]:
    if kind != "hero":
        # `Status: Heroes with Penalties` is the title of a table.
        titled = bool(lines) and not pasted.has_a_die(lines[0].text) and not lines[0].text[-1].isdigit()
        if re.fullmatch(
            r"(?i)(?:\W*(?:green|yellow|red)\W+d[0-9]+){3}", " ".join(each.text for each in lines)
        ):
            return {"status": pasted.read_status(text_of(lines))}
        return {"statuses": pasted.read_statuses(text_of(lines[titled:]))} if lines else {}
    text = text_of(line for line in lines if re.search(r"[0-9]", line.text))
    status = pasted.read_status(text if re.fullmatch(r"[-0-9 ]+", text) else _RANGE.sub("", text))
    for zone, size in in_headings.items():
        if status.setdefault(zone, size) != size:
            doubts.append(
                f"The {zone.title()} status die is both d{status[zone]} and d{size}. I took the first."
            )
    return {"status": status} if status else {}


def _health(lines: list[Line], doubts: list[str]) -> dict[str, Any]:
    """The greatest number, so that `12/30` and `30-23, 22-12, 11-1` both give the maximum."""
    text = " ".join(line.text for line in lines)
    if not text:
        return {}
    numbers = re.findall(r"(?<![dD0-9])[0-9]{1,9}", text)
    if not numbers:
        raise Refusal(f"Health must be a whole number, such as 30, not {quoted(text)}.")
    health = max(map(int, numbers))
    if re.search(r"[+×*]|[0-9][.,][0-9]|[0-9] ?[xH]|^-", text):
        doubts.append(f"I took Health {quoted(text)} as {health}.")
    return {"health": health}


def _group(lines: dict[str, list[Line]]) -> dict[str, Any]:
    dice, count = (" ".join(line.text for line in lines.get(part, [])) for part in ("dice", "count"))
    return {part: value for part, value in (("dice", pasted.read_group(dice)), ("count", count)) if value}


def sheet_text(sheet: Sheet) -> str:
    """The sheet as `read_sheet` reads it back. A hero's empty parts keep their labels, to be filled in."""
    hero = sheet.kind == "hero"
    values = {
        "Name": sheet.name,
        "Kind": "" if hero else sheet.kind,
        **{detail.replace("_", " ").capitalize(): getattr(sheet, detail) for detail in DETAILS},
        "Portrait": sheet.portrait,
        "Health": sheet.health,
        "Dice": pasted.group_text(sheet.dice),
        "Count": sheet.count,
        "Bonuses": pasted.bonuses_text(sheet.bonuses),
    }
    blocks = ["\n".join(f"{label}: {value}" for label, value in values.items() if value)]
    blocks += [
        f"{label}:\n{text}".strip() for label, text, always in _blocks(sheet) if text or (hero and always)
    ]
    return "\n\n".join(blocks)


def _blocks(sheet: Sheet) -> Iterator[tuple[str, str, bool]]:
    yield "Status", pasted.status_text(sheet.status) or pasted.traits_text(sheet.statuses), True
    yield "Traits" if sheet.kind == "environment" else "Powers", pasted.traits_text(sheet.powers), True
    yield "Qualities", pasted.traits_text(sheet.qualities), True
    yield "Principles", principles_text(sheet.principles), True
    yield "Forms", forms_text(sheet.forms), False
    if sheet.kind == "hero":
        for zone in ZONES:
            abilities = [each for each in sheet.abilities if each.zone == zone]
            yield f"{zone.title()} abilities", abilities_text(abilities, zone), True
    else:
        yield "Abilities", abilities_text(sheet.abilities), False
    yield "Out", one_line(sheet.out), True
    yield "Upgrades", abilities_text(sheet.upgrades), False
    yield "Twists", twists_text(sheet.twists), False
    yield "Collections", "\n".join(sheet.collections), False
    yield "Back issues", "\n".join(sheet.back_issues), False
    yield "Notes", "\n".join(f"> {line}".strip() for line in sheet.notes.splitlines()), False
