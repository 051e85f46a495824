"""What a character's abilities could ever do. Most of the cast has no part in an action."""

from dataclasses import dataclass
from weakref import finalize

from longbox_rules.sentinel.abilities.available import abilities_of, reading_of
from longbox_rules.sentinel.abilities.on_sheet import on_sheet
from longbox_rules.sentinel.effects.changes import Quantity
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.reader import Reading


@dataclass(frozen=True, slots=True)
class Summary:
    """Whether or not they can be used now. A hero's actions are left out, and so need not be read."""

    adjusts: frozenset[tuple[Quantity, Happening]]  # by rules that are always on
    listens_for: frozenset[Happening]
    adjusts_by_nearness: bool
    has_unread_rules: bool


# By the sheet's identity, which all copies of a state share, with the abilities that it was made from.
_KNOWN: dict[int, tuple[list[Ability], Summary]] = {}


def summary_of(character: Character) -> Summary:
    sheet = character.sheet
    abilities, known = [*on_sheet(sheet), *character.lasting], _KNOWN.get(id(sheet))
    if known is None:
        finalize(sheet, _KNOWN.pop, id(sheet), None)
    if known is None or known[0] != abilities:
        known = _KNOWN[id(sheet)] = abilities, _summarise(character)
    return known[1]


def _summarise(character: Character) -> Summary:
    def readings(types: str) -> list[Reading]:
        return [reading_of(character.sheet, each) for each in abilities_of(character) if each.type in types]

    always_on, waiting = readings(always_on_types(character)), readings("RI")
    return Summary(
        adjusts=frozenset(
            (quantity, trigger.event)
            for reading in always_on
            for quantity in reading.adjusts
            for rule in reading.adjustments
            for trigger in rule.triggers
        ),
        listens_for=frozenset(trigger.event for reading in waiting for trigger in reading.triggers),
        adjusts_by_nearness=any(reading.adjusts_by_nearness for reading in always_on),
        has_unread_rules=any(reading.by_hand for reading in waiting),
    )


def always_on_types(character: Character) -> str:
    """A foe's `+1 to Attacks` is always on, whatever type its sheet gives it."""
    return "I" if character.kind == "hero" else "IA"
