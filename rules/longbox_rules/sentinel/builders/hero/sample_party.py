"""Built heroes to playtest with, where a table's own are missing or have no sheet yet."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle

from longbox_rules.core.building.progress import build_by_chance
from longbox_rules.sentinel.builders.hero.builder import HeroBuilder
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.tactics.playtest import can_be_played

_ARCHETYPES = ("Physical Powerhouse", "Blaster", "Speedster", "Psychic")


@cache
def sample_party() -> list[Sheet]:
    """Always the same heroes, each named for their archetype."""
    builds = (
        build_by_chance(HeroBuilder, seed, {"Method": "Constructed", "Archetype": archetype}).sheet()
        for seed, archetype in enumerate(_ARCHETYPES)
    )
    return [each.model_copy(update={"name": f"The {each.archetype}"}) for each in builds]


def with_samples(party: Sequence[Sheet]) -> list[Sheet]:
    """A sample hero plays under the name of each who can't be played."""
    if all(map(can_be_played, party)):
        return list(party) or sample_party()
    samples = cycle(sample_party())
    return [
        each if can_be_played(each) else next(samples).model_copy(update={"name": each.name})
        for each in party
    ]
