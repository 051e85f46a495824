"""Abilities that are always on: reductions, increases, bars and rerolled ones."""

from collections import Counter
from collections.abc import Iterator

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import at_hand, on_sheet, reading_of
from longbox_rules.sentinel.abilities.circumstances import Standpoint, all_hold
from longbox_rules.sentinel.character import Ref
from longbox_rules.sentinel.reader.effects import AnyEffect, Bar, Increase, Reduction, is_always_on
from longbox_rules.sentinel.record import Addend
from longbox_rules.sentinel.state import SentinelPlay


def _in_force(play: SentinelPlay, body: Ref, does: str) -> Iterator[tuple[str, AnyEffect, Standpoint]]:
    state, character = play.state, play.state.characters.get(body.character)
    if character is None or not (character.sheet.abilities or character.sheet.upgrades):
        return
    # A foe's `+1 to Attacks` is always on, whatever type its sheet gives it.
    types = "I" if character.kind == "hero" else "IA"
    readings = (reading_of(character.sheet, each) for each in on_sheet(character.sheet) if each.type in types)
    if not any(effect.action == does for reading in readings for effect in reading.effects):
        return  # the usual case, which needs no look at the scene
    standpoint = Standpoint(state, play.channel, body)
    for ability, reading in at_hand(state, character, play.channel, state.moment(body, play.channel), types):
        for effect in () if reading.triggers else reading.effects:
            if effect.action == does and is_always_on(effect) and all_hold(effect.when, standpoint.test):
                yield ability.name, effect, standpoint


def reduction(play: SentinelPlay, body: Ref) -> int:
    """No hit is of two kinds, so of the reductions for one kind only the best kind's count."""
    by_kind: Counter[str] = Counter()
    for _, effect, view in _in_force(play, body, "reduce_damage"):
        if isinstance(effect, Reduction):
            by_kind[effect.of] += view.count(effect.amount)
    return by_kind.pop("", 0) + max(by_kind.values(), default=0)


def increases(play: SentinelPlay, body: Ref, what: str) -> list[Addend]:
    return [
        Addend(name, value)
        for name, each, view in _in_force(play, body, "increase")
        if isinstance(each, Increase) and each.what == what and (value := view.count(each.amount))
    ]


def increase(play: SentinelPlay, body: Ref, what: str) -> int:
    return sum(addend.value for addend in increases(play, body, what))


def rerolls_ones(play: SentinelPlay, body: Ref) -> str | None:
    return next((name for name, _, _ in _in_force(play, body, "reroll_ones")), None)


def require_unbarred(play: SentinelPlay, body: Ref, action: str) -> None:
    for name, each, view in _in_force(play, body, "cannot"):
        if isinstance(each, Bar) and action in each.actions:
            raise Refusal(f"{view.me.name} can't {action.title()} now, because of {name}. Do something else.")
