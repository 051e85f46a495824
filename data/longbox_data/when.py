"""Time zones, quiet hours and return dates as people type them."""

import calendar
import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from longbox_rules.core.durations import minutes_in
from longbox_rules.core.names import fold, nearest
from longbox_rules.core.refusal import Refusal, listed, quoted

LONGEST_QUIET = 16 * 60  # minutes
LONGEST_ABSENCE = timedelta(days=366)

_OFFSET = re.compile(r"(?:utc|gmt)? ?(?:([+-]) ?([0-9]{1,2})(?::?([0-5][0-9]))?)?")
_CLOCK = r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))? ?(?:([ap])\.?m?\.?)?"
_HOURS = re.compile(rf"(?:from )?{_CLOCK} ?(?:-|to|until|till) ?{_CLOCK}")
_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_name) if name}
_WEEKDAYS = {name.lower(): number for number, name in enumerate(calendar.day_name)}


@cache
def zone_names() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))


def parse_zone(typed: str) -> str:
    """Read `Europe/Oslo`, `new york` or `UTC+2`. An abbreviation can mean several, so it is refused."""
    plain = fold(typed[:100])
    if plain and (offset := _OFFSET.fullmatch(plain)) and int(offset[2] or 0) <= 14:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}" if offset[1] else "UTC"
    spoken = {name: fold(name.replace("_", " ")) for name in zone_names()}
    wanted = plain.replace("_", " ")
    found = [name for name, words in spoken.items() if wanted in (words, words.rpartition("/")[2])]
    if (
        len(
            {
                datetime(2027, month, 1, tzinfo=ZoneInfo(name)).timestamp()
                for name in found
                for month in (1, 7)
            }
        )
        == 2
    ):
        return found[0]  # one place, perhaps under two names
    cities = {words.rpartition("/")[2]: name for name, words in spoken.items()}
    is_abbreviation = len(wanted) <= 4
    near = listed(found, "or") or cities.get(
        nearest("" if is_abbreviation else wanted.rpartition("/")[2], cities) or ""
    )
    advice = f"Did you mean {near}?" if near else "Pick a city from the list, such as America/Chicago."
    raise Refusal(f"I can't tell which time zone {quoted(typed)} is. {advice}")


def time_zone(name: str) -> tzinfo:
    if offset := re.fullmatch(r"UTC([+-])([0-9]{2}):([0-9]{2})", name):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3])))
    return ZoneInfo(name)


def parse_quiet_hours(typed: str) -> tuple[int, int]:
    """Read `22-7`, `10pm to 7am` or `off`, as minutes after midnight."""
    plain = fold(typed[:100]).replace("midnight", "12am").replace("noon", "12pm")
    if plain in ("off", "none", "no", "never"):
        return 0, 0
    found = _HOURS.fullmatch(plain)
    ends = [_minutes(*found.groups()[start : start + 3]) for start in (0, 3)] if found else [None, None]
    if ends[0] is None or ends[1] is None or ends[0] == ends[1]:
        raise Refusal(f"I can't read {quoted(typed)} as quiet hours. Write them like 22:00-07:00, or off.")
    if (ends[1] - ends[0]) % (24 * 60) > LONGEST_QUIET:
        raise Refusal(
            f"That would be {clock_text(ends[0])} to {clock_text(ends[1])}, and quiet hours can last "
            f"{LONGEST_QUIET // 60} hours at most. If you meant the evening, add pm."
        )
    return ends[0], ends[1]


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    if int(hour) > (12 if half else 24):
        return None
    return (int(hour) % 12 + 12 * (half == "p") if half else int(hour) % 24) * 60 + int(minute or 0)


def clock_text(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def parse_return(typed: str, now: datetime) -> datetime:
    """Read `5 days`, `Monday`, `5 Jan` or `2027-01-05`. A day starts at the player's own midnight."""
    plain = re.sub(r"^(?:until|till|for|in|on|this) ", "", fold(typed[:100]))
    minutes = minutes_in(plain)
    back = (
        now + timedelta(minutes=min(minutes, 10**7))
        if minutes
        else datetime.combine(_day(plain, now.date()), time(), now.tzinfo)
    )
    if not now < back <= now + LONGEST_ABSENCE:
        raise Refusal(f"The return must be in the future, and within a year. I read {back:%d %B %Y}.")
    return back


def _day(plain: str, today: date) -> date:
    words = [
        word
        for word in re.findall(r"[a-z]+|[0-9]+", plain)
        if word not in ("st", "nd", "rd", "th", "of", "the")
    ]
    numbers, names = (
        [int(each) for each in words if each.isdecimal()],
        [each for each in words if not each.isdecimal()],
    )
    if words == ["tomorrow"]:
        return today + timedelta(days=1)
    if len(words) == 1 and (weekday := _starting(words[0], _WEEKDAYS)) is not None:
        return today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)
    month = _starting(names[0], _MONTHS) if len(names) == 1 else None
    try:
        if not names and len(numbers) == 3 and numbers[0] > 31:
            return date(*numbers)
        if month and len(numbers) == 2:
            return date(numbers[1], month, numbers[0])
        if month and len(numbers) == 1:
            return date(today.year + ((month, numbers[0]) < (today.month, today.day)), month, numbers[0])
    except (ValueError, OverflowError):
        raise Refusal(f"There is no such date as {quoted(plain)}.") from None
    why = " Either number could be the month." * (not names and len(numbers) > 1)
    raise Refusal(f"I can't read {quoted(plain)} as a date.{why} Write it like 5 Jan, Monday or 10 days.")


def _starting(word: str, names: dict[str, int]) -> int | None:
    return next((number for name, number in names.items() if len(word) >= 3 and name.startswith(word)), None)
