"""What can be so of one action: how it lands, how long its mod lasts, what is added to it."""

from typing import Literal

from longbox_rules.core.english import listed
from longbox_rules.sentinel.effects.kinds import Condition, Rider, Selector, Value, words_of
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.character import Attackers
from longbox_rules.sentinel.model.record import Addend, Step
from longbox_rules.sentinel.model.sheet import BasicAction

Ignored = Literal["penalties", "defends", "reactions", "reduction"]


class Provided(Rider):
    """Riders that apply only if a condition holds. It is tested for each target."""

    condition: Condition
    riders: tuple[Rider, ...]

    def shape(self, scope: Scope, step: Step) -> None:
        for rider in self.riders if self.condition.holds(scope) else ():
            rider.shape(scope, step)

    def pay(self, scope: Scope) -> None:
        for rider in self.riders if self.condition.holds(scope) else ():
            rider.pay(scope)

    def words(self) -> str:
        return f"{words_of(self.riders, ' and ')} if {self.condition.words()}"


class Plus(Rider):
    amount: Value

    def shape(self, scope: Scope, step: Step) -> None:
        step.addends.append(Addend(self.amount.label() or "plus", self.amount.of(scope)))

    def words(self) -> str:
        return f"plus {self.amount.words()}"


class Irreducible(Rider):
    def shape(self, scope: Scope, step: Step) -> None:
        step.irreducible = True

    def words(self) -> str:
        return "irreducible"


class Ignoring(Rider):
    what: Ignored

    def shape(self, scope: Scope, step: Step) -> None:
        step.ignores = tuple(dict.fromkeys((*step.ignores, self.what)))

    def words(self) -> str:
        return f"ignoring {self.what.title() if self.what == 'defends' else self.what}"


class Persistent(Rider):
    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms:
            step.terms.uses = None

    def words(self) -> str:
        return "persistent"


class Uses(Rider):
    count: int

    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms:
            step.terms.uses = self.count

    def words(self) -> str:
        return f"good for {self.count} uses"


class Exclusive(Rider):
    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms:
            step.terms.exclusive = True

    def words(self) -> str:
        return "exclusive"


class Larger(Rider):
    """Added to the size of the mod, and not to the roll."""

    amount: Value

    def shape(self, scope: Scope, step: Step) -> None:
        step.larger += self.amount.of(scope)

    def words(self) -> str:
        return f"larger by {self.amount.words()}"


class OnlyFor(Rider):
    actions: tuple[BasicAction, ...]

    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms:
            step.terms.only_for = self.actions

    def words(self) -> str:
        return f"for {listed(map(str.title, self.actions), 'or')} only"


class UntilNextTurn(Rider):
    """A mod or Defend that works every time until its maker's next turn."""

    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms:
            step.terms.uses, step.terms.limit = None, scope.me.until_next_turn()
        step.lasting = step.kind == "defend"

    def words(self) -> str:
        return "every time until your next turn"


class AgainstAttackers(Rider):
    """A Defend that stops only these attackers, or all but these."""

    who: Selector
    only: bool = True

    def shape(self, scope: Scope, step: Step) -> None:
        step.against = Attackers(self.only, tuple(body.character for body in self.who.members(scope, True)))

    def words(self) -> str:
        return f"against {'' if self.only else 'all but '}{self.who.words()}"


class InSituation(Rider):
    """When the action fits, which is the player's call, as with a principle."""

    text: str

    def shape(self, scope: Scope, step: Step) -> None:
        """Choosing the ability says that it fits."""

    def words(self) -> str:
        return f"your call: {self.text}"


class OfSize(Value):
    """A mod whose size the text states, so that nothing is looked up on the chart."""

    size: Value

    def of(self, scope: Scope) -> int:
        return abs(self.size.of(scope))

    def count_for(self, scope: Scope, step: Step) -> None:
        step.size = self.of(scope)

    def words(self) -> str:
        return f"a mod of {self.size.words()}"
