"""What sets a rule off."""

from collections.abc import Sequence
from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import (
    ALWAYS,
    And,
    Compare,
    DamageIs,
    Doubles,
    Is,
    Not,
    RolledAOne,
    StoryFact,
    UsesTrait,
    WouldBeOut,
    WouldChangeZone,
)
from longbox_rules.sentinel.effects.dice.own_rolls import Involves, IsAnAction
from longbox_rules.sentinel.effects.filters import Nearby
from longbox_rules.sentinel.effects.foes.minion_saves import SavedWithMoreThan
from longbox_rules.sentinel.effects.kinds import Condition, Selector
from longbox_rules.sentinel.effects.selectors import ME, Actor
from longbox_rules.sentinel.effects.standing.circumstances import (
    ByAnAttack,
    OwnTurn,
    TargetCount,
    TwistIs,
    UsesMod,
)
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger
from longbox_rules.sentinel.writer.english import english, joined
from longbox_rules.sentinel.writer.phrases.people import subject, verb

_SUFFERED = {"attack": "Attacked", "hinder": "Hindered", "boost": "Boosted", "defeat": "defeated"}
_ALONE = {"roll": "roll", "arrival": "enter the scene", "twist": "take a twist", "turn end": "end their turn"}
_FACES: dict[Condition, str] = {Doubles(): "doubles", RolledAOne(): "a 1"}


def opening(triggers: Sequence[Trigger]) -> str:
    first = triggers[0]
    if first.event in ("turn start", "turn end") and first.by == ME:
        return f"at the {'beginning' if first.event == 'turn start' else 'end'} of each of your turns"
    if first.event == "loss":
        more = " or other creations" * (len(triggers) > 1)
        return f"each time one of your bonuses or penalties{more} is removed"
    if isinstance(first.when, UsesMod):
        return f"each time a {english(first.when.mods)} is used against you in an Attack or Hinder"
    if first.when == OwnTurn():
        return f"during your turn, whenever {english(replace(first, when=ALWAYS))}"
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
    if node.event in ("save made", "save failed"):
        result = verb(by, "succeed at" if node.event == "save made" else "fail")
        types = "".join(f" against {' or '.join(each.types)} damage" for each in when.find(DamageIs))
        sizes = "".join(f" with a die larger than d{each.size}" for each in when.find(SavedWithMoreThan))
        return f"{subject(by)} {result} a save{types}{sizes}"
    if when == IsAnAction("ability"):
        return "you use an ability as your action"
    if node.event == "overcome" and isinstance(when, Compare):
        return f"{subject(by)} {verb(by, 'succeed')} at an Overcome"
    if isinstance(when, Compare) and when.value == TargetCount():
        return f"{english(on).replace('any number of', 'several')} are {_SUFFERED[node.event]}"
    if node.event == "arrival" and when == Is(Actor(), Nearby()):
        return "someone enters the scene near you"
    if involves := when.find(Involves):
        does = "does not include" if when.find(Not) else "includes"
        return f"you take an action that {does} an {' or '.join(map(str.title, involves[0].actions))}"
    if node.event == "roll" and when in _FACES:
        return f"{subject(by)} {verb(by, 'roll')} {_FACES[when]}"
    if severities := when.find(TwistIs):
        story = "".join(f" {each.text}" for each in when.find(StoryFact))
        return f"{subject(by)} {verb(by, 'suffer')} a {severities[0].severity} twist{story}"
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
    return what + _circumstances(when)


def _circumstances(when: Condition) -> str:
    """They begin with whatever joins them to the event."""
    match when:
        case And(conditions):
            return "".join(map(_circumstances, conditions))
        case DamageIs(types):
            return f" with {' or '.join(types)}"
        case Doubles():
            return " by a roll with doubles"
        case Is(Actor(), Nearby()):
            return " near you"
        case Is() | Compare():
            return f" and {english(when)}"
    return f" {english(when)}"


def _damage(node: Trigger) -> str:
    who, when = subject(node.on), node.when
    if when.find(WouldBeOut):
        return f"{who} would drop to 0 Health" + "".join(map(_circumstances, when.find(Is)))
    if isinstance(when, WouldChangeZone):
        return f"{who} would take damage that would change your zone"
    if isinstance(when, ByAnAttack):
        return f"an Attack damages {_object(node.on)}"
    if isinstance(when, DamageIs):
        return f"{who} would take {' or '.join(when.types)} damage"
    source = f" from {_object(node.by)}" * (node.by != ANYBODY)
    return f"{who} {verb(node.on, 'take')} damage{source}" + _circumstances(when)
