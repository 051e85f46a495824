"""Rolls as they lie on the table, and the Tests, Contests and Stress that they belong to."""

from typing import Literal

from longbox_rules.core.model import Model
from longbox_rules.smallville.sheets.ratings import stepped
from longbox_rules.smallville.sheets.sheet import STRESSES, Stress

ROUT = 5  # losing a Contest by this much lets the winner Stress the loser Out


class Die(Model):
    name: str = ""
    size: int
    face: int
    added: bool = False  # bought into the result after the roll
    rerolled: bool = False


class Result(Model):
    dice: list[Die]
    helps: list[Die] = []  # from Aid and Resources, added on
    reserves: list[Die] = []  # each Extra's second die, which may be spent too

    @property
    def _ranked(self) -> list[Die]:
        live = (die for die in self.dice if die.face > 1 and not die.added)
        return sorted(live, key=lambda die: (die.face, die.size), reverse=True)

    @property
    def counted(self) -> list[Die]:
        pool = [*self._ranked[:2], *(die for die in self.dice if die.added and die.face > 1)]
        # All 1s fails, whoever helps.
        return [*pool, *self.helps] if pool else []

    @property
    def spare(self) -> list[Die]:
        return self._ranked[2:]

    @property
    def total(self) -> int:
        return sum(die.face for die in self.counted)

    @property
    def stress_pool(self) -> list[int]:
        return [die.size for die in self.dice if die.face > 1]

    @property
    def sum_text(self) -> str:
        if not self.counted:
            return "Nothing but 1s." if self.dice else "No dice."
        return " + ".join(str(die.face) for die in self.counted)


Purpose = Literal["free", "opening", "reaction", "test", "interference", "melee"]


class Roll(Result):
    """A character's latest roll in a scene."""

    purpose: Purpose
    # Pending: still to be judged against a mark. Open: it stands, and may be added to until it is answered.
    status: Literal["pending", "open", "closed"]
    final: bool = False  # its roller will spend no more on it
    traits: list[str] = []  # with `typed`, what rolling again would use
    typed: list[int] = []
    exploited: Stress | None = None  # the opponent's Stress that it used
    demand: str = ""
    harm: Stress | None = None
    hit_limit: bool = False  # it tripled a die for the opponent's Limit
    fired: list[str] = []  # the triggers that have rerolled it


class Contest(Model):
    leader: int  # whose roll is the mark
    trailer: int  # who must beat it or Give In
    stage: Literal["opened", "joined", "halted", "melee"] = "opened"
    interferer: int | None = None
    committed: list[int] = []  # who has paid the interferer to fight on

    @property
    def sides(self) -> list[int]:
        return [self.leader, self.trailer]

    @property
    def everyone(self) -> list[int]:
        return [*self.sides, *filter(None, [self.interferer])]

    @property
    def trading_rolls(self) -> bool:
        return self.stage in ("opened", "joined")


class Relief(Model):
    patient: int
    stress: Stress


class Sweep(Model):
    """A Test against one character's dice."""

    by: int
    stresses: list[Stress]


class Test(Model):
    id: int
    channel: int
    about: str
    mark: Result
    takers: list[int]  # who has still to finish it
    open: bool = True  # Watchtower may add dice until someone rolls
    threat: Stress | None = None
    extra_dice: list[int] = []
    exploited: Stress | None = None
    relief: Relief | None = None
    sweep: Sweep | None = None
    given: dict[int, list[Die]] = {}  # dice that a taker's trigger handed to the opposition

    def mark_for(self, taker: int) -> int:
        return Result(dice=[*self.mark.dice, *self.given.get(taker, [])], helps=self.mark.helps).total


class Promised(Model):
    """An Increase or Decrease that was paid for before anyone had won."""

    by: int
    trigger: str
    up: bool
    as_winner: bool
    stresses: list[Stress]


class Blow(Model):
    """Stress that has been won and not yet rolled."""

    id: int
    channel: int
    winner: int | None  # None for Trouble
    victim: int
    pool: list[int]
    stress: Stress | None = None
    allowed: list[Stress] = list(STRESSES)  # an Increase may suit only some
    fired: dict[int, list[str]] = {}  # the Distinctions' triggers that each side has used on it
    rout: bool = False
    stage: Literal["winner", "victim", "ready"] = "winner"
    hit_limit: bool = False
    promised: list[Promised] = []


class Landed(Model):
    """Stress that has just been rolled. Until either side rolls again, it can be rerolled or exchanged."""

    winner: int | None
    stress: Stress
    had: int  # the rating before it, or 0
    dice: list[Die]
    hit_limit: bool = False
    fired: list[str] = []

    @property
    def size(self) -> int:
        """Of the die that shows most."""
        return max(self.dice, key=lambda die: (die.face, die.size)).size

    @property
    def rating(self) -> int:
        return self.size if self.size > self.had else stepped(self.had, 1)
