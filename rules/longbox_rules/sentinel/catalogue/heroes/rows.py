"""The tables of chapter 3. A list of traits may name categories, and an ability is named by its key."""

from typing import Literal

from longbox_rules.core.model import Model
from longbox_rules.sentinel.catalogue.tables import Row, table
from longbox_rules.sentinel.catalogue.traits import traits_in
from longbox_rules.sentinel.model.sheet import BasicAction, Zone

PrincipleCategory = Literal["Esoteric", "Expertise", "Ideals", "Identity", "Responsibility"]


class Assignment(Model):
    """Where a step's dice may go."""

    required: list[str] = []  # the hero must end with one of these
    required_count: int = 1
    powers: list[str] = []
    fewest_powers: int = 0  # not counting the required one
    most_powers: int | None = None
    qualities: list[str] = []

    @property
    def listed(self) -> tuple[str, ...]:
        return traits_in([*self.required, *self.powers, *self.qualities])


class ExtraTrait(Model):
    die: int
    among: list[str]
    unlisted: bool = False  # it must not be on the step's own list


class Grant(Model):
    """So many abilities from one list, and the rules on which traits they use."""

    zone: Zone
    count: int
    among: list[str]
    different: bool = False  # no two use the same trait
    listed_traits: bool = False  # only those on the archetype's own list
    using: list[str] = []  # only these
    one_each: list[list[str]] = []  # each of these groups has an ability, with a trait of its own
    unlike_green: bool = False  # no trait that a Green ability uses


class Background(Row):
    dice: list[int]
    assign: Assignment
    principle: PrincipleCategory
    next_dice: list[int]


class PowerSource(Row):
    assign: Assignment
    grants: list[Grant]
    extra: ExtraTrait | None = None
    archetype_quality: int | None = None  # the die of one more quality from the archetype's list
    resizes: Literal["a d6 up", "one down, one up"] | None = None
    next_dice: list[int]


class Archetype(Row):
    gives: str
    assign: Assignment = Assignment()
    extra: ExtraTrait | None = None
    grants: list[Grant]
    principle: PrincipleCategory | None = None  # None leaves it to the other archetype
    health_from: list[str] = []
    red_abilities: list[str] = []
    special: Literal["minions", "forms", "divided", "modes"] | None = None


class Personality(Row):
    status: tuple[int, int, int]
    out: str
    raises_a_die: bool = False
    health_from: list[str] = []


class RedAbilities(Row):
    """Its name is a category of powers or qualities."""

    abilities: list[str]


class PrincipleRow(Row):
    category: PrincipleCategory
    when: str


class Mode(Row):
    zone: Zone
    steps: list[int]
    bans: list[BasicAction]
    immobile: bool = False


class FormRow(Row):
    """One of a Form-Changer's forms, which has the ability of its name."""

    zone: Zone


class MinionFormRow(Row):
    bonus: int


BACKGROUNDS = table(__package__, "backgrounds", Background)
POWER_SOURCES = table(__package__, "power_sources", PowerSource)
ARCHETYPES = table(__package__, "archetypes", Archetype)
PERSONALITIES = table(__package__, "personalities", Personality)
RED_ABILITIES = table(__package__, "red_abilities", RedAbilities)
PRINCIPLES = table(__package__, "principles", PrincipleRow)
MODES = table(__package__, "modes", Mode)
FORMS = table(__package__, "forms", FormRow)
MINION_FORMS = table(__package__, "minion_forms", MinionFormRow)
