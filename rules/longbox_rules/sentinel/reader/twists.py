"""A twist's text speaks to the table: its `you` is the hero whom it befalls, never the environment."""

from typing import cast

from longbox_rules.sentinel.effects.filters import OfKind
from longbox_rules.sentinel.effects.kinds import Effect, Selector
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scene.later import Later, TheirTurn
from longbox_rules.sentinel.effects.scene.story import Victim
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Every, Those
from longbox_rules.sentinel.effects.standing.lasting import GiveRule
from longbox_rules.sentinel.effects.standing.spans import Span

# What these mean before the rules have named anyone, as when only the story has mentioned a hero.
_AT_FIRST: dict[Node, Selector] = {Those(OfKind("hero")): Victim(), Those(several=True): Every()}


def as_a_twist(effects: list[Effect]) -> list[Effect]:
    has_a_target = False

    def change(node: Node) -> Node:
        nonlocal has_a_target
        if isinstance(node, GiveRule | Span) or (isinstance(node, Later) and node.occasion == TheirTurn()):
            return node
        if isinstance(node, Selector):
            node = Victim() if node == ME else node if has_a_target else _AT_FIRST.get(node, node)
        has_a_target |= "target" in node.gives() and node != UNSTATED
        return node.with_children(change)

    return [cast(Effect, change(each)) for each in effects]
