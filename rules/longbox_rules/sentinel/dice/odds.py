"""Exact odds, by counting every way that the dice can fall."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

from longbox_rules.sentinel.dice.pool import RANKS, Effect
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band


def totals(sizes: Sequence[int], effect: Effect) -> Counter[int]:
    """The ways to roll each total. A lone die is used as it falls."""
    places = [RANKS.index(rank) for rank in effect] if len(sizes) > 1 else [0]
    falls = (sorted(faces, reverse=True) for faces in product(*(range(1, size + 1) for size in sizes)))
    return Counter(sum(faces[place] for place in places) for faces in falls)


def odds(sizes: Sequence[int], effect: Effect, modifier: int = 0) -> dict[Band, Fraction]:
    """The chance of each band, which is also the chance of each mod size."""
    ways: Counter[Band] = Counter()
    for total, count in totals(sizes, effect).items():
        ways[Band.of(total + modifier)] += count
    return {band: Fraction(ways[band], prod(sizes)) for band in Band}


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless that is exact."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    return f"{min(max(float(chance) * 100, 0.1), 99.9):.1f}%"
