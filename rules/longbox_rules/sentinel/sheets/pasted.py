"""Dice and numbers as people paste them into a form, and the text that prefills that form."""

import json
import re
from collections.abc import Mapping
from itertools import groupby
from typing import Literal, cast

from longbox_rules.core.english import quoted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ZONES, BasicAction, Zone
from longbox_rules.sentinel.sheets.checks import checked_die, require_distinct
from longbox_rules.sentinel.sheets.lines import lines_of, pasted_lines

Bonuses = dict[BasicAction | Literal["save"], int]

_DIE = re.compile(r"(?:[(\[] ?|(?<![\w'’]))1?d ?([0-9]{1,4})(?!\w)(?: ?[)\]])?", re.IGNORECASE)
_BARE_DIE = re.compile(r"(?:^|[ :=(\[])(4|6|8|10|12)[)\]]?\.?$")
_TRAIT_HEADING = re.compile(
    r"^(?:powers?|qualit(?:y|ies)|traits?|status(?:es)?|name|condition)"
    r"(?: ?:|[ |]+(?:die|dice)(?: type| size)?$|$)"
    r"|^die(?: type)?$",
    re.IGNORECASE,
)
_ENTRY = re.compile(r"(?:\([^()]*\)|[^,;•|])+")
_QUOTED_TRAIT = re.compile(r'("(?:[^"\\]|\\["\\])+") d([0-9]{1,4})')
_AROUND_A_NAME = " :=-–—,;.•|/"

_ZONE_OF_WORD = {word: zone for zone in ZONES for word in (zone, zone[0])}
_BONUS_WORD = re.compile(r"(attack|overcome|boost|hinder|defend|save)s?")
_BONUS_FILLER = re.compile(r"\bdamage(?= save)|\b(?:to|on|and|all|rolls?|actions?|bonus(?:es)?)\b")


def read_die(text: str, what: str) -> int:
    die = re.fullmatch(r"[(\[]?(?:1?d ?)?([0-9]{1,4})[)\]]?", fold(text[:100]))
    if die is None:
        raise Refusal(f"{what} must be a die, such as d8, not {quoted(text)}.")
    return checked_die(int(die[1]), what)


def read_number(text: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise Refusal(f"{what} must be a whole number, such as 30, not {quoted(text)}.")
    return int(text)


def read_traits(text: str, what: str = "powers") -> dict[str, int]:
    """Read `Flight d10`, `Flight (D10)` or `d10 flight`, one to a line or with commas between."""
    return _paired([part for line in pasted_lines(text) for part in _parts(line, whole=False)], what)


def has_a_die(text: str) -> bool:
    return bool(_DIE.search(text))


def read_statuses(text: str) -> dict[str, int]:
    """Read a villain's `2-3 minions: d8`. A condition is a phrase, so it may hold commas."""
    return _paired([part for line in pasted_lines(text) for part in _parts(line, whole=True)], "statuses")


def traits_text(traits: Mapping[str, int]) -> str:
    """One line for each trait or status. A name that would be misread, such as R2 D2, goes in quotes."""
    lines = []
    for name, size in traits.items():
        plain = _parts(pasted_lines(f"{name} d{size}")[0], whole=False) == [name, size]
        lines.append(f"{name if plain else json.dumps(name, ensure_ascii=False)} d{size}")
    return "\n".join(lines)


def _parts(line: str, whole: bool) -> list[str | int]:
    """The names and die sizes on a line, in order."""
    if literal := _QUOTED_TRAIT.fullmatch(line):
        return [re.sub(r"\\(.)", r"\1", literal[1][1:-1]), int(literal[2])]
    line = _TRAIT_HEADING.sub("", line)
    parts: list[str | int] = []
    for entry in [line] if whole and len(_DIE.findall(line)) < 2 else _ENTRY.findall(line):
        pieces = _DIE.split(entry)
        if len(pieces) == 1:
            pieces = _BARE_DIE.split(entry.strip())
        for position, piece in enumerate(pieces):
            name = piece.strip(_AROUND_A_NAME)
            if position % 2:
                parts.append(int(piece))
            elif name:
                parts.append(re.sub(r"^(?:and|&) ", "", name) if parts else name)
    return parts


def _paired(parts: list[str | int], what: str) -> dict[str, int]:
    pairs = []
    for start in range(0, len(parts), 2):
        match parts[start : start + 2]:
            case [str(name), int(size)] | [int(size), str(name)]:
                pairs.append((name, checked_die(size, f"In {what}, {quoted(name)}")))
            case [str(name), *_]:
                raise Refusal(
                    f"In {what}, {quoted(name)} has no die. Write one to a line, like Flight d10. "
                    'A name that holds a comma or a die goes in quotes: "Run, Hide" d8.'
                )
            case [size, *_]:
                raise Refusal(f"In {what}, a d{size} has no name. Write one to a line, like Flight d10.")
    require_distinct((name for name, _ in pairs), what)
    return dict(pairs)


def read_status(text: str) -> dict[Zone, int]:
    """Read `d6 d8 d10`, from Green to Red, or dice beside the names of their zones in any order."""
    plain = re.sub(r"\b(?:status|dice|die|zone|and)\b", "", fold(" ".join(pasted_lines(text))))
    parts = re.findall(r"(?:1?d ?)?[0-9]+|[^\W\d_]+", plain)
    dice = [read_die(part, "A status die") for part in parts if part not in _ZONE_OF_WORD]
    zones = [_ZONE_OF_WORD[part] for part in parts if part in _ZONE_OF_WORD] or list(ZONES if dice else ())
    if not len(dice) == len(zones) == len(set(zones)):
        raise Refusal("Give three status dice, from Green to Red, like d6 d8 d10.")
    by_zone = dict(zip(zones, dice, strict=True))
    return {zone: by_zone[zone] for zone in ZONES if zone in by_zone}


def status_text(status: Mapping[Zone, int]) -> str:
    return ", ".join(f"{zone.title()} d{status[zone]}" for zone in ZONES if zone in status)


def group_text(dice: list[int], count: str = "") -> str:
    if count:
        return f"d{dice[0]} in reserve" if count == "0" else f"d{dice[0]} × {count}"
    runs = ((size, len(list(run))) for size, run in groupby(dice))
    return " ".join(f"{count if count > 1 else ''}d{size}" for size, count in runs)


def read_group(text: str) -> list[int]:
    """Read `d8`, or `3d8 d6`."""
    dice: list[int] = []
    for word in re.findall(r"[^\s,+]+", text):
        count, size = (
            re.split(r"[dD]", word, maxsplit=1) if re.match(r"[0-9]{1,3}[dD]", word) else ("1", word)
        )
        dice += [read_die(size, "The die")] * int(count)
    return dice


def read_bonuses(text: str) -> Bonuses:
    """Read `+2 to saves, attack +1`, or `+1 to Attack and Hinder`."""
    bonuses: Bonuses = {}
    for entry in re.split(r"[,;]", ",".join(pasted_lines(text))):
        words = re.findall(r"[+-]? ?[0-9]{1,4}|[^\W\d]+", _BONUS_FILLER.sub("", fold(entry)))
        values = [int(word.replace(" ", "")) for word in words if word[-1].isdigit()]
        actions = [action[1] for word in words if (action := _BONUS_WORD.fullmatch(word))]
        understood = len(values) + len(actions) == len(words) and bool(values) == bool(actions)
        if not understood or len(values) not in (1, len(actions)):
            raise Refusal(
                f"I can't read {quoted(entry)} as a flat bonus. Write them like save +2, attack +1. "
                "One that applies only at times is an ability."
            )
        for action_name, value in zip(actions, values * len(actions), strict=False):
            if action_name in bonuses:
                raise Refusal(f"There are two bonuses to {action_name}. Keep one.")
            bonuses[cast(BasicAction, action_name)] = value
    return bonuses


def bonuses_text(bonuses: Bonuses) -> str:
    return ", ".join(f"{action} {value:+}" for action, value in bonuses.items())


def read_titles(text: str) -> list[str]:
    """Back issues or collections, one to a line. Titles hold commas, so those separate nothing."""
    return [line.as_prose if line.bullet[:1].isdigit() else line.text for line in lines_of(text)]
