"""What is written on a sheet, for heroes and foes alike. What changes in play is in `state`."""

from typing import Literal

from longbox_rules.core.model import Model

Zone = Literal["green", "yellow", "red"]
Severity = Literal["minor", "major"]
BasicAction = Literal["attack", "overcome", "boost", "hinder", "defend"]
# An extra is anyone who is tracked by name alone.
Kind = Literal["hero", "villain", "lieutenant", "minion", "environment", "extra"]

ZONES: tuple[Zone, ...] = ("green", "yellow", "red")
BASIC_ACTIONS: tuple[BasicAction, ...] = ("attack", "overcome", "boost", "hinder", "defend")
DIE_SIZES = (4, 6, 8, 10, 12)


class Ability(Model):
    name: str
    type: Literal["A", "R", "I"] = "A"
    zone: Zone = "green"
    text: str = ""
    reading: str = ""  # the owner's plainer wording, which is played in place of the text
    form: str = ""  # usable only in this form


class Principle(Model):
    name: str
    roleplaying: str = ""
    minor_twist: str = ""
    major_twist: str = ""


class Form(Model):
    """A form or mode. Dice that it lists replace the sheet's own of that sort."""

    name: str
    zone: Zone = "green"
    powers: dict[str, int] = {}
    qualities: dict[str, int] = {}
    status: dict[Zone, int] = {}
    bans: list[BasicAction] = []
    immobile: bool = False
    principles_only: bool = False  # a powerless mode, which has no other abilities
    civilian: bool = False  # of a divided hero, whose other forms are heroic

    @property
    def is_civilian(self) -> bool:
        return self.civilian or "civilian" in self.name.lower()


class MinionForm(Model):
    """What a made minion can be given, for a bonus of at least this size (p. 88)."""

    name: str
    bonus: int = 1
    text: str = ""  # it becomes the minion's own ability


class EnvironmentTwist(Model):
    name: str
    zone: Zone = "green"
    severity: Severity = "minor"
    text: str = ""


class Sheet(Model):
    kind: Kind = "hero"
    name: str
    alias: str = ""
    portrait: str = ""
    background: str = ""
    power_source: str = ""
    archetype: str = ""
    personality: str = ""
    approach: str = ""
    notes: str = ""  # on a foe, for the GM's eyes only

    health: int | None = None
    powers: dict[str, int] = {}  # an environment keeps its three dice here
    qualities: dict[str, int] = {}
    status: dict[Zone, int] = {}
    abilities: list[Ability] = []

    # Heroes
    principles: list[Principle] = []
    out: str = ""
    forms: list[Form] = []
    minion_forms: list[MinionForm] = []
    back_issues: list[str] = []
    collections: list[str] = []

    # Villains
    statuses: dict[str, int] = {}  # by condition, such as `2-3 minions`
    upgrades: list[Ability] = []
    health_for: int = 0  # the number of heroes that its Health is for, if that follows the party (p. 239)

    # Minions and lieutenants
    dice: list[int] = []  # one for each member of the group
    count: str = ""  # such as `2H` or `0`: so many of the first die, worked out when they enter play
    bonuses: dict[BasicAction | Literal["save"], int] = {}

    # Environments
    twists: list[EnvironmentTwist] = []

    def form_named(self, name: str) -> Form | None:
        return next((form for form in self.forms if form.name == name), None)


class ChallengePlan(Model):
    """A challenge as the GM writes it down."""

    name: str
    solutions: dict[str, int] = {}  # each way to resolve it, with the successes that it takes
    steps: int = 1  # the successes needed, where there is only one way
    timer: int | None = None
    doomsday: int | Literal["zone", "red"] | None = None  # how far its turn moves the scene tracker
    after: str = ""  # the challenge, or `challenge: solution`, that unlocks this one
    consequence: str = ""
    location: str = ""
    hidden: bool = False


class FoePlan(Model):
    sheet: Sheet
    hidden: bool = False
    ally: bool = False
    threat: bool = False  # acts within the environment's turn
    location: str = ""
    after: str = ""  # the challenge, or `challenge: solution`, whose resolving reveals it
    dice_assumed: bool = False  # the text that it was pasted from had lost its dice

    @property
    def name(self) -> str:
        return self.sheet.name


class ScenePlan(Model):
    """A whole scene, prepared in advance."""

    name: str
    tracker: str = "standard"
    intro: str = ""  # read out when the scene starts
    notes: str = ""  # for the GM's eyes only
    foes: list[FoePlan] = []
    challenges: list[ChallengePlan] = []
    played: bool = False  # it has been started, so only its whole name starts it again
