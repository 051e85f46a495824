"""What a reaction or a standing rule does to whatever set it off."""

from dataclasses import replace

from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate, Redirect, Reroll
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.standing.late_changes import (
    ChangeOneDie,
    ModifyRoll,
    ReduceTo,
    TakeAllTheDamage,
)
from longbox_rules.sentinel.effects.standing.recovery import EndDefend, HealthBecomes
from longbox_rules.sentinel.effects.triggers import UnlimitedReactions
from longbox_rules.sentinel.effects.turns.limits import LoseThisAbility
from longbox_rules.sentinel.effects.values import Number, SingleDie, Times
from longbox_rules.sentinel.writer.english import always, english

always(Negate, "prevent that damage")
always(EndDefend, "that Defend ends")
always(LoseThisAbility, "you cannot use this ability again until the end of this scene")
always(TakeAllTheDamage, "take all of that damage for them")
always(UnlimitedReactions, "you can use any number of reactions")


@english.register
def _redirect(node: Redirect) -> str:
    return f"redirect it to {english(node.to)}"


@english.register
def _reroll(node: Reroll) -> str:
    return f"reroll your {node.rank.title()} die" if node.rank else "reroll that pool"


@english.register
def _roll(node: RollDie) -> str:
    return f"roll {english(node.die)}"


@english.register
def _add(node: Add) -> str:
    if isinstance(node.amount, Times) and node.amount.factor == Number(-1):
        return f"reduce it by {english(node.amount.value)}"
    if node.to == "result" and isinstance(node.amount, SingleDie):
        return f"add {english(node.amount)} to their Attack"
    is_less = any(each.number < 0 for each in node.amount.find(Number))
    what = "that bonus" if node.to == "size" else "it"
    return f"{'reduce' if is_less else 'increase'} {what} by {english(_unsigned(node.amount))}"


def _unsigned(node: Node) -> Node:
    return (
        replace(node, number=abs(node.number)) if isinstance(node, Number) else node.with_children(_unsigned)
    )


@english.register
def _modify_roll(node: ModifyRoll) -> str:
    return f"{node.action.title()} that roll with {english(node.amount)}"


@english.register
def _change_one_die(node: ChangeOneDie) -> str:
    return f"shift one of the dice up or down by {node.by}" if node.by else "reroll one of your dice"


@english.register
def _health_becomes(node: HealthBecomes) -> str:
    return f"set your Health to {english(node.amount)}"


@english.register
def _reduce_to(node: ReduceTo) -> str:
    return f"reduce that {node.what} to {english(node.amount)}"
