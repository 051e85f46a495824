"""Limits on what someone does: actions that they must take or can't, and when an ability can be used."""

from longbox_rules.sentinel.dice.powers_and_qualities import alter
from longbox_rules.sentinel.effects.changes import Change, Duty, Quantity, Tally
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Selector
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.sheet import BasicAction


class Permission(Change):
    def quantity(self) -> Quantity:
        return "permission"

    def play(self, scope: Scope) -> None:
        """It is consulted before an action, so there is never anything to correct."""

    def works_late(self) -> bool:
        return False


class Immobile(Permission):
    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.immobile_by = scope.ability.name

    def words(self) -> str:
        return "no moving"


class SeveralActions(Permission):
    count: int

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.actions_a_turn = max(tally.actions_a_turn, self.count)

    def words(self) -> str:
        return f"a turn has {self.count} actions"


class Must(Permission):
    action: BasicAction
    target: Selector | None = None

    def adjust(self, scope: Scope, tally: Tally) -> None:
        targets = self.target.members(scope) if self.target else []
        standing = [body for body in targets if not scope.character(body).has_fallen(body)]
        if standing or not self.target:
            tally.duties.append(Duty(scope.ability.name, self.action, standing))

    def words(self) -> str:
        return f"it must be to {self.action.title()}{f' {self.target.words()}' if self.target else ''}"


class Requires(Effect):
    """The ability is refused unless this holds. A fact of the story is taken on its user's word."""

    condition: Condition

    def play(self, scope: Scope) -> None:
        """It was checked before the dice were rolled."""

    def words(self) -> str:
        return f"only if {self.condition.words()}"


class YourCall(Condition):
    """A circumstance that choosing the ability vouches for."""

    text: str

    def holds(self, scope: Scope) -> bool:
        return True

    def words(self) -> str:
        return f"it fits (your call: {self.text})"


class LoseThisAbility(Effect):
    def play(self, scope: Scope) -> None:
        alter(scope.play, scope.me, scope.ability.name, lost=True, ending=scope.use.ending)

    def can_last(self) -> bool:
        return True

    def words(self) -> str:
        return "this ability is lost"
