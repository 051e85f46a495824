"""Taking a choice away from someone: their next action, their freedom, or who goes after them."""

from collections.abc import Iterable

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.sentinel.effects.adjustments import Forbid
from longbox_rules.sentinel.effects.conditions import ALWAYS
from longbox_rules.sentinel.effects.filters import Other
from longbox_rules.sentinel.effects.flow import Choose
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Purpose, Selector
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, Bodies, Some, Those
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.effects.standing.lasting import add_rule
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turns.limits import Must
from longbox_rules.sentinel.model.character import Ending, Ref
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction, ChallengePlan
from longbox_rules.sentinel.scenes.challenges import add_challenge


class _OnEach(Effect):
    who: Selector

    def _targets(self, scope: Scope) -> list[Ref]:
        picked = self.who.pick(scope, Purpose(self.words(), True))
        return [body for body in picked if not scope.character(body).has_fallen(body)]

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, True)]


def _rule_name(scope: Scope, body: Ref) -> str:
    return (
        f"{'Something unseen' if scope.me.hidden else scope.ability.name} "
        f"(on {scope.state.public_label(body)})"
    )


class WentJustBefore(Condition):
    who: Selector

    def holds(self, scope: Scope) -> bool:
        scene = scope.state.scenes.get(scope.channel)
        order = sorted(scene.last_turns, key=scene.last_turns.__getitem__) if scene else []
        return any(order[-2:-1] == [body.character] for body in self.who.members(scope))

    def words(self) -> str:
        return f"{self.who.words()} went just before"


class Compel(_OnEach):
    action: BasicAction
    target: Selector | None = None
    only_if_next: bool = False  # they are handed the turn by this ability's owner

    def play(self, scope: Scope) -> None:
        state = scope.state
        whom = Bodies.of([scope.body], state) if self.target == ME else self.target
        when = WentJustBefore(Bodies.of([scope.body], state)) if self.only_if_next else ALWAYS
        takers = self._targets(scope)
        if self._is_for_its_owner_to_aim:
            with scope.meaning(scope.use.those):
                whom = Bodies.of(
                    Some(Other()).pick(scope, Purpose(f"they must {self.action.title()}")), state
                )
        for body in takers:
            taker, trigger = (
                scope.character(body),
                Trigger("roll", Bodies.of([body], state), when=when, timing="would"),
            )
            ending = Ending(words="until the end of their next turn", limit=taker.until_next_turn("end"))
            rule = Whenever((trigger,), (Must(self.action, whom),))
            add_rule(scope.play, taker, _rule_name(scope, body), (rule,), ending)

    @property
    def _is_for_its_owner_to_aim(self) -> bool:
        return self.target == Some(Other())

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [
            *super().slots(scope),
            Some(Other()).slot(scope, None) if self._is_for_its_owner_to_aim else None,
        ]

    def words(self) -> str:
        whom = f" {self.target.words()}" if self.target else ""
        turn = "if they go next" if self.only_if_next else "on their next turn"
        return f"{self.who.words()} must {self.action.title()}{whom} {turn}"


class LoseTurn(_OnEach):
    def play(self, scope: Scope) -> None:
        for body in self._targets(scope):
            loser = scope.character(body)
            if len(loser.bodies) == 1:
                loser.skips_next_turn = True
                scope.play.fact(f"{scope.state.label(body)} will lose their next turn.", loser.id)
            else:  # the rest of its group still acts
                ending = Ending(words="until the end of their next turn", limit=loser.until_next_turn("end"))
                _forbid(scope, body, BASIC_ACTIONS, ending)

    def words(self) -> str:
        return f"the next turn of {self.who.words()} is lost"


def _forbid(scope: Scope, body: Ref, actions: Iterable[BasicAction], ending: Ending) -> None:
    who = Bodies.of([body], scope.state)
    rule = Whenever(tuple(Trigger(each, who, timing="would") for each in actions), (Forbid(),))
    add_rule(scope.play, scope.character(body), _rule_name(scope, body), (rule,), ending)


class Trap(_OnEach):
    """They can do nothing but Overcome, until they have escaped."""

    def play(self, scope: Scope) -> None:
        state = scope.state
        for body in self._targets(scope):
            name = f"Free {state.public_label(body)}"[: NAME_LENGTH - 5]
            earlier = sum(each.name.startswith(name) for each in state.challenges_in(scope.channel))
            escape = add_challenge(
                scope.play, ChallengePlan(name=f"{name} {earlier + 1}" if earlier else name)
            )
            ending = Ending(words=f"until {escape.name} is resolved", challenge=escape.id)
            _forbid(scope, body, (each for each in BASIC_ACTIONS if each != "overcome"), ending)

    def words(self) -> str:
        return f"{self.who.words()} can only Overcome, to escape"


class TheirChoice(Choose):
    """The target's player picks, and nothing that the ability's owner typed counts."""

    NEEDS = ("target",)

    def play(self, scope: Scope) -> Effects:
        use, wishes = scope.use, scope.use.wishes
        use.chooser, use.wishes = next((body.character for body in Those().members(scope, True)), None), []
        try:
            chosen = super().play(scope)
        finally:
            use.wishes = wishes
        use.chooser = None
        return chosen

    def words(self) -> str:
        return f"that target picks {super().words()}"


class PickWhoFollows(_OnEach):
    """If they are handed the turn now, this ability's owner makes their hand-off."""

    def play(self, scope: Scope) -> None:
        scene = scope.state.scenes.get(scope.channel)
        for body in self._targets(scope)[:1]:
            if scene:
                scene.stolen_hand_off = (body.character, scope.me.id)
                label = scope.state.label(body)
                scope.play.fact(f"If {label} goes next, {scope.me.name} picks who follows.", body.character)

    def words(self) -> str:
        return f"if {self.who.words()} goes next, you pick who follows"
