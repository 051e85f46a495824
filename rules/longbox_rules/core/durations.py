"""Lengths of time as people type them."""

import re

from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal, counted, quoted

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60  # in minutes

_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), WEEK),
}
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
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
