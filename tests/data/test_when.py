"""Durations, time zones, quiet hours and dates as people type them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from longbox_data.reminders.players import Player
from longbox_data.reminders.when import parse_quiet_hours, parse_return, parse_zone
from longbox_rules.core.durations import duration_text, parse_duration
from longbox_rules.core.refusal import Refusal

FRIDAY = datetime(2026, 12, 25, 15, tzinfo=ZoneInfo("Europe/Oslo"))


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("24h", 24),
        ("24 Hours", 24),
        ("2d", 48),
        ("1.5 days", 36),
        ("1,5 days", 36),
        ("1d12h", 36),
        ("a week", 168),
        ("1 day and 6 hrs", 30),
        ("90 min", 1.5),
    ],
)
def test_durations(typed, hours):
    assert parse_duration(typed) == hours * 60
    assert parse_duration(duration_text(parse_duration(typed))) == hours * 60


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Oslo", "Europe/Oslo"),
        ("new york", "America/New_York"),
        ("são paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("GMT+2", "UTC+02:00"),
        ("UTC−5:30", "UTC-05:30"),
    ],
)
def test_zones(typed, zone):
    assert parse_zone(typed) == zone


@pytest.mark.parametrize("typed", ["22-7", "22:00 – 07:00", "10pm to 7am", "10 PM-7 a.m.", "2200-0700"])
def test_quiet_hours(typed):
    assert parse_quiet_hours(typed) == (22 * 60, 7 * 60)


@pytest.mark.parametrize(
    ("typed", "back"),
    [
        ("3 days", "2026-12-28 15"),
        ("tomorrow", "2026-12-26 00"),
        ("Friday", "2027-01-01 00"),
        ("until mon", "2026-12-28 00"),
        ("5 Jan", "2027-01-05 00"),
        ("January 5th, 2027", "2027-01-05 00"),
        ("2027-01-05", "2027-01-05 00"),
    ],
)
def test_return_dates(typed, back):
    assert f"{parse_return(typed, FRIDAY):%Y-%m-%d %H}" == back


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (parse_duration, "24", "unit"),
        (parse_duration, "1 month", "unit"),
        (parse_duration, "-2 days", "unit"),
        (parse_zone, "CST", "Pick a city"),
        (parse_zone, "Londn", "Europe/London"),
        (parse_quiet_hours, "10-7", "add pm"),
        (parse_quiet_hours, "25-7", "22:00-07:00"),
        (lambda typed: parse_return(typed, FRIDAY), "1/5", "Either number"),
        (lambda typed: parse_return(typed, FRIDAY), "30 Feb", "no such date"),
        (lambda typed: parse_return(typed, FRIDAY), "2026-01-05", "future"),
    ],
)
def test_what_is_unclear_is_refused(read, typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


def test_morning_follows_the_clocks_going_forward():
    player = Player(1, "Europe/Oslo", 22 * 60, 7 * 60)
    evening = datetime(2027, 3, 27, 22, tzinfo=UTC).timestamp()
    assert datetime.fromtimestamp(player.awake_at(evening), UTC) == datetime(2027, 3, 28, 5, tzinfo=UTC)
    assert player.awake_at(evening - 7200) == evening - 7200
