"""The changes that an ability can make to what set it off."""

from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.actions.saves import change_save
from longbox_rules.sentinel.dice.results_and_mod_sizes import mod_size
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.conditions import RolledAOne
from longbox_rules.sentinel.effects.dice.rolling import show_faces
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.model.record import Addend


class Add(Change):
    NEEDS = ("trigger",)

    to: Quantity
    amount: Value
    least: int = 0  # `to a minimum of 1`

    def quantity(self) -> Quantity:
        return self.to

    def adjust(self, scope: Scope, tally: Tally) -> None:
        if value := self.amount.of(scope):
            tally.addends.append(Addend(scope.ability.name, value))
            tally.least = max(tally.least, self.least)

    def play(self, scope: Scope) -> None:
        incident, value = scope.incident, self.amount.of(scope)
        if not (incident and incident.action and incident.steps):
            return
        step, mark = incident.steps[0], incident.mark
        if mark and scope.is_saving and self.to == "result":
            change_save(scope.play, mark, value)
            return
        # What answers each target in turn, or another's roll, is about this one target alone.
        is_for_one = incident.by != scope.body or scope.ability.type != "R"
        if mark and is_for_one and self.to != "result":
            extra = max(value, 0) if self.to == "damage" else 0
            mark.extra += extra
            mark.reduction -= value - extra
            mark.late_changes[scope.roll.id] = mark.late_changes.get(scope.roll.id, 0) + value
            mark.least = max(mark.least, self.least)
        elif self.to == "size":
            step.larger += value
        else:
            step.addends.append(Addend(scope.ability.name, value))
        correct(scope.play, incident.action)

    def words(self) -> str:
        least = f" (to no less than {self.least})" * bool(self.least)
        amount = (
            f"{self.amount.number:+}" if isinstance(self.amount, Number) else f"add {self.amount.words()}"
        )
        return f"{amount} to the {'size of the mod' if self.to == 'size' else self.to}{least}"


class SizeGained(Value):
    """What a change to a Boost's or Hinder's result does to the mod of just one of its targets."""

    NEEDS = ("trigger",)

    change: Value

    def of(self, scope: Scope) -> int:
        step = next(iter(scope.incident.steps), None) if scope.incident else None
        if step is None or step.total is None or step.size:
            return 0
        return mod_size(step.total + self.change.of(scope)) - mod_size(step.total)

    def words(self) -> str:
        return f"what {self.change.words()} more on the result is worth"


class AddToSave(Effect):
    """Of the minion or lieutenant whose hit set it off."""

    NEEDS = ("hit",)
    amount: Value

    def play(self, scope: Scope) -> None:
        value, incident = self.amount.of(scope), scope.incident
        if incident and incident.action and incident.mark:
            change_save(scope.play, incident.mark, value)

    def could_matter(self, scope: Scope) -> bool:
        return bool(scope.wound and scope.wound.save)

    def words(self) -> str:
        return f"add {self.amount.words()} to the save"


class RerollOnes(Change):
    def quantity(self) -> Quantity:
        return "dice"

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.rerolls_ones = scope.ability.name

    def play(self, scope: Scope) -> None:
        if action := scope.incident and scope.incident.action:
            faces = [scope.play.roll(die.size) if die.face == 1 else die.face for die in action.dice]
            show_faces(scope.play, action, action.dice, faces)

    def could_matter(self, scope: Scope) -> bool:
        return RolledAOne().holds(scope)

    def words(self) -> str:
        return "reroll each 1 once"


class Forbid(Change):
    def quantity(self) -> Quantity:
        return "permission"

    def adjust(self, scope: Scope, tally: Tally) -> None:
        tally.forbidden_by = scope.ability.name

    def play(self, scope: Scope) -> None:
        """What is forbidden is refused beforehand, so there is never anything to correct."""

    def works_late(self) -> bool:
        return False

    def words(self) -> str:
        return "it is not allowed"
