"""What a campaign of Masks keeps."""

from typing import ClassVar

from longbox_rules.core.model import Model
from longbox_rules.core.play import Command, Play
from longbox_rules.core.roster.heroes import HeroicCharacter, HeroicState
from longbox_rules.masks.moves import MOVES, Band, BasicMove, Label, Result, band_of
from longbox_rules.masks.sheet import AnyCondition, PlaybookMove, Sheet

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
    lost: bool = False  # of a gang: its boss has lost it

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
    own: PlaybookMove | None = None  # as it was when it was rolled

    @property
    def rules(self) -> BasicMove:
        return self.own.rules() if self.own else MOVES[self.move]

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
        return self.rules.result(self.band)


class Clock(Model):
    id: int
    name: str
    segments: int
    filled: int = 0
    hidden: bool = False

    def __str__(self) -> str:
        dial = "●" * self.filled + "○" * (self.segments - self.filled)
        return f"{self.name}: {dial} {self.filled} of {self.segments}{' (hidden)' if self.hidden else ''}"


class Requirement(Model):
    name: str
    secret: bool = False
    met: bool = False

    def __str__(self) -> str:
        return f"{'●' if self.met else '○'} {self.name}{' (secret)' * self.secret}"


class Mission(Model):
    goal: str
    requirements: dict[int, Requirement] = {}
    launched: bool = False

    def lines(self) -> list[str]:
        return [self.goal + " (under way)" * self.launched, *map(str, self.requirements.values())]


class Proposal(Model):
    """A mission that the heroes are voting on."""

    goal: str
    votes: dict[int, bool]  # by hero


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
    mission: Mission | None = None
    proposal: Proposal | None = None

    def gangs_of(self, boss: str) -> list[Character]:
        return [each for each in self.characters.values() if each.sheet.boss == boss]

    def lackeys_of(self, boss: Character, channel: int) -> Character | None:
        """Those who stand between a villain and the heroes here."""
        gangs = [] if boss.sheet.gang else self.gangs_of(boss.name)
        standing = (each for each in gangs if not (each.lost or each.retired or each.out_of == channel))
        return next((each for each in standing if each.sheet.gang == "lackeys"), None)

    def teammates(self, hero: Character, channel: int) -> list[Character]:
        return [each for each in self.heroes if each is not hero and each.out_of != channel]

    def open_roll(self, hero: Character) -> OpenRoll | None:
        return next((roll for roll in self.rolls.values() if roll.hero == hero.id), None)


MasksPlay = Play[MasksState]


class MasksCommand(Command):
    STATE = MasksState
