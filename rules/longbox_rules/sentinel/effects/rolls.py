"""Rolling dice other than the ability's own pool."""

from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.scope import Scope


class RollDie(Effect):
    """It does nothing but roll, so that `that much` has something to mean."""

    die: Value

    def play(self, scope: Scope) -> None:
        self.die.of(scope)

    def words(self) -> str:
        return f"roll {self.die.words()}"
