"""A party to playtest with, for a table that has no heroes yet."""

from functools import cache

from longbox_rules.core.building.progress import build_by_chance
from longbox_rules.sentinel.builders.hero.builder import HeroBuilder
from longbox_rules.sentinel.model.sheet import Sheet

_ARCHETYPES = ("Physical Powerhouse", "Blaster", "Speedster", "Psychic")


@cache
def stand_ins() -> list[Sheet]:
    """Always the same heroes, each named for their archetype."""
    builds = (
        build_by_chance(HeroBuilder, seed, {"Method": "Constructed", "Archetype": archetype}).sheet()
        for seed, archetype in enumerate(_ARCHETYPES)
    )
    return [each.model_copy(update={"name": f"The {each.archetype}"}) for each in builds]
