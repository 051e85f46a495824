"""Targets that the state of the scene picks out, or whose number is rolled."""

from typing import Literal

from longbox_rules.sentinel.effects.kinds import Condition, Filter, Purpose, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Some
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import Ref

Measure = Literal["health", "penalties", "bonuses", "die"]


class Utmost(Filter):
    """Having the most or the least of something, among those of a sort on the same side."""

    among: Filter
    measure: Measure
    most: bool

    def _of(self, scope: Scope, body: Ref) -> int | None:
        other = scope.character(body)
        if self.measure in ("health", "die"):
            return other.health if self.measure == "health" else other.dice.get(body.number)
        return sum((mod.value > 0) == (self.measure == "bonuses") for mod in scope.mods_on(body))

    def fits(self, scope: Scope, body: Ref) -> bool:
        side = scope.is_friend(scope.character(body))
        rivals = (each for each in scope.bodies() if scope.is_friend(scope.character(each)) == side)
        values = (self._of(scope, each) for each in rivals if self.among.fits(scope, each))
        best = (max if self.most else min)((each for each in values if each is not None), default=None)
        return best is not None and self._of(scope, body) == best

    def words(self) -> str:
        return f"with the {'most' if self.most else 'least'} {self.measure}"


class HealthBeside(Filter):
    """Having more, or less, than the ability's owner. One who has no Health has neither."""

    more: bool

    def fits(self, scope: Scope, body: Ref) -> bool:
        own, theirs = scope.me.health, scope.character(body).health
        if own is None or theirs is None:
            return False
        step, wound = scope.incident and scope.incident.step, scope.wound
        if step and step.kind in ("attack", "damage") and wound and wound.target == body:
            theirs += wound.amount or 0  # a trigger goes by what they had before it
        return theirs > own if self.more else theirs < own

    def words(self) -> str:
        return f"with {'more' if self.more else 'less'} Health than you"


class OneGroup(Some):
    """All the members of one group."""

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        return [each for body in super().choose(scope, purpose)[:1] for each in scope.character(body).bodies]

    def words(self) -> str:
        return f"the group of {super().words()}"


class SoMany(Some):
    """Up to a number that is known only once the dice are rolled."""

    most: int | None = None
    count: Value | None = None

    def _now(self, scope: Scope) -> Some:
        return Some(self.sort, self.count.of(scope) if self.count else None)

    def slot(self, scope: Scope, harms: bool | None) -> Slot | None:
        return Some(self.sort, None).slot(scope, harms)

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        now = self._now(scope)
        return now.choose(scope, purpose) if now.most else []

    def words(self) -> str:
        return f"{super().words()} up to {self.count.words() if self.count else 'all'}"


class AllTargetsAre(Condition):
    NEEDS = ("target",)

    quality: Filter

    def holds(self, scope: Scope) -> bool:
        return all(self.quality.fits(scope, body) for body in scope.use.earlier)

    def words(self) -> str:
        return f"every target is {self.quality.words()}"
