"""What a reaction or a standing rule does to whatever set it off."""

from dataclasses import replace

from longbox_rules.sentinel.effects.adjustments import Add, RerollOnes
from longbox_rules.sentinel.effects.answers import Negate, Redirect, Reroll
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.writer.english import always, english

always(Negate, "prevent that damage")
always(RerollOnes, "reroll any 1s once")


@english.register
def _redirect(node: Redirect) -> str:
    return f"redirect it to {english(node.to)}"


@english.register
def _reroll(node: Reroll) -> str:
    return "reroll your Min die" if node.only_min else "reroll that pool"


@english.register
def _roll(node: RollDie) -> str:
    return f"roll {english(node.die)}"


@english.register
def _add(node: Add) -> str:
    is_less = any(each.number < 0 for each in node.amount.find(Number))
    return f"{'reduce' if is_less else 'increase'} it by {english(_unsigned(node.amount))}"


def _unsigned(node: Node) -> Node:
    return (
        replace(node, number=abs(node.number)) if isinstance(node, Number) else node.with_children(_unsigned)
    )
