"""Abilities, principles and twists as people paste them into a form, and the text that prefills it."""

import re
from collections.abc import Iterable
from typing import Literal, cast

from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Ability, EnvironmentTwist, Principle, Severity, Zone
from longbox_rules.sentinel.sheets.pasted import pasted_lines

AbilityType = Literal["A", "R", "I"]

_ACTION_OPENER = r"(?i:attack|boost|hinder|defend|overcome|recover|use|take|make|choose|create)\b"
_OPENER = rf"(?:{_ACTION_OPENER}|(?:When|Whenever|After|If|At|While|Once|Reduce|Remove|You|Your|As|On)\b)"
# A line that starts with one of these and then has a colon is part of a text, and not a name.
_NOT_A_NAME = r"(?!(?i:choose|pick|either|then|also|if|when|on|or|and|note|special|do|otherwise|for)\b)"

_NAME = r"(?P<name>.{1,100}?)"
_SHORT_NAME = rf"{_NOT_A_NAME}(?P<name>[^ .:]{{1,40}}(?: [^ .:]{{1,40}}){{0,5}}?)"
_TYPE = r"(?P<type>(?i:action|reaction|inherent|[ari]))"
_ZONE = r"(?P<zone>(?i:green|yellow|red))"
_SEVERITY = r"(?P<severity>(?i:minor|major))(?i: twists?)?"
_GAP = r"(?: ?[:|] ?| [-–—] |[–—])"
_TEXT = r"(?:[ :|.–—]|-(?![0-9]))*(?P<text>.*)"

# The first line of an ability, in each way that it is written.
_ABILITY_STARTS = [
    re.compile(pattern)
    for pattern in (
        rf"{_NAME} \({_TYPE}(?:, {_ZONE})?\):(?P<text>.*)",
        rf"[(\[]{_TYPE}[)\]] ?{_NAME}(?:{_GAP}(?P<text>.*))?",
        rf"{_NAME}[ :–—-]*[(\[]{_TYPE}(?:[,/ ]+{_ZONE})?[)\]]{_TEXT}",
        rf"{_NAME} ?[(\[]{_ZONE}[,/ ]+{_TYPE}[)\]]{_TEXT}",
        rf"{_NAME}{_GAP}{_TYPE}(?:{_GAP}(?P<text>.*))?",
        rf"{_TYPE}{_GAP}{_NAME}{_GAP}(?P<text>.*)",
    )
]
# These could also be the middle of a text, so they count only where the last sentence has ended.
_LOOSE_ABILITY_STARTS = [
    re.compile(rf"{_SHORT_NAME} (?P<type>[ARI])(?: (?P<text>{_OPENER}.*))?"),
    re.compile(rf"{_SHORT_NAME}{_GAP}(?P<text>.+)"),
]
_TWIST_STARTS = [
    re.compile(pattern)
    for pattern in (
        rf"{_NAME} \((?:{_ZONE}, )?{_SEVERITY}\):(?P<text>.*)",
        rf"{_NAME} ?[(\[](?:{_ZONE}[,/ ]+)?{_SEVERITY}[)\]]{_TEXT}",
        rf"{_NAME} ?[(\[]{_SEVERITY}[,/ ]+{_ZONE}[)\]]{_TEXT}",
        rf"(?:{_ZONE} )?{_SEVERITY}{_GAP}{_NAME}(?:{_GAP}(?P<text>.*))?",
    )
]
_LOOSE_TWIST_STARTS = _LOOSE_ABILITY_STARTS[1:]

_ABILITY_HEADING = re.compile(rf"{_ZONE}(?i: zone)?(?i: abilities)?:?")
_TWIST_HEADING = re.compile(rf"(?=.)(?:{_ZONE}(?i: zone)?(?i: twists)?)?[ ,:-]*(?:{_SEVERITY})?:?")
_COLUMN_TITLES = re.compile(r"(?:(?:icon|name|type|game text|abilities|upgrades)\b[ |:]*)+", re.IGNORECASE)
_ABILITY_EXTRA = re.compile(r"(read as|form) ?: ?(.*)", re.IGNORECASE)
_NAMED_PRINCIPLE = re.compile(r"(?:name|principle) ?: ?(.+)", re.IGNORECASE)
_PRINCIPLE_LABEL = re.compile(
    r"\b((?:during )?role-?playing|minor twist|major twist|^minor|^major)(?: ?:| [-–—]|$)", re.IGNORECASE
)


def one_line(text: str) -> str:
    return " ".join(text.split())


def read_prose(text: str) -> str:
    """One paragraph, however many lines it was broken over."""
    return one_line(" ".join(pasted_lines(text)))


def read_abilities(text: str, zone: Zone = "green") -> list[Ability]:
    """Read `Undertow (A): Attack using Water.` and its like. A heading such as `Yellow` changes the zone."""
    abilities: list[Ability] = []
    lines = _with_cells_joined(line for line in pasted_lines(text) if not _COLUMN_TITLES.fullmatch(line))
    part, so_far = "text", ""
    for number, line in enumerate(lines):
        fresh = number == 0 or not lines[number - 1] or not abilities or _has_ended(so_far)
        if not line:
            continue
        if (heading := _ABILITY_HEADING.fullmatch(line)) and (fresh or line.endswith(":")):
            zone = cast(Zone, heading["zone"].lower())
            lines[number] = ""
            continue
        if abilities and (extra := _ABILITY_EXTRA.fullmatch(line)):
            part, so_far = "form" if extra[1].lower() == "form" else "reading", extra[2]
        elif start := _start(line, _ABILITY_STARTS + (_LOOSE_ABILITY_STARTS if fresh else [])):
            abilities.append(_ability(start, zone))
            part, so_far = "text", abilities[-1].text
        elif abilities and part != "form" and not _is_lone_name(lines, number, so_far):
            so_far = f"{so_far} {line}".strip()
        else:
            raise Refusal(
                f"I can't tell the name and type of the ability at {quoted(line)}. "
                "Start each one like this: Undertow (A): Attack using Water."
            )
        setattr(abilities[-1], part, so_far)
    return abilities


def abilities_text(abilities: Iterable[Ability], zone: Zone = "green") -> str:
    return "\n\n".join(_ability_text(ability, zone) for ability in abilities)


def _ability_text(ability: Ability, zone: Zone) -> str:
    tags = ability.type if ability.zone == zone else f"{ability.type}, {ability.zone}"
    lines = [f"{ability.name} ({tags}): {one_line(ability.text)}".strip()]
    if ability.reading:
        lines.append(f"Read as: {one_line(ability.reading)}")
    if ability.form:
        lines.append(f"Form: {ability.form}")
    return "\n".join(lines)


def type_from_text(text: str) -> AbilityType | None:
    """Only an action can be told from its wording: reactions and inherent abilities start alike."""
    return "A" if re.match(_ACTION_OPENER, text) else None


def _ability(start: dict[str, str], zone: Zone) -> Ability:
    name, text = start["name"].strip(), start.get("text", "").strip()
    letter = start["type"][0].upper() if "type" in start else type_from_text(text)
    if letter is None:
        raise Refusal(
            f"Is {quoted(name)} an action, a reaction or inherent? Put (A), (R) or (I) after its name."
        )
    zone = cast(Zone, start.get("zone", zone).lower())
    return Ability(name=name, type=cast(AbilityType, letter), zone=zone, text=text)


def _with_cells_joined(lines: Iterable[str]) -> list[str]:
    """A table copied from a PDF has the name and the type on lines of their own."""
    joined: list[str] = []
    for line in lines:
        if not re.fullmatch(r"[(\[]?(?:[ARI]|Action|Reaction|Inherent)[)\]]?", line):
            joined.append(line.strip("| "))
            continue
        while joined and not joined[-1]:
            joined.pop()
        joined.append(f"{joined.pop() if joined else ''} ({line.strip('()[]')}):")
    return joined


def _start(line: str, patterns: list[re.Pattern[str]]) -> dict[str, str] | None:
    for pattern in patterns:
        if found := pattern.fullmatch(line):
            return {part: value for part, value in found.groupdict().items() if value is not None}
    return None


def _has_ended(text: str) -> bool:
    return text.rstrip("\"”’')").endswith((".", "!", "?", "…"))


def _is_lone_name(lines: list[str], number: int, so_far: str) -> bool:
    """A few words between a finished sentence and a new one: a title, and no part of the text above."""
    following = lines[number + 1] if number + 1 < len(lines) else ""
    titled = re.fullmatch(_SHORT_NAME, lines[number]) and re.match(_OPENER, following)
    return bool(titled) and _has_ended(so_far) and not re.match(_OPENER, lines[number])


def read_principles(text: str) -> list[Principle]:
    """Read each principle's name, then its `Roleplaying:`, `Minor twist:` and `Major twist:`."""
    principles: list[Principle] = []
    part, after_gap = "", False
    for line in pasted_lines(text):
        if named := _NAMED_PRINCIPLE.fullmatch(line):
            principles.append(Principle(name=named[1]))
            part = ""
            continue
        unlabelled, *labelled = (piece.strip() for piece in _PRINCIPLE_LABEL.split(line))
        if unlabelled:
            part = _place_unlabelled(unlabelled, principles, "" if after_gap else part)
        for label, said in zip(labelled[::2], labelled[1::2], strict=True):
            part = f"{label[:5].lower()}_twist" if label[0] in "Mm" else "roleplaying"
            if not principles or getattr(principles[-1], part):
                raise Refusal(f"Which principle has {quoted(line)}? Put its name on the line above.")
            setattr(principles[-1], part, said)
        after_gap = not line
    return principles


def _place_unlabelled(line: str, principles: list[Principle], part: str) -> str:
    """Start a principle with this line, or add it to the last one. Returns the part that it went to."""
    finished = not part or _has_ended(getattr(principles[-1], part))
    if not principles or line.lower().startswith("principle of") or (finished and _is_title(line)):
        name, _, said = line.partition(": ")
        principles.append(Principle(name=name.rstrip(" :–—-"), roleplaying=said))
        return "roleplaying" if said else ""
    last = principles[-1]
    if finished and line.endswith("?") and not last.major_twist and not _awaits_question(last, part):
        part = "major_twist" if last.minor_twist else "minor_twist"
    elif not part:
        part = next(
            (twist for twist in ("major_twist", "minor_twist") if getattr(last, twist)), "roleplaying"
        )
    setattr(last, part, f"{getattr(last, part)} {line}".strip())
    return part


def _awaits_question(principle: Principle, part: str) -> bool:
    return part.endswith("twist") and not getattr(principle, part).endswith("?")


def _is_title(line: str) -> bool:
    words = line.split()
    capitalised = all(word[0].isupper() for word in words[1:] if len(word) > 3)
    return len(words) <= 6 and not _has_ended(line) and (capitalised or len(words) <= 2)


def principles_text(principles: Iterable[Principle]) -> str:
    return "\n\n".join(map(_principle_text, principles))


def _principle_text(principle: Principle) -> str:
    parts = {
        "Name": principle.name,
        "Roleplaying": principle.roleplaying,
        "Minor twist": principle.minor_twist,
        "Major twist": principle.major_twist,
    }
    # Every label is shown, even with nothing after it, so that the form says what can be filled in.
    return "\n".join(f"{label}: {one_line(said)}".strip() for label, said in parts.items())


def read_twists(text: str, zone: Zone = "green") -> list[EnvironmentTwist]:
    """Read `Rip Tide (minor): text`. Headings such as `Yellow` or `Major twists` apply to what follows."""
    twists: list[EnvironmentTwist] = []
    under: dict[str, str] = {"zone": zone}
    fresh = True
    for line in pasted_lines(text):
        if not line:
            fresh = True
        elif fresh and (heading := _start(line, [_TWIST_HEADING])):
            under |= heading
        elif start := _start(line, _TWIST_STARTS + (_LOOSE_TWIST_STARTS if fresh else [])):
            twists.append(_twist(under | start))
            fresh = _has_ended(twists[-1].text)
        elif fresh and "severity" in under and _is_title(line):
            twists.append(_twist(under | {"name": line.rstrip(":")}))
            fresh = False
        elif twists:
            twists[-1].text = f"{twists[-1].text} {line}".strip()
            fresh = _has_ended(line)
        else:
            raise Refusal(
                f"I can't tell the name of the twist at {quoted(line)}. "
                "Start each one like this: Rip Tide (minor): what happens."
            )
    return twists


def _twist(parts: dict[str, str]) -> EnvironmentTwist:
    if "severity" not in parts:
        raise Refusal(f"Is {quoted(parts['name'])} minor or major? Put (minor) or (major) after its name.")
    return EnvironmentTwist(
        name=parts["name"].strip(),
        zone=cast(Zone, parts["zone"].lower()),
        severity=cast(Severity, parts["severity"].lower()),
        text=parts.get("text", "").strip(),
    )


def twists_text(twists: Iterable[EnvironmentTwist], zone: Zone = "green") -> str:
    lines = []
    for twist in twists:
        tags = twist.severity if twist.zone == zone else f"{twist.zone}, {twist.severity}"
        lines.append(f"{twist.name} ({tags}): {one_line(twist.text)}".strip())
    return "\n\n".join(lines)
