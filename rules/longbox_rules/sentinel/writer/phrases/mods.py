"""Bonuses and penalties that are already in play."""

from longbox_rules.sentinel.effects.mods.changing import (
    ChangeTerms,
    FlipMods,
    MoveMods,
    RemoveMods,
    RestrictMods,
    SplitMods,
)
from longbox_rules.sentinel.effects.mods.picking import (
    Holders,
    ModCount,
    ModsOn,
    ModSort,
    ModTotal,
    OneAmong,
    ThoseMods,
)
from longbox_rules.sentinel.effects.mods.riders import Spending
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.standing.late_changes import Reweigh
from longbox_rules.sentinel.effects.standing.spans import WhileMod
from longbox_rules.sentinel.writer.english import Unwritable, english, joined
from longbox_rules.sentinel.writer.phrases.people import subject

_OPPOSITES = {"bonus": "a penalty", "penalty": "a bonus", "mod": "a penalty or vice versa"}


@english.register
def _sort(node: ModSort) -> str:
    size = f"{'-' if node.sort == 'penalty' else '+'}{node.size} " if node.size else ""
    maker = f" made by {subject(node.maker)}" if node.maker else ""
    sort = "bonus or penalty" if node.sort == "mod" else node.sort
    trait = node.made_with and f" made using {node.made_with}"
    return f"{size}{node.story and node.story + ' '}{sort}{maker}{trait}"


@english.register
def _mods_on(node: ModsOn) -> str:
    where = f"on {english(node.holder)}" if node.holder else "in the scene"
    if node.most is None and not node.every:
        several = english(node.sort).replace("penalty", "penalties").replace("bonus", "bonuses")
        return f"any number of {several} {where}"
    return f"{'every' if node.every else 'one'} {english(node.sort)} {where}"


@english.register
def _those(node: ThoseMods) -> str:
    return f"that {node.sort}"


@english.register
def _count(node: ModCount) -> str:
    if not (isinstance(node.mods, ModsOn) and node.mods.holder == ME):
        raise Unwritable(repr(node))
    return f"the number of {'bonuses' if node.mods.sort.sort == 'bonus' else 'penalties'} on you"


@english.register
def _remove(node: RemoveMods) -> str:
    return f"remove {english(node.mods)}"


@english.register
def _flip(node: FlipMods) -> str:
    if node.mods == ThoseMods("penalty"):
        return "treat that penalty as a bonus instead"
    [sort] = [each.sort for each in node.mods.find(ModSort)]
    mods = english(node.mods).replace("bonus or penalty", "bonus")
    return f"turn {mods} into {_OPPOSITES[sort]}"


@english.register
def _spending(node: Spending) -> str:
    if isinstance(node.mods, ThoseMods):
        return ", adding that bonus"
    return "; add all your bonuses to it, destroying them"


@english.register
def _total(node: ModTotal) -> str:
    is_a_sum = isinstance(node.mods, ModsOn) and node.mods.every
    return f"the {'total' if is_a_sum else 'size'} of {english(node.mods)}"


@english.register
def _split(node: SplitMods) -> str:
    return f"divide {english(node.mods)} among {english(node.who)}"


@english.register
def _restrict(node: RestrictMods) -> str:
    return f"{english(node.mods)} works only against {english(node.who).replace('that foe', 'that target')}"


@english.register
def _reweigh(node: Reweigh) -> str:
    if node.factor == 0:
        return "ignore your penalties on that roll"
    if node.factor != -1:
        raise Unwritable(repr(node))
    return f"treat {'that' if node.mods.maker else 'any'} penalty as a bonus"


@english.register
def _one_among(node: OneAmong) -> str:
    match node.parts:
        case [ThoseMods("bonus")]:
            return "one of those bonuses"
    return joined(node.parts, " or ")


@english.register
def _move(node: MoveMods) -> str:
    return f"shift {english(node.mods)} onto {english(node.who)}"


@english.register
def _change_terms(node: ChangeTerms) -> str:
    terms = ["persistent"] * node.persistent + ["exclusive"] * node.exclusive
    return f"make {english(node.mods)} {' and '.join(terms)}"


@english.register
def _holders(node: Holders) -> str:
    return f"whoever has {english(node.mods)}"


@english.register
def _while_mod(node: WhileMod) -> str:
    return f"while {english(node.mods)} remains"
