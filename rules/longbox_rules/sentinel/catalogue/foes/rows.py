"""The tables for making a villain. A list of traits may name categories, and abilities go by key."""

from typing import Literal

from longbox_rules.core.model import Model
from longbox_rules.sentinel.catalogue.tables import Row, table
from longbox_rules.sentinel.model.sheet import Zone

TraitRule = Literal["any", "all different", "two alike"]
TRAIT_RULES: dict[TraitRule, str] = {
    "any": "",
    "all different": " No two of these abilities may use the same power or quality.",
    "two alike": " Two of these abilities share a power or quality, and the third uses another.",
}

OWN_QUALITY_DIE = 8
VEHICLE_ABILITIES = {8: 4, 10: 3, 12: 2}  # how many it has, by its die (p. 236)


class TraitDice(Model):
    dice: list[int]
    suggested: list[str]  # any other may be taken


class VillainRow(Row):
    gives: str
    health: int
    abilities: list[str] = []


class Approach(VillainRow):
    powers: TraitDice
    qualities: TraitDice
    count: int  # of its abilities
    # Of the powers and qualities that those use.
    traits: TraitRule = "any"


class Archetype(VillainRow):
    count: int
    always: list[str] = []  # abilities that it has besides
    pairs_with: list[str]
    status: dict[Zone, int] = {}
    statuses: dict[str, int] = {}
    needs_minions: bool = False  # one of the villain's abilities must make them
    needs_environment: bool = False
    challenge: int = 0  # the steps of its own challenge


class Upgrade(VillainRow):
    raises: Literal["powers", "qualities"] | None = None
    brings: Literal["minions", "vehicle"] | None = None


APPROACHES = table(__package__, "approaches", Approach)
ARCHETYPES = table(__package__, "archetypes", Archetype)
UPGRADES = table(__package__, "upgrades", Upgrade)
