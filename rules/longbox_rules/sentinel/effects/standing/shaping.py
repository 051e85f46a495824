"""Riders that a rule puts on an action which it did not itself make: `your Attacks are irreducible`."""

from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.kinds import Rider, words_of
from longbox_rules.sentinel.effects.scope import Scope


class Shape(Change):
    NEEDS = ("trigger",)

    riders: tuple[Rider, ...]

    def quantity(self) -> Quantity:
        return "result"

    def adjust(self, scope: Scope, tally: Tally) -> None:
        for step in scope.incident.steps if scope.incident else ():
            for rider in self.riders:
                rider.shape(scope, step)

    def play(self, scope: Scope) -> None:
        if not (scope.incident and scope.incident.action):
            return
        self.adjust(scope, Tally())
        for step in scope.incident.steps:
            for mark in step.marks:
                mark.undefended |= "defends" in step.ignores
                if step.terms and (mod := scope.state.mods.get(mark.made or 0)):
                    mod.uses, mod.exclusive = step.terms.uses, step.terms.exclusive
                    scope.play.fact(
                        f"{scope.state.label(mod.holder)} now has {mod.describe()}.", mod.holder.character
                    )
        correct(scope.play, scope.incident.action)

    def words(self) -> str:
        return f"it is {words_of(self.riders, ' and ')}"
