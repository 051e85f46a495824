"""Whether a rule can be applied before what sets it off, or has to correct it afterwards."""

from longbox_rules.sentinel.effects.changes import Change, Quantity
from longbox_rules.sentinel.effects.conditions import (
    NothingGotThrough,
    WouldBeOut,
    WouldChangeZone,
)
from longbox_rules.sentinel.effects.foes.own_rolls import DieShrank, Face, HighestFace, SecondRoll
from longbox_rules.sentinel.effects.foes.saves import SavingAgainst
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger
from longbox_rules.sentinel.effects.values import (
    DamageTaken,
    TriggerTotal,
)
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS

_KNOWN_AFTERWARDS = (
    DieShrank,
    Face,
    HighestFace,
    SecondRoll,
    SavingAgainst,
    DamageTaken,
    NothingGotThrough,
    TriggerTotal,
    WouldBeOut,
    WouldChangeZone,
)
_CONSULTED_FOR: dict[Quantity, set[Happening]] = {
    "result": {*BASIC_ACTIONS, "recover", "save"},
    "damage": {"attack", "damage"},
    "size": {"boost", "hinder"},
}


def can_be_foreseen(triggers: tuple[Trigger, ...], effects: Effects) -> bool:
    """Whether a rule can change a number beforehand. Any other corrects it afterwards."""
    if any(isinstance(node, _KNOWN_AFTERWARDS) for each in (*triggers, *effects) for node in each.walk()):
        return False
    events = {each.event for each in triggers}
    # Dice and saves are rolled without regard to whom, or what, they are against.
    has_detail = any(each.on != ANYBODY or any(node.NEEDS for node in each.when.walk()) for each in triggers)
    if has_detail and (
        "save" in events or any(isinstance(each, Change) and each.ROLLS_AGAIN for each in effects)
    ):
        return False
    return all(
        isinstance(each, Change) and events <= _CONSULTED_FOR.get(each.quantity(), events) for each in effects
    )
