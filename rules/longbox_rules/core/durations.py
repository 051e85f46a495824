"""Lengths of time as people type them."""

import re

from longbox_rules.core.english import counted, quoted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60  # in minutes

_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), WEEK),
    **dict.fromkeys(("fortnight", "fortnights"), 2 * WEEK),
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNTS = {
    **dict.fromkeys(("a couple of", "a couple", "couple of"), 2),
    **dict.fromkeys(("half an", "half a"), 0.5),
    **dict.fromkeys(("an", "a"), 1),
    **{word: number for number, word in enumerate(_NUMBERS, 1)},
}
_TERM = rf"([0-9]{{1,5}}(?:[.,][0-9]{{1,2}})?|(?:{'|'.join(_COUNTS)})\b) ?({'|'.join(_UNITS)})(?![a-z])"


def minutes_in(text: str) -> int | None:
    """Read `24h`, `2 days` or `1 day, 12 hours`. None if it is anything else."""
    plain = fold(text) if len(text) <= 100 else ""
    if not re.fullmatch(rf"(?:{_TERM}(?:,? and |,? )?)+", plain):
        return None
    terms = re.findall(_TERM, plain)
    return round(
        sum((_COUNTS.get(count) or float(count.replace(",", "."))) * _UNITS[unit] for count, unit in terms)
    )


def months_in(text: str) -> tuple[int, int] | None:
    """Read `1 month`, `a year` or `2 months and 3 days`, as whole months and further minutes."""
    count = rf"[0-9]{{1,3}}(?:\.[0-9])?|(?:{'|'.join(_COUNTS)})\b"
    found = re.fullmatch(rf"({count}) ?(?:(months?|mos?|mths?)|years?|yrs?|y)\b,?(?: and)?(.*)", fold(text))
    if found is None:
        return None
    months, part = divmod((_COUNTS.get(found[1]) or float(found[1])) * (1 if found[2] else 12), 1)
    minutes = minutes_in(found[3]) if found[3] else 0
    return None if minutes is None else (int(months), minutes + round(part * 30 * DAY))


def parse_duration(text: str) -> int:
    minutes = minutes_in(text)
    if minutes is None:
        raise Refusal(
            f"I can't read {quoted(text)} as a length of time. Give a unit, like 24 hours or 2 days."
        )
    return minutes


def duration_text(minutes: int) -> str:
    if minutes % DAY == 0 and minutes > DAY:
        return counted(minutes // DAY, "day")
    hours, rest = divmod(minutes, HOUR)
    return " ".join(counted(number, unit) for number, unit in ((hours, "hour"), (rest, "minute")) if number)
