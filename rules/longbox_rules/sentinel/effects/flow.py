"""Effects that hold other effects: in order, on a condition, by choice, or once for each target."""

from longbox_rules.core.names import fold
from longbox_rules.sentinel.effects.kinds import (
    Condition,
    Effect,
    Effects,
    Purpose,
    Selector,
    Value,
    capitalised,
    words_of,
)
from longbox_rules.sentinel.effects.scope import Scope, Undecided
from longbox_rules.sentinel.effects.selectors import Bodies, Those
from longbox_rules.sentinel.effects.slots import Slot

DECLINE = "No thanks"
LABEL_LENGTH = 100
MOST_REPEATS = 20


class Together(Effect):
    """Effects that share their words, as in `Attack and Hinder one target`."""

    effects: Effects

    def play(self, scope: Scope) -> Effects:
        return self.effects

    def could_matter(self, scope: Scope) -> bool:
        return any(each.could_matter(scope) for each in self.effects)

    def words(self) -> str:
        return words_of(self.effects)


class Select(Effect):
    """It does nothing but say whom `that target` means."""

    who: Selector
    harms: bool | None = None

    def play(self, scope: Scope) -> None:
        scope.use.those = self.who.pick(scope, Purpose("select", self.harms))

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, self.harms)]

    def words(self) -> str:
        return f"select {self.who.words()}"


class If(Effect):
    condition: Condition
    then: Effects
    otherwise: Effects = ()

    def play(self, scope: Scope) -> Effects:
        those = scope.use.those
        if len(those) < 2 or not self.condition.find(Those):
            return self.then if self.condition.holds(scope) else self.otherwise
        # `If the target has a penalty` is tested for each of several.
        fitting = []
        for body in those:
            with scope.meaning([body]):
                fitting += [body] * self.condition.holds(scope)
        branches = (fitting, self.then), ([body for body in those if body not in fitting], self.otherwise)
        played = [(Select(Bodies.of(bodies)), *effects) for bodies, effects in branches if bodies and effects]
        return (*(effect for branch in played for effect in branch), Select(Bodies.of(those)))

    def could_matter(self, scope: Scope) -> bool:
        needs_a_roll = any(each.NEEDS not in ((), ("target",)) for each in self.condition.walk())
        try:
            branches = self.then + self.otherwise if needs_a_roll else self.play(scope)
        except Undecided:
            return True
        return any(each.could_matter(scope) for each in branches if not isinstance(each, Select))

    def words(self) -> str:
        otherwise = f" (otherwise: {_joined(self.otherwise)})" if self.otherwise else ""
        return f"if {self.condition.words()}: {_joined(self.then)}{otherwise}"


class Choose(Effect):
    """An either/or, or with a `count` so many different options."""

    options: tuple[Effects, ...]
    count: int = 1

    def ways(self) -> dict[str, Effects]:
        return {_label(option): option for option in self.options}

    def play(self, scope: Scope) -> Effects:
        ways = self.ways()
        numbered = {
            name: label for place, label in enumerate(ways, 1) for name in (f"{place}", f"option {place}")
        }
        scope.use.wishes = [numbered.get(fold(wish), wish) for wish in scope.use.wishes]
        chosen = scope.decide("option", "Which?", ways)
        others = tuple(option for option in self.options if option is not chosen)
        return (*chosen, Choose(others, self.count - 1)) if self.count > 1 and others else chosen

    def could_matter(self, scope: Scope) -> bool:
        return any(each.could_matter(scope) for option in self.options for each in option)

    def words(self) -> str:
        options = " or ".join(_joined(option) for option in self.options)
        return f"either {options}" if self.count == 1 else f"{self.count} of: {options}"


class May(Effect):
    """Its owner is asked. Unanswered, it is declined."""

    then: Effects
    otherwise: Effects = ()

    def play(self, scope: Scope) -> Effects:
        if any(each.is_unaffordable(scope) for each in self.then):
            return self.otherwise
        return scope.decide("option", "Do you want to?", self.ways())

    def comes_first(self) -> bool:
        return all(each.comes_first() for each in self.then + self.otherwise)

    def ways(self) -> dict[str, Effects]:
        return {DECLINE: self.otherwise, _label(self.then): self.then}

    def could_matter(self, scope: Scope) -> bool:
        return any(each.could_matter(scope) for each in self.then + self.otherwise)

    def words(self) -> str:
        otherwise = f" (otherwise: {_joined(self.otherwise)})" if self.otherwise else ""
        return f"you may {_joined(self.then)}{otherwise}"


class ForEach(Effect):
    """Within it, `that target` means each in turn."""

    who: Selector
    effects: Effects

    def play(self, scope: Scope) -> Effects:
        everyone = self.who.pick(scope, Purpose(_joined(self.effects)))
        rounds = (effect for body in everyone for effect in (Select(Bodies.of([body])), *self.effects))
        return (*rounds, Select(Bodies.of(everyone)))

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, None)]

    def words(self) -> str:
        return (
            f"for {'' if isinstance(self.who, Those) else 'each of '}{self.who.words()}: "
            f"{_joined(self.effects)}"
        )


class Repeat(Effect):
    times: Value
    effects: Effects

    def play(self, scope: Scope) -> Effects:
        return self.effects * min(self.times.of(scope), MOST_REPEATS)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [slot for each in self.effects for slot in each.slots(scope)] * (MOST_REPEATS - 1)

    def words(self) -> str:
        return f"as often as {self.times.words()}: {_joined(self.effects)}"


def _label(effects: Effects) -> str:
    # Answers can be typed as a list, where a comma would make two of one.
    return capitalised(_joined(effects).replace(",", " &"))[:LABEL_LENGTH]


def _joined(effects: Effects) -> str:
    parts = (_joined(each.effects) if isinstance(each, Together) else each.words() for each in effects)
    return " and ".join(filter(None, parts))
