"""What an action does with mods in play, and the terms of those that it makes."""

from longbox_rules.sentinel.actions.mods import spend
from longbox_rules.sentinel.effects.kinds import Rider
from longbox_rules.sentinel.effects.mods.picking import Mods, take
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.character import Mod, Ref
from longbox_rules.sentinel.model.record import Addend, Step
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.model.state import UNSEEN


class Spending(Rider):
    """The action uses these mods. With `destroys`, even persistent ones are gone afterwards."""

    mods: Mods
    destroys: bool = False

    def shape(self, scope: Scope, step: Step) -> None:
        added = {mod.id for mod in step.mods}
        step.addends += [Addend.of(mod) for mod in self.mods.pick(scope) if mod.id not in added]

    def pay(self, scope: Scope) -> None:
        for mod in take(scope, self.mods.pick(scope)):
            spend(scope.play, mod)
            if self.destroys:
                scope.state.mods.pop(mod.id, None)

    def words(self) -> str:
        return f"{'using up' if self.destroys else 'with'} {self.mods.words()}"


class WithABonus(Rider):
    """The largest that this roll has not used yet: of those that it has picked, or else of its owner's."""

    only_one: bool = True  # or else it is added only if the roller named none

    def _bonus(self, scope: Scope) -> list[Mod]:
        if not self.only_one and any(mod.value > 0 for mod in scope.use.mods):
            return []
        used = {mod.id for mod in scope.mods_used}
        held = scope.use.those_mods or scope.mods_on(scope.body)
        return sorted(
            (mod for mod in held if mod.value > 0 and mod.id not in used), key=lambda mod: -mod.value
        )[:1]

    def shape(self, scope: Scope, step: Step) -> None:
        step.addends += map(Addend.of, self._bonus(scope))

    def pay(self, scope: Scope) -> None:
        for mod in self._bonus(scope):
            spend(scope.play, mod)
            scope.use.mods = [each for each in scope.use.mods if each.value < 0]

    def words(self) -> str:
        return "with a different bonus" if self.only_one else "with at least one bonus"


class ForTheSameAction(Rider):
    """The mod is for whatever this ability did first, against the same target."""

    def shape(self, scope: Scope, step: Step) -> None:
        if step.terms and scope.roll.steps:
            first = scope.roll.steps[0]
            step.terms.only_for = tuple(each for each in BASIC_ACTIONS if each == first.kind)
            step.terms.only_against = public_names(scope, [mark.target for mark in first.marks])

    def words(self) -> str:
        return "for the same action against the same target"


def public_names(scope: Scope, bodies: list[Ref]) -> dict[int, str]:
    return {each.id: UNSEEN if each.hidden else each.name for each in map(scope.character, bodies)}
