"""The ways in which the first line of an ability, and the heading of a zone, are written."""

import re
from typing import NamedTuple, cast

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.sentinel.model.sheet import ZONES, Zone
from longbox_rules.sentinel.sheets.lines import Line, is_title, undecorated

# Taking damage is the price of a reaction, and no action.
ACTION_OPENER = r"(?i:attack|boost|hinder|defend|overcome|recover|use|take(?! [0-9])|make|choose|create)\b"
_OTHER_OPENER = r"(?:(?i:when|whenever)|After|If|At|While|Once|Reduce|Remove|Roll|You|Your|As|On)\b"
OPENER = rf"(?:{ACTION_OPENER}|{_OTHER_OPENER})"
GAP = r"(?: ?[:|] ?| (?:[-–—=]|--) |[–—])"
COLUMN_TITLES = re.compile(
    r"(?:(?:icon|name|type|zone|colou?r|(?:game )?text|effect|description|abilit(?:y|ies))\b[ |:,;]*){2,8}"
    r"|(?-i:ICON|NAME|TYPE|GAME TEXT|Icon|Name|Type|Game Text)",
    re.IGNORECASE,
)
OUT_HEADING = re.compile(rf"out(?: ability| zone)?(?: ?\([^()]*\))?(?:{GAP}(?P<text>.*))?", re.IGNORECASE)

_TYPE = r"(?i:action|reaction|inherent|[ari])"
_ZONE = r"(?i:green|yellow|red)"
_TAG = rf"(?:{_TYPE}|{_ZONE})\b"
_BRACKETS = rf"(?: ?[(\[]{_TAG}(?:[,/ -]+{_TAG})?[)\]]){{1,2}}"
_NAME = r"(?P<name>.{1,100}?)"
_TEXT = r"(?:[ :|.–—]|-(?![0-9]))*(?P<text>.*)"
_LETTER = r"(?P<tags>[ARI]|(?i:action|reaction|inherent))"

_AS_PREFILLED = re.compile(rf"{_NAME} \((?P<tags>[ARI](?:, {_ZONE})?)\):(?P<text>.*)")
_TAGGED = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<tags>{_BRACKETS})[ :–—-]*{_NAME}(?P<more>{_BRACKETS})?(?:{GAP}(?P<text>.*))?",
        rf"{_NAME}[ :–—-]{{0,3}}(?P<tags>{_BRACKETS}){_TEXT}",
        rf"{_NAME}{GAP}(?:(?P<more>{_ZONE})(?:{GAP}|,? ))?(?P<tags>{_TYPE})(?:{GAP}(?P<text>.*))?",
        rf"(?P<tags>{_TYPE}){GAP}{_NAME}(?:{GAP}(?P<text>.*))?",
        rf'"?{_NAME}"?[,;] ?{_LETTER}(?:[,;] ?(?P<more>{_ZONE}))?[,;:] ?"?(?P<text>.*?)"?',
        rf"{_NAME}{GAP}(?P<text>.+?) ?(?P<tags>{_BRACKETS})",
    )
]
# With only spaces between its columns, a row can be told by the capitals of its name and its text.
_SPACED = re.compile(
    r"(?P<name>.{1,60}?) (?P<tags>[ARI])(?! (?:[A-Z]\S* ){1,3}[ARI](?: [A-Z]|$))"
    r"(?: (?P<text>[A-Z]\S*(?: [^A-Z].*|\.|(?: \S+){3,})))?"
)
_NAMED = re.compile(rf"(?P<name>.{{1,{NAME_LENGTH}}}?){GAP}(?P<text>.+)")
_NAMED_WITH_A_STOP = re.compile(rf"(?P<name>[^:]{{1,{NAME_LENGTH}}}?)\. (?P<text>{ACTION_OPENER}.+)")
_CLAUSE = re.compile(
    r"(?i:(?:then |also )?(?:choose|pick|do)(?: (?:one|two|either|any)\b.*)?"
    r"|either|then|also|or|and|otherwise|notes?|special|example|cost|limit)$"
    r"|(?i:if|when|whenever|on|for|then|also) (?:a|an|each|you|your|the) [^A-Z]"
    r"|(?i:if|when|on) (?:doubles|success|failure)$|.*[a-z]{4}\. "
    r"|(?:Then |Also )?(?:Attack|Boost|Hinder|Defend) [a-z]{4}"
)
_ZONE_HEADING = re.compile(
    rf"(?:(?:abilities|zone|status)\W+)?(?P<zone>{_ZONE})"
    r"(?P<details>(?:\W{1,5}(?:zone|abilit(?:y|ies)|status|die|health|hp|to|d ?[0-9]+|[0-9]+)\b){0,8}[)\]]?)"
    rf"(?:{GAP}(?P<rest>.+))?",
    re.IGNORECASE,
)
_TAGS_ALONE = re.compile(
    rf"(?i:type ?: ?)?[(\[]?((?:{_ZONE}[,/ ]+)?(?:[ARI]|Action|Reaction|Inherent)(?:[,/ ]+{_ZONE})?)[)\]]?"
    rf"|(?i:type ?: ?({_TYPE})|zone ?: ?({_ZONE}))"
)
_ICON = re.compile(r"(?:attack|overcome|boost|hinder|defend|recover|[\W0-9])*", re.IGNORECASE)


class Start(NamedTuple):
    name: str
    text: str = ""
    type: str = ""
    zone: Zone | None = None


class ZoneHeading(NamedTuple):
    zone: Zone
    details: str  # such as its status die, or its range of Health
    rest: str  # an ability on the same line


def zone_heading(line: Line) -> ZoneHeading | None:
    """`Yellow`, `YELLOW ZONE (22-12)`, `[Yellow]`, `--- Yellow (d8) ---`, or `Yellow:` before an ability."""
    found = _ZONE_HEADING.fullmatch(undecorated(line.text))
    if found is None:
        return None
    rest = line.text[line.text.index(found["rest"]) :] if found["rest"] else ""
    if rest and not (_NAMED.fullmatch(rest) or _tagged(rest, fresh=True)):
        return None
    return ZoneHeading(cast(Zone, found["zone"].lower()), found["details"], rest)


def tags_alone(text: str) -> str:
    """The type or zone on a line that has nothing else."""
    found = _TAGS_ALONE.fullmatch(text)
    return next(filter(None, found.groups())) if found else ""


def is_clause(name: str) -> bool:
    """Words before a colon that belong to a text, such as `Choose one`."""
    return bool(_CLAUSE.match(name))


def typed_start(line: Line, *, fresh: bool) -> Start | None:
    """A first line that states the type or zone. `fresh`: the line above may have ended its text."""
    if (found := _AS_PREFILLED.fullmatch(line.text)) and not re.match(rf"{_ZONE}: ", line.text):
        return _start(found)
    if row := _row(line):
        return row
    if zone_heading(line):
        return None
    start = _tagged(line.text, fresh=fresh) or (_spaced(line) if fresh else None)
    if start and not start.text and line.lead and line.lead in start.name:
        name, _, text = start.name.partition(line.lead)
        return start._replace(name=name + line.lead, text=text)
    return start


def _tagged(text: str, *, fresh: bool) -> Start | None:
    for pattern in _TAGGED:
        found = pattern.fullmatch(text)
        if found and (fresh or is_title(found["name"])) and not re.search(r": .* [a-z]", found["name"]):
            return _start(found)
    return None


def _spaced(line: Line) -> Start | None:
    """`Undertow A Attack using Water`, but not `Take A Bow: Boost yourself`."""
    found, named = _SPACED.fullmatch(line.text), untyped_start(line)
    if found is None or (named and is_title(named.name)):
        return None
    name = found["name"]
    return _start(found) if is_title(name) and not name.endswith(".") and not re.search(GAP, name) else None


def _start(found: re.Match[str]) -> Start:
    parts = found.groupdict("")
    return _with_tags(Start(parts["name"], parts["text"]), f"{parts['tags']} {parts.get('more', '')}")


def _with_tags(start: Start, tags: str) -> Start:
    for word in re.findall(r"[a-z]+", tags.lower()):
        start = start._replace(zone=word) if word in ZONES else start._replace(type=word[0].upper())
    return start


def _row(line: Line) -> Start | None:
    """A table's row, with its columns in any order."""
    cells = list(filter(None, line.cells))
    tags = [cell for cell in cells if re.fullmatch(rf"[(\[]?{_TAG}[)\]]?", cell)]
    words = [cell for cell in cells if cell not in tags]
    if len(words) > 2 and _ICON.fullmatch(words[0]):
        del words[0]
    if not tags or not words or _ZONE_HEADING.fullmatch(" ".join(cells)):
        return None
    return _with_tags(Start(words[0], " ".join(words[1:])), " ".join(tags))


def untyped_start(line: Line) -> Start | None:
    """What may be a name and a text on one line."""
    cells = list(filter(None, line.cells))
    if len(cells) > 1:
        return Start(cells[0].rstrip(":"), " ".join(cells[1:]))
    rest = line.text.removeprefix(line.lead).lstrip(" :.–—-")
    if line.lead and rest[:1].isupper():
        return Start(line.lead.rstrip(" :.–—-"), rest)
    found = _NAMED.fullmatch(line.text)
    if not found and (found := _NAMED_WITH_A_STOP.fullmatch(line.text)):
        return Start(found["name"], found["text"]) if line.stands_out and is_title(found["name"]) else None
    return Start(found["name"], found["text"]) if found and len(found["name"].split()) <= 9 else None
