"""What an ability can ask about a save that has been rolled, and change in it."""

from longbox_rules.sentinel.effects.kinds import Condition, Effect, Selector, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import DamageTaken


class SaveResult(Value):
    NEEDS = ("trigger",)

    def of(self, scope: Scope) -> int:
        return (scope.wound.save or 0) + scope.wound.save_bonus if scope.wound else 0

    def words(self) -> str:
        return "that save"


class SavingAgainst(Condition):
    NEEDS = ("trigger",)

    attacker: Selector

    def holds(self, scope: Scope) -> bool:
        step = scope.incident and scope.incident.step
        return bool(step and self.attacker.includes(scope, step.actor))

    def words(self) -> str:
        return f"it is against {self.attacker.words()}"


class KeepSize(Effect):
    """The die is as it was before the hit."""

    NEEDS = ("hit",)

    def play(self, scope: Scope) -> None:
        mark = scope.wound
        if mark and (dice := scope.character(mark.target).dice).get(mark.target.number) == mark.die_after:
            dice[mark.target.number] = mark.die_after = self.size_after(mark.die_before)
            how = "stays at" if mark.die_after == mark.die_before else "only drops to"
            scope.play.fact(
                f"{scope.state.label(mark.target)} {how} d{mark.die_after}.", mark.target.character
            )

    def size_after(self, before: int) -> int:
        return before

    def could_matter(self, scope: Scope) -> bool:
        return scope.wound is not None and scope.wound.die_after != self.size_after(scope.wound.die_before)

    def words(self) -> str:
        return "the die keeps its size"


class EnoughToSettle(Value):
    """Added to a save, it makes sure of success, or of failure."""

    succeeds: bool

    def of(self, scope: Scope) -> int:
        return DamageTaken().of(scope) if self.succeeds else -scope.own_size

    def words(self) -> str:
        return "enough to succeed" if self.succeeds else "a penalty that fails it"
