"""Minions' and lieutenants' dice that grow or shrink other than by a save."""

from longbox_rules.core.english import counted
from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.effects.kinds import Effect, Filter, Purpose, Selector, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Some
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import Character, Ref


def starting_size(group: Character, number: int) -> int:
    """One who joined later is taken to have begun like the group's first."""
    dice = group.sheet.dice
    return dice[number - 1] if 0 < number <= len(dice) else next(iter(dice), 0)


class Degraded(Filter):
    def fits(self, scope: Scope, body: Ref) -> bool:
        group = scope.character(body)
        return 0 < group.dice.get(body.number, 0) < starting_size(group, body.number)

    def words(self) -> str:
        return "below its starting size"


class OneGroup(Some):
    """All the members of one group."""

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        return [each for body in super().choose(scope, purpose)[:1] for each in scope.character(body).bodies]

    def words(self) -> str:
        return f"the group of {super().words()}"


class ResizeMinions(Effect):
    """By so many steps, or to a size; with neither, back to its starting size."""

    who: Selector
    steps: int = 0
    size: Value | None = None

    def play(self, scope: Scope) -> None:
        bodies = self.who.pick(scope, Purpose(self.words()))
        size = self.size.of(scope) if self.size else 0
        for body in bodies:
            group = scope.character(body)
            if was := group.dice.get(body.number):
                now = stepped(was, self.steps) if self.steps else size or starting_size(group, body.number)
                group.dice[body.number] = now
                scope.play.fact(
                    f"{scope.state.label(body)} is {'still' if now == was else 'now'} a d{now}.", group.id
                )

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, None)]

    def words(self) -> str:
        if self.steps:
            return (
                f"{'raise' if self.steps > 0 else 'lower'} {self.who.words()} by "
                f"{counted(abs(self.steps), 'size')}"
            )
        return f"set {self.who.words()} to {self.size.words() if self.size else 'its starting size'}"
