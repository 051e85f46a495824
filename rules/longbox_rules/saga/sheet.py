"""A sheet for either game, and what it would cost by point buy."""

from typing import Literal, Self

from longbox_rules.core.english import listed
from longbox_rules.core.model import Model
from longbox_rules.core.names import clean_name, fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import HeroicSheet, trait_names
from longbox_rules.saga.cards import MARVEL_SUITS, DeckName, MarvelSuit

Ability = Literal[
    "Strength", "Agility", "Intellect", "Willpower",
    "Dexterity", "Endurance", "Reason", "Perception", "Spirit", "Presence",
    "Coordination", "Physique", "Essence",
]  # fmt: skip
SkillLevel = Literal["ordinary", "master-class", "world-class"]

ABILITIES: dict[tuple[DeckName, str], tuple[Ability, ...]] = {
    ("Marvel", "hero"): MARVEL_SUITS,
    ("Marvel", "npc"): MARVEL_SUITS,
    ("Fifth Age", "hero"): (
        "Agility", "Dexterity", "Endurance", "Strength", "Reason", "Perception", "Spirit", "Presence",
    ),
    ("Fifth Age", "npc"): ("Coordination", "Physique", "Intellect", "Essence"),
}  # fmt: skip

HIGHEST_SCORE = 30
HIGHEST_NUMBER = 999
HIGHEST_EDGE = 5
LARGEST_HAND = 10
HERO_POINTS = 55
HIGHEST_BOUGHT_ABILITY = 20

EDGE_COST = 10
LIMIT_SAVING = 2
HINDRANCE_POINTS = 5
MOST_HINDRANCES = 2  # that give points
SKILL_COSTS: dict[SkillLevel, int] = {"ordinary": 1, "master-class": 4, "world-class": 8}


class Power(Model):
    name: str
    intensity: int
    suit: MarvelSuit | None = None
    stunts: list[str] = []
    limits: list[str] = []

    @property
    def cost(self) -> int:
        return max(self.intensity - LIMIT_SAVING * len(self.limits), 1) + len(self.stunts)

    def __str__(self) -> str:
        details = [*filter(None, [self.suit]), *self.stunts, *(f"limit: {each}" for each in self.limits)]
        return f"{self.name} {self.intensity}" + (f" ({', '.join(details)})" if details else "")


class Sheet(HeroicSheet):
    calling: str = ""
    edge: int | None = None  # Marvel
    hand: int | None = None  # the Fifth Age
    health: int | None = None  # an NPC's
    weapon: int = 0
    armour: int = 0
    shield: int = 0  # the Fifth Age
    spell_points: int = 0  # the Fifth Age: when full
    hindrances: list[str] = []
    masteries: list[str] = []  # each a Genius or a Mastery
    abilities: dict[Ability, int] = {}
    skills: dict[str, SkillLevel] = {}
    powers: list[Power] = []

    @property
    def scores(self) -> dict[str, int]:
        return dict([*self.abilities.items(), *((each.name, each.intensity) for each in self.powers)])

    @property
    def hand_size(self) -> int:
        return 0 if self.kind == "npc" else self.hand or (self.edge or 0) + 2

    @property
    def point_cost(self) -> int:
        skills = sum(SKILL_COSTS[level] for level in self.skills.values()) + len(self.masteries)
        edge = EDGE_COST * max((self.edge or 0) - 1, 0)
        bought = sum(self.abilities.values()) + skills + sum(each.cost for each in self.powers) + edge
        return bought - HINDRANCE_POINTS * min(len(self.hindrances), MOST_HINDRANCES)

    def lines(self) -> list[str]:
        gear = {"Edge": self.edge, "Weapon": self.weapon, "Armour": self.armour, "Shield": self.shield}
        numbers = [*self.abilities.items(), *(each for each in gear.items() if each[1])]
        lists = {
            "Powers": list(map(str, self.powers)),
            "Skills": [
                name if level == "ordinary" else f"{name} ({level})" for name, level in self.skills.items()
            ],
            "Genius or Mastery": self.masteries,
            "Hindrances": self.hindrances,
        }
        lines = [f"{name}: {listed(items, most=len(items))}" for name, items in lists.items() if items]
        return [" · ".join(f"{name} {value}" for name, value in numbers), *lines] if numbers else lines

    def checked(self) -> Self:
        sheet = super().checked()
        sheet.calling = sheet.calling.strip() and clean_name(sheet.calling, "The calling")
        sheet.hindrances = trait_names(sheet.hindrances, "hindrance")
        sheet.masteries = trait_names(sheet.masteries, "mastery")
        sheet.skills = dict(zip(trait_names(list(sheet.skills), "skill"), sheet.skills.values(), strict=True))
        for power, name in zip(
            sheet.powers, trait_names([each.name for each in sheet.powers], "power"), strict=True
        ):
            if fold(name) in map(fold, sheet.abilities):
                raise Refusal(f"{name} is an ability, so a power can't have that name.")
            power.name, power.stunts = name, trait_names(power.stunts, "stunt")
            power.limits = trait_names(power.limits, "limit")
            require_range(name, power.intensity, 0, HIGHEST_SCORE)
        for name, score in sheet.abilities.items():
            require_range(name, score, 0, HIGHEST_SCORE if sheet.kind == "hero" else HIGHEST_NUMBER)
        # The Fifth Age writes protection as a negative number.
        sheet.armour = require_range("Armour", abs(sheet.armour), 0, HIGHEST_NUMBER)
        sheet.shield = require_range("The shield", abs(sheet.shield), 0, HIGHEST_NUMBER)
        require_range("The weapon's bonus", sheet.weapon, 0, HIGHEST_NUMBER)
        require_range("Spell points", sheet.spell_points, 0, HIGHEST_NUMBER)
        require_range("Edge", sheet.edge or 0, 0, HIGHEST_EDGE)
        if sheet.hand is not None:
            require_range("The hand", sheet.hand, 1, LARGEST_HAND)
        if sheet.health is not None:
            require_range("Health", sheet.health, 1, HIGHEST_NUMBER)
        return sheet

    def fit_to(self, deck: DeckName) -> None:
        """Refuse what belongs to the other game, and fill in what this one assumes."""
        known, is_hero = ABILITIES[deck, self.kind], self.kind == "hero"
        if strays := [name for name in self.abilities if name not in known]:
            raise Refusal(
                f"A {deck} {'hero' if is_hero else 'NPC'} has {listed(known)}, not {listed(strays, 'or')}. "
                "The GM chooses the deck with /saga setup."
            )
        if self.health and is_hero:
            raise Refusal("A hero has cards in place of Health. Leave it out, or make this an NPC.")
        if deck == "Marvel" and (self.hand or self.shield):
            raise Refusal("With the Marvel deck a hand is Edge + 2, and a shield counts as armour.")
        if deck == "Marvel" and self.spell_points:
            raise Refusal("Spell points belong to the Fifth Age. With the Marvel deck, magic is a power.")
        if deck == "Fifth Age" and is_hero and (self.edge or not self.hand):
            raise Refusal("A Fifth Age hero has no Edge, and needs hand: how many cards they hold.")
        if deck == "Marvel" and is_hero and self.edge is None:
            self.edge = 1
