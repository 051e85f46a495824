"""An ability as the catalogue holds it: effects, with blanks where the book leaves a choice."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, ALL_QUALITIES, ELEMENTS, traits_in
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.writer import write_ability

POWER, QUALITY, TRAIT, ELEMENT = "[power]", "[quality]", "[power/quality]", "[element]"

_BLANK = re.compile("|".join(map(re.escape, (POWER, QUALITY, TRAIT, ELEMENT))))
_FILLED_BY = {POWER: ALL_POWERS, QUALITY: ALL_QUALITIES, TRAIT: ALL_POWERS + ALL_QUALITIES, ELEMENT: ELEMENTS}


@dataclass(frozen=True, eq=False)
class Entry:
    key: str  # its name, then in brackets whatever tells it from a namesake
    type: Literal["A", "R", "I"]
    reading: Reading | Mapping[str, Reading]  # several, by label, where one is chosen for good
    among: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # traits or categories, by blank
    own_element: bool = False  # its element is one of its owner's powers
    comes_with: str = ""  # the key of its other half, where the book's ability is of two types

    @property
    def name(self) -> str:
        return self.key.partition(" (")[0]

    @cached_property
    def variants(self) -> Mapping[str, Reading]:
        readings = {"": self.reading} if isinstance(self.reading, Reading) else self.reading
        return {label: replace(each, plays_as=self.type) for label, each in readings.items()}

    @cached_property
    def texts(self) -> Mapping[str, str]:
        """The wording of each variant, with its blanks."""
        return {label: write_ability(reading) for label, reading in self.variants.items()}

    @property
    def summary(self) -> str:
        """The first variant's wording, for someone who is choosing an ability."""
        first, *others = self.texts
        return self.texts[first] + f" (Or choose another than {first}.)" * bool(others)

    @cached_property
    def blanks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(_BLANK.findall(self.summary)))

    @cached_property
    def trait_blank(self) -> str:
        """The blank for the power or quality that the ability is said to use, if there is one."""
        return next((each for each in self.blanks if each != ELEMENT or self.own_element), "")

    def names_for(self, blank: str) -> tuple[str, ...]:
        """The book's powers, qualities or elements that can fill it."""
        return traits_in(self.among[blank]) if blank in self.among else _FILLED_BY[blank]

    def could_write(self, text: str) -> bool:
        """Whether this is its wording, with the blanks filled somehow."""
        patterns = (".+".join(map(re.escape, _BLANK.split(each))) for each in self.texts.values())
        return any(re.fullmatch(pattern, text) for pattern in patterns)

    def text(self, fills: Mapping[str, str], variant: str = "") -> str:
        return filled(self.texts[variant], fills)


def filled(text: str, fills: Mapping[str, str]) -> str:
    return _BLANK.sub(lambda blank: fills.get(blank[0], blank[0]), text)
