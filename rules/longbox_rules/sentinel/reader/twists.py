"""A twist's text speaks to the table: its `you` is the hero whom it befalls, never the environment."""

from typing import cast

from longbox_rules.sentinel.effects.filters import OfKind
from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scene.later import Later, TheirTurn
from longbox_rules.sentinel.effects.scene.story import Victim
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Those
from longbox_rules.sentinel.effects.standing.lasting import GiveRule
from longbox_rules.sentinel.effects.standing.spans import Span


def as_a_twist(effects: list[Effect]) -> list[Effect]:
    """So is `that hero`, where only its story has mentioned one."""
    has_a_target = any(
        "target" in node.gives() and node != UNSTATED for each in effects for node in each.walk()
    )
    victims = (ME,) if has_a_target else (ME, Those(OfKind("hero")))
    return [cast(Effect, _with_victim(each, victims)) for each in effects]


def _with_victim(node: Node, victims: tuple[Node, ...]) -> Node:
    if isinstance(node, GiveRule | Span) or (isinstance(node, Later) and node.occasion == TheirTurn()):
        return node
    return Victim() if node in victims else node.with_children(lambda child: _with_victim(child, victims))
