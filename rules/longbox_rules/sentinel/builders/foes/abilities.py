"""Choosing a foe's abilities, and filling their blanks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from longbox_rules.core.building.questions import Choice, Steps, pick, pick_several
from longbox_rules.core.english import counted
from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.model.sheet import Ability

SHORT_LIST = 8


@dataclass
class FoeAbility:
    entry: Entry
    variant: str
    trait: str = ""  # for its one blank, if it has one

    def ability(self, names: Mapping[str, str] = {}) -> Ability:
        """`names` are what its owner's traits have been renamed to."""
        fills = {self.entry.trait_blank: names.get(self.trait, self.trait)} if self.trait else {}
        return Ability(name=self.entry.name, type=self.entry.type, text=self.entry.text(fills, self.variant))


def as_it_comes(entry: Entry) -> FoeAbility:
    return FoeAbility(entry, next(iter(entry.variants)))


def ability_choice(entry: Entry) -> Choice[Entry]:
    """Chance favours actions, since a foe with none has only dull turns."""
    return Choice(entry.name, entry, as_it_comes(entry).ability().text, weight=3 if entry.type == "A" else 1)


def pick_abilities(
    topic: str, entries: Sequence[Entry], least: int, most: int | None = None
) -> Steps[list[FoeAbility]]:
    """A menu cuts a long text short, so a short list is also set out in full."""
    choices = list(map(ability_choice, entries))
    notes = [
        f"• {each.label} ({each.value.type}): {each.gives}" for each in choices if len(choices) <= SHORT_LIST
    ]
    text = f"Pick {least} to {most}." if most else f"Pick {counted(least, 'ability', 'abilities')}."
    return list(map(as_it_comes, (yield from pick_several(topic, text, choices, least, most, notes))))


def pick_variants(abilities: Iterable[FoeAbility]) -> Steps[None]:
    for each in abilities:
        choices = [Choice(label, label, text) for label, text in each.entry.texts.items()]
        each.variant = yield from pick(each.entry.name, "Which of these?", choices)
