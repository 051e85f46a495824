"""A rough measure of what an action is worth, in points of damage. It looks at no dice but the usual ones."""

from longbox_rules.sentinel.characters.lookup import side_of
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.flow import Choose, If, May, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Some, Those
from longbox_rules.sentinel.effects.values import Number, PoolDice

_AVERAGE = {"min": 2.6, "mid": 4.5, "max": 6.5}  # of d10 d8 d6, roughly
_PER_POINT = {"hinder": 0.4, "boost": 0.4, "defend": 0.3, "basic": 0.8, "overcome": 0.0}  # otherwise 1
OTHER_EFFECT = 2.0


class Worth:
    """Of effects played in order, since `that target` means as many as the effect before reached."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._last_reached = scope, 1.0

    def of(self, effects: Effects) -> float:
        return sum(map(self._of_one, effects))

    def _of_one(self, effect: Effect) -> float:
        match effect:
            case Act():
                return self._of_act(effect)
            case Together():
                return self.of(effect.effects)
            case If():
                return (self.of(effect.then) + self.of(effect.otherwise)) / 2
            case May():
                return max(self.of(effect.then), self.of(effect.otherwise))
            case Choose():
                return sum(sorted(map(self.of, effect.options))[-effect.count :])
        return OTHER_EFFECT

    def _of_act(self, act: Act) -> float:
        amount = _AVERAGE["mid"]
        if isinstance(act.amount, PoolDice):
            amount = sum(_AVERAGE[die] for die in act.amount.dice)
        elif isinstance(act.amount, Number):
            amount = act.amount.number
        if act.action == "recover":
            me = self._scope.me
            amount = min(amount, (me.sheet.health or 0) - (me.health or 0))
        return amount * _PER_POINT.get(act.action, 1.0) * self._reached(act)

    def _reached(self, act: Act) -> float:
        """How many it reaches. Harm to one's own side counts against it."""
        scope, target = self._scope, act.target
        if isinstance(target, Those):
            return self._last_reached
        slot = target.slot(scope, act.harms)
        if slot is None:
            return -1.0 if act.harms and not target.NEEDS else 1.0
        bodies = target.members(scope, act.harms) if isinstance(target, Some) else []
        is_foe = side_of(scope.me) == "foe"
        own = sum((side_of(scope.character(body)) == "foe") == is_foe for body in bodies)
        wanted, unwanted = (len(bodies) - own, own) if act.harms else (own, len(bodies) - own)
        self._last_reached = min(wanted, slot.most or wanted) if slot.takes_names else wanted - unwanted
        return self._last_reached
