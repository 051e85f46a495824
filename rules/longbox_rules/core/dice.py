"""Dice: where randomness comes from, and how people type them."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Protocol

from longbox_rules.core.refusal import Refusal, quoted

MOST_DICE = 100
MOST_SIDES = 1000
MOST_MODIFIER = 1000
LONGEST_EXPRESSION = 500

_TERM = re.compile(r"([+-]?) ?(?:([0-9]*)d([0-9]+)|([0-9]+))(?![0-9.])(?=$|[ +d-])")
_SEPARATORS = str.maketrans(",;/&()[]−–—", "        ---")


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A whole number from 1 to `sides`."""


@dataclass(frozen=True)
class Expression:
    sizes: tuple[int, ...]
    modifier: int = 0


def parse_dice(text: str) -> Expression:
    """Read `d10 d8 d6`, `2d8, d6 + 2` or `10 8 6`. A number with a sign is a modifier."""
    if len(text) > LONGEST_EXPRESSION:
        raise Refusal(f"Dice can be written in at most {LONGEST_EXPRESSION} characters.")
    rest = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SEPARATORS).split())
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


def checked_modifier(modifier: int) -> int:
    if abs(modifier) > MOST_MODIFIER:
        raise Refusal(f"A modifier can be at most {MOST_MODIFIER}, up or down.")
    return modifier


def _checked(count: int, sides: int, so_far: int) -> list[int]:
    if not (1 <= count <= MOST_DICE - so_far and 2 <= sides <= MOST_SIDES):
        raise Refusal(f"The limit for one roll is 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES} sides each.")
    return [sides] * count
