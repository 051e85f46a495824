"""What a character's abilities could ever do. Most of the cast has no part in an action."""

from dataclasses import dataclass
from weakref import finalize

from longbox_rules.sentinel.abilities.available import abilities_of, reading_of
from longbox_rules.sentinel.abilities.listed import on_sheet
from longbox_rules.sentinel.effects.changes import Quantity
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import Ability


@dataclass(frozen=True, slots=True)
class Summary:
    """It takes in every ability, whether or not that can be used now."""

    adjusts: frozenset[tuple[Quantity, Happening]]  # by rules that are always on
    listens_for: frozenset[Happening]
    kinds: tuple[type[Node], ...]
    has_unread_rules: bool

    def has(self, kind: type[Node]) -> bool:
        return kind in self.kinds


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
    readings = [(each.type, reading_of(character.sheet, each)) for each in abilities_of(character)]
    not_actions = [reading for type_, reading in readings if type_ != "A"]
    return Summary(
        adjusts=frozenset(
            (quantity, trigger.event)
            for type_, reading in readings
            if type_ in always_on_types(character)
            for quantity in reading.adjusts
            for rule in reading.adjustments
            for trigger in rule.triggers
        ),
        listens_for=frozenset(trigger.event for reading in not_actions for trigger in reading.triggers),
        kinds=tuple({type(node) for _, reading in readings for node in reading.nodes}),
        has_unread_rules=any(reading.by_hand for reading in not_actions),
    )


def always_on_types(character: Character) -> str:
    """A foe's `+1 to Attacks` is always on, whatever type its sheet gives it."""
    return "I" if character.kind == "hero" else "IA"
