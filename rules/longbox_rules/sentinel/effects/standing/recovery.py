"""Effects on what a character has left: Health, Defends, reactions and collections."""

from typing import Literal

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Purpose, Rider, Selector, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, Bodies
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.model.record import Step


class HealthBecomes(Effect):
    amount: Value
    who: Selector = ME

    def play(self, scope: Scope) -> Effects:
        wanted, bodies = self.amount.of(scope), self.who.pick(scope, Purpose(self.words(), False))
        gains = ((body, wanted - (scope.character(body).health or 0)) for body in bodies)
        return tuple(
            Act("recover" if gain > 0 else "lose", Bodies.of([body]), Number(abs(gain)))
            for body, gain in gains
        )

    def words(self) -> str:
        whose = "your" if self.who == ME else f"{self.who.words()}'s"
        return f"{whose} Health becomes {self.amount.words()}"


class HealthOf(Value):
    who: Selector
    which: Literal["current", "maximum", "missing"] = "current"

    def of(self, scope: Scope) -> int:
        for body in self.who.members(scope, True)[:1]:
            now, most = scope.character(body).health or 0, scope.character(body).sheet.health or 0
            return {"current": now, "maximum": most, "missing": most - now}[self.which]
        return 0

    def words(self) -> str:
        return f"the {self.which} Health of {self.who.words()}"


class EndDefend(Effect):
    def play(self, scope: Scope) -> None:
        for defend in scope.state.defends_on(scope.body, scope.channel):
            del scope.state.defends[defend.id]
            scope.play.fact(f"{scope.state.label(scope.body)}'s Defend of {defend.value} ends.", scope.me.id)

    def words(self) -> str:
        return "end the Defend"


class SharedDefends(Rider):
    def shape(self, scope: Scope, step: Step) -> None:
        step.shares_defends = True

    def words(self) -> str:
        return "one target's Defend works for all"


class RegainCollection(Effect):
    def play(self, scope: Scope) -> None:
        used = scope.me.collections_used
        if name := scope.decide("collection", "Which collection?", {each: each for each in used or [""]}):
            used.remove(name)
            scope.play.fact(f"{scope.me.name} can call on {name} again.", scope.me.id)

    def words(self) -> str:
        return "uncheck a collection"


class CountedHealth(Effect):
    """An upgrade's `+20 Health`, which a sheet's printed Health includes."""

    amount: int

    def play(self, scope: Scope) -> None:
        """To add it again would count it twice."""

    def is_standing(self) -> bool:
        return True

    def words(self) -> str:
        return f"{self.amount:+} Health (already counted in the sheet's Health)"
