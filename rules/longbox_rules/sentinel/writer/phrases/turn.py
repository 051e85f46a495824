"""Twists, hero points, moving, and who goes next."""

from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.turn import GainHeroPoints, GoesNext, Relocate, TakeTwist
from longbox_rules.sentinel.effects.turns.forms import ChangeForm
from longbox_rules.sentinel.writer.english import always, english
from longbox_rules.sentinel.writer.phrases.people import subject

always(GainHeroPoints, "every hero earns a hero point")


@english.register
def _twist(node: TakeTwist) -> str:
    return f"suffer a {node.severity} twist"


@english.register
def _change_form(node: ChangeForm) -> str:
    return "revert to your base form" if node.to_base else "shift into another form"


@english.register
def _relocate(node: Relocate) -> str:
    return f"move {'' if node.who == ME else english(node.who) + ' '}wherever you like"


@english.register
def _goes_next(node: GoesNext) -> str:
    return f"{subject(node.who)} goes next"
