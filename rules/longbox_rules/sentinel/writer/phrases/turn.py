"""Twists, hero points, moving, and who goes next."""

from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.turn import (
    GainHeroPoints,
    GoesNext,
    MoveBeside,
    NextHero,
    Relocate,
    TakeTwist,
)
from longbox_rules.sentinel.effects.turns.forced import PickWhoFollows
from longbox_rules.sentinel.effects.turns.forms import ChangeForm, CivilianBetweenScenes
from longbox_rules.sentinel.writer.english import always, english
from longbox_rules.sentinel.writer.phrases.people import subject

always(NextHero, "the next hero to act")
always(CivilianBetweenScenes, "after an action scene, revert to your civilian form")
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
def _pick_who_follows(node: PickWhoFollows) -> str:
    return f"if {subject(node.who)} acts next, you pick who goes after them"
