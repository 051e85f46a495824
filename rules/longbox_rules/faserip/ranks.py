"""The ladder of eighteen ranks, which has two sets of names, and the d100 chart on it."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from longbox_rules.core.english import quoted
from longbox_rules.core.names import find, fold, without_detail
from longbox_rules.core.refusal import Refusal, require_range

Chart = Literal["faserip", "classic"]

COLOURS: dict[Chart, tuple[str, ...]] = {
    "faserip": ("White", "Bronze", "Silver", "Gold"),
    "classic": ("White", "Green", "Yellow", "Red"),
}


class Row(NamedTuple):
    name: str
    classic_name: str
    value: int | None
    # The lowest roll that earns each. Green is as Bronze, and Red as Gold.
    bronze: int
    silver: int
    yellow: int
    gold: int


LADDER = (
    Row("Zero", "Shift 0", 0, 66, 98, 95, 100),
    Row("Terrible", "Feeble", 2, 61, 95, 91, 100),
    Row("Bad", "Poor", 4, 56, 91, 86, 100),
    Row("Average", "Typical", 6, 51, 86, 81, 98),
    Row("Decent", "Good", 10, 46, 81, 76, 98),
    Row("Great", "Excellent", 20, 41, 76, 71, 95),
    Row("World Class", "Remarkable", 30, 36, 71, 66, 95),
    Row("Fantastic", "Incredible", 40, 31, 66, 61, 91),
    Row("Astounding", "Amazing", 50, 26, 61, 56, 91),
    Row("Wondrous", "Monstrous", 75, 21, 56, 51, 86),
    Row("Phenomenal", "Unearthly", 100, 16, 51, 46, 86),
    Row("Single Shift", "Shift X", 150, 11, 46, 41, 81),
    Row("Double Shift", "Shift Y", 200, 7, 46, 41, 81),
    Row("Triple Shift", "Shift Z", 500, 4, 41, 36, 76),
    Row("Planetary", "Class 1000", 1000, 2, 41, 36, 76),
    Row("Stellar", "Class 3000", 3000, 2, 36, 31, 71),
    Row("Cosmic", "Class 5000", 5000, 2, 31, 26, 66),
    Row("Infinite", "Beyond", None, 2, 26, 21, 61),
)
MOST_SHIFT = len(LADDER) - 1


@dataclass(frozen=True)
class Rank:
    step: int
    chart: Chart = "faserip"  # whose name it goes by

    @property
    def name(self) -> str:
        row = LADDER[self.step]
        return row.classic_name if self.chart == "classic" else row.name

    @property
    def value(self) -> int:
        value = LADDER[self.step].value
        if value is None:
            raise Refusal(f"{self.name} has no number to count with. Type the number that the GM gives it.")
        return value

    @property
    def thresholds(self) -> tuple[int, int, int]:
        row = LADDER[self.step]
        return row.bronze, row.yellow if self.chart == "classic" else row.silver, row.gold

    def shifted(self, rows: int) -> "Rank":
        return Rank(max(0, min(self.step + rows, MOST_SHIFT)), self.chart)

    def on(self, chart: Chart | None) -> "Rank":
        return Rank(self.step, chart or self.chart)

    def degree(self, roll: int) -> int:
        """From 0 for White to 3 for Gold or Red."""
        return sum(roll >= lowest for lowest in self.thresholds)

    def __str__(self) -> str:
        value = LADDER[self.step].value
        return self.name if value is None else f"{self.name} ({value})"


RANKS = {rank.name: rank for chart in COLOURS for rank in (Rank(step, chart) for step in range(len(LADDER)))}

_BY_FOLDED_NAME = {fold(name): rank for name, rank in RANKS.items()}
# As the classic game's stat blocks write Feeble to Unearthly.
_ABBREVIATED = {
    short: Rank(step, "classic")
    for step, short in enumerate(("fe", "pr", "ty", "gd", "ex", "rm", "in", "am", "mn", "un"), 1)
}
_ABBREVIATED |= {
    short: RANKS[name]
    for name, shorts in {
        "Feeble": "fb",
        "Shift 0": "sh0, sh 0, shift0",
        **{f"Shift {each.upper()}": f"sh{each}, sh {each}, shift{each}" for each in "xyz"},
        **{f"Class {n}": f"cl{n}, cl {n}, c{n}, class{n}" for n in (1000, 3000, 5000)},
    }.items()
    for short in shorts.split(", ")
}
_NAME_AND_VALUE = re.compile(r"(.*?) ?[(/:\[]? ?([0-9]{1,6}) ?[)\]]?")
_VALUE_AND_NAME = re.compile(r"([0-9]{1,6}) ?[(/\[]? ?([a-z][a-z0-9 ]*?) ?[)\]]?")

_SPELT = "|".join(
    name.replace(" ", "[ -]") for name in sorted([*_BY_FOLDED_NAME, *_ABBREVIATED], key=len, reverse=True)
)
# A rank's name as stat blocks write it, perhaps with its value on either side. Match it ignoring case.
WRITTEN_RANK = (
    rf"(?:{_SPELT})(?![a-z])\.?(?: ?[(\[] ?[0-9]+ ?[)\]]|[/:-]?[0-9]+)?"
    rf"|[0-9]+(?: ?[(\[](?:{_SPELT})[)\]]|/(?:{_SPELT})\b)"
)


def read_rank(typed: str) -> Rank:
    """`Great`, `excellent`, `Ex`, `20` or `Great (20)`."""
    text = fold(without_detail(typed)[:100])
    if re.match(r"[-+][0-9]", text):
        raise Refusal(
            f"{quoted(typed)} is a shift, not a rank. Give a rank's name or value, like Great or 20."
        )
    text = re.sub(r"(?<=[a-z])\.|^[(\[](?=[^(\[]*$)(.*)[)\]]$", r"\1", text.replace("-", " "))
    if value_first := _VALUE_AND_NAME.fullmatch(text):
        text = f"{value_first[2]} ({value_first[1]})"
    numbered = _NAME_AND_VALUE.fullmatch(text)
    if numbered is None or text in _BY_FOLDED_NAME or text in _ABBREVIATED:
        return _rank_called(text)
    name, value = numbered[1], int(numbered[2])
    if not name:
        return _rank_worth(value)
    rank = _rank_called(name)
    if LADDER[rank.step].value != value:
        raise Refusal(f"{quoted(typed)} names two ranks: the ladder has {rank}. Give the name or the value.")
    return rank


def _rank_called(name: str) -> Rank:
    return _BY_FOLDED_NAME.get(name) or _ABBREVIATED.get(name) or RANKS[find(name, RANKS, "rank")]


def _rank_worth(value: int) -> Rank:
    below = Rank(max(step for step, row in enumerate(LADDER) if row.value is not None and row.value <= value))
    if below.value != value:
        raise Refusal(f"No rank is worth {value}. The nearest are {below} and {below.shifted(1)}.")
    return below


def shift_note(rank: Rank, shifts: list[tuple[str, int]]) -> str:
    """`Great (20) +2 RS = Fantastic (40)`, with the reason for each shift that has one."""
    for _, rows in shifts:
        require_range("A shift", rows, -MOST_SHIFT, MOST_SHIFT)
    notes = [f"{rows:+} RS{f' ({why})' if why else ''}" for why, rows in shifts if rows]
    shifted = rank.shifted(sum(rows for _, rows in shifts))
    return " ".join([str(rank), *notes, f"= {shifted}"]) if notes else str(rank)
