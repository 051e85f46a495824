"""What a campaign of Masks keeps."""

from typing import ClassVar

from longbox_rules.core.model import Model
from longbox_rules.core.play import Command, Play
from longbox_rules.core.roster.heroes import HeroicCharacter, HeroicState
from longbox_rules.masks.moves import MOVES, Band, Label, Result, band_of
from longbox_rules.masks.sheet import AnyCondition, Sheet

LOWEST_MODIFIER, HIGHEST_MODIFIER = -3, 4


class Forward(Model):
    value: int
    against: int | None = None


class Character(HeroicCharacter):
    sheet: Sheet
    influenced_by: list[int] = []
    forward: list[Forward] = []
    ongoing: int = 0
    out_of: int | None = None  # the channel of the scene that they were taken out of

    def known_sheet(self) -> Sheet:
        marked = self.sheet.marked
        return Sheet(name=self.name, kind="npc", conditions=marked, marked=marked)

    def label(self, label: Label) -> int:
        return self.sheet.labels.get(label, 0)

    @property
    def unmarked(self) -> list[AnyCondition]:
        return [each for each in self.sheet.track if each not in self.sheet.marked]


class OpenRoll(Model):
    id: int
    channel: int
    hero: int
    move: str
    target: int | None = None
    faces: tuple[int, int]
    bonuses: list[tuple[str, int]]  # together, these are clamped
    late: list[tuple[str, int]] = []  # added after the dice were seen
    spent_team: list[int] = []
    blocks: int | None = None  # the roll that this one defends against

    @property
    def modifier(self) -> int:
        return max(LOWEST_MODIFIER, min(sum(value for _, value in self.bonuses), HIGHEST_MODIFIER))

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier + sum(value for _, value in self.late)

    @property
    def band(self) -> Band:
        return band_of(self.total)

    @property
    def result(self) -> Result:
        return MOVES[self.move].result(self.band)


class Clock(Model):
    id: int
    name: str
    segments: int
    filled: int = 0
    hidden: bool = False

    def __str__(self) -> str:
        dial = "●" * self.filled + "○" * (self.segments - self.filled)
        return f"{self.name}: {dial} {self.filled} of {self.segments}{' (hidden)' if self.hidden else ''}"


class MasksState(HeroicState[Character]):
    TITLE: ClassVar[str] = "Masks: A New Generation"
    COMMAND: ClassVar[str] = "/masks"
    ISSUE_WORD: ClassVar[str] = "session"
    CREATE: ClassVar[str] = "/masks character create"
    CHARACTER = Character
    SHEET = Sheet
    SHEET_TOPICS = ("condition",)

    game: str = "masks"
    team: int = 0
    in_session: bool = False
    rolls: dict[int, OpenRoll] = {}
    clocks: dict[int, Clock] = {}

    def teammates(self, hero: Character, channel: int) -> list[Character]:
        return [each for each in self.heroes if each is not hero and each.out_of != channel]

    def open_roll(self, hero: Character) -> OpenRoll | None:
        return next((roll for roll in self.rolls.values() if roll.hero == hero.id), None)


MasksPlay = Play[MasksState]


class MasksCommand(Command):
    STATE = MasksState
