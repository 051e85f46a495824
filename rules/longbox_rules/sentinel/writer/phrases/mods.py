"""Bonuses and penalties that are already in play."""

from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods, RestrictMods, SplitMods
from longbox_rules.sentinel.effects.mods.picking import ModCount, ModsOn, ModSort, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.mods.riders import Spending
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.standing.late_changes import Reweigh
from longbox_rules.sentinel.writer.english import Unwritable, english
from longbox_rules.sentinel.writer.phrases.people import subject

_OPPOSITES = {"bonus": "a penalty", "penalty": "a bonus", "mod": "a penalty or vice versa"}


@english.register
def _sort(node: ModSort) -> str:
    size = f"{'-' if node.sort == 'penalty' else '+'}{node.size} " if node.size else ""
    maker = f" made by {subject(node.maker)}" if node.maker else ""
    sort = "bonus or penalty" if node.sort == "mod" else node.sort
    return f"{size}{node.story and node.story + ' '}{sort}{maker}"


@english.register
def _mods_on(node: ModsOn) -> str:
    where = f"on {english(node.holder)}" if node.holder else "in the scene"
    if node.most is None and not node.every:
        return f"any number of {english(node.sort).replace('penalty', 'penalties')} {where}"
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
    return f"the size of {english(node.mods)}"


@english.register
def _split(node: SplitMods) -> str:
    return f"divide {english(node.mods)} among {english(node.who)}"


@english.register
def _restrict(node: RestrictMods) -> str:
    return f"{english(node.mods)} works only against {english(node.who).replace('that foe', 'that target')}"


@english.register
def _reweigh(node: Reweigh) -> str:
    if node.factor != -1:
        raise Unwritable(repr(node))
    return f"treat {'that' if node.mods.maker else 'any'} penalty as a bonus"
