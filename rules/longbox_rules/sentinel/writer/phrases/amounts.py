"""Numbers and dice."""

import re

from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.mods.picking import ModCount, ThoseMods
from longbox_rules.sentinel.effects.riders import OfSize
from longbox_rules.sentinel.effects.selectors import ME, Every, Those
from longbox_rules.sentinel.effects.standing.circumstances import DamageLeft, Reduction
from longbox_rules.sentinel.effects.standing.other_dice import DieByZone, SeveralDice
from longbox_rules.sentinel.effects.values import (
    Count,
    DamageDealt,
    DamagePrevented,
    DamageTaken,
    Depending,
    Doubled,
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
from longbox_rules.sentinel.writer.phrases.people import noun

always(Doubled, "that number")
always(DamageTaken, "the damage taken")
always(DamageDealt, "the damage dealt")
always(DamagePrevented, "the damage prevented")
always(TriggerTotal, "the attacker's effect die")
always(TargetsSave, "the result of the minion's save")
always(DamageLeft, "the remaining damage")
always(Reduction, "the damage reduced by your armor")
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
    return f"{english(node.first)} plus {english(node.second)}"


@english.register
def _count(node: Count) -> str:
    if isinstance(node.who, Those):
        return "the number of targets Attacked"
    if isinstance(node.who, Every):
        return f"the number of {noun(node.who.sort, plural=True)}"
    raise Unwritable(repr(node))


@english.register
def _tiers(node: Depending) -> str:
    """`1 in the Green zone, 2 in the Yellow zone`. An action words its own, as a second sentence."""
    test = node.condition
    if not (isinstance(test, Is) and test.who == ME):
        raise Unwritable(repr(node))
    rest = "" if node.otherwise == Number(0) else f", {english(node.otherwise)}"
    return f"{english(node.then)} {english(test.quality)}{rest}"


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
    raise Unwritable(repr(node))
