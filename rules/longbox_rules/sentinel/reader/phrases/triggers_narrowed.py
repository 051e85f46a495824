"""What narrows a trigger: `with doubles`, `near you`, `by a ranged Attack`, or words of the story."""

from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import (
    ALWAYS,
    Doubles,
    Is,
    StoryFact,
    UsesTrait,
)
from longbox_rules.sentinel.effects.filters import Nearby, OneOf, all_of
from longbox_rules.sentinel.effects.kinds import Condition, Selector
from longbox_rules.sentinel.effects.mods.picking import ModSort
from longbox_rules.sentinel.effects.selectors import ME, Actor, Some
from longbox_rules.sentinel.effects.standing.circumstances import (
    ByAnAttack,
    UsesMod,
)
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.categories import trigger
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.triggers import Triggers, given


@trigger.rule("<trigger> ((by|with) a roll (that (includes|has|shows)|with|of)|and rolls?) doubles")
def _with_doubles(trigger: Triggers) -> Triggers:
    return given(trigger, Doubles())


@trigger.rule("<trigger> (from|in|by|with) (an|a single|one) attack", cost=0)
def _from_an_attack(trigger: Triggers) -> Triggers:
    require(all(each.event in ("damage", "defeat") for each in trigger))
    return given(trigger, ByAnAttack())


@trigger.rule("<trigger> (next to|near|close to|beside|adjacent to) you", cost=0)
def _near_you(trigger: Triggers) -> Triggers:
    if all(
        each.by == ANYBODY != each.on and type(each.on) is Some for each in trigger
    ):  # `a minion is defeated near you`
        return tuple(replace(each, on=Some(all_of(Nearby(), OneOf(each.on)))) for each in trigger)
    return given(trigger, Is(Actor(), Nearby()))


@trigger.rule("<trigger> (with|using) a <modsort>", cost=2)
def _with_a_mod(trigger: Triggers, modsort: ModSort) -> Triggers:
    require(all(each.on in (ANYBODY, ME) and each.event in BASIC_ACTIONS for each in trigger))
    return given(trigger, UsesMod(modsort))


@trigger.rule("<trigger> [but] before (using|applying) the result", cost=0)
def _before_the_result(trigger: Triggers) -> Triggers:
    """Every reaction corrects the result, which comes to the same."""
    return trigger


@trigger.rule("<trigger> [while] in this (form|mode)", cost=0)
def _in_this_form(trigger: Triggers) -> Triggers:
    """An ability of a form can only be used in it."""
    return trigger


@trigger.rule("<trigger> (using|<loosely=with>) [your] <trait> [power|quality]")
def _using(trigger: Triggers, trait: str, loosely: str = "") -> Triggers:
    require(not (loosely and trait.islower()))
    return given(trigger, UsesTrait(trait))


@trigger.rule("<trigger> <how=at|in|with|from|by|while|during|near|close|next|working> <story>")
def _in_the_story(trigger: Triggers, how: str, story: str) -> Triggers:
    return given(trigger, StoryFact(f"{how} {story}"))


@trigger.rule(
    "<trigger> (by|from|with) (a|an) <story> attack|<trigger> by (a|an) <first:story> or (a|an) <story> "
    "attack"
)
def _by_a_sort_of_attack(trigger: Triggers, story: str, first: str = "") -> Triggers:
    return given(trigger, StoryFact(f"by {f'a {first} or ' * bool(first)}a {story} Attack"))


@trigger.rule("<by:who> makes? (a|an) <story> attack [against <on:who>]")
def _a_sort_of_attack(by: Selector, story: str, on: Selector = ANYBODY) -> Triggers:
    return _by_a_sort_of_attack((Trigger("attack", by, on),), story)


@trigger.rule("<trigger> or [by] (a|an) <story> attack", cost=0)
def _or_by_a_sort_of_attack(trigger: Triggers, story: str) -> Triggers:
    """`Damaged by a minion or a surprise Attack`."""
    require(all(each.by != ANYBODY and each.when == ALWAYS for each in trigger))
    return trigger + _by_a_sort_of_attack(tuple(replace(each, by=ANYBODY) for each in trigger), story)


@trigger.rule("<trigger> (and|while) <condition>")
def _and(trigger: Triggers, condition: Condition) -> Triggers:
    return given(trigger, condition)


@trigger.rule("<first:trigger> or [when] <second:trigger>")
def _or(first: Triggers, second: Triggers) -> Triggers:
    return first + second


@trigger.rule("<story>", cost=4)
def _called(story: str) -> Triggers:
    return (Trigger("called", when=StoryFact(story)),)
