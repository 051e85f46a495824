"""The ladder from d4 to d12, and how people type its dice."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from longbox_rules.core.dice import parse_dice
from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal

SMALLEST, LARGEST = 4, 12
LADDER = range(SMALLEST, LARGEST + 1, 2)

_RATING = re.compile(r"(?:([12]) ?(?=d))?d? ?(4|6|8|10|12)")
_RATED = re.compile(r"(.*?\S)[\s:=]+\(?((?:[0-9]+ ?)?d ?[0-9]+|[0-9]+)\)?\.?", re.IGNORECASE)
_END_OF_ENTRY = re.compile(r"(\bd ?[0-9]+\)?)(?: ?;| +and\b| +(?=[^\W\d]))", re.IGNORECASE)


def stepped(size: int, steps: int) -> int:
    return min(max(size + 2 * steps, SMALLEST), LARGEST)


def rating(typed: str, *, pair: bool = False) -> int:
    """Read `d8`, `D8` or `8`. A Resource's `pair` may also be written `2d8`."""
    found = _RATING.fullmatch(unicodedata.normalize("NFKC", typed).strip().lower())
    if found is None or found[1] == ("1" if pair else "2"):
        ladder = "2d4, 2d6, 2d8, 2d10 or 2d12" if pair else "d4, d6, d8, d10 or d12"
        raise Refusal(f"{quoted(typed)} is not a rating. Write {ladder}.")
    return int(found[2])


def rated(typed: str, *, pair: bool = False) -> tuple[str, int]:
    """Read `Duty d8`."""
    found = _RATED.fullmatch(" ".join(typed.split()))
    example = "Dock guards 2d8" if pair else "Duty d8, Love d6"
    # A second rating inside the name means that a comma was left out.
    stray = r"\b[0-9]+\b" if found and found[2].isdigit() else r"\b[0-9]?d ?[0-9]+\b"
    if found is None or re.search(stray, found[1], re.IGNORECASE):
        raise Refusal(f"I can't read {quoted(typed)}. Give a name and then its die, like {example}.")
    return found[1].rstrip(" :="), rating(found[2], pair=pair)


def rated_list(typed: str | None) -> list[tuple[str, int]]:
    """Read `Duty d8, Love d6`. A die ends its entry, so the commas can be left out."""
    return [rated(entry) for entry in names_in(_END_OF_ENTRY.sub(r"\1,", typed or ""))]


def typed_sizes(typed: str) -> list[int]:
    dice = parse_dice(typed, signed_counts=True)
    if dice.modifier:
        raise Refusal("Smallville adds no numbers to a roll. Give dice alone, like d10 d8 d6.")
    if odd := [size for size in dice.sizes if size not in LADDER]:
        raise Refusal(f"Smallville has no d{odd[0]}. Its dice are d4, d6, d8, d10 and d12.")
    return list(dice.sizes)


def names_in(typed: str | None) -> list[str]:
    return [name.strip() for name in (typed or "").split(",") if name.strip()]


def pool_text(sizes: Iterable[int]) -> str:
    counts = sorted(Counter(sizes).items())
    return " + ".join(f"{count if count > 1 else ''}d{size}" for size, count in counts) or "empty"
