"""What an ability can ask about the roll of one die."""

from typing import Literal

from longbox_rules.sentinel.effects.kinds import Condition, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.model.character import DEFEATED

Pattern = Literal["even", "odd", "its highest face"]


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


class FaceIs(Condition):
    NEEDS = ("trigger",)

    pattern: Pattern

    def holds(self, scope: Scope) -> bool:
        face, size = Face().shown(scope)
        fits = {"even": face % 2 == 0, "odd": face % 2 == 1, "its highest face": face == size}
        return face > 0 and fits[self.pattern]

    def words(self) -> str:
        return f"the die shows {self.pattern}"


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
