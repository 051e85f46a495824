"""What can be asked about the roll that set an ability off, and about the scene so far."""

from typing import Literal

from longbox_rules.sentinel.actions.attack import reduction_of
from longbox_rules.sentinel.actions.defend import defend_of
from longbox_rules.sentinel.effects.kinds import Condition, Filter, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import ModSort
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, Some
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.scene import Deed, Scene
from longbox_rules.sentinel.model.sheet import Severity

Period = Literal["in this scene", "this round", "since your last turn", "on their last turn"]

_PAST = {
    "attack": "attacked",
    "damage": "damaged",
    "hinder": "hindered",
    "boost": "boosted",
    "defend": "defended",
}


class UsesMod(Condition):
    NEEDS = ("trigger",)

    mods: ModSort

    def holds(self, scope: Scope) -> bool:
        return bool(scope.incident and any(self.mods.fits(scope, mod) for mod in scope.incident.mods_used))

    def words(self) -> str:
        return f"it uses a {self.mods.words()}"


class ByAnAttack(Condition):
    NEEDS = ("hit",)

    def holds(self, scope: Scope) -> bool:
        return bool(scope.incident and scope.incident.step and scope.incident.step.kind == "attack")

    def words(self) -> str:
        return "it is an Attack"


class TwistIs(Condition):
    severity: Severity

    def holds(self, scope: Scope) -> bool:
        by = scope.incident.by.character if scope.incident else None
        owed = [each.severity for each in scope.state.twists.values() if each.character == by]
        return owed[-1:] == [self.severity]

    def words(self) -> str:
        return f"the twist is {self.severity}"


class OwnTurn(Condition):
    def holds(self, scope: Scope) -> bool:
        scene = scope.state.scenes.get(scope.channel)
        return scene is None or scene.turn in (scope.me.id, scope.me.master)

    def words(self) -> str:
        return "it is your turn"


class TargetCount(Value):
    NEEDS = ("trigger",)

    def of(self, scope: Scope) -> int:
        incident = scope.incident
        if not (incident and incident.action and (step := incident.step)):
            return 0
        alike = (each for each in incident.action.steps if (each.kind, each.actor) == (step.kind, step.actor))
        return len({mark.target for each in alike for mark in each.marks})

    def words(self) -> str:
        return "the number of its targets"


class DefendValue(Value):
    """Of the Defend that met the hit. With `as_used`, no more than there was to stop."""

    NEEDS = ("hit",)

    as_used: bool = False

    def of(self, scope: Scope) -> int:
        step = scope.incident and scope.incident.step
        value = defend_of(scope.wound) if scope.wound and step and not step.irreducible else 0
        return min(value, max(step.total or 0, 0)) if self.as_used and step else value

    def words(self) -> str:
        return "the Defended damage" if self.as_used else "the Defend's value"


class Reduction(Value):
    """What standing rules took off the hit."""

    NEEDS = ("hit",)

    def of(self, scope: Scope) -> int:
        step = scope.incident and scope.incident.step
        if not (step and scope.wound) or step.irreducible:
            return 0
        return max(min(reduction_of(step, scope.wound), (step.total or 0) - defend_of(scope.wound)), 0)

    def words(self) -> str:
        return "the amount reduced by your abilities"


class DamageLeft(Value):
    """As the hit stands now. It is below 0 where more was stopped than there was."""

    NEEDS = ("hit",)

    def of(self, scope: Scope) -> int:
        step, wound = scope.incident and scope.incident.step, scope.wound
        if not (step and wound):
            return 0
        return wound.amount or (step.total or 0) + wound.extra - defend_of(wound) - reduction_of(step, wound)

    def words(self) -> str:
        return "the remaining damage"


class Did(Filter):
    """They did this to `other` or, if `suffered`, had it done to them. The present roll does not count."""

    kinds: tuple[str, ...]
    other: Selector
    period: Period = "in this scene"
    suffered: bool = False

    def fits(self, scope: Scope, body: Ref) -> bool:
        scene = scope.state.scenes.get(scope.channel)
        for deed in scene.deeds if scene else ():
            own, other = (deed.on, deed.by) if self.suffered else (deed.by, deed.on)
            is_theirs = deed.kind in self.kinds and own == body and self.other.includes(scope, other)
            if scene and is_theirs and self._is_within(scope, scene, deed):
                return True
        return False

    def _is_within(self, scope: Scope, scene: Scene, deed: Deed) -> bool:
        present = {each.id for each in (scope.action, scope.incident and scope.incident.action) if each}
        latest = max({deed.first, deed.last} - present, default=0)
        match self.period:
            case "in this scene":
                return latest > 0
            case "this round":
                return latest > 0 and deed.round == scene.round
            case "on their last turn":
                return latest > scene.last_turns.get(deed.by.character, 0)
            case "since your last turn":
                turns = scene.turns_before if scene.turn == scope.me.id else scene.last_turns
                return latest > turns.get(scope.me.id, 0)

    def words(self) -> str:
        verbs = " or ".join(_PAST[each] for each in self.kinds)
        other = {ME: "you", Some(): "anyone"}.get(self.other) or self.other.words()
        return f"{f'{verbs} by' if self.suffered else f'one who {verbs}'} {other} {self.period}"


class YetToAct(Filter):
    """In the whole scene, and not only this round."""

    def fits(self, scope: Scope, body: Ref) -> bool:
        scene = scope.state.scenes.get(scope.channel)
        return scene is not None and body.character not in scene.last_turns

    def words(self) -> str:
        return "yet to act in this scene"


class CannotBeReduced(Condition):
    NEEDS = ("hit",)

    def holds(self, scope: Scope) -> bool:
        return bool(scope.incident and scope.incident.step and scope.incident.step.irreducible)

    def words(self) -> str:
        return "the damage is irreducible"


class WasHit(Filter):
    NEEDS = ("hit",)

    def fits(self, scope: Scope, body: Ref) -> bool:
        return scope.wound is not None and scope.wound.target == body

    def words(self) -> str:
        return "the one who was hit"
