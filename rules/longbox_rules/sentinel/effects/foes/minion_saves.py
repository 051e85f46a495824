"""What an ability can do about a minion's save."""

from longbox_rules.sentinel.actions.saves import change_save
from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.effects.filters import OfKind, OnSide, all_of
from longbox_rules.sentinel.effects.foes.saves import KeepSize
from longbox_rules.sentinel.effects.kinds import Condition, Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.foes.roster import add_minions
from longbox_rules.sentinel.model.character import DEFEATED


class SavedWithMoreThan(Condition):
    NEEDS = ("trigger",)

    size: int

    def holds(self, scope: Scope) -> bool:
        return scope.wound is not None and scope.wound.die_before > self.size

    def words(self) -> str:
        return f"its die was larger than d{self.size}"


class DropASize(KeepSize):
    """A minion that failed its save is only one size smaller than before the hit."""

    def size_after(self, before: int) -> int:
        return stepped(before, -1)

    def words(self) -> str:
        return "it only drops a size"


class SplitInTwo(Effect):
    """A minion that saved has dropped a size already, so it gains a twin."""

    NEEDS = ("hit",)

    def play(self, scope: Scope) -> None:
        if scope.wound and scope.wound.die_after:
            add_minions(scope.play, scope.character(scope.wound.target).name, [scope.wound.die_after])

    def words(self) -> str:
        return "it splits in two"


class RerollSave(Effect):
    NEEDS = ("hit",)

    def play(self, scope: Scope) -> None:
        if mark := scope.wound:
            change_save(scope.play, mark, face=scope.play.roll(mark.die_before))

    def words(self) -> str:
        return "reroll that save"


class RerollSaves(Effect):
    """Every save that its owner's minions failed against that action."""

    NEEDS = ("hit",)

    def play(self, scope: Scope) -> None:
        action = scope.incident and scope.incident.action
        own = all_of(OfKind("minion"), OnSide("own"))
        for mark in [mark for step in action.steps for mark in step.marks] if action else ():
            if mark.save is not None and mark.die_after == DEFEATED and own.fits(scope, mark.target):
                change_save(scope.play, mark, face=scope.play.roll(mark.die_before))

    def words(self) -> str:
        return "reroll your minions' failed saves"
