"""Time zones, quiet hours and return dates as people type them."""

import calendar
import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from longbox_rules.core.durations import minutes_in, months_in
from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import fold, nearest
from longbox_rules.core.refusal import Refusal

LONGEST_QUIET = 16 * 60  # minutes
LONGEST_ABSENCE = timedelta(days=366)

_OFFSET = re.compile(r"(?:utc|gmt|z)? ?(?:([+-]) ?([0-9]{1,2})(?:[:.,h ]?([0-5][0-9])|[.,](0|5|75))?h?)?")
_FRACTIONS = {"0": "00", "5": "30", "50": "30", "25": "15", "75": "45"}  # of an hour, as minutes
_ZONE_NICKNAMES = {
    nickname: zone
    for zone, nicknames in {
        "America/New_York": "eastern, et, est, edt, nyc",
        "America/Chicago": "central, ct, cdt",
        "America/Denver": "mountain, mt, mdt",
        "America/Los_Angeles": "pacific, pt, pst, pdt",
        "Europe/London": "uk, british",
        "Europe/Paris": "central european, cet, cest",
        "Europe/Athens": "eastern european, eet, eest",
        "Asia/Kolkata": "india",
        "Asia/Tokyo": "japan, jst",
        "Pacific/Auckland": "new zealand, nz, nzst, nzdt",
    }.items()
    for nickname in nicknames.split(", ")
}
_CLOCK = r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))? ?(?:([ap])\.?m?\.?)?"
_HOURS = re.compile(rf"(?:from )?{_CLOCK} ?(?:-|to|until|till) ?{_CLOCK}")
_TIME_OF_DAY = re.compile(r",? (?:at )?([0-9]{1,2})(?::([0-5][0-9])|(?= ?[ap]m)) ?(?:([ap])m)?$")
_FILLER = re.compile(r"^(?:(?:back|until|till|til|for|in|on|by|about|around|this|the|coming) )+|[.!]$")
_PARTS_OF_DAY = {"morning": "9am", "noon": "12pm", "afternoon": "3pm", "evening": "6pm", "night": "9pm"}
_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_name) if name}
_WEEKDAYS = {name.lower(): number for number, name in enumerate(calendar.day_name)}


@cache
def zone_names() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))


def parse_zone(typed: str) -> str:
    """Read `Europe/Oslo`, `new york`, `Eastern` or `UTC+2`. An abbreviation of several zones is refused."""
    plain = re.sub(r"(?: (?:standard|daylight|summer))? time(?: ?zone)?$", "", fold(typed[:100]))
    if plain and (offset := _OFFSET.fullmatch(plain)) and int(offset[2] or 0) <= 14:
        decimal = re.search(r"[.,]([0-9]+)", plain)
        minutes = _FRACTIONS.get(decimal[1] if decimal else "", offset[3] or "00")
        return f"UTC{offset[1]}{int(offset[2]):02}:{minutes}" if offset[1] else "UTC"
    if unsigned := re.fullmatch(r"(?:utc|gmt)? ?([0-9][0-9:.]{0,4})", plain):
        raise Refusal(f"Is that ahead of UTC or behind it? Write UTC+{unsigned[1]} or UTC-{unsigned[1]}.")
    if plain in _ZONE_NICKNAMES:
        return _ZONE_NICKNAMES[plain]
    spoken = {name: fold(name.replace("_", " ")) for name in zone_names()}
    wanted = re.sub(r" ?/ ?", "/", plain.replace("_", " "))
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
    if wanted in ("cst", "ist", "bst", "mst", "ast", "aest"):
        advice = f"Places that keep different clocks share that abbreviation. {advice}"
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
    """Read `5 days`, `next Monday`, `5 Jan` or `2027-01-05`. A day starts at the player's own midnight."""
    plain = _FILLER.sub("", fold(typed[:100]))
    try:
        back = _after(plain, now) or _moment(plain, now)
    except (ValueError, OverflowError):
        raise Refusal(f"There is no such date as {quoted(plain)}.") from None
    if not now < back <= now + LONGEST_ABSENCE:
        raise Refusal(f"The return must be in the future, and within a year. I read {back:%d %B %Y}.")
    return back


def _after(plain: str, now: datetime) -> datetime | None:
    length = re.sub(r"'? (?:from now|from today|time)$", "", re.sub(r"^next ", "1 ", plain))
    if re.fullmatch(r"[0-9]+ ?m", length):
        raise Refusal(f"{quoted(plain)} could be minutes or months. Write the word out.")
    months, minutes = months_in(length) or (0, minutes_in(length) or 0)
    if not (months or minutes):
        return None
    return datetime.combine(_months_on(now.date(), months), now.timetz()) + timedelta(
        minutes=min(minutes, 10**7)
    )


def _months_on(day: date, months: int) -> date:
    """The same day of a later month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def _moment(plain: str, now: datetime) -> datetime:
    if stamp := re.fullmatch(r"<t:([0-9]{1,11})(?::[a-z])?>", plain):  # Discord's timestamp markup
        return datetime.fromtimestamp(int(stamp[1]), now.tzinfo)
    day, _, last = plain.replace("tonight", "today night").rpartition(" ")
    if day and last in _PARTS_OF_DAY:
        plain = f"{day} {_PARTS_OF_DAY[last]}"
    clock = _TIME_OF_DAY.search(plain)
    minutes = _minutes(*clock.groups()) if clock else 0
    if minutes is None:
        raise ValueError(plain)
    return datetime.combine(
        _day(_TIME_OF_DAY.sub("", plain), now.date()), time(*divmod(minutes, 60)), now.tzinfo
    )


def _day(plain: str, today: date) -> date:
    words = [
        word
        for word in re.findall(r"[a-z]+|[0-9]+", plain)
        if word not in ("st", "nd", "rd", "th", "of", "the", "on")
    ]
    weekdays = {word: found for word in words if (found := _starting(word, _WEEKDAYS)) is not None}
    rest = [word for word in words if word not in weekdays]
    if len(weekdays) != 1:
        return _named_day(" ".join(words), today) or _date(plain, words, today)
    [weekday] = weekdays.values()
    if rest in ([], ["next"]):
        return _coming(weekday, today)
    if rest == ["next", "week"]:
        return _coming(calendar.MONDAY, today) + timedelta(days=weekday)
    day = _date(plain, rest, today)
    if day.weekday() != weekday:
        raise Refusal(f"{day.day} {day:%B %Y} is a {day:%A}. Give the date or the weekday.")
    return day


def _coming(weekday: int, today: date) -> date:
    return today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)


def _named_day(words: str, today: date) -> date | None:
    return {
        "today": today,
        **dict.fromkeys(("tomorrow", "tmrw", "tmr", "tommorow", "tommorrow"), today + timedelta(days=1)),
        "day after tomorrow": today + timedelta(days=2),
        **dict.fromkeys(("weekend", "next weekend"), _coming(calendar.SATURDAY, today)),
        **dict.fromkeys(("after weekend", "end week"), _coming(calendar.MONDAY, today)),
        "end month": _months_on(today.replace(day=1), 1),
    }.get(words)


def _date(plain: str, words: list[str], today: date) -> date:
    numbers = [int(each) for each in words if each.isdecimal()]
    names = [each for each in words if not each.isdecimal()]
    month = _starting(names[0], _MONTHS) if len(names) == 1 else None
    if month and len(numbers) == 1 and numbers[0] > 999:
        numbers = [1, *numbers]
    elif len(numbers) == 3 - len(names) and numbers and numbers[0] > 31:  # the year comes first
        numbers = [*reversed(numbers[1:]), numbers[0]]
        month = month if names else numbers.pop(1)
    elif not names and len(numbers) in (2, 3):
        if numbers[0] != numbers[1] and max(numbers[:2]) <= 12:
            raise Refusal(
                f"I can't read {quoted(plain)} as a date. Either number could be the month. "
                "Write it like 5 Jan."
            )
        month = numbers.pop(numbers[1] < numbers[0])
    elif not names and len(numbers) == 1:
        if plain.isdecimal():
            raise Refusal(f"Is {plain} a number of days or a date? Write it like {plain} days, or 5 Jan.")
        return _months_on(today.replace(day=1), numbers[0] <= today.day).replace(day=numbers[0])
    if month is None or len(numbers) > 2:
        raise Refusal(f"I can't read {quoted(plain)} as a date. Write it like 5 Jan, Monday or 10 days.")
    day, *years = numbers or [1]
    if years:
        return date(years[0] + 2000 * (years[0] < 100), month, day)
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)


def _starting(word: str, names: dict[str, int]) -> int | None:
    return next((number for name, number in names.items() if len(word) >= 3 and name.startswith(word)), None)
