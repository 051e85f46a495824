"""Twists, hero points, moving, and who goes next."""

from longbox_rules.sentinel.effects.dice.sizes import Alter, SwapDice
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.turn import (
    GainHeroPoints,
    GoesNext,
    MoveBeside,
    NextHero,
    Relocate,
    TakeTwist,
)
from longbox_rules.sentinel.effects.turns.forced import Compel, PickWhoFollows
from longbox_rules.sentinel.effects.turns.forms import ChangeForm
from longbox_rules.sentinel.effects.turns.granted import ActAgain, Borrow
from longbox_rules.sentinel.writer.english import Unwritable, always, english
from longbox_rules.sentinel.writer.phrases.people import subject

always(ActAgain, "act again")
always(NextHero, "the next hero to act")
always(GainHeroPoints, "every hero earns a hero point")


@english.register
def _twist(node: TakeTwist) -> str:
    return f"suffer a {node.severity} twist"


@english.register
def _change_form(node: ChangeForm) -> str:
    if node.to:
        return (
            "switch between your two forms" if node.to == "other half" else f"shift into your {node.to} form"
        )
    return "revert to your base form" if node.to_base else "shift into another form"


@english.register
def _relocate(node: Relocate) -> str:
    return f"move {'' if node.who == ME else english(node.who) + ' '}wherever you like"


@english.register
def _goes_next(node: GoesNext) -> str:
    return f"{subject(node.who)} goes next"


@english.register
def _move_beside(node: MoveBeside) -> str:
    return f"move next to {english(node.who)}"


@english.register
def _compel(node: Compel) -> str:
    whom = f" {subject(node.target)}" if node.target else ""
    return f"{subject(node.who)} has to {node.action.title()}{whom} on their next turn"


@english.register
def _pick_who_follows(node: PickWhoFollows) -> str:
    return f"if {subject(node.who)} acts next, you pick who goes after them"


@english.register
def _borrow(node: Borrow) -> str:
    return (
        f"copy one {node.zone.title() + ' ' if node.zone else ''}action ability from {english(node.lender)}"
    )


@english.register
def _swap_dice(node: SwapDice) -> str:
    return f"exchange the sizes of two of your {node.sort}"


@english.register
def _alter(node: Alter) -> str:
    if not (node.lost and node.traits.name):
        raise Unwritable(repr(node))
    return f"you lose the use of your {node.traits.name} power{' until it is repaired' * node.until_restored}"
