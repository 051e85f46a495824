"""Which mods an ability means, and what they come to."""

from abc import abstractmethod
from typing import Literal

from longbox_rules.sentinel.effects.kinds import Filter, Purpose, Selector, Value
from longbox_rules.sentinel.effects.node import Node, Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import Mod, Ref

Sort = Literal["bonus", "penalty", "mod"]

_PLURALS = {"bonus": "bonuses", "penalty": "penalties", "mod": "mods"}


class ModSort(Node):
    """Which mods count: `a penalty that you created`."""

    sort: Sort
    size: int | None = None
    maker: Selector | None = None

    def fits(self, scope: Scope, mod: Mod) -> bool:
        is_of_sort = self.sort in ("mod", "bonus" if mod.value > 0 else "penalty")
        maker = scope.state.characters.get(mod.creator or 0)
        is_by = self.maker is None or (maker is not None and self.maker.includes(scope, maker.body))
        return is_of_sort and is_by and self.size in (None, abs(mod.value))

    def named(self, *, plural: bool) -> str:
        size = f" of {self.size}" if self.size else ""
        maker = f" from {self.maker.words()}" if self.maker else ""
        return f"{_PLURALS[self.sort] if plural else self.sort}{size}{maker}"

    def words(self) -> str:
        return self.named(plural=False)


class Holds(Filter):
    mods: ModSort
    fewest: int = 1

    def fits(self, scope: Scope, body: Ref) -> bool:
        return sum(self.mods.fits(scope, mod) for mod in scope.mods_on(body)) >= self.fewest

    def words(self) -> str:
        return (
            f"with a {self.mods.words()}"
            if self.fewest == 1
            else f"with {self.fewest}+ {self.mods.named(plural=True)}"
        )


class Mods(Node):
    """The kind of node that stands for some mods."""

    @abstractmethod
    def members(self, scope: Scope) -> list[Mod]:
        """All that it could mean. This asks nothing."""

    def pick(self, scope: Scope) -> list[Mod]:
        return self.members(scope)

    def slot(self, scope: Scope) -> Slot | None:
        return None


class ModsOn(Mods):
    sort: ModSort
    holder: Selector | None = None  # None is anyone in the scene
    every: bool = False  # or else one, which its owner picks

    @property
    def _harms(self) -> bool | None:
        return None if self.sort.sort == "mod" else self.sort.sort == "bonus"

    def _on(self, scope: Scope, holders: list[Ref]) -> list[Mod]:
        mods = scope.state.mods_in(scope.channel)
        return [mod for mod in mods if mod.holder in holders and self.sort.fits(scope, mod)]

    def members(self, scope: Scope) -> list[Mod]:
        return self._on(scope, self.holder.members(scope, self._harms) if self.holder else scope.bodies())

    def pick(self, scope: Scope) -> list[Mod]:
        holders = (
            self.holder.pick(scope, Purpose(self.words(), self._harms)) if self.holder else scope.bodies()
        )
        mods = self._on(scope, holders)
        if self.every or not mods:
            return mods
        # What fires by itself must not touch just anyone's mod unasked.
        ways: dict[str, list[Mod]] = {"None": []} if not self.holder and scope.ability.type == "I" else {}
        ways |= {f"{mod.label} on {scope.state.public_label(mod.holder)}": [mod] for mod in mods}
        return scope.decide(f"mod {self.words()}", f"Which {self.sort.words()}?", ways)

    def slot(self, scope: Scope) -> Slot | None:
        return self.holder.slot(scope, self._harms) if self.holder else None

    def gives(self) -> tuple[Referent, ...]:
        return ("mods",)

    def words(self) -> str:
        mods = f"all {self.sort.named(plural=True)}" if self.every else f"a {self.sort.words()}"
        return f"{mods} on {self.holder.words() if self.holder else 'anyone'}"


class ThoseMods(Mods):
    """The mods that this ability last picked, even if they are now gone; or else those that it made."""

    NEEDS = ("mods",)

    sort: Sort = "mod"

    def members(self, scope: Scope) -> list[Mod]:
        live, sort = scope.state.mods, ModSort(self.sort)
        picked = [live.get(mod.id, mod) for mod in scope.use.those_mods]
        made = [live[mark.made] for mark in scope.marks("boost", "hinder") if mark.made in live]
        return [mod for mod in picked if sort.fits(scope, mod)] or [
            mod for mod in made if sort.fits(scope, mod)
        ]

    def words(self) -> str:
        return f"that {self.sort}"


class ModTotal(Value):
    mods: Mods

    def of(self, scope: Scope) -> int:
        return sum(abs(mod.value) for mod in self.mods.pick(scope))

    def words(self) -> str:
        return f"the size of {self.mods.words()}"


class ModCount(Value):
    mods: Mods

    def of(self, scope: Scope) -> int:
        return len(self.mods.members(scope))

    def words(self) -> str:
        return f"the number of {self.mods.words().removeprefix('all ')}"


def take(scope: Scope, mods: list[Mod]) -> list[Mod]:
    """They become `those mods`, and no longer apply to this roll by themselves."""
    use, taken = scope.use, {mod.id for mod in mods}
    use.those_mods = [mod.model_copy() for mod in mods]
    use.mods = [mod for mod in use.mods if mod.id not in taken]
    return mods


class Holders(Selector):
    """`The target with this penalty`."""

    mods: Mods

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        return list(dict.fromkeys(mod.holder for mod in self.mods.members(scope)))

    def words(self) -> str:
        return f"the target with {self.mods.words()}"
