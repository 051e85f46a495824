"""The common ways to write dice, dates and zones."""

from datetime import UTC, datetime

import pytest

from longbox_data.reminders.when import parse_return, parse_zone
from longbox_rules.core.dice import Expression, parse_dice
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.dice.pool import parse_pool
from longbox_rules.smallville.sheets.ratings import typed_sizes

FRIDAY = datetime(2026, 12, 25, 15, tzinfo=UTC)

DICE = {
    Expression((8,), -2): ["1d8 + -2", "d8+(-2)", "d8 minus 2", "roll D 8 − 2.", "`1d8-2`"],
    Expression((8,), 2): ["d8 - -2", "a d8 plus 2", "/r d8+2"],
    Expression((8, 8, 6)): ["2 d8, d6", "2xd8 & d6", "two d8s and a d6", "2 × d8 + 1d6", "d8, d8, and d6"],
    Expression((100,)): ["d%", "1d%"],
    Expression((10, 8), 2): ["d10 + 2 d8"],
}
DATES = {
    "2026-12-28 00": ["next Monday", "Mon.", "back on Monday", "monday next week", "the 28th", "28/12"],
    "2026-12-28 17": ["Monday 5pm", "Mon 28 Dec at 17:00"],
    "2026-12-26 09": ["tomorrow morning"],
    "2026-12-27 15": ["a couple of days", "in 2 days' time", "2 days from now"],
    "2027-01-01 15": ["next week"],
    "2027-01-08 15": ["a fortnight"],
    "2027-01-25 15": ["1 month", "a month", "next month", "1mo"],
    "2027-02-09 15": ["1.5 months"],
    "2027-02-28 15": ["two months and 3 days"],
    "2027-01-13 00": ["13.1.2027", "1/13", "1/13/27", "2027/1/13", "13 Jan 27", "2027 Jan 13", "Wed 13th"],
    "2027-03-01 00": ["March", "Mar 2027", "<t:1803859200:D>"],
}
ZONES = {
    "UTC+05:30": ["GMT+5.5", "utc +5,5", "+0530", "GMT+5.30", "UTC+5.50", "UTC + 5:30"],
    "UTC+05:45": ["GMT+5.75", "UTC+5:45"],
    "UTC-03:30": ["GMT-3.5"],
    "America/New_York": ["EST", "Eastern Standard Time", "New York time", "America / New York"],
}


def back(typed):
    return f"{parse_return(typed, FRIDAY):%Y-%m-%d %H}"


@pytest.mark.parametrize(("read", "ways"), [(parse_dice, DICE), (back, DATES), (parse_zone, ZONES)])
def test_each_way_gives_the_same_result(read, ways):
    for meant, spellings in ways.items():
        assert {typed: read(typed) for typed in spellings} == dict.fromkeys(spellings, meant)


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (parse_dice, "d8 x 2", "multiplied"),
        (parse_dice, "10 d8 d6", "a die or a modifier"),
        (parse_dice, "d8 + -d6", "subtracted"),
        (back, "5", "days or a date"),
        (back, "2m", "minutes or months"),
        (back, "Monday 5 Jan", "is a Tuesday"),
        (back, "3/4/2027", "Either number"),
        (back, "Monday 27:00", "no such date"),
        (parse_zone, "GMT 5", "ahead of UTC or behind"),
        (parse_zone, "IST", "share that abbreviation"),
    ],
)
def test_what_could_mean_two_things_names_the_cause(read, typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


@pytest.mark.parametrize("typed", ["d10 + 2 d8", "d10 +2 d8", "d10+2 D8", "d10 plus 2 d8s", "1 d10 + 2 d 8"])
def test_a_number_between_a_plus_and_a_die_counts_dice_where_it_cannot_be_a_modifier(typed):
    assert typed_sizes(typed) == [10, 8, 8]
    assert parse_pool(typed) == Expression((10, 8, 8))
    assert parse_pool(f"{typed} d6") == Expression((10, 8, 6), 2)
