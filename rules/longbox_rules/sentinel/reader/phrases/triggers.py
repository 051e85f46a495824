"""What follows `when`."""

from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import (
    RolledAOne,
    StoryFact,
    UsesTrait,
    WouldBeOut,
    WouldChangeZone,
    both,
)
from longbox_rules.sentinel.effects.kinds import Condition, Effects, Selector
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import sentence, trigger
from longbox_rules.sentinel.reader.parser import Category

Triggers = tuple[Trigger, ...]

suffered = Category[tuple[Happening, ...]]("suffered")  # `Attacked or Hindered`

_IS = "(is|are|would be|gets?)"

suffered.means("attacked|hit (with|by) an attack", ("attack",))
suffered.means("[attacked and] (damaged|dealt damage)", ("damage",))
suffered.means("hindered", ("hinder",))
suffered.means("boosted", ("boost",))
suffered.means("defeated|destroyed|knocked out", ("defeat",))


def given(triggers: Triggers, condition: Condition) -> Triggers:
    return tuple(replace(each, when=both(each.when, condition)) for each in triggers)


@suffered.rule("<first:suffered> or <second:suffered>")
def _either_suffered(first: tuple[Happening, ...], second: tuple[Happening, ...]) -> tuple[Happening, ...]:
    return first + second


@trigger.rule(f"[<on:who> {_IS}] <suffered> [by <by:who>]")
def _done_to(suffered: tuple[Happening, ...], on: Selector = ME, by: Selector = ANYBODY) -> Triggers:
    return tuple(Trigger(event, by, on) for event in suffered)


@trigger.rule(
    "[<by:who> [would]] [(makes?|making|takes?|taking) (a|an)] <actions> [actions?] [[against] <on:who>] "
    "[with an action|on your turn]"
)
def _done_by(actions: tuple[BasicAction, ...], by: Selector = ME, on: Selector = ANYBODY) -> Triggers:
    return tuple(Trigger(event, by, on) for event in actions)


@trigger.rule("<on:who> [would] takes? [<story>] damage [<zone=that would change your zone>] [from <by:who>]")
def _takes_damage(on: Selector, story: str = "", zone: str = "", by: Selector = ANYBODY) -> Triggers:
    triggers: Triggers = (Trigger("damage", by, on),)
    triggers = given(triggers, StoryFact(f"{story} damage")) if story else triggers
    return given(triggers, WouldChangeZone()) if zone else triggers


@trigger.rule("<by:who> (damages?|deals? damage to) <on:who>")
def _deals_damage(by: Selector, on: Selector) -> Triggers:
    return (Trigger("damage", by, on),)


@trigger.rule("<who> would ((go|drop|be reduced) to (0|zero) health|be knocked out)", cost=0.5)
def _would_be_out(who: Selector) -> Triggers:
    return (Trigger("damage", on=who, when=WouldBeOut()),)


@trigger.rule("<by:who> (defeats?|eliminates?|destroys?|knocks? out) <on:who> [with an attack]")
def _defeats(by: Selector, on: Selector) -> Triggers:
    return (Trigger("defeat", by, on),)


@trigger.rule("(<who> rolls?|rolling) [(your|their|a) dice pool] [(for|during|on) (the|your|their) turn]")
@trigger.rule("(<who> takes?|taking) (any|an) action")
def _rolls(who: Selector = ME) -> Triggers:
    return (Trigger("roll", who),)


@trigger.rule(
    "<who> rolls? a 1 [on (one of (their|your) dice|a die|one or more dice|any die)] [during their turn]"
)
def _rolls_a_one(who: Selector) -> Triggers:
    return (Trigger("roll", who, when=RolledAOne()),)


trigger.means(
    "your (personal|health) zone changes|you changes? [your] (personal|health) zones?",
    (Trigger("zone change", ME),),
)


@trigger.rule("<who> <what=ends? (their|your|its) turn|(invokes?|takes?) a twist|enters? the scene>")
def _does(who: Selector, what: str) -> Triggers:
    return (Trigger("turn end" if "turn" in what else "twist" if "twist" in what else "arrival", who),)


@trigger.rule("<trigger> using <trait>")
def _using(trigger: Triggers, trait: str) -> Triggers:
    return given(trigger, UsesTrait(trait))


@trigger.rule("<trigger> <how=at|in|with|from|by|while|during|near|close|next> <story>")
def _in_the_story(trigger: Triggers, how: str, story: str) -> Triggers:
    return given(trigger, StoryFact(f"{how} {story}"))


@trigger.rule("<trigger> by (a|an) <story> attack|<trigger> by (a|an) <first:story> or (a|an) <story> attack")
def _by_a_sort_of_attack(trigger: Triggers, story: str, first: str = "") -> Triggers:
    return given(trigger, StoryFact(f"by {f'a {first} or ' * bool(first)}a {story} Attack"))


@trigger.rule("<trigger> (and|while) <condition>")
def _and(trigger: Triggers, condition: Condition) -> Triggers:
    return given(trigger, condition)


@trigger.rule("<first:trigger> or [when] <second:trigger>")
def _or(first: Triggers, second: Triggers) -> Triggers:
    return first + second


@trigger.rule("<story>", cost=4)
def _called(story: str) -> Triggers:
    return (Trigger("called", when=StoryFact(story)),)


@sentence.rule("at the <edge=start|beginning|end> of [each of] your turns? <steps>")
def _on_your_turn(edge: str, steps: Effects) -> Effects:
    return (Whenever((Trigger("turn end" if edge == "end" else "turn start", ME),), steps),)
