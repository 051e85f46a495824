"""What an action rolled and did. It is kept so that a late correction can apply only the difference."""

from typing import Literal, NamedTuple

from longbox_rules.core.events import ShownDie
from longbox_rules.core.model import Model
from longbox_rules.sentinel.character import Alteration, Mod, ModTerms, Ref
from longbox_rules.sentinel.pool import Effect, effect_name, effect_value
from longbox_rules.sentinel.sheet import BasicAction, Severity, Zone

# Damage is not an Attack: no Defend helps against it, and nobody reacts to it.
StepKind = BasicAction | Literal["recover", "damage"]


class Addend(NamedTuple):
    """A mod or flat bonus, as it was added to a roll."""

    name: str
    value: int
    creator: int | None = None


class Mark(Model):
    """What one step did to one target."""

    target: Ref
    amount: int | None = None  # damage dealt, Health regained, a mod's or Defend's value; None until resolved
    made: int | None = None  # the id of the Health change, mod or Defend
    defend: int = 0
    late_defends: dict[int, int] = {}  # by the reaction's action
    reduction: int = 0
    die_before: int = 0
    die_after: int = 0
    save: int | None = None  # the face, which a correction uses again
    save_bonus: int = 0
    countered: Mod | None = None  # the opposing mod, as it was


class Hit(NamedTuple):
    """Where a mark is: the action's id, then the positions of the step and the mark."""

    action: int
    step: int = 0
    mark: int = 0


class Goal(Model):
    """What an Overcome is aimed at."""

    text: str = ""
    challenge: int | None = None
    solution: str = ""
    mod: Mod | None = None
    tracker: bool = False


class Step(Model):
    """One effect of a roll."""

    kind: StepKind
    actor: Ref
    effect: Effect = ()  # which dice of a pool
    faces: tuple[int, ...] = ()  # or else which dice, by position; with neither, only the addends count
    addends: list[Addend] = []
    marks: list[Mark] = []
    total: int | None = None  # as last resolved

    irreducible: bool = False
    terms: ModTerms | None = None  # of a Boost or Hinder
    lasting: bool = False  # of a Defend
    answers: Hit | None = None  # the Attack that a late Defend was rolled against
    goal: Goal | None = None
    successes: int = 0  # that the Overcome has counted towards its goal
    twist_accepted: bool | None = None
    twist: int | None = None


class Action(Model):
    id: int
    channel: int
    actor: int
    title: str
    dice: list[ShownDie]
    steps: list[Step] = []
    is_pool: bool = True
    is_reaction: bool = False
    extra_taken: bool = False  # of an Overcome of 12 or more

    @property
    def by_a_group(self) -> bool:
        return len({step.actor for step in self.steps}) > 1

    @property
    def doubles(self) -> bool:
        return self.is_pool and len({die.face for die in self.dice}) < len(self.dice)

    def rolled_for(self, step: Step) -> int:
        return effect_value(self.dice, step.effect) + sum(self.dice[index].face for index in step.faces)

    def total_of(self, step: Step) -> int:
        return self.rolled_for(step) + sum(addend.value for addend in step.addends)

    def working(self, step: Step) -> str:
        """How a total came about: `Mid 4, Aim +2`."""
        rolled = f"{effect_name(step.effect) or 'rolled'} {self.rolled_for(step)}"
        parts = [rolled] if step.effect or (step.faces and step.addends) else []
        return ", ".join(parts + [f"{addend.name} {addend.value:+}" for addend in step.addends])

    def involves(self, character: int) -> bool:
        marks = (mark for step in self.steps for mark in step.marks)
        return self.actor == character or any(mark.target.character == character for mark in marks)


class Moment(Model):
    """What a character had to roll with at one time. A late reaction uses its trigger's (ruling 12)."""

    turn: int
    zone: Zone
    out: bool = False
    form: str = ""
    alterations: list[Alteration] = []
    mods: list[Mod] = []


class Opening(Model):
    """A chance to react, which stays until the reactor next acts."""

    id: int
    reactor: Ref
    moment: Moment
    hit: Hit


class Twist(Model):
    """A twist that is owed."""

    id: int
    character: int
    number: int = 0
    channel: int
    severity: Severity
    reason: str
    action: int | None = None
    dice: list[ShownDie] = []  # of the roll that caused it
