"""Effects on mods that are already in play."""

from abc import abstractmethod
from itertools import combinations, pairwise

from longbox_rules.sentinel.actions.mods import LARGEST_MOD, give_mod
from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.effects.kinds import Effect, Purpose, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import Mods, ModsOn, ModSort, ThoseMods, take
from longbox_rules.sentinel.effects.mods.riders import public_names
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.effects.values import negative
from longbox_rules.sentinel.model.character import Mod, ModTerms, Ref
from longbox_rules.sentinel.reactions.triggers import notice_loss

MOST_SHARES = 4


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
        return bool(self.mods.find(ThoseMods)) or bool(self.mods.members(scope))


class RemoveMods(ModEffect):
    """A bonus that went into the roll which set this off is taken out of that roll."""

    def play(self, scope: Scope) -> None:
        incident, mods = scope.incident, self.mods.pick(scope)
        spent = {mod.id for mod in incident.mods_used if mod.value > 0} if incident else set()
        withdrawn = [mod for mod in mods if mod.id in spent and isinstance(self.mods, ThoseMods)]
        if not (incident and incident.action and withdrawn):
            super().play(scope)
            return
        for mod in take(scope, withdrawn):
            scope.state.mods.pop(mod.id, None)
            scope.play.fact(f"{mod.label} is destroyed, and does not count.", mod.holder.character)
            for step in incident.steps:
                step.addends = [each for each in step.addends if not (each.mod and each.mod.id == mod.id)]
        correct(scope.play, incident.action)

    def is_unaffordable(self, scope: Scope) -> bool:
        mods = self.mods
        is_a_price = isinstance(mods, ModsOn) and (mods.holder, mods.sort.sort, mods.every) == (
            ME,
            "bonus",
            False,
        )
        return is_a_price and not mods.members(scope)

    def change(self, scope: Scope, mod: Mod) -> str:
        del scope.state.mods[mod.id]
        notice_loss(scope.play, mod, by=scope.me.id)
        return f"{scope.state.label(mod.holder)} is rid of {mod.label}."

    def words(self) -> str:
        return f"remove {self.mods.words()}"


class FlipMods(ModEffect):
    def change(self, scope: Scope, mod: Mod) -> str:
        was, mod.value = mod.label, -mod.value
        return f"{scope.state.label(mod.holder)}'s {was} is now {mod.value:+}."

    def words(self) -> str:
        return f"turn {self.mods.words()} into the opposite"


class ResizeMods(ModEffect):
    by: Value
    factor: int = 1

    def play(self, scope: Scope) -> None:
        self.by.of(scope)  # any question comes before the first change
        super().play(scope)

    def change(self, scope: Scope, mod: Mod) -> str:
        was, size = mod.label, min(abs(mod.value) * self.factor + self.by.of(scope), LARGEST_MOD)
        if size <= 0:
            return RemoveMods(self.mods).change(scope, mod)
        mod.value = size if mod.value > 0 else -size
        return f"{scope.state.label(mod.holder)}'s {was} is now {mod.value:+}."

    def words(self) -> str:
        if self.factor == 2:
            return f"double {self.mods.words()}"
        is_less = self.by.words().startswith(("-", "minus "))
        amount = negative(self.by) if is_less else self.by
        return f"{'reduce' if is_less else 'increase'} {self.mods.words()} by {amount.words()}"


class ChangeTerms(ModEffect):
    persistent: bool = False
    exclusive: bool = False

    def change(self, scope: Scope, mod: Mod) -> str:
        mod.uses = None if self.persistent else mod.uses
        mod.exclusive |= self.exclusive
        if scope.use.ending:
            mod.ending, mod.limit = scope.use.ending.model_copy(), scope.use.ending.limit
        return _now(scope, mod)

    def can_last(self) -> bool:
        return self.persistent

    def words(self) -> str:
        terms = ["persistent"] * self.persistent + ["exclusive"] * self.exclusive
        return f"make {self.mods.words()} {' and '.join(terms)}"


class AimedModEffect(ModEffect):
    """It concerns someone besides the mod's holder."""

    who: Selector

    def others(self, scope: Scope) -> list[Ref]:
        return self.who.pick(scope, Purpose(self.words(), self.harms()))

    def harms(self) -> bool | None:
        sorts = {each.sort for each in self.mods.walk() if isinstance(each, ModSort | ThoseMods)}
        return None if len(sorts) != 1 or "mod" in sorts else "penalty" in sorts

    def play(self, scope: Scope) -> None:
        with scope.meaning(scope.use.those):  # whoever is picked is not yet `that target`
            has_work = not self.mods.pick(scope) or self.others(scope)
        if has_work:
            super().play(scope)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.mods.slot(scope), self.who.slot(scope, self.harms())]


class MoveMods(AimedModEffect):
    def change(self, scope: Scope, mod: Mod) -> str:
        del scope.state.mods[mod.id]
        moved = _copied(scope, mod, self.others(scope)[0])
        return f"{scope.state.label(mod.holder)} is rid of {mod.label}. {moved}"

    def words(self) -> str:
        return f"move {self.mods.words()} to {self.who.words()}"


class CopyMods(AimedModEffect):
    def change(self, scope: Scope, mod: Mod) -> str:
        return " ".join(_copied(scope, mod, body) for body in self.others(scope))

    def words(self) -> str:
        return f"copy {self.mods.words()} to {self.who.words()}"


class SplitMods(AimedModEffect):
    """Its owner says how. The most even way is the default, and gives the mod's holder the odd point."""

    def play(self, scope: Scope) -> None:
        for mod in self.mods.pick(scope):
            with scope.meaning(scope.use.those):
                self._shares(scope, mod)  # every question comes before the first change
        super().play(scope)

    def _shares(self, scope: Scope, mod: Mod) -> dict[Ref, int]:
        size, others = abs(mod.value), self.others(scope)
        keeps_a_share = self.who.includes(scope, mod.holder) or not others
        holders = list(dict.fromkeys([mod.holder] * keeps_a_share + others))[: min(size, MOST_SHARES)]
        cuts = ((0, *each, size) for each in combinations(range(1, size), len(holders) - 1))
        sizes = sorted(
            ([b - a for a, b in pairwise(each)] for each in cuts),
            key=lambda way: (max(way), [-n for n in way]),
        )
        ways = [dict(zip(holders, each, strict=True)) for each in sizes]
        labelled = {
            " & ".join(f"{scope.state.public_label(body)} {n}" for body, n in way.items()): way
            for way in ways
        }
        return scope.decide(f"split {mod.id}", f"How is {mod.label} split?", labelled)

    def change(self, scope: Scope, mod: Mod) -> str:
        shares, sign = self._shares(scope, mod), 1 if mod.value > 0 else -1
        kept = shares.pop(mod.holder, 0)
        told = [
            _copied(scope, mod.model_copy(update={"value": sign * n}), body) for body, n in shares.items()
        ]
        if not kept:
            del scope.state.mods[mod.id]
            return " ".join(told)
        mod.value = sign * kept
        return " ".join([_now(scope, mod), *told])

    def words(self) -> str:
        return f"split {self.mods.words()} among {self.who.words()}"


class RestrictMods(AimedModEffect):
    def harms(self) -> bool:
        return True

    def change(self, scope: Scope, mod: Mod) -> str:
        mod.only_against = public_names(scope, self.others(scope))
        return _now(scope, mod)

    def words(self) -> str:
        return f"{self.mods.words()} can only be used against {self.who.words()}"


def _copied(scope: Scope, mod: Mod, to: Ref) -> str:
    terms = ModTerms(**mod.model_dump(include=set(ModTerms.model_fields)))
    copy = give_mod(scope.play, to, mod.value, terms, mod.creator)
    return f"{scope.state.public_label(to)} has {copy.describe()}."


def _now(scope: Scope, mod: Mod) -> str:
    return f"{scope.state.label(mod.holder)} now has {mod.describe()}."
