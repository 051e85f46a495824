"""A sheet for any of the three games. Its abilities say which: the Fudge-dice game names five differently."""

from typing import Literal, Self

from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import HeroicSheet, trait_names
from longbox_rules.faserip.ranks import LADDER, RANKS, Chart, Rank, read_rank

Ability = Literal[
    "Fighting", "Agility", "Strength", "Endurance", "Reason", "Intuition", "Psyche",
    "Combat", "Health", "Intellect", "Nous", "Grit",
]  # fmt: skip

D100_ABILITIES: tuple[Ability, ...] = (
    "Fighting", "Agility", "Strength", "Endurance", "Reason", "Intuition", "Psyche",
)  # fmt: skip
FUDGE_ABILITIES: tuple[Ability, ...] = (
    "Combat",
    "Agility",
    "Strength",
    "Health",
    "Intellect",
    "Nous",
    "Grit",
)

MOST_POINTS = 1_000_000
NUMBERS = ("health", "karma", "stamina", "determination", "armour", "shield")


class Sheet(HeroicSheet):
    # A file may give a rank by its value. It is stored by its name.
    abilities: dict[Ability, str | int] = {}
    powers: dict[str, str | int] = {}
    health: int | None = None  # in place of the sum
    karma: int | None = None
    stamina: int | None = None
    determination: int | None = None
    armour: int | None = None
    shield: int | None = None

    @property
    def ranks(self) -> dict[str, Rank]:
        return {name: RANKS[str(rank)] for name, rank in (*self.abilities.items(), *self.powers.items())}

    def _only_in(self, abilities: tuple[Ability, ...], *numbers: str) -> list[str]:
        own = [name for name in self.abilities if name in abilities and name not in ("Agility", "Strength")]
        return [*own, *(name for name in numbers if getattr(self, name) is not None)]

    @property
    def fudge_parts(self) -> list[str]:
        return self._only_in(FUDGE_ABILITIES, "stamina", "determination")

    @property
    def d100_parts(self) -> list[str]:
        return self._only_in(D100_ABILITIES, "health", "karma")

    @property
    def most(self) -> int | None:
        """Full Health or Stamina, if the sheet says enough to know it."""
        if self.fudge_parts or self.health:
            return self.stamina or self.health
        ranks = self.ranks
        values = [LADDER[ranks[name].step].value if name in ranks else None for name in D100_ABILITIES[:4]]
        return None if None in values else sum(filter(None, values))

    def lines(self, chart: Chart | None = None) -> list[str]:
        abilities, powers = (
            " · ".join(f"{name} {self.ranks[name].on(chart)}" for name in traits)
            for traits in (self.abilities, self.powers)
        )
        guards = {"Armour": self.armour, "Shield": self.shield}
        worn = " · ".join(f"{name} {value}" for name, value in guards.items() if value)
        return list(filter(None, (abilities, powers and f"Powers: {powers}", worn)))

    def checked(self) -> Self:
        sheet = super().checked()
        if sheet.fudge_parts and sheet.d100_parts:
            raise Refusal(
                f"This sheet mixes the Fudge-dice game's {listed(sheet.fudge_parts)} "
                f"with the d100 games' {listed(sheet.d100_parts)}. Keep to one."
            )
        order = FUDGE_ABILITIES if sheet.fudge_parts else D100_ABILITIES
        sheet.abilities = {
            name: _rank_of(name, sheet.abilities[name]) for name in order if name in sheet.abilities
        }
        powers = zip(trait_names(list(sheet.powers), "power"), sheet.powers.values(), strict=True)
        sheet.powers = {name: _rank_of(name, rank) for name, rank in powers}
        for name in sheet.powers:
            if fold(name) in map(fold, order):
                raise Refusal(f"{name} is an ability, so a power can't have that name.")
        for name in NUMBERS:
            if (number := getattr(sheet, name)) is not None:
                require_range(name.capitalize(), number, int(name in ("health", "stamina")), MOST_POINTS)
        return sheet


def _rank_of(trait: str, typed: str | int) -> str:
    try:
        return read_rank(str(typed)).name
    except Refusal as refusal:
        raise Refusal(f"{trait}: {refusal}") from None
