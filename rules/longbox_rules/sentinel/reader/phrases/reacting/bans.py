"""What a character cannot do, and what cannot be done to them."""

from dataclasses import replace

from longbox_rules.sentinel.effects.adjustments import Forbid
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import StoryFact
from longbox_rules.sentinel.effects.filters import OnSide
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModSort, ThoseMods
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import Some
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import adapters, clause
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.reacting.always import EVENTS
from longbox_rules.sentinel.reader.phrases.sentences import run
from longbox_rules.sentinel.reader.phrases.triggers import done_by, given
from longbox_rules.sentinel.reader.rewriting import rewritten


@run.rule("<clause> and (cannot|may not) be <suffered> [by (<by:who>|<story>)]", cost=2)
def _and_cannot_be(
    clause: Effect, suffered: tuple[Happening, ...], by: Selector = ANYBODY, story: str = ""
) -> Effects:
    """`Is immune to fire and cannot be Hindered`."""
    require(isinstance(clause, Whenever) and clause.triggers[0].on != ANYBODY)
    assert isinstance(clause, Whenever)
    who = clause.triggers[0].on
    return (
        clause,
        _cannot_be_in_the_story(who, suffered, story) if story else _cannot_be(who, suffered, by=by),
    )


@clause.rule(
    "<who> (cannot|may not|(is|are) unable to) [take|make] <actions> [actions?] [[against] <on:who>]", cost=2
)
def _cannot_act(who: Selector, actions: tuple[BasicAction, ...], on: Selector = ANYBODY) -> Effect:
    require(on == ANYBODY or {*actions} <= {"attack", "hinder", "boost"})
    return Whenever(tuple(Trigger(each, who, on) for each in actions), (Forbid(),))


@clause.rule(
    "<who> (cannot|may not) (be <suffered> [by <by:who>]|(gain|receive) [any] <modsort> [from <by:who>])"
)
@clause.rule(
    "<who> ((is|are) immune to|ignores? [all]) <modsort> from <by:who>|<who> (is|are) immune to <modsort>"
)
def _cannot_be(
    who: Selector,
    suffered: tuple[Happening, ...] = (),
    modsort: ModSort | None = None,
    by: Selector = ANYBODY,
) -> Effect:
    require(modsort == ModSort(modsort.sort) if modsort else {*suffered} <= {"attack", "boost", "hinder"})
    events = EVENTS[modsort.sort] if modsort else suffered
    return Whenever(done_by(by, tuple(Trigger(each, on=who) for each in events)), (Forbid(),))


@clause.rule("<who> ((is|are) immune to|ignores? [all]) <modsort> (from|created by) the environment")
@clause.rule("<who> (cannot|may not) be <suffered> by the environment")
def _safe_from_the_environment(
    who: Selector, suffered: tuple[Happening, ...] = (), modsort: ModSort | None = None
) -> Effect:
    return _cannot_be(who, suffered, modsort, Some(OnSide("environment")))


@clause.rule("<who> (cannot|may not) be <suffered> (by|with|through) <story>", cost=4)
def _cannot_be_in_the_story(who: Selector, suffered: tuple[Happening, ...], story: str) -> Effect:
    ban = _cannot_be(who, suffered)
    assert isinstance(ban, Whenever)
    return replace(ban, triggers=given(ban.triggers, StoryFact(f"by {story}")))


def _bans_as_corrections(effects: Effects) -> Effects:
    """A ban that waits on a fact of the story can't refuse anything, but can undo what was done."""

    def change(node: Node) -> Node | None:
        if not (isinstance(node, Whenever) and node.effects == (Forbid(),)):
            return None
        if any(each.question() for each in node.walk()) and all(each.on != ANYBODY for each in node.triggers):
            events = {each.event for each in node.triggers}
            if events <= {"boost", "hinder"}:
                return replace(node, effects=(RemoveMods(ThoseMods()),))
            if events == {"attack"}:
                return replace(node, effects=(Negate(),))
        return node

    return rewritten(effects, change)


for _letter in "IM":
    adapters[_letter].append(_bans_as_corrections)


@clause.rule("<who> (cannot|may not) ((recover|regain) [any] [health]|be healed|heal)")
def _cannot_recover(who: Selector) -> Effect:
    return Whenever((Trigger("recover", on=who),), (Forbid(),))
