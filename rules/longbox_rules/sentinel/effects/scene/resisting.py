"""What its targets can avoid by an Overcome."""

from longbox_rules.sentinel.effects.acts import Action
from longbox_rules.sentinel.effects.conditions import Not, Succeeded
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.kinds import Effects, Selector, words_of
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, Those
from longbox_rules.sentinel.effects.turns.granted import Grant
from longbox_rules.sentinel.effects.values import Number, PoolDice


class OvercomeOr(Grant):
    """Each rolls at once, and suffers the effects if that fails. Within those, `that target` is each."""

    action: Action | None = "overcome"
    otherwise: Effects = ()

    def _effects(self, scope: Scope, action: Action, target: Selector) -> Effects:
        def settled(node: Node) -> Node:
            if isinstance(node, PoolDice):  # of this roll, and not of theirs
                return Number(node.of(scope))
            return ME if node == Those() else node.with_children(settled)

        failing = If(Not(Succeeded()), self.otherwise).with_children(settled)
        return (*super()._effects(scope, action, target), failing)

    def words(self) -> str:
        return f"{super().words()}, and on a failure: ({words_of(self.otherwise)})"
