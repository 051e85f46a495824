"""Effects on mods that are already in play."""

from abc import abstractmethod

from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.mods.picking import Mods, ThoseMods, take
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import Mod


class ModEffect(Effect):
    """An effect on mods that are already in play."""

    mods: Mods

    @abstractmethod
    def change(self, scope: Scope, mod: Mod) -> str:
        """Do it to one mod, and say what came of it."""

    def play(self, scope: Scope) -> None:
        mods = [mod for mod in take(scope, self.mods.pick(scope)) if mod.id in scope.state.mods]
        if not mods:
            scope.play.fact("There is no such mod to change.")
        for mod in mods:
            scope.play.fact(self.change(scope, mod), mod.holder.character)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.mods.slot(scope)]

    def could_matter(self, scope: Scope) -> bool:
        return isinstance(self.mods, ThoseMods) or bool(self.mods.members(scope))


class RemoveMods(ModEffect):
    def change(self, scope: Scope, mod: Mod) -> str:
        del scope.state.mods[mod.id]
        return f"{scope.state.label(mod.holder)} is rid of {mod.label}."

    def words(self) -> str:
        return f"remove {self.mods.words()}"


class FlipMods(ModEffect):
    def change(self, scope: Scope, mod: Mod) -> str:
        was, mod.value = mod.label, -mod.value
        return f"{scope.state.label(mod.holder)}'s {was} is now {mod.value:+}."

    def words(self) -> str:
        return f"turn {self.mods.words()} into the opposite"
