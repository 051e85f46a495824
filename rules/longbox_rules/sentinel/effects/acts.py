"""The effects that become steps of a roll: the five basic actions, Recover, and damage."""

from dataclasses import replace
from typing import Literal

from longbox_rules.sentinel.actions.mods import spend
from longbox_rules.sentinel.effects.kinds import Effect, Purpose, Rider, Selector, Value, words_of
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import ModTerms, Ref
from longbox_rules.sentinel.model.record import Goal, Step, StepKind, new_step
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction

# `damage` is dealt without an Attack; `lose` is Health that is simply lost; `basic` is the player's pick.
Action = BasicAction | Literal["recover", "damage", "lose", "basic"]
HARMFUL: tuple[Action, ...] = ("attack", "hinder", "damage", "lose")

_VERBS = {
    "basic": "a basic action",
    "damage": "damage to",
    "lose": "Health lost by",
    "recover": "Recover for",
}
_GIVEN: dict[Action, tuple[Referent, ...]] = {
    "attack": ("attack",),
    "damage": ("attack",),
    "overcome": ("overcome",),
    "boost": ("mods",),
    "hinder": ("mods",),
}


class Act(Effect):
    action: Action
    target: Selector = UNSTATED
    amount: Value | None = None  # the reader fills it in
    riders: tuple[Rider, ...] = ()
    different: bool = False  # a basic action unlike this ability's others

    @property
    def harms(self) -> bool | None:
        return None if self.action == "basic" else self.action in HARMFUL

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [] if self.action == "overcome" else [self.target.slot(scope, self.harms)]

    def play(self, scope: Scope) -> list[Effect] | None:
        if self.action == "basic":
            taken = {step.kind for step in scope.roll.steps} if self.different else set()
            ways = {action.title(): action for action in BASIC_ACTIONS if action not in taken}
            return [replace(self, action=scope.decide("action", "Which basic action?", ways))]
        aimed = self._aim(scope)
        standing = [body for body in aimed if body in scope.character(body).bodies]
        if standing != aimed:
            scope.go_by("the damage")
        if not standing and (aimed or not (self.action == "overcome" or self.target.slot(scope, self.harms))):
            scope.play.aside(f"Nobody is left for the {self.action.title()}.")
            return None
        steps = self._steps(scope, "damage" if self.action == "lose" else self.action, standing)
        # Every question has been answered by here, so nothing below happens twice.
        for rider in self.riders:
            rider.pay(scope)
        _spend_mods(scope, steps)
        scope.roll.steps += steps  # they are resolved before the next effect is played
        return None

    def _aim(self, scope: Scope) -> list[Ref]:
        if self.action == "overcome":
            return []
        if self.target == UNSTATED and self._answers_the_hit(scope) and scope.wound and not scope.use.named:
            return [scope.wound.target]
        return self.target.pick(scope, Purpose(self._verb_and_target(), self.harms))

    def _answers_the_hit(self, scope: Scope) -> bool:
        blow = scope.incident and scope.incident.step
        return self.action == "defend" and bool(blow and blow.kind in ("attack", "damage"))

    def _steps(self, scope: Scope, kind: StepKind, at: list[Ref]) -> list[Step]:
        """One for each set of targets whom the amount and the riders treat alike."""
        groups: list[tuple[Step, list[Ref]]] = []
        for body in at:
            with scope.meaning([body] if body in scope.use.those or self.harms else scope.use.those):
                step = self._step(scope, kind, [])
            if (alike := next((bodies for other, bodies in groups if other == step), None)) is None:
                groups.append((step, [body]))
            else:
                alike.append(body)
        for step, bodies in groups:
            step.marks = new_step(scope.me, scope.body, kind, bodies).marks
            self._answer_the_hit(scope, step)
        return [step for step, _ in groups] or [self._step(scope, kind, [])]

    def _step(self, scope: Scope, kind: StepKind, at: list[Ref]) -> Step:
        assert self.amount, "the reader gives every act its amount"
        step = new_step(scope.me, scope.body, kind, at)
        step.irreducible = self.action == "lose"
        if kind == "overcome":
            step.goal = scope.use.goal or Goal()
        elif kind in ("boost", "hinder"):
            step.terms = ModTerms(name="" if scope.me.hidden else scope.ability.name)
        self.amount.count_for(scope, step)
        for rider in self.riders:
            rider.shape(scope, step)
        return step

    def _answer_the_hit(self, scope: Scope, step: Step) -> None:
        """A reaction's Defend is against the Attack that set it off, and not against the next."""
        wound = scope.wound
        if self._answers_the_hit(scope) and wound and any(each.target == wound.target for each in step.marks):
            step.answers = scope.use.hit
            step.marks = [each for each in step.marks if step.lasting or each.target != wound.target]

    def gives(self) -> tuple[Referent, ...]:
        return _GIVEN.get(self.action, ())

    def _verb_and_target(self) -> str:
        verb = _VERBS.get(self.action, self.action.title())
        verb = verb.replace("a basic", "a different basic") if self.different else verb
        if self.target == UNSTATED or (self.action, self.target) == ("recover", ME):
            return verb.removesuffix(" for").removesuffix(" to").removesuffix(" by")
        return f"{verb} {self.target.words()}"

    def words(self) -> str:
        return f"{self._verb_and_target()} [{words_of([*filter(None, [self.amount]), *self.riders], ', ')}]"


def _spend_mods(scope: Scope, steps: list[Step]) -> None:
    """A mod alters one effect: the first rolled action that it can, unless it was moved (ruling 4)."""
    step = steps[0]
    use, kind = scope.use, step.kind
    is_rolled = bool(step.effect or step.faces)
    takes_mods = is_rolled and (kind in BASIC_ACTIONS or (kind == "recover" and not use.has_basic_actions))
    mods = [
        mod
        for mod in use.mods
        if (
            use.moved[mod.id] == kind
            if mod.id in use.moved
            else takes_mods and kind in (mod.only_for or (kind,))
        )
        if any(each.is_aimed_for(mod) for each in steps)
        and (mod.value > 0 or "penalties" not in step.ignores)
    ]
    use.mods = [mod for mod in use.mods if mod not in mods]
    for mod in mods:
        addend = spend(scope.play, mod)
        for each in steps:
            each.addends += [addend] * each.is_aimed_for(mod)
