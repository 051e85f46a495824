"""How many foes there are, where that may follow the number of heroes, which the book calls H."""

import re
from typing import NamedTuple

from longbox_rules.core.english import quoted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal, require_range

MOST_MEMBERS = 200

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# Other ways in which people write a count, in the order in which they are turned into the usual ones.
_WORDINGS = [
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_NUMBERS)),
    (r"\bnone\b", "0"),
    (r",? ?\(?round(?:ed|ing)? up|[{}\[\]()]|^[x×]", ""),
    (r"(?:the )?number of (?:heroes|players)", "h"),
    (r"player", "hero"),
    (r"heros", "heroes"),
    (r"(?:half(?: of)?|1[/⁄]2|0?\.5) ?[x×*]? ?h\b", "h/2"),
    (r"plus", "+"),
    (r"minus", "-"),
    (r"^([0-9]+) ?\+(.*h.*)", r"\2+\1"),
]
_WITH_H = re.compile(r"([0-9]{1,2})?[x×*]?h(?:[x×*]([0-9]{1,2}))?(?:/([1-9]))?([+-][0-9]{1,2})?")
_PER_HERO = re.compile(r"([0-9]{1,2})(?:per|foreach|forevery|/)([1-9])?hero(?:es)?")


class Headcount(NamedTuple):
    """`times` H divided by `over`, rounded up, and `plus` more. It is never below nothing."""

    times: int = 0
    over: int = 1
    plus: int = 0

    def of(self, heroes: int) -> int:
        return max(-(-self.times * heroes // self.over) + self.plus, 0)

    def members(self, heroes: int) -> int:
        """The size of a group. One that follows H has at least one member."""
        return min(max(self.of(heroes), bool(self.times)), MOST_MEMBERS)

    def __str__(self) -> str:
        if not self.times:
            return str(self.plus)
        times, over = f"{self.times}" * (self.times != 1), f"/{self.over}" * (self.over != 1)
        return f"{times}H{over}" + f"{self.plus:+}" * bool(self.plus)


def headcount_in(text: str) -> Headcount | None:
    """Read `3`, `H`, `2H`, `H/2`, `H+1` or `2 per hero`."""
    plain = "".join(text[:100].lower().replace("−", "-").split())
    if re.fullmatch("[0-9]{1,18}", plain):
        return Headcount(plus=int(plain))
    if (found := _WITH_H.fullmatch(plain)) and not (found[1] and found[2]):
        return Headcount(int(found[1] or found[2] or 1), int(found[3] or 1), int(found[4] or 0))
    found = _PER_HERO.fullmatch(plain)
    return Headcount(int(found[1]), int(found[2] or 1)) if found else None


def typed_count(text: str) -> Headcount | None:
    """Like `headcount_in`, but also in words and brackets: `(two per hero)`, `x4`, `half H`."""
    plain = fold(text[:100])
    for wording, usual in _WORDINGS:
        plain = re.sub(wording, usual, plain)
    return headcount_in(plain)


def parse_count(text: str, what: str = "The count") -> Headcount:
    count = typed_count(text)
    if count is None:
        raise Refusal(
            f"{what} must be a number, or follow the number of heroes like H, 2H, H/2 or H+1. "
            f"I can't read {quoted(text)}."
        )
    if not count.times:
        require_range(what, count.plus, 0, MOST_MEMBERS)
    return count
