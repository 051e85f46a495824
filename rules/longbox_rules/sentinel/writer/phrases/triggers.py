"""What sets a rule off, and conditions."""

from collections.abc import Sequence

from longbox_rules.sentinel.effects.conditions import (
    ALWAYS,
    Compare,
    DamageIs,
    Doubles,
    Is,
    NothingGotThrough,
    StoryFact,
    Succeeded,
    UsesTrait,
    WouldBeOut,
    WouldChangeZone,
)
from longbox_rules.sentinel.effects.dice.own_rolls import IsAnAction
from longbox_rules.sentinel.effects.filters import Nearby
from longbox_rules.sentinel.effects.kinds import Selector
from longbox_rules.sentinel.effects.selectors import ME, Actor
from longbox_rules.sentinel.effects.standing.circumstances import ByAnAttack, TargetCount
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger
from longbox_rules.sentinel.effects.turn import HeroGoesNext
from longbox_rules.sentinel.effects.turns.forms import InForm
from longbox_rules.sentinel.writer.english import always, english, joined
from longbox_rules.sentinel.writer.phrases.people import predicate, subject, verb

_SUFFERED = {"attack": "Attacked", "hinder": "Hindered", "boost": "Boosted", "defeat": "defeated"}
_ALONE = {"roll": "roll", "arrival": "enter the scene", "twist": "take a twist"}

always(Doubles, "doubles are rolled")
always(Succeeded, "you succeed")
always(HeroGoesNext, "you choose another hero to go next")
always(NothingGotThrough, "this reduces the damage to 0")


@english.register
def _is(node: Is) -> str:
    return f"{subject(node.who)} {predicate(node.quality, node.who)}"


@english.register
def _story(node: StoryFact) -> str:
    return node.text


@english.register
def _uses(node: UsesTrait) -> str:
    return f"using {node.trait}"


def opening(triggers: Sequence[Trigger]) -> str:
    first = triggers[0]
    if first.event in ("turn start", "turn end") and first.by == ME:
        return f"at the {'beginning' if first.event == 'turn start' else 'end'} of each of your turns"
    if first.event == "loss":
        more = " or other creations" * (len(triggers) > 1)
        return f"each time one of your bonuses or penalties{more} is removed"
    if len({(each.by, each.on, each.when) for each in triggers}) == 1 < len(triggers):
        both = " or ".join(each.event.title() for each in triggers)
        if first.by != ANYBODY:
            return f"each time {subject(first.by)} {both.replace(' or', 's or')}s {_object(first.on)}"
        return f"each time {subject(first.on)} {verb(first.on, 'are')} {both.replace(' or', 'ed or')}ed"
    return f"each time {joined(triggers, ' or ')}"


def _object(who: Selector) -> str:
    return english(who).replace("yourself", "you")


@english.register
def _trigger(node: Trigger) -> str:
    by, on, when = node.by, node.on, node.when
    if node.event == "called":
        return english(when)
    if node.event == "damage":
        return _damage(node)
    if node.event == "extra reaction":
        return "you take a reaction beyond the first"
    if node.event == "save made":
        return f"{subject(by)} {verb(by, 'succeed')} at a save"
    if when == IsAnAction("ability"):
        return "you use an ability as your action"
    if node.event == "overcome" and isinstance(when, Compare):
        return f"{subject(by)} {verb(by, 'succeed')} at an Overcome"
    if isinstance(when, Compare) and when.value == TargetCount():
        return f"{english(on).replace('any number of', 'several')} are {_SUFFERED[node.event]}"
    if node.event == "arrival" and when == Is(Actor(), Nearby()):
        return "someone enters the scene near you"
    if node.event == "zone change":
        what = "your Health zone changes"
    elif node.event == "roll":
        what = f"{subject(by)} {verb(by, 'take an action' if isinstance(when, UsesTrait) else 'roll')}"
    elif node.event in _ALONE:
        what = f"{subject(by)} {verb(by, _ALONE[node.event])}"
    elif by == ANYBODY:
        what = f"{subject(on)} {verb(on, 'are')} {_SUFFERED[node.event]}"
    else:
        does = verb(by, "defeat" if node.event == "defeat" else node.event.title())
        what = f"{subject(by)} {does}" + f" {_object(on)}" * (on != ANYBODY)
    return what if when == ALWAYS else f"{what} {english(when)}"


def _damage(node: Trigger) -> str:
    who, when = subject(node.on), node.when
    if isinstance(when, WouldBeOut):
        return f"{who} would drop to 0 Health"
    if isinstance(when, WouldChangeZone):
        return f"{who} would take damage that would change your zone"
    if isinstance(when, ByAnAttack):
        return f"an Attack damages {_object(node.on)}"
    if isinstance(when, DamageIs):
        return f"{who} would take {' or '.join(when.types)} damage"
    source = f" from {_object(node.by)}" * (node.by != ANYBODY)
    return f"{who} {verb(node.on, 'take')} damage{source}" + ("" if when == ALWAYS else f" {english(when)}")


@english.register
def _compare(node: Compare) -> str:
    return f"{english(node.value)} is {node.relation} {english(node.other)}"


@english.register
def _in_form(node: InForm) -> str:
    return f"in your {node.name} form"
