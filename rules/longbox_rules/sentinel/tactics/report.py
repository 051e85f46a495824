"""What many playings of a scene add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from longbox_rules.core.english import counted, listed
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet
from longbox_rules.sentinel.sheets.text import left_to_the_table
from longbox_rules.sentinel.tactics.playtest import MOST_ROUNDS, Fight

Z = 1.96  # for 95% confidence


def likely_share(count: int, of: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest when every fight, or none, is won."""
    middle, spread = count + Z * Z / 2, Z * sqrt(count * (of - count) / of + Z * Z / 4)
    return max((middle - spread) / (of + Z * Z), 0), min((middle + spread) / (of + Z * Z), 1)


def _usual(values: Sequence[float]) -> str:
    """The median, and the range that holds four fights in five."""
    ordered = sorted(values)
    low, middle, high = (round(ordered[int(share * (len(ordered) - 1))]) for share in (0.1, 0.5, 0.9))
    return f"{middle}" + f" (mostly {low} to {high})" * (low != high)


@dataclass(frozen=True)
class Report:
    plan: ScenePlan
    party: Sequence[Sheet]
    fights: Sequence[Fight]
    hours_a_post: float

    @property
    def _endings(self) -> Counter[str]:
        return Counter(each.ending for each in self.fights)

    @property
    def _days(self) -> list[float]:
        return [each.posts * self.hours_a_post / 24 for each in self.fights]

    @property
    def _unread(self) -> list[str]:
        sheets = [*self.party, *(each.sheet for each in self.plan.foes)]
        return [name for sheet in sheets for name in left_to_the_table(sheet)]

    def as_json(self) -> dict[str, object]:
        fights, endings = self.fights, self._endings
        return {
            "fights": len(fights),
            "won": endings["won"],
            "won_interval": [round(each, 3) for each in likely_share(endings["won"], len(fights))],
            "tracker_ran_out": endings["tracker"],
            "all_out": endings["all Out"],
            "unfinished": endings["too long"],
            "timer_ran_out": endings["timer"],
            "mean_rounds": round(fmean(each.rounds for each in fights), 2),
            "mean_heroes_out": round(fmean(each.heroes_out for each in fights), 2),
            "mean_days": round(fmean(self._days), 1),
            "not_simulated": self._unread,
        }

    def lines(self) -> list[tuple[str, str]]:
        """Each with its lead."""
        fights, endings = self.fights, self._endings
        low, high = likely_share(endings["won"], len(fights))
        losses = [
            f"the tracker ran out in {endings['tracker']}",
            f"every hero was Out in {endings['all Out']}",
        ]
        losses += [f"the heroes prevailed but missed a timer in {endings['timer']}"] * bool(endings["timer"])
        losses += [f"{endings['too long']} went past {MOST_ROUNDS} rounds"] * bool(endings["too long"])
        out = sum(each.heroes_out > 0 for each in fights)
        unread = f"; the unread parts of {listed(self._unread, most=8)}" if self._unread else ""
        return [
            (
                "Won:",
                f"{endings['won']} of {counted(len(fights), 'fight')}, so likely {low:.0%} to {high:.0%}.",
            ),
            *[("Not won:", f"{listed(losses)}.")] * (endings["won"] < len(fights)),
            ("Rounds:", f"{_usual([each.rounds for each in fights])}."),
            (
                "Heroes Out:",
                f"{fmean(each.heroes_out for each in fights):.1f} on average; someone fell in {out}.",
            ),
            ("Days of play:", f"{_usual(self._days)}, at {self.hours_a_post:.3g} hours a post."),
            (
                "Not simulated:",
                f"clever ideas, talking, risky actions, hero points, collections and movement{unread}.",
            ),
        ]
