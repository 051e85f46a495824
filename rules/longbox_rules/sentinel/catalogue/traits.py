"""The powers and qualities, by category (p. 47)."""

from collections.abc import Iterable
from functools import cache

POWERS = {
    "Athletic": ("Agility", "Speed", "Strength", "Vitality"),
    "Elemental/Energy": (
        "Cold", "Cosmic", "Electricity", "Fire", "Infernal", "Nuclear", "Radiant", "Sonic", "Weather",
    ),
    "Hallmark": ("Signature Vehicle", "Signature Weaponry"),
    "Intellectual": ("Awareness", "Deduction", "Intuition", "Lightning Calculator", "Presence"),
    "Materials": ("Metal", "Plants", "Stone", "Toxic", "Transmutation"),
    "Mobility": ("Flight", "Leaping", "Momentum", "Swimming", "Swinging", "Teleportation", "Wall-Crawling"),
    "Psychic": (
        "Animal Control", "Illusions", "Postcognition", "Precognition", "Remote Viewing", "Suggestion",
        "Telekinesis", "Telepathy",
    ),
    "Self Control": (
        "Absorption", "Density Control", "Duplication", "Elasticity", "Intangibility", "Invisibility",
        "Part Detachment", "Shapeshifting", "Size-Changing",
    ),
    "Technological": ("Gadgets", "Inventions", "Power Suit", "Robotics"),
}  # fmt: skip
QUALITIES = {
    "Information": (
        "Criminal Underworld Info", "Deep Space Knowledge", "History", "Magical Lore", "Medicine",
        "Otherworldly Mythos", "Science", "Technology",
    ),
    "Mental": ("Alertness", "Conviction", "Creativity", "Investigation", "Self-Discipline"),
    "Physical": ("Acrobatics", "Close Combat", "Finesse", "Fitness", "Ranged Combat", "Stealth"),
    "Social": ("Banter", "Imposing", "Insight", "Leadership", "Persuasion"),
}  # fmt: skip

ALL_POWERS = tuple(name for names in POWERS.values() for name in names)
ALL_QUALITIES = tuple(name for names in QUALITIES.values() for name in names)
ELEMENTS = POWERS["Elemental/Energy"]
CATEGORY_OF = {name: category for category, names in (POWERS | QUALITIES).items() for name in names}

_GROUPS = POWERS | QUALITIES | {"Powers": ALL_POWERS, "Qualities": ALL_QUALITIES}


def traits_in(names: Iterable[str]) -> tuple[str, ...]:
    """Each name is a trait, a category, `Powers` or `Qualities`."""
    return _traits_in(tuple(names))


@cache
def _traits_in(names: tuple[str, ...]) -> tuple[str, ...]:
    traits = tuple(dict.fromkeys(trait for name in names for trait in _GROUPS.get(name, (name,))))
    if unknown := [each for each in traits if each not in CATEGORY_OF]:
        raise ValueError(f"The catalogue has no {unknown}.")
    return traits
