"""Giving each rule its whole trigger: one that the text only implies, and the conditions around it."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import (
    ALWAYS,
    Not,
    both,
)
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.reader.amending import one_by_one, within
from longbox_rules.sentinel.reader.markers import (
    Gap,
    Implying,
    Note,
    Otherwise,
    Sequel,
    ThatAmount,
)
from longbox_rules.sentinel.reader.merging import merged
from longbox_rules.sentinel.reader.parser import require


def with_triggers(effects: Effects, letter: str) -> Effects:
    """A reaction that names no trigger gets the one that its effects imply, or else waits to be called."""
    effects = conditions_folded_in(_tests_left_for_later(one_by_one(effects)))
    if letter == "A":  # an action is the last thing in its turn
        ending = (Trigger("turn end", ME),)
        effects = tuple(
            Sequel(each.effects) if isinstance(each, Whenever) and each.triggers == ending else each
            for each in effects
        )
    if letter == "A" or any(each.is_standing() for each in effects):
        return effects
    implied = [each.triggers for effect in effects for each in effect.find(Implying) if each.triggers]
    first_act = next((act for effect in effects for act in effect.find(Act)), None)
    if letter == "R" and not implied and first_act and first_act.action == "defend":
        implied = [(Trigger("attack", on=ME),)]
    if not implied and (letter == "I" or all(isinstance(each, Note | Gap) for each in effects)):
        return effects
    return (Whenever(implied[0] if implied else (Trigger("called"),), ()), *effects)


def _tests_left_for_later(effects: list[Effect]) -> Effects:
    """`If the result is higher, you take no damage` is about the hit before it, and is no rule of its own."""
    rule: Whenever | None = None
    done = []
    for each in effects:
        is_about_a_roll = isinstance(each, If) and any(
            isinstance(node, ThatAmount | SingleDie) for node in each.walk()
        )
        done.append(within(rule, each) if rule and is_about_a_roll else each)
        rule = each if isinstance(each, Whenever) else rule
    return tuple(done)


def _with_otherwise(effects: Effects) -> Effects:
    """A rule for `if not` joins its `if`. On a fact of the story, neither would be the default."""
    joined: list[Effect] = []
    for effect in effects:
        last = joined[-1] if joined else None
        if isinstance(effect, Otherwise) and isinstance(last, If) and _has_only_rules(last):
            require(not any(each.question() for each in last.condition.walk()))
            joined[-1] = replace(last, otherwise=effect.effects)
        else:
            joined.append(effect)
    return tuple(joined)


def conditions_folded_in(effects: Effects, when: Condition = ALWAYS) -> Effects:
    """`While in Red, reduce damage` is a rule whose trigger has a condition."""
    folded: list[Effect] = []
    for effect in _with_otherwise(effects):
        if (
            isinstance(effect, Whenever)
            and effect.effects
            and all(isinstance(each, Whenever) for each in effect.effects)
        ):
            folded += conditions_folded_in(merged(effect), when)
        elif isinstance(effect, Whenever):
            triggers = tuple(replace(each, when=both(when, each.when)) for each in effect.triggers)
            folded.append(replace(effect, triggers=triggers))
        elif isinstance(effect, If) and _has_only_rules(effect):
            folded += conditions_folded_in(effect.then, both(when, effect.condition))
            folded += conditions_folded_in(effect.otherwise, both(when, Not(effect.condition)))
        else:
            folded.append(effect)
    return tuple(folded)


def _has_only_rules(effect: Effect) -> bool:
    if isinstance(effect, If):
        return all(map(_has_only_rules, effect.then + effect.otherwise))
    return isinstance(effect, Whenever)
