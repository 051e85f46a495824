"""Powers and qualities whose dice change."""

from dataclasses import replace

from longbox_rules.core.english import counted
from longbox_rules.sentinel.effects.dice.sizes import Alter, SwapDice, Traits
from longbox_rules.sentinel.effects.kinds import Selector
from longbox_rules.sentinel.effects.selectors import ME, Those
from longbox_rules.sentinel.writer.english import english, spelt
from longbox_rules.sentinel.writer.phrases.people import possessive


@english.register
def _traits(node: Traits) -> str:
    part, whose = " or ".join(node.parts), possessive(node.owner)
    if node.name:
        return f"{whose} {node.name} power"
    if node.which == "highest":
        return f"{whose} largest {part.replace('ies', 'y').removesuffix('s')} die"
    if node.which == "chosen" and node.count:
        return f"{spelt(node.count)} of {whose} {'other ' * node.other}{part}"
    return f"{whose} {part}" + f" of d{node.smallest} or more" * bool(node.smallest)


@english.register
def _alter(node: Alter) -> str:
    traits = english(node.traits)
    if node.lost:
        who = "you lose" if node.traits.owner == ME else f"{english(node.traits.owner)} loses"
        own = (
            english(replace(node.traits, owner=ME))
            if node.traits.name
            else english(replace(node.traits, owner=Those()))
        )
        return f"{who} the use of {own}{' until it is repaired' * node.until_restored}"
    if node.size:
        return f"set {traits} to d{node.size}"
    floor = ". If this would reduce a die below d4, you are Out" * node.out_below_d4
    return (
        f"{'raise' if node.steps > 0 else 'lower'} {traits} by {counted(abs(node.steps), 'die size')}{floor}"
    )


@english.register
def _swap_dice(node: SwapDice) -> str:
    return f"exchange the sizes of two of your {node.sort}"


def counted_as(change: Alter, owner: Selector) -> str:
    """`every hero's powers count as d4`"""
    way = "larger" if change.steps > 0 else "smaller"
    size = f"d{change.size}" if change.size else f"{counted(abs(change.steps), 'size')} {way}"
    return f"{english(replace(change.traits, owner=owner))} count as {size}"
