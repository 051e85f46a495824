"""Principles and twists as people paste them into a form, and the text that prefills it."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import cast

from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import EnvironmentTwist, Principle, Severity, Zone
from longbox_rules.sentinel.sheets.ability_starts import GAP, is_clause
from longbox_rules.sentinel.sheets.lines import (
    dangles,
    has_ended,
    is_title,
    one_line,
    pasted_lines,
    undecorated,
)
from longbox_rules.sentinel.sheets.lines import read_prose as read_prose
from longbox_rules.sentinel.sheets.pasted_abilities import abilities_text as abilities_text
from longbox_rules.sentinel.sheets.pasted_abilities import read_abilities as read_abilities

_NAME = r"(?P<name>.{1,100}?)"
_ZONE = r"(?P<zone>(?i:green|yellow|red))"
_SEVERITY = r"(?P<severity>(?i:minor|major))(?i: twists?)?"
_TEXT = r"(?:[ :|.–—]|-(?![0-9]))*(?P<text>.*)"

_TWIST_STARTS = [
    re.compile(pattern)
    for pattern in (
        rf"{_NAME} \((?:{_ZONE}, )?{_SEVERITY}\):(?P<text>.*)",
        rf"{_NAME} ?[(\[](?:{_ZONE}[,/ ]+)?{_SEVERITY}[)\]]{_TEXT}",
        rf"{_NAME} ?[(\[]{_SEVERITY}[,/ ]+{_ZONE}[)\]]{_TEXT}",
        rf"(?:{_ZONE} )?{_SEVERITY}{GAP}{_NAME}(?:{GAP}(?P<text>.*))?",
    )
]
_NAMED_TWIST = re.compile(rf"(?P<name>.{{1,60}}?){GAP}(?P<text>.+)")
_TWIST_HEADING = re.compile(rf"(?=.)(?:{_ZONE}(?i: zone)?(?i: twists)?)?[ ,:-]*(?:{_SEVERITY})?:?")
_SEVERAL_PRINCIPLES = re.compile(r"(?:[,;/|&]| and)+ ?(?=principle of )", re.IGNORECASE)
_NAMED_PRINCIPLE = re.compile(r"(?:name|principle) ?: ?(.+)", re.IGNORECASE)
_PRINCIPLE_LABEL = re.compile(
    r"\b((?:during )?role-?playing|minor twist|major twist|^minor|^major)(?: ?:| [-–—]|$)", re.IGNORECASE
)


def read_principles(text: str) -> list[Principle]:
    """Read each principle's name, then its `Roleplaying:`, `Minor twist:` and `Major twist:`."""
    principles: list[Principle] = []
    part, after_gap = "", False
    for line in chain.from_iterable(map(_one_principle_each, pasted_lines(text))):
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


def _one_principle_each(line: str) -> list[str]:
    """`Principle of Fire, Principle of Speed` names two."""
    names = [name.strip() for name in _SEVERAL_PRINCIPLES.split(line.rstrip("."))]
    return names if len(names) > 1 and all(len(name.split()) <= 6 for name in names) else [line]


def _place_unlabelled(line: str, principles: list[Principle], part: str) -> str:
    """Start a principle with this line, or add it to the last one. Returns the part that it went to."""
    finished = not part or has_ended(getattr(principles[-1], part))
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
    return len(words) <= 6 and not has_ended(line) and (capitalised or len(words) <= 2)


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
        going_on = not fresh and bool(twists) and dangles(twists[-1].text)
        named = _named_twist(line)
        titled = named and is_title(named["name"]) and not going_on
        if not line:
            fresh = True
        elif not going_on and (heading := _start(_heading_of(line), [_TWIST_HEADING])):
            under, fresh = under | heading, True
        elif start := _start(line, _TWIST_STARTS) or (named if fresh or titled else None):
            twists.append(_twist(under | start))
            fresh = has_ended(twists[-1].text)
        elif fresh and "severity" in under and _is_title(line):
            twists.append(_twist(under | {"name": line.rstrip(":")}))
            fresh = False
        elif twists:
            twists[-1].text = f"{twists[-1].text} {line}".strip()
            fresh = has_ended(line)
        else:
            raise Refusal(
                f"I can't tell the name of the twist at {quoted(line)}. "
                "Start each one like this: Rip Tide (minor): what happens."
            )
    return twists


def _start(line: str, patterns: list[re.Pattern[str]]) -> dict[str, str] | None:
    for pattern in patterns:
        if found := pattern.fullmatch(line):
            return {part: value for part, value in found.groupdict().items() if value is not None}
    return None


def _heading_of(line: str) -> str:
    return re.sub(r" ?\([^()]*[0-9][^()]*\)$", "", undecorated(line))


def _named_twist(line: str) -> dict[str, str] | None:
    start = _start(line, [_NAMED_TWIST])
    return start if start and len(start["name"].split()) <= 9 and not is_clause(start["name"]) else None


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
