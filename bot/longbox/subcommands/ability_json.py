"""A reading as the JSON that `longbox abilities --json` prints, which docs/abilities.md describes.

`effects` is a flat list in a fixed vocabulary, so that what is written against it outlasts changes to the
nodes. `nodes` has the whole reading as it is stored.
"""

import re
from collections.abc import Iterator
from typing import Any

from longbox_rules.sentinel.effects import (
    adjustments,
    answers,
    conditions,
    filters,
    flow,
    minions,
    riders,
    selectors,
    turn,
    values,
)
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import FlipMods, ModEffect
from longbox_rules.sentinel.effects.mods.picking import ModCount, ModsOn, ModTotal
from longbox_rules.sentinel.effects.mods.riders import Spending
from longbox_rules.sentinel.effects.node import Node, stored
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turns.forms import ChangeForm
from longbox_rules.sentinel.reader import Reading

Json = dict[str, Any]

_ACTIONS: dict[type[Effect], str] = {
    FlipMods: "turn_mods",
    turn.TakeTwist: "twist",
    turn.Relocate: "move",
    turn.GainHeroPoints: "hero_points",
    turn.GoesNext: "acts_next",
    turn.AdvanceTracker: "advance_scene",
    adjustments.Forbid: "cannot",
}
_SOURCES: dict[type[Value], str] = {
    values.DamageTaken: "damage",
    values.DamageDealt: "dealt",
    values.DamagePrevented: "prevented",
    values.Doubled: "pair",
    values.TriggerTotal: "blow",
    values.TargetsSave: "save",
    values.HeroCount: "heroes",
    ModTotal: "removed",
    ModCount: "bonuses",
}
_WHO: dict[type[Selector], str] = {
    selectors.Me: "self",
    selectors.Unstated: "open",
    selectors.Some: "chosen",
    selectors.Every: "all",
    selectors.Those: "same",
}
_FLAGS: dict[str, Node] = {
    "persistent": riders.Persistent(),
    "exclusive": riders.Exclusive(),
    "irreducible": riders.Irreducible(),
    "lasting": riders.UntilNextTurn(),
}


def as_json(text: str, reading: Reading) -> Json:
    choices = [each for each in reading.every_effect if isinstance(each, flow.Choose | flow.May)]
    about = {
        "trait": reading.trait,
        "rolls_pool": reading.rolls_pool,
        "choices": [
            {"options": len(each.options) if isinstance(each, flow.Choose) else 1} for each in choices
        ],
        "triggers": list(map(_trigger, reading.triggers)),
        "optional": reading.optional,
        "limit": reading.limit,
        "repeat_cost": reading.repeat_cost,
        "colour": reading.colour,
    }
    return {
        "text": text,
        "effects": list(_flat(reading.effects, [], ())),
        "by_hand": reading.by_hand,
        "asks": reading.asks,
        **_pruned(about),
        "reading": reading.describe(),
        "nodes": stored(reading.effects),
    }


def _flat(effects: Effects, when: list[Json], triggers: tuple[Trigger, ...]) -> Iterator[Json]:
    for effect in effects:
        match effect:
            case flow.Together() | flow.ForEach() | flow.Repeat():
                yield from _flat(effect.effects, when, triggers)
            case Whenever():
                yield from _flat(effect.effects, when, effect.triggers if effect.is_an_adjustment() else ())
            case flow.If() | flow.May():
                test = _test(effect.condition) if isinstance(effect, flow.If) else {"test": "option"}
                yield from _flat(effect.then, [*when, test], triggers)
                yield from _flat(effect.otherwise, [*when, test | {"negated": True}], triggers)
            case flow.Choose():
                for place, option in enumerate(effect.options):
                    yield from _flat(option, [*when, _pruned({"test": "option", "option": place})], triggers)
            case RollDie() | flow.Select():
                pass  # they only say what later effects mean
            case _:
                action = _ACTIONS.get(type(effect), _snake_case(effect))
                own = _fields(effect, triggers)
                yield _pruned({"action": action, "when": when, **own, "words": effect.words()})


def _fields(effect: Effect, triggers: tuple[Trigger, ...]) -> Json:
    match effect:
        case Act():
            return _act(effect)
        case ModEffect(mods=ModsOn() as which):
            target = _target(which.holder or selectors.Every())
            return {"sort": which.sort.sort, "target": target, "every": which.every, "size": which.sort.size}
        case minions.MakeMinions():
            size = (
                effect.size.number
                if isinstance(effect.size, values.Number)
                else effect.size and effect.size.words()
            )
            return {
                "count": _amount(effect.count),
                "size": size or "ask",
                "kind": effect.kind,
                "name": effect.name,
            }
        case adjustments.Add(to="damage") if triggers:
            kinds = (
                kind for each in triggers for test in each.find(conditions.DamageIs) for kind in test.types
            )
            return {
                "action": "reduce_damage",
                "amount": _amount(values.negative(effect.amount)),
                "of": " or ".join(kinds),
            }
        case adjustments.Add() if triggers:
            what = " or ".join(each.event for each in triggers)
            return {"action": "increase", "what": what, "amount": _amount(effect.amount)}
        case adjustments.Forbid():
            return {"actions": [each.event for each in triggers]}
        case answers.Reroll(only_min=True):
            return {"action": "reroll_min"}
        case answers.Redirect(to=who) | turn.Relocate(who=who):
            return {"target": _target(who)}
        case turn.TakeTwist():
            return {"severity": effect.severity}
        case ChangeForm():
            return {"to": "base" if effect.to_base else "any"}
    return {}


def _act(act: Act) -> Json:
    amount = _amount(act.amount or values.MID)
    against = next(iter(act.find(riders.AgainstAttackers)), None)
    own = act.riders
    return {
        "action": act.action,
        "amount": amount,
        "dice": "+".join(amount.get("dice", ())) or ("single" if amount["source"] == "single" else ""),
        "target": _target(act.target),
        **{name: rider in own for name, rider in _FLAGS.items()},
        "against": "anyone" if against is None else "target" if against.only else "others",
        "plus": next((_amount(each.amount) for each in own if isinstance(each, riders.Plus)), None),
        "only": [action for each in own if isinstance(each, riders.OnlyFor) for action in each.actions],
        "ignores": [each.what for each in own if isinstance(each, riders.Ignoring)],
        "situation": " ".join(each.text for each in own if isinstance(each, riders.InSituation)),
        "with_bonus": any(not each.destroys for each in act.find(Spending)),
        "with_every_bonus": any(each.destroys for each in act.find(Spending)),
        "different": act.different,
        "variants": [
            {"when": [_test(each.condition)], "changes": {"amount": _amount(each.then)}}
            for each in reversed(act.find(values.Depending))
        ],
    }


def _amount(value: Value) -> Json:
    match value:
        case values.Depending():
            return _amount(value.otherwise)
        case values.PoolDice() | values.TriggerDice():
            return {"source": "pool" if isinstance(value, values.PoolDice) else "trigger", "dice": value.dice}
        case values.SingleDie():
            return {"source": "single", "die": value.die}
        case values.Number():
            return {"source": "number", "number": value.number}
        case riders.OfSize(size=values.Number() as size):
            return {"source": "size", "number": size.number}
    return {"source": _SOURCES.get(type(value), _snake_case(value)), "words": value.words()}


def _target(who: Selector) -> Json:
    with_self = isinstance(who, selectors.Both) and selectors.ME in who.parts
    who = who.parts[-1] if isinstance(who, selectors.Both) else who
    within = list(who.walk())
    several = isinstance(who, selectors.Those) and who.several
    return {
        "who": _WHO.get(type(who), _snake_case(who)),
        "side": "any" if who == selectors.ME else _side(who),
        "most": who.most if isinstance(who, selectors.Some) else None if several else 1,
        "other": filters.Other() in within,
        "nearby": filters.Nearby() in within,
        "with_self": with_self,
        "damaged": filters.DamagedByThis() in within,
        "kinds": [each.kind for each in who.find(filters.OfKind) if each.kind in ("minion", "lieutenant")],
        "zones": [zone for each in who.find(filters.InZone) for zone in each.zones],
        "name": who.name if isinstance(who, selectors.Named) else "",
    }


def _side(who: Selector) -> str:
    sides: list[str] = [
        "own minion" if each.side == "own" else each.side for each in who.find(filters.OnSide)
    ]
    sides += [each.kind for each in who.find(filters.OfKind) if each.kind in ("hero", "villain")]
    return "self" if who == selectors.ME else next(iter(sides), "any")


def _trigger(trigger: Trigger) -> Json:
    return {
        "event": trigger.event,
        "by": _side(trigger.by),
        "on": _side(trigger.on),
        "fiction": ", ".join(each.text for each in trigger.find(conditions.StoryFact)),
        "trait": "".join(each.trait for each in trigger.find(conditions.UsesTrait)),
        "words": trigger.words(),
    }


def _test(condition: Node) -> Json:
    return {"test": condition.words()}


def _snake_case(node: Node) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", type(node).__name__).lower()


def _pruned(value: Any) -> Any:
    """Without whatever is empty or switched off."""
    if isinstance(value, dict):
        return {name: _pruned(each) for name, each in value.items() if each or name == "most"}
    return list(map(_pruned, value)) if isinstance(value, list | tuple) else value
