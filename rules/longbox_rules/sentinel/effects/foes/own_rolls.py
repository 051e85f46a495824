"""What an ability can ask about the roll of one die."""

from longbox_rules.sentinel.effects.foes.saves import SaveResult
from longbox_rules.sentinel.effects.kinds import Condition, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.model.character import DEFEATED


class Face(Value):
    """What the die showed in the action or save that set the ability off, before any modifier."""

    NEEDS = ("trigger",)

    def shown(self, scope: Scope) -> tuple[int, int]:
        """With the die's size."""
        incident = scope.incident
        if scope.is_saving and scope.wound:
            return scope.wound.save or 0, scope.wound.die_before
        if not (incident and incident.action and incident.action.dice):
            return 0, 0
        die = incident.action.dice[incident.step.faces[0] if incident.step and incident.step.faces else 0]
        return die.face, die.size

    def of(self, scope: Scope) -> int:
        return self.shown(scope)[0]

    def words(self) -> str:
        return "the face rolled"


class HighestFace(Condition):
    NEEDS = ("trigger",)

    def holds(self, scope: Scope) -> bool:
        face, size = Face().shown(scope)
        return 0 < face == size

    def words(self) -> str:
        return "the die shows its highest face"


class SecondRoll(SingleDie):
    """Its owner's die once more, after the roll that set the ability off."""

    die: str = "own"

    def words(self) -> str:
        return "a second roll of your die"


class DieShrank(Condition):
    NEEDS = ("hit",)

    def holds(self, scope: Scope) -> bool:
        return scope.wound is not None and DEFEATED < scope.wound.die_after < scope.wound.die_before

    def words(self) -> str:
        return "it loses a die size"


class SaveMargin(Value):
    """How far the save was from the damage, either way."""

    NEEDS = ("hit",)

    def of(self, scope: Scope) -> int:
        return abs(SaveResult().of(scope) - (scope.wound.amount or 0)) if scope.wound else 0

    def words(self) -> str:
        return "the difference between the save and the damage"


class AtMost(Value):
    value: Value
    most: int

    def of(self, scope: Scope) -> int:
        return min(self.value.of(scope), self.most)

    def words(self) -> str:
        return f"{self.value.words()} (at most {self.most})"
