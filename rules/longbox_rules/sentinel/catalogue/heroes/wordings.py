"""Recognising an ability's text as the catalogue's own."""

import re
from collections.abc import Iterable
from functools import cache

from longbox_rules.sentinel.catalogue.entries import filled
from longbox_rules.sentinel.catalogue.heroes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.heroes.abilities.principles import ability_of
from longbox_rules.sentinel.catalogue.heroes.rows import PRINCIPLES
from longbox_rules.sentinel.catalogue.traits import ELEMENTS

_ANY_NAME = "\0"


def is_catalogue_wording(text: str, traits: Iterable[str]) -> bool:
    """Whether it is an entry's wording, with these traits or an element in its blanks."""
    names = sorted({*traits, *ELEMENTS}, key=len, reverse=True)
    return re.sub("|".join(map(re.escape, names)), _ANY_NAME, text) in _wordings()


@cache
def _wordings() -> frozenset[str]:
    entries = (*ABILITIES.values(), *map(ability_of, PRINCIPLES))
    return frozenset(
        filled(text, dict.fromkeys(entry.blanks, _ANY_NAME))
        for entry in entries
        for text in entry.texts.values()
    )
