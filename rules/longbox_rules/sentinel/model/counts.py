"""How many foes there are, where that may follow the number of heroes, which the book calls H."""

import re
from typing import NamedTuple

_WITH_H = re.compile(r"([0-9]{1,2})?[x×*]?h(?:[x×*]([0-9]{1,2}))?(?:/([1-9]))?([+-][0-9]{1,2})?")
_PER_HERO = re.compile(r"([0-9]{1,2})(?:per|foreach|forevery|/)([1-9])?hero(?:es)?")


class Headcount(NamedTuple):
    """`times` H divided by `over`, rounded up, and `plus` more. It is never below nothing."""

    times: int = 0
    over: int = 1
    plus: int = 0

    def of(self, heroes: int) -> int:
        return max(-(-self.times * heroes // self.over) + self.plus, 0)

    def __str__(self) -> str:
        if not self.times:
            return str(self.plus)
        times, over = f"{self.times}" * (self.times != 1), f"/{self.over}" * (self.over != 1)
        return f"{times}H{over}" + f"{self.plus:+}" * bool(self.plus)


def headcount_in(text: str) -> Headcount | None:
    """Read `3`, `H`, `2H`, `H/2`, `H+1` or `2 per hero`."""
    plain = "".join(text[:100].lower().replace("−", "-").split())
    if re.fullmatch("[0-9]{1,4}", plain):
        return Headcount(plus=int(plain))
    if (found := _WITH_H.fullmatch(plain)) and not (found[1] and found[2]):
        return Headcount(int(found[1] or found[2] or 1), int(found[3] or 1), int(found[4] or 0))
    found = _PER_HERO.fullmatch(plain)
    return Headcount(int(found[1]), int(found[2] or 1)) if found else None
