"""What an action does with mods in play, and the terms of those that it makes."""

from longbox_rules.sentinel.actions.mods import spend
from longbox_rules.sentinel.effects.kinds import Rider
from longbox_rules.sentinel.effects.mods.picking import Mods, take
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.record import Addend, Step


class Spending(Rider):
    """The action uses these mods. With `destroys`, even persistent ones are gone afterwards."""

    mods: Mods
    destroys: bool = False

    def shape(self, scope: Scope, step: Step) -> None:
        step.addends += [Addend(mod.name, mod.value, mod.creator) for mod in self.mods.pick(scope)]

    def pay(self, scope: Scope) -> None:
        for mod in take(scope, self.mods.pick(scope)):
            spend(scope.play, mod)
            if self.destroys:
                scope.state.mods.pop(mod.id, None)

    def words(self) -> str:
        return f"{'using up' if self.destroys else 'with'} {self.mods.words()}"
