"""What has happened earlier in the scene, and what is to be watched for on a coming turn."""

from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.filters import Without
from longbox_rules.sentinel.effects.kinds import Effects, Filter, Selector
from longbox_rules.sentinel.effects.selectors import ME, Actor, Those
from longbox_rules.sentinel.effects.standing.circumstances import Did, Period, YetToAct
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import UntilTurn
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import modifier, predicate
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.sentences import governed
from longbox_rules.sentinel.reader.phrases.triggers import Triggers

done = Category[tuple[str, ...]]("done")  # `Attacked or Hindered`
period = Category[Period]("period")

_HAS = "[has|have|had] [<no=not|never>] [already|yet|previously]"
_BEFORE = "[at least once] [already|yet|before|earlier]"
_NEXT_TURN = "(on|during|in) (their|its|his|her) next turn"

for _kind in ("attack", "hinder", "boost", "defend"):
    done.means(f"{_kind}ed", (_kind,))
done.means("damaged|dealt damage [to]|hurt", ("damage",))

period.means("[in|during] (this|the|an action) (scene|fight) [already|yet]", "in this scene")
period.means("[in|during] this round [already|yet]", "this round")
period.means("since [the (start|end) of] your (last|previous) turn", "since your last turn")
period.means(
    "[on|in|during] (their|its|the) (last|previous|latest) turn|this turn|last (round|turn)",
    "on their last turn",
)


@done.rule("<first:done> or <second:done>")
def _either_done(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return first + second


@predicate.rule(f"{_HAS} <done> [<who>] {_BEFORE} <period>", cost=2)
@predicate.rule("(has|have) [<no=not|never>] [already|yet] <done> <who> [already|yet|before]", cost=2)
def _did(
    done: tuple[str, ...], who: Selector = ANYBODY, period: Period = "in this scene", no: str = ""
) -> Filter:
    return Without(Did(done, who, period)) if no else Did(done, who, period)


@predicate.rule("did not <actions> [<who>] [<period>]")
def _did_not(
    actions: tuple[BasicAction, ...], period: Period = "on their last turn", who: Selector = ANYBODY
) -> Filter:
    require("overcome" not in actions)
    return _did(actions, who, period, no="not")


@modifier.rule(f"[that|whom] <who> {_HAS} <done> {_BEFORE} [<period>]", cost=2)
@predicate.rule(f"({_HAS} been|(was|were) [<no=not>]) <done> [by <who>] {_BEFORE} <period>", cost=2)
def _suffered(
    done: tuple[str, ...], who: Selector = ANYBODY, period: Period = "in this scene", no: str = ""
) -> Filter:
    deed = Did(done, who, period, suffered=True)
    return Without(deed) if no else deed


@predicate.rule("((has|have) [<no=not>] taken|took|<no=did not take>) [any] damage <period>")
def _has_been_hurt(period: Period, no: str = "") -> Filter:
    return _suffered(("damage",), period=period, no=no)


predicate.means("(has|have) (inflicted|put|placed) a penalty on you", Did(("hinder",), ME))
predicate.means("(has|have) not [yet] acted [yet] in (an action|this|the) scene", YetToAct())


@governed.rule(f"(if|when) <trigger> {_NEXT_TURN} , <steps>", cost=0)
def _on_their_next_turn(trigger: Triggers, steps: Effects) -> Effects:
    require(all(each.by.find(Those) for each in trigger))
    watched = tuple(replace(each, by=Those()) for each in trigger)
    return (Lasting(UntilTurn(Those(), "end"), (Whenever(watched, steps),)),)


@governed.rule(f"(if <who> (do|does) not|unless <who>) <actions> [<on:who>] {_NEXT_TURN} , <steps>", cost=0)
def _unless_on_their_next_turn(
    who: Selector, actions: tuple[BasicAction, ...], steps: Effects, on: Selector = ANYBODY
) -> Effects:
    require("overcome" not in actions)
    did_not = Is(Actor(), Without(Did(actions, on, "on their last turn")))
    return _on_their_next_turn((Trigger("turn end", who, when=did_not),), steps)
