"""What depends on how far an action was spread, which is known only once all of it has landed."""

from longbox_rules.sentinel.actions.resolve import resolve_step
from longbox_rules.sentinel.effects.kinds import Effect, Rider, Value, words_of
from longbox_rules.sentinel.effects.scope import Scope


class TargetsAttacked(Value):
    NEEDS = ("attack",)

    def of(self, scope: Scope) -> int:
        return len({mark.target for mark in scope.marks("attack")})

    def words(self) -> str:
        return "the number of different targets attacked"


class AmendAttacks(Effect):
    """Riders for Attacks that have landed already, which are then corrected."""

    NEEDS = ("attack",)

    riders: tuple[Rider, ...]

    def play(self, scope: Scope) -> None:
        for step in (each for each in scope.roll.steps if each.kind == "attack"):
            for rider in self.riders:
                rider.shape(scope, step)
            resolve_step(scope.play, scope.roll, step)

    def words(self) -> str:
        return f"those Attacks are {words_of(self.riders, ' and ')}"
