"""Numbers and dice."""

import re

from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.filters import InZone
from longbox_rules.sentinel.effects.foes.own_die import OwnSize
from longbox_rules.sentinel.effects.groups.dice import DiceOf
from longbox_rules.sentinel.effects.mods.picking import ModCount, ThoseMods
from longbox_rules.sentinel.effects.riders import OfSize
from longbox_rules.sentinel.effects.selectors import ME, Every, Those
from longbox_rules.sentinel.effects.standing.circumstances import DamageLeft, DefendValue, Reduction
from longbox_rules.sentinel.effects.standing.other_dice import DieByZone, SeveralDice
from longbox_rules.sentinel.effects.standing.recovery import HealthOf
from longbox_rules.sentinel.effects.values import (
    Count,
    DamageDealt,
    DamagePrevented,
    DamageTaken,
    Depending,
    Doubled,
    Half,
    HeroCount,
    Number,
    PoolDice,
    SingleDie,
    Sum,
    TargetsSave,
    Times,
    TriggerDice,
    TriggerTotal,
)
from longbox_rules.sentinel.model.sheet import ZONES
from longbox_rules.sentinel.writer.english import Unwritable, always, english
from longbox_rules.sentinel.writer.phrases.people import noun, possessive

always(Doubled, "that number")
always(DamageTaken, "the damage taken")
always(DamageDealt, "the damage dealt")
always(DamagePrevented, "the damage prevented")
always(TriggerTotal, "the attacker's effect die")
always(TargetsSave, "the result of the minion's save")
always(DamageLeft, "the remaining damage")
always(Reduction, "the damage reduced by your armor")
always(DefendValue, "the value of that Defend")
always(DiceOf, "their total")
always(HeroCount, "the number of heroes")


@english.register
def _number(node: Number) -> str:
    return str(node.number)


@english.register
def _pool(node: PoolDice | TriggerDice) -> str:
    return f"your {'+'.join(die.title() for die in node.dice)} {'dice' if node.dice[1:] else 'die'}"


@english.register
def _single(node: SingleDie) -> str:
    if re.fullmatch(r"d\d+", node.die):
        return f"a {node.die}"
    if node.die in ZONES:
        return f"your {node.die.title()} status die"
    return {"minion": "that minion's die", "own": "your die"}.get(node.die, f"your {node.die} die")


@english.register
def _sum(node: Sum) -> str:
    if isinstance(node.second, Number) and node.second.number < 0:
        return f"{english(node.first)} {node.second.number}"
    return f"{english(node.first)} plus {english(node.second)}"


@english.register
def _count(node: Count) -> str:
    if isinstance(node.who, Those):
        return "the number of targets hit"
    if isinstance(node.who, Every):
        return f"the number of {noun(node.who.sort, plural=True)}"
    raise Unwritable(repr(node))


@english.register
def _tiers(node: Depending) -> str:
    """`1 in the Green zone, 2 in the Yellow zone`. An action words its own, as a second sentence."""
    test = node.condition
    is_own_zone = isinstance(test, Is) and test.who == ME and isinstance(test.quality, InZone)
    where = english(test.find(InZone)[0]) if is_own_zone else f"while {english(test)}"
    rest = "" if node.otherwise == Number(0) else f", {english(node.otherwise)}"
    return f"{english(node.then)} {where}{rest}"


@english.register
def _by_zone(node: DieByZone) -> str:
    return ", ".join(
        f"a d{size} in the {zone.title()} zone" for zone, size in zip(ZONES, node.sizes, strict=True)
    )


@english.register
def _several(node: SeveralDice) -> str:
    return " plus ".join(english(SingleDie(die)) for die in node.dice)


@english.register
def _of_size(node: OfSize) -> str:
    return english(node.size)


@english.register
def _times(node: Times) -> str:
    if isinstance(node.factor, ModCount) and isinstance(node.factor.mods, ThoseMods):
        return f"{english(node.value)} for each {node.factor.mods.sort} removed"
    if isinstance(node.factor, Count) and isinstance(node.factor.who, Every):
        return f"{english(node.value)} for each {noun(node.factor.who.sort)}"
    raise Unwritable(repr(node))


@english.register
def _half(node: Half) -> str:
    return f"half {english(node.value)}{' rounded down' * (not node.rounds_up)}"


@english.register
def _own_size(node: OwnSize) -> str:
    return "your starting size" if node.starting else "your die size"


@english.register
def _health_of(node: HealthOf) -> str:
    return f"{possessive(node.who)} {node.which} Health"
