"""What a minion's or lieutenant's ability adds to a basic action, its own or another's."""

from dataclasses import replace

from longbox_rules.core.names import fold, singular
from longbox_rules.sentinel.actions.overcome import successes_earned
from longbox_rules.sentinel.actions.resolve import resolve_step
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band
from longbox_rules.sentinel.effects.filters import all_of
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Filter, Purpose
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Some
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.record import Mark
from longbox_rules.sentinel.reactions.triggers import moments_before, notice_marks


class NotYetReached(Filter):
    """By the action that set the ability off."""

    def fits(self, scope: Scope, body: Ref) -> bool:
        marks = (
            mark
            for step in (scope.incident.steps if scope.incident else ())
            for mark in step.marks
            if step.actor == scope.body
        )
        return body != scope.body and all(mark.target != body for mark in marks)

    def words(self) -> str:
        return "not yet reached"


class Reach(Effect):
    """The action that set it off falls on more targets, with the same result."""

    NEEDS = ("trigger",)

    who: Some
    in_all: bool = False  # the count includes those whom it has reached already

    def _more(self, scope: Scope) -> Some:
        step = scope.incident and scope.incident.step
        most = self.who.most and self.who.most - (len(step.marks) if step and self.in_all else 0)
        return replace(self.who, sort=all_of(self.who.sort, NotYetReached()), most=most and max(most, 0))

    def play(self, scope: Scope) -> None:
        incident, more = scope.incident, self._more(scope)
        if incident and (action := incident.action) and (step := incident.step) and more.most != 0:
            bodies = more.pick(scope, Purpose(f"{step.kind} as well", step.kind in ("attack", "hinder")))
            before, marks = moments_before(scope.play), [Mark(target=body) for body in bodies]
            step.marks += marks
            resolve_step(scope.play, action, step)
            notice_marks(scope.play, action, marks, before)

    def could_matter(self, scope: Scope) -> bool:
        more = self._more(scope)
        return more.most != 0 and bool(more.members(scope))

    def words(self) -> str:
        return f"it {'reaches' if self.in_all else 'also reaches'} {self.who.words()}"


class OnTheSameTarget(Filter):
    """Attacking the same target this round, in the same roll or before it."""

    def fits(self, scope: Scope, body: Ref) -> bool:
        incident, scene = scope.incident, scope.state.scenes.get(scope.channel)
        if not (incident and incident.action and incident.on):
            return False
        steps = (step for step in incident.action.steps if step.kind == "attack")
        pairs = [(step.actor, mark.target) for step in steps for mark in step.marks]
        pairs += (
            [deed[1:3] for deed in scene.deeds if (deed[0], deed[-1]) == ("attack", scene.round)]
            if scene
            else []
        )
        return (body, incident.on) in pairs

    def words(self) -> str:
        return "attacking the same target this round"


class OvercomesMe(Condition):
    """The Overcome names the ability's owner, and has succeeded or still could."""

    NEEDS = ("trigger",)

    def holds(self, scope: Scope) -> bool:
        incident = scope.incident
        if not (incident and incident.action and (step := incident.step) and step.goal):
            return False
        named, own = (
            set(map(singular, fold(each).replace("-", " ").split())) - {"the"}
            for each in (step.goal.text.partition("#")[0], scope.me.name)
        )
        is_open = Band.of(incident.action.total_of(step)) == Band.MAJOR_TWIST
        return bool(named & own) and (is_open or successes_earned(incident.action, step) > 0)

    def words(self) -> str:
        return "it succeeds against you"


class WaiveMinorTwist(Effect):
    NEEDS = ("overcome",)

    def play(self, scope: Scope) -> None:
        for step in scope.roll.steps:
            if step.kind == "overcome" and Band.of(scope.roll.total_of(step)) == Band.MINOR_TWIST:
                step.twist_accepted = True
                scope.play.fact("It takes no twist.", scope.me.id)

    def words(self) -> str:
        return "it needs no minor twist"
