"""More that a reaction can do to the roll that set it off: its mods, its dice, its size and whom it hits."""

from abc import abstractmethod
from typing import ClassVar, Literal

from longbox_rules.sentinel.actions.mods import spend
from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.dice.results_and_mod_sizes import mod_size
from longbox_rules.sentinel.dice.rolling import show_dice
from longbox_rules.sentinel.effects.changes import Change, Quantity, Tally
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.mods.picking import Mods, ModSort, take
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.character import Mod
from longbox_rules.sentinel.model.record import Action, Addend, Mark, Step


class Answer(Effect):
    """It changes the roll, and all that came of the roll is then corrected."""

    NEEDS: ClassVar[tuple[Referent, ...]] = ("trigger",)

    def play(self, scope: Scope) -> None:
        if scope.incident and (cause := scope.incident.action) and (steps := scope.incident.steps):
            self.change(scope, cause, steps[0])
            correct(scope.play, cause)

    @abstractmethod
    def change(self, scope: Scope, cause: Action, step: Step) -> None: ...


class ModifyRoll(Answer):
    """A Boost or Hinder whose mod is used at once, on that roll."""

    action: Literal["boost", "hinder"]
    amount: Value

    def change(self, scope: Scope, cause: Action, step: Step) -> None:
        size = mod_size(self.amount.of(scope))
        value = size if self.action == "boost" else -size
        name = "" if scope.me.hidden else scope.ability.name
        mod = Mod(id=scope.state.new_id(), name=name, holder=step.actor, value=value, channel=scope.channel)
        scope.use.those_mods = [mod]
        step.addends.append(Addend.of(mod))

    def gives(self) -> tuple[Referent, ...]:
        return ("mods",)

    def words(self) -> str:
        return f"{self.action.title()} that roll using {self.amount.words()}"


class UseLate(Answer):
    mods: Mods

    def change(self, scope: Scope, cause: Action, step: Step) -> None:
        mods = self.mods.pick(scope)
        for mod in take(scope, mods):
            clashes = mod.exclusive and any(each.exclusive and each.value > 0 for each in step.mods)
            is_for_it = step.kind in (mod.only_for or (step.kind,)) and step.is_aimed_for(mod)
            if clashes or not is_for_it or any(each.id == mod.id for each in step.mods):
                scope.play.fact(f"{mod.describe()} can't be added to that roll.")
            else:
                step.addends.append(spend(scope.play, mod))

    def could_matter(self, scope: Scope) -> bool:
        used = {mod.id for mod in scope.incident.mods_used} if scope.incident else set()
        return any(mod.id not in used for mod in self.mods.members(scope))

    def words(self) -> str:
        return f"apply {self.mods.words()} after rolling"


class StrikeFirst(Answer):
    """What this ability did counts as having come first: its penalties apply, and the fallen do nothing."""

    def change(self, scope: Scope, cause: Action, step: Step) -> None:
        for mark in scope.marks("hinder"):
            if mark.target == step.actor and (mod := scope.state.mods.get(mark.made or 0)):
                step.addends.append(spend(scope.play, mod))
        if scope.character(step.actor).has_fallen(step.actor):
            step.addends.append(Addend("defeated first", -max(cause.total_of(step), 0)))

    def words(self) -> str:
        return "this comes first"


class ReduceTo(Answer):
    what: Literal["damage", "penalty"]
    amount: Value

    def change(self, scope: Scope, cause: Action, step: Step) -> None:
        if scope.wound and (step.kind == "hinder") == (self.what == "penalty"):
            scope.wound.reduction += max(abs(scope.wound.amount or 0) - abs(self.amount.of(scope)), 0)

    def words(self) -> str:
        return f"reduce the {self.what} to {self.amount.words()}"


class TakeAllTheDamage(Answer):
    """As one hit, in place of everyone on one's side."""

    NEEDS = ("hit",)

    def change(self, scope: Scope, cause: Action, step: Step) -> None:
        spared = [each for each in step.marks if scope.suits(each.target, False) and not each.negated]
        for mark in spared:
            mark.negated = True
        step.marks.append(Mark(target=scope.body, times=len(spared)))
        scope.use.hit = scope.use.hit and scope.use.hit._replace(mark=len(step.marks) - 1)

    def words(self) -> str:
        return "take all the damage instead"


class ChangeOneDie(Answer):
    """Its owner picks the die, and it goes up or down by `by`. With no `by`, it is rolled again."""

    by: int = 0

    def change(self, scope: Scope, cause: Action, step: Step) -> None:
        ways: dict[str, tuple[int, int | None]] = {}
        for place, die in sorted(enumerate(cause.dice), key=lambda each: each[1].face):
            showing = f"The d{die.size}'s {die.face}"
            faces = (face for face in (die.face + self.by, die.face - self.by) if 1 <= face <= die.size)
            ways |= (
                {f"{showing} to {face}": (place, face) for face in faces}
                if self.by
                else {showing: (place, None)}
            )
        place, face = scope.decide("which die", "Which die?", ways)
        cause.dice[place].face = face or scope.play.roll(cause.dice[place].size)
        show_dice(scope.play, cause)

    def words(self) -> str:
        return f"adjust one die up or down by {self.by}" if self.by else "reroll one die"


class Reweigh(Change):
    """The roll's mods of a sort count so many times: 0 ignores them, and -1 turns them round."""

    NEEDS = ("trigger",)

    mods: ModSort
    factor: int
    only_helpful: bool = False  # `of your choice`

    def quantity(self) -> Quantity:
        return "result"

    def _on(self, scope: Scope, step: Step) -> list[Mod]:
        mods = (mod for mod in step.mods if self.mods.fits(scope, mod))
        return [mod for mod in mods if not self.only_helpful or mod.value * (self.factor - 1) > 0]

    def _addends(self, scope: Scope, step: Step) -> list[Addend]:
        return [Addend(scope.ability.name, mod.value * (self.factor - 1)) for mod in self._on(scope, step)]

    def adjust(self, scope: Scope, tally: Tally) -> None:
        for step in scope.incident.steps if scope.incident else ():
            tally.addends += self._addends(scope, step)

    def play(self, scope: Scope) -> None:
        if scope.incident and scope.incident.action:
            for step in scope.incident.steps:
                scope.use.those_mods += self._on(scope, step)
                step.addends += self._addends(scope, step)
            correct(scope.play, scope.incident.action)

    def could_matter(self, scope: Scope) -> bool:
        return bool(scope.incident and any(self._on(scope, step) for step in scope.incident.steps))

    def gives(self) -> tuple[Referent, ...]:
        return ("mods",)

    def words(self) -> str:
        mods = self.mods.named(plural=True) + " of your choice" * self.only_helpful
        verb = {0: "ignore", -1: "reverse", 2: "double"}[self.factor]
        return f"{verb} the {mods} on that roll"
