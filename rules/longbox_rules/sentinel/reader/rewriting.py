"""Replacing nodes at any depth within effects."""

from collections.abc import Callable

from longbox_rules.sentinel.effects.flow import Together
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.node import Node


def rewritten(effects: Effects, replacement: Callable[[Node], Node | None]) -> Effects:
    """Each node that has a replacement gives way to it. Only the others are looked into."""

    def change(node: Node) -> Node:
        new = replacement(node)
        return node.with_children(change) if new is None else new

    return Together(effects).with_children(change).effects
