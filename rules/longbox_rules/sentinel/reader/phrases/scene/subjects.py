"""Clauses whose subject is somebody other than the ability's owner."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.conditions import Compare
from longbox_rules.sentinel.effects.filters import AnyOf, InTheStory, all_of
from longbox_rules.sentinel.effects.flow import May
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Filter, Rider, Selector
from longbox_rules.sentinel.effects.mods.picking import Holds, ModSort
from longbox_rules.sentinel.effects.selectors import ME, Actor, Every, Some, Those
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger
from longbox_rules.sentinel.effects.values import DamageTaken, Number
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.categories import act, clause, trigger, who
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.mods.making import stated_mod
from longbox_rules.sentinel.reader.phrases.sentences import governed
from longbox_rules.sentinel.reader.phrases.who import noun, nouns


@act.rule("(is|are) [then] <verb=attacked|boosted|hindered|defended>", cost=3)
def _is_too(verb: str) -> Effect:
    """`Each hero takes 2 damage and is Hindered`."""
    return next(Act(action, Those()) for action in BASIC_ACTIONS if verb.startswith(action))


@governed.rule("<who> (may|can) [choose to] <act>", cost=3)
def _they_may(who: Selector, act: Effect) -> Effects:
    require(type(who) is Some and isinstance(act, Act) and act.target == ME)
    assert isinstance(act, Act)
    return (May((replace(act, target=who),)),)


@act.rule("[you] (grants?|gives?) <who> a [<lasting>] <signed> [<lasting>] <sort=bonus|penalty>")
@act.rule(
    "[you] (grants?|gives?|applies|apply|inflicts?) a [<lasting>] <signed> [<lasting>] <sort=bonus|"
    "penalty> (to|on) <who>"
)
def _gives_a_mod(who: Selector, signed: int, sort: str, lasting: tuple[Rider, ...] = ()) -> Effect:
    require((signed > 0) == (sort == "bonus"))
    return stated_mod(signed, who, lasting)


@clause.rule("(the|that) (bonus|penalty) is <verb=increased|reduced> by <number>")
def _is_resized(verb: str, number: int) -> Effect:
    return Add("size", Number(number if verb == "increased" else -number))


@who.rule("(each|every) <first:noun> [, <second:noun> [,]] and <last:noun>")
def _each_of_several(first: Filter, last: Filter, second: Filter | None = None) -> Selector:
    return Every(AnyOf(tuple(filter(None, (first, second, last)))))


who.means(
    "(the (hero|target|character|one) (who|that)|whoever) (defeated|destroyed|attacked|damaged|hit) (you|it)",
    Actor(),
)


@noun.rule("<sort:noun> (who|that) is not <detail_of_story>|<sort:noun> not <detail_of_story>", cost=2)
@nouns.rule("<sort:nouns> (who|that) are not <detail_of_story>|<sort:nouns> not <detail_of_story>", cost=2)
def _not_so(sort: Filter, detail_of_story: str) -> Filter:
    return all_of(sort, InTheStory(f"not {detail_of_story}"))


@trigger.rule("<who> (takes?|uses?) the <actions> action")
def _takes_the_action(who: Selector, actions: tuple[BasicAction, ...]) -> tuple[Trigger, ...]:
    return tuple(Trigger(each, who) for each in actions)


@noun.rule("<sort:noun> (who|that) is [already] <state=hindered|boosted>", cost=2)
@nouns.rule("<sort:nouns> (who|that) are [already] <state=hindered|boosted>", cost=2)
@nouns.rule("[already] <state=hindered|boosted> <sort:nouns>", cost=4)
def _with_such_a_mod(sort: Filter, state: str) -> Filter:
    return all_of(sort, Holds(ModSort("penalty" if state == "hindered" else "bonus")))


@who.rule("(a|an|any) [already] <state=hindered|boosted> <sort:noun>", cost=4)
def _one_with_such_a_mod(sort: Filter, state: str) -> Selector:
    return Some(_with_such_a_mod(sort, state))


@trigger.rule(
    "<by:who> deals? (<number> or more|at least <number>|more than <over:number>) damage [to <on:who>]"
)
def _deals_so_much(
    by: Selector, number: int = 0, over: int = 0, on: Selector = ANYBODY
) -> tuple[Trigger, ...]:
    return (Trigger("damage", by, on, Compare(DamageTaken(), "at least", Number(number or over + 1))),)
