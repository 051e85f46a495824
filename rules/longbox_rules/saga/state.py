"""What a campaign of SAGA keeps."""

from typing import ClassVar, Literal, Self

from longbox_rules.core.model import Model
from longbox_rules.core.names import find
from longbox_rules.core.play import Command, Play
from longbox_rules.core.prompts import Order
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import HeroicCharacter, HeroicState
from longbox_rules.saga.cards import Card
from longbox_rules.saga.deck import Deck, hand_of
from longbox_rules.saga.sheet import HERO_POINTS, Sheet

MARVEL_COMBAT = "marvel-combat"
AVERAGE_SPELLS = "average-spells"

Art = Literal["sorcery", "mysticism"]
MagicStyle = Literal["spell points", "life", "gathering", "memorized", "catastrophe"]


class Character(HeroicCharacter):
    sheet: Sheet
    lost: int = 0  # a hero's cards, or an NPC's Health
    spell_points_left: int | None = None  # None while they are as on the sheet
    catastrophe: int = 0  # their catastrophe pool

    @property
    def spell_points(self) -> int:
        return self.sheet.spell_points if self.spell_points_left is None else self.spell_points_left

    @property
    def public(self) -> Self:
        return super().public.model_copy(update={"spell_points_left": None}) if self.hidden else self

    @property
    def hand_size(self) -> int:
        """Everyone knows how many cards a hero holds."""
        return 0 if self.retired else max(self.sheet.hand_size - self.lost, 0)

    @property
    def full_health(self) -> int | None:
        return self.sheet.health or self.sheet.abilities.get("Physique")

    @property
    def health(self) -> int | None:
        """What an NPC has left. A hero has cards instead."""
        full = self.full_health
        return max(full - self.lost, 0) if full and not self.is_hero else None

    def trait(self, typed: str, *, by_gm: bool = True) -> tuple[str, int]:
        """A hidden sheet's powers are the Narrator's to bring in."""
        known = self.sheet.model_copy(update={"powers": []}) if self.hidden and not by_gm else self.sheet
        scores = known.scores
        if not scores:
            raise Refusal(f"{self.name} has no abilities yet. Add them with /saga character edit.")
        name = find(typed, scores, f"ability or power of {self.name}'s")
        return name, scores[name]

    def score(self, ability: str) -> int:
        if ability not in self.sheet.scores:
            raise Refusal(f"That needs {self.name}'s {ability}, which is not on their sheet.")
        return self.sheet.scores[ability]


class Demand(Model):
    """Something that takes cards from a hero's hand."""

    id: int
    channel: int
    hero: int
    menu_shown: bool = False  # its player brought it about, so they need no ping


class Action(Demand):
    """From when it is declared until it is final: it waits for cards, then perhaps for the Narrator."""

    title: str
    trait: str
    score: int
    bonus: int = 0
    trumps: list[str]
    difficulty: int
    foe: int | None = None
    then: Order | None = None  # an Outcome
    total: int | None = None  # once cards are played
    paid: int = 0  # spell points, which go back if it is left unfinished

    def __str__(self) -> str:
        return f"{self.title}, at difficulty {self.difficulty}"


class Wound(Demand):
    """Damage that a hero has yet to pay in cards."""

    amount: int


class Trap(Model):
    """A Doom Clock."""

    id: int
    name: str
    hero: int
    difficulty: int
    escapes_needed: int
    ticks_allowed: int
    escapes: int = 0
    ticks: int = 0
    chance: bool = False  # an attempt may be made now
    action: int | None = None  # the latest attempt

    def __str__(self) -> str:
        return (
            f"{self.name}: escape {self.escapes} of {self.escapes_needed} · "
            f"trap {self.ticks} of {self.ticks_allowed}"
        )


class SagaState(HeroicState[Character]):
    TITLE: ClassVar[str] = "SAGA"
    COMMAND: ClassVar[str] = "/saga"
    ISSUE_WORD: ClassVar[str] = "adventure"
    CREATE: ClassVar[str] = "/saga character create"
    SWITCHES: ClassVar[dict[str, str]] = {
        MARVEL_COMBAT: "Marvel-style combat with the Fifth Age deck",
        AVERAGE_SPELLS: "A Fifth Age spell is an average action, whatever it costs",
    }
    CHARACTER = Character
    SHEET = Sheet

    game: str = "saga"
    deck: Deck = Deck()
    trumps: dict[str, str] = {"Strength": "Swords", "Agility": "Shields", "Endurance": "Helms"}  # Fifth Age
    magic: dict[Art, MagicStyle] = {}  # Fifth Age. Spell points, unless it says
    hero_points: int = HERO_POINTS  # Marvel: the budget for point buy
    actions: dict[int, Action] = {}
    wounds: dict[int, Wound] = {}
    traps: dict[int, Trap] = {}  # by channel

    @property
    def is_marvel(self) -> bool:
        return self.deck.name == "Marvel"

    def hand(self, hero: Character) -> list[Card]:
        return self.deck.at(hand_of(hero.id))

    def hands_held_by(self, user: int | None) -> list[Character]:
        """A hand is its player's, or their stand-in's. Being the GM shows nothing."""
        heroes = self.heroes if user is not None else []
        return [each for each in heroes if user in (each.owner, self.stand_ins.get(each.owner or 0))]

    def awaiting_cards(self, hero: Character) -> list[Wound | Action]:
        """In the order in which they are to be met: damage comes first."""
        wounds = [each for each in self.wounds.values() if each.hero == hero.id]
        return [
            *wounds,
            *(each for each in self.actions.values() if each.hero == hero.id and each.total is None),
        ]


SagaPlay = Play[SagaState]


class Move(Command):
    STATE = SagaState
