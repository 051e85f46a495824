"""Dice: where randomness comes from, and how people type them."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Protocol

from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal

MOST_DICE = 100
MOST_SIDES = 1000
MOST_MODIFIER = 1000
LONGEST_EXPRESSION = 500

_TERM = re.compile(r"([+-]?) ?(?:([0-9]*)d([0-9]+)|([0-9]+))(?![0-9.])(?=$|[ +d-])")
_SEPARATORS = str.maketrans(",;/&()[]`−–—", "         ---")
_COUNTS = {"a": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
# Each turns one way of writing dice into the plain one. They apply in order.
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"^!?(?:roll|r) |\.$|(?<=[0-9])'?s\b|\b(?:and|dice|die)\b", " "),
        (r"\bplus\b", "+"),
        (r"\bminus\b", "-"),
        (r"- *-|\+ *\+", "+"),
        (r"\+ *-|- *\+", "-"),
        (r"(?<![a-z])d *%", "d100"),
        (r"(?<![a-z])d +(?=[0-9])", "d"),
        *((rf"\b{word} +(?=d[0-9])", count) for word, count in _COUNTS.items()),
        (r"\b([0-9]+) *[x×*] *(?=d[0-9])", r"\1"),
        # A count that is also a die's size could be a die without its d, and a signed one a modifier.
        (r"(?<![+-] )(?<![\w+.-])([1235]) +(?=d[0-9])", r"\1"),
    )
]
_SIGNED_COUNT = re.compile(r"\+ ?([0-9]+) (?=d[0-9])")
_MULTIPLIED = re.compile(r"d([0-9]+) ?[x×*] ?([0-9]+)")


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A whole number from 1 to `sides`."""


class LowDice:
    """For trying a move on a copy, with no real dice spent."""

    def roll(self, sides: int) -> int:
        return min(2, sides)


@dataclass(frozen=True)
class Expression:
    sizes: tuple[int, ...]
    modifier: int = 0


def parse_dice(text: str, *, signed_counts: bool = False) -> Expression:
    """Read `d10 d8 d6`, `2d8, d6 + 2` or `10 8 6`. A number with a sign is a modifier.

    With `signed_counts`, one that stands before a die counts it instead: `d10 + 2 d8` is three dice.
    """
    if len(text) > LONGEST_EXPRESSION:
        raise Refusal(f"Dice can be written in at most {LONGEST_EXPRESSION} characters.")
    rest = _plainly(text)
    if signed_counts:
        rest = _SIGNED_COUNT.sub(r"+\1", rest)
    if times := _MULTIPLIED.search(rest):
        raise Refusal(
            f"{quoted(times[0])} could mean more dice or a multiplied result. "
            f"For more dice, write {times[2]}d{times[1]}."
        )
    lettered = "d" in rest
    sizes: list[int] = []
    modifier = 0
    while rest:
        term = _TERM.match(rest)
        if term is None:
            raise Refusal(f"I can't read {quoted(rest)} as dice. Write them like d10 d8 d6, or 2d8 + 1.")
        sign, count, sides, number = term.groups()
        if sides and sign == "-":
            raise Refusal("Dice can't be subtracted. Write them with spaces between, like d10 d8 d6.")
        if sides:
            sizes += _checked(int(count or 1), int(sides), len(sizes))
        elif sign:
            modifier += int(sign + number)
        elif lettered:
            raise Refusal(f"Is {number} a die or a modifier? Write d{number} or +{number}.")
        else:
            sizes += _checked(1, int(number), len(sizes))
        rest = rest[term.end() :].lstrip()
    if not sizes:
        raise Refusal(f"There are no dice in {quoted(text)}. Write them like d10 d8 d6.")
    return Expression(tuple(sizes), checked_modifier(modifier))


def _plainly(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SEPARATORS).split())
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return " ".join(text.split())


def checked_modifier(modifier: int) -> int:
    if abs(modifier) > MOST_MODIFIER:
        raise Refusal(f"A modifier can be at most {MOST_MODIFIER}, up or down.")
    return modifier


def _checked(count: int, sides: int, so_far: int) -> list[int]:
    if not (1 <= count <= MOST_DICE - so_far and 2 <= sides <= MOST_SIDES):
        raise Refusal(f"The limit for one roll is 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES} sides each.")
    return [sides] * count


class NoDice:
    """For code that only looks at a game."""

    def roll(self, sides: int) -> int:
        raise AssertionError("nothing is rolled while only looking")
