"""What an inherent ability can ask about its owner's roll, and change in it."""

from typing import Literal

from longbox_rules.core.english import listed
from longbox_rules.sentinel.actions.attack import rules_on_damage
from longbox_rules.sentinel.actions.resolve import resolve_step
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Rider
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import Die, PoolDice
from longbox_rules.sentinel.model.record import Step
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction


class IsAnAction(Condition):
    """As opposed to a reaction."""

    NEEDS = ("trigger",)

    sort: Literal["any", "basic", "ability"] = "any"

    def holds(self, scope: Scope) -> bool:
        roll = scope.incident and scope.incident.action
        return bool(
            roll and not roll.is_reaction and self.sort in ("any", "ability" if roll.use else "basic")
        )

    def words(self) -> str:
        return f"it is {({'any': 'an', 'basic': 'a basic', 'ability': 'an ability'})[self.sort]} action"


class Involves(Condition):
    NEEDS = ("trigger",)

    actions: tuple[BasicAction, ...]

    def holds(self, scope: Scope) -> bool:
        roll = scope.incident and scope.incident.action
        return bool(roll and any(step.kind in self.actions for step in roll.steps))

    def words(self) -> str:
        return f"it has any {listed(map(str.title, self.actions), 'or')}"


class UseOtherDice(Effect):
    """The action that set it off is corrected."""

    NEEDS = ("trigger",)

    dice: tuple[Die, ...]
    only_for_mid: bool = False  # an action with other dice of its own keeps them

    def could_matter(self, scope: Scope) -> bool:
        step = scope.incident and scope.incident.step
        return not self.only_for_mid or bool(step and step.effect == ("mid",))

    def play(self, scope: Scope) -> None:
        incident = scope.incident
        if incident and incident.action and incident.step:
            incident.step.effect = self.dice
            resolve_step(scope.play, incident.action, incident.step)

    def words(self) -> str:
        return f"it uses {PoolDice(self.dice).words()}{' in place of Mid' * self.only_for_mid}"


class MeetRulesAgain(Effect):
    """The hit that set it off is corrected for the reductions and immunities that now hold."""

    NEEDS = ("hit",)

    def play(self, scope: Scope) -> None:
        hit = scope.incident
        if hit and hit.action and hit.step and hit.mark:
            rules = rules_on_damage(scope.play, hit.action, hit.step, hit.mark)
            hit.mark.reduction = scope.character(hit.mark.target).reduction + rules.less
            hit.mark.extra = rules.more
            hit.mark.negated = bool(rules.negated_by)
            resolve_step(scope.play, hit.action, hit.step)

    def words(self) -> str:
        return "the hit then lands"


class OnlyForChosen(Rider):
    """The book's blank for so many basic actions, when it was never filled in."""

    count: int

    def shape(self, scope: Scope, step: Step) -> None:
        chosen: list[BasicAction] = []
        for place in range(self.count):
            ways = {each.title(): each for each in BASIC_ACTIONS if each not in chosen}
            chosen.append(scope.decide(f"only for {place}", "For which action?", ways))
        if step.terms:
            step.terms.only_for = tuple(chosen)

    def words(self) -> str:
        return f"for {self.count} actions of your choice"
