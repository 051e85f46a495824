"""Which mods an ability means, and what they come to."""

from abc import abstractmethod
from typing import Literal

from longbox_rules.core.names import fold
from longbox_rules.sentinel.effects.kinds import Filter, Purpose, Selector, Value, words_of
from longbox_rules.sentinel.effects.node import Node, Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, Every
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import Mod, Ref

Sort = Literal["bonus", "penalty", "mod"]

PLURALS = {"bonus": "bonuses", "penalty": "penalties", "mod": "mods"}


class ModSort(Node):
    """Which mods count: `a penalty that you created`."""

    sort: Sort
    size: int | None = None
    maker: Selector | None = None
    persistent: bool | None = None
    story: str = ""  # such as `physical`, which whoever picks the mod judges
    made_with: str = ""  # a power or quality

    def fits(self, scope: Scope, mod: Mod) -> bool:
        is_of_sort = self.sort in ("mod", "bonus" if mod.value > 0 else "penalty")
        maker = scope.state.characters.get(mod.creator or 0)
        is_by = self.maker is None or (maker is not None and self.maker.includes(scope, maker.body))
        lasts = self.persistent in (None, mod.uses is None)
        is_from = not self.made_with or fold(self.made_with) in map(fold, mod.made_with)
        return is_of_sort and is_by and is_from and lasts and self.size in (None, abs(mod.value))

    def named(self, *, plural: bool) -> str:
        parts = (
            self.size and f"{'-' if self.sort == 'penalty' else '+'}{self.size}",
            {True: "persistent", False: "non-persistent", None: ""}[self.persistent],
            self.story,
            PLURALS[self.sort] if plural else self.sort,
            self.maker and f"created by {self.maker.words()}",
            self.made_with and f"made using {self.made_with}",
        )
        return " ".join(str(each) for each in parts if each)

    def words(self) -> str:
        return self.named(plural=False)


class Holds(Filter):
    mods: ModSort
    fewest: int = 1

    def fits(self, scope: Scope, body: Ref) -> bool:
        """A trigger goes by what they held before it. What this very roll has spent still counts."""
        new = scope.wound.made if scope.wound and scope.action is None else None
        held = scope.mods_on(body) + scope.mods_used * (body == scope.body)
        return len({mod.id for mod in held if self.mods.fits(scope, mod)} - {new}) >= self.fewest

    def words(self) -> str:
        return (
            f"with a {self.mods.words()}"
            if self.fewest == 1
            else f"with at least {self.fewest} {self.mods.named(plural=True)}"
        )


class HeldBefore(Filter):
    """Leaving aside what this ability, or its trigger, has given them."""

    mods: ModSort

    def fits(self, scope: Scope, body: Ref) -> bool:
        given = {mark.made for mark in (*scope.marks("boost", "hinder"), scope.wound) if mark}
        return any(self.mods.fits(scope, mod) and mod.id not in given for mod in scope.mods_on(body))

    def words(self) -> str:
        return f"that already had a {self.mods.words()}"


class GivenByThis(Filter):
    NEEDS = ("mods",)

    sort: Sort

    def fits(self, scope: Scope, body: Ref) -> bool:
        marks = scope.marks("boost" if self.sort == "bonus" else "hinder")
        return any(mark.amount and mark.target == body for mark in marks)

    def words(self) -> str:
        return f"that gains a {self.sort} this way"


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
    every: bool = False  # or else its owner picks
    most: int | None = 1  # how many they pick; None is any number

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
        if self.every:
            return mods
        if isinstance(self.holder, Every):  # so many from each of them
            return [
                mod for body in holders for mod in _chosen(scope, self, self._on(scope, [body]), self.most)
            ]
        # What fires by itself must not touch just anyone's mod unasked.
        return _chosen(scope, self, mods, self.most, none_first=not self.holder and scope.ability.type == "I")

    def slot(self, scope: Scope) -> Slot | None:
        return self.holder.slot(scope, self._harms) if self.holder else None

    def gives(self) -> tuple[Referent, ...]:
        return ("mods",)

    def words(self) -> str:
        count = "all" if self.every else {1: "a", None: "any number of"}.get(self.most, f"up to {self.most}")
        mods = f"{count} {self.sort.named(plural=count != 'a')}"
        return f"{mods} on {self.holder.words()}" if self.holder else f"{mods} in the scene"


class OneAmong(Mods):
    """`A bonus on you or a penalty on that target`, `one of those bonuses`."""

    parts: tuple[Mods, ...]

    def members(self, scope: Scope) -> list[Mod]:
        return [mod for part in self.parts for mod in part.members(scope)]

    def pick(self, scope: Scope) -> list[Mod]:
        return _chosen(scope, self, self.members(scope), 1)

    def words(self) -> str:
        first = self.parts[0]
        return (
            f"one of those {PLURALS[first.sort]}"
            if isinstance(first, ThoseMods)
            else words_of(self.parts, " or ")
        )


class Extreme(Mods):
    among: ModsOn
    largest: bool = True

    def members(self, scope: Scope) -> list[Mod]:
        return self._one_of(self.among.members(scope))

    def pick(self, scope: Scope) -> list[Mod]:
        return self._one_of(self.among.pick(scope))

    def _one_of(self, mods: list[Mod]) -> list[Mod]:
        return sorted(mods, key=lambda mod: abs(mod.value), reverse=self.largest)[:1]

    def slot(self, scope: Scope) -> Slot | None:
        return self.among.slot(scope)

    def words(self) -> str:
        return f"the {'largest' if self.largest else 'smallest'} of {self.among.words()}"


def _chosen(
    scope: Scope, of: Mods, mods: list[Mod], most: int | None, *, none_first: bool = False
) -> list[Mod]:
    """Several are picked one at a time, unless it is all of them."""
    chosen: list[Mod] = []
    while (left := [mod for mod in mods if mod not in chosen]) and len(chosen) != most:
        ways: dict[str, list[Mod]] = {"None": []} if none_first else {}
        ways |= {"All of them": left} if 1 < len(left) <= (most or len(mods)) - len(chosen) else {}
        ways |= {f"{mod.label} on {scope.state.public_label(mod.holder)}": [mod] for mod in left}
        ways |= {} if most == 1 else {"No more" if chosen else "None": []}
        topic = f"mod {of.words()}" + f" {left[0].id} {len(chosen)}" * bool(chosen or of.find(Every))
        sort = next((each.words() for each in of.find(ModSort) if isinstance(of, ModsOn)), "one")
        if not (more := scope.decide(topic, f"Which {sort}?", ways)):
            break
        chosen += more
    return chosen


class ThoseMods(Mods):
    """The mods that this ability last picked, even if they are now gone; or else those that it made.

    Before any of those, they are the ones that its trigger made, used or asked about.
    """

    NEEDS = ("mods",)

    sort: Sort = "mod"

    def members(self, scope: Scope) -> list[Mod]:
        live, sort, incident = scope.state.mods, ModSort(self.sort), scope.incident
        picked = [live.get(mod.id, mod) for mod in scope.use.those_mods]
        made = [live[mark.made] for mark in scope.marks("boost", "hinder") if mark.made in live]
        sources = [picked, made]
        if incident:
            just_made = [live[incident.mark.made]] if incident.mark and incident.mark.made in live else []
            sources += [just_made, incident.mods_used, scope.mods_on(incident.by)[:1]]
        return next(filter(None, ([mod for mod in mods if sort.fits(scope, mod)] for mods in sources)), [])

    def words(self) -> str:
        return f"that {self.sort}"


class ModTotal(Value):
    mods: Mods

    def of(self, scope: Scope) -> int:
        """They become `those mods`. `All` is not settled once, since it may be asked for each of several."""
        is_all = isinstance(self.mods, ModsOn) and self.mods.every
        mods, noted = self.mods.members(scope) if is_all else self.mods.pick(scope), scope.use.those_mods
        if not isinstance(self.mods, ThoseMods):
            noted += [mod.model_copy() for mod in mods if all(mod.id != each.id for each in noted)]
        return sum(abs(mod.value) for mod in mods)

    def label(self) -> str:
        return "mods"

    def words(self) -> str:
        return f"the size of {self.mods.words()}"


class ModCount(Value):
    mods: Mods

    def of(self, scope: Scope) -> int:
        """Those that this very roll has spent still count."""
        counted = {mod.id for mod in self.mods.members(scope)}
        if isinstance(self.mods, ModsOn) and self.mods.holder == ME:
            counted |= {mod.id for mod in scope.mods_used if self.mods.sort.fits(scope, mod)}
        return len(counted)

    def words(self) -> str:
        if isinstance(self.mods, ThoseMods):
            return f"the number of {PLURALS[self.mods.sort]} removed"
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
