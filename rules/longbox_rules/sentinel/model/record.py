"""What an action rolled and did. It is kept so that a late correction can apply only the difference."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import JsonValue

from longbox_rules.core.events import ShownDie
from longbox_rules.core.model import Model
from longbox_rules.sentinel.dice.pool import Effect, effect_name, effect_value
from longbox_rules.sentinel.model.character import (
    ANYONE,
    Alteration,
    Attackers,
    Character,
    Ending,
    LastingRule,
    Mod,
    ModTerms,
    Ref,
)
from longbox_rules.sentinel.model.sheet import Ability, BasicAction, Severity, Zone

# Damage is not an Attack: no Defend helps against it, and nobody reacts to it.
StepKind = BasicAction | Literal["recover", "damage"]


class Addend(NamedTuple):
    """A mod or flat bonus, as it was added to a roll."""

    name: str
    value: int
    creator: int | None = None
    mod: Mod | None = None  # as it was, since using it may have used it up

    @classmethod
    def of(cls, mod: Mod) -> "Addend":
        return cls(mod.name, mod.value, mod.creator, mod.model_copy())


class Mark(Model):
    """What one step did to one target."""

    target: Ref
    amount: int | None = None  # damage dealt, Health regained, a mod's or Defend's value; None until resolved
    made: int | None = None  # the id of the Health change, mod or Defend
    defend: int = 0
    late_defends: dict[int, int] = {}  # by the reaction's action
    reduction: int = 0  # of the damage, or of the mod's size
    negated: bool = False  # by a reaction or an immunity
    extra: int = 0  # damage for this target alone, which irreducible damage keeps
    late_changes: dict[int, int] = {}  # to the damage, by the roll of the ability that made each
    least: int = 0  # that the reduction must leave
    times: int = 1  # how many targets' damage it stands for
    undefended: bool = False  # its target could not benefit from Defends
    changed_zone: bool = False
    die_before: int = 0
    die_after: int = 0
    save: int | None = None  # the face, which a correction uses again
    save_bonus: int = 0
    countered: Mod | None = None  # the opposing mod, as it was


WHOLE_ROLL = -1  # in place of a step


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

    at_least: int | None = None  # its total, whatever was rolled
    allows_saves: bool = True
    irreducible: bool = False
    damage_type: str = ""  # where the text states it
    shares_defends: bool = False  # a Defend against any such step of the roll is against them all
    ignores: tuple[Literal["penalties", "defends", "reactions", "reduction"], ...] = ()
    terms: ModTerms | None = None  # of a Boost or Hinder
    size: int | None = None  # of its mod, where the text states it
    larger: int = 0  # added to the size of its mod
    lasting: bool = False  # of a Defend
    against: Attackers = ANYONE
    answers: Hit | None = None  # the Attack that a late Defend was rolled against
    goal: Goal | None = None
    successes: int = 0  # that the Overcome has counted towards its goal
    twist_accepted: bool | None = None
    twist: int | None = None

    @property
    def mods(self) -> list[Mod]:
        return [each.mod for each in self.addends if each.mod]

    def is_aimed_for(self, mod: Mod) -> bool:
        """False if the mod is only for use against other targets."""
        return not mod.only_against or any(mark.target.character in mod.only_against for mark in self.marks)


class Moment(Model):
    """What a character had to roll with at one time. A late reaction uses its trigger's (ruling 12)."""

    turn: int
    zone: Zone
    own_zone: Zone = "green"
    out: bool = False
    form: str = ""
    alterations: list[Alteration] = []
    mods: list[Mod] = []
    lasting: list[str] = []  # the names of the lasting rules that were in force


Premise = Literal["doubles", "the dice", "the damage", "who was hurt"]


class Use(Model):
    """An ability in the playing. It can stop at a question, and go on when that is answered."""

    ability: LastingRule | Ability
    body: Ref
    moment: Moment
    begun: bool = False
    # The effects that it has yet to play. They are stored, so that no change to the reader can alter them.
    remaining: list[JsonValue] = []
    has_basic_actions: bool = False

    # What its user said, and what is left of that.
    named: list[Ref] = []
    goal: Goal | None = None
    mods: list[Mod] = []
    moved: dict[int, str] = {}  # the effect that a mod was put on
    wishes: list[str] = []
    decisions: dict[str, str] = {}
    asking: str = ""
    chooser: int | None = None  # whose player is asked, if not its user's
    acts_again: bool = False
    next: int | None = None

    # What set off a reaction.
    hit: Hit | None = None
    by: Ref | None = None
    damage: int = 0
    events: list[str] = []

    # What its later clauses can refer to.
    picked: dict[str, list[Ref]] = {}  # by the effect that is being played
    ending: Ending | None = None  # of the effects that are being played
    rules_made: list[str] = []  # the names of its lasting rules
    those_mods: list[Mod] = []
    those_traits: list[str] = []
    those: list[Ref] = []
    earlier: list[Ref] = []
    fallen_dice: list[int] = []  # of the minions that it has removed
    rollers: list[Ref] = []  # the minions whose dice it has rolled
    rolled: dict[str, int] = {}  # what those, and other extra dice, came to
    faces_rolled: list[int] = []  # by the latest of them
    fought_before: list[Ref] = []
    single: ShownDie | None = None
    premises: dict[Premise, list[int]] = {}  # earlier results that the roll depended on


class Action(Model):
    id: int
    channel: int
    actor: int
    title: str
    dice: list[ShownDie]
    steps: list[Step] = []
    use: Use | None = None
    is_pool: bool = True
    is_reaction: bool = False
    damage_type: str = ""  # where its roller has said
    extra_taken: bool = False  # of an Overcome of 12 or more
    passed_over: list[int] = []  # who had fallen, when it reached all like them who stood

    @property
    def reached(self) -> set[int]:
        """The characters and challenges that it was aimed at, or would have been."""
        marked = (mark.target.character for step in self.steps for mark in step.marks)
        goals = (step.goal.challenge for step in self.steps if step.goal and step.goal.challenge)
        return {*marked, *goals, *self.passed_over}

    @property
    def by_a_group(self) -> bool:
        return len({step.actor for step in self.steps}) > 1

    @property
    def doubles(self) -> bool:
        return self.is_pool and len({die.face for die in self.dice}) < len(self.dice)

    def premise(self, which: Premise) -> list[int]:
        """As it stands now."""
        damage = [mark.amount or 0 for step in self.steps if step.kind == "attack" for mark in step.marks]
        if which in ("the damage", "who was hurt"):
            return damage if which == "the damage" else [min(each, 1) for each in damage]
        return [int(self.doubles)] if which == "doubles" else sorted(die.face for die in self.dice)

    def rolled_for(self, step: Step) -> int:
        return effect_value(self.dice, step.effect) + sum(self.dice[index].face for index in step.faces)

    def total_of(self, step: Step) -> int:
        total = self.rolled_for(step) + sum(addend.value for addend in step.addends)
        return total if step.at_least is None else max(total, step.at_least)

    def working(self, step: Step, *, unseen: bool = False) -> str:
        """How a total came about: `Mid 4, Aim +2`. An `unseen` roller's abilities and mods go unnamed."""
        rolled = f"{effect_name(step.effect) or 'rolled'} {self.rolled_for(step)}"
        parts = [rolled] if step.effect or (step.faces and step.addends) else []
        added = (each for each in step.addends if each.name)
        parts += ["automatic success"] * (self.total_of(step) == step.at_least)
        return ", ".join(parts + [f"{'mod' if unseen else each.name} {each.value:+}" for each in added])

    def involves(self, character: int) -> bool:
        marks = (mark for step in self.steps for mark in step.marks)
        return self.actor == character or any(mark.target.character == character for mark in marks)


class Opening(Model):
    """A chance to react, which stays until the reactor next acts."""

    id: int
    channel: int
    reactor: Ref
    moment: Moment
    by: Ref
    hit: Hit | None = None
    event: str = ""  # what happened, where no roll did it
    events: list[str] = []  # all that it counts as, for an ability with several triggers
    abilities: list[str] = []
    offered: bool = False
    alike: list["Opening"] = []  # others that the same press answers, since they turn on the same fact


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


def new_step(actor: Character, body: Ref, kind: StepKind, at: Sequence[Ref], modifier: int = 0) -> Step:
    """A step with the actor's flat bonus and the typed modifier. The caller says which dice it uses."""
    flat = {str(action): bonus for action, bonus in actor.sheet.bonuses.items()}.get(kind, 0)
    addends = [Addend(name, value) for name, value in (("bonus", flat), ("modifier", modifier)) if value]
    return Step(kind=kind, actor=body, addends=addends, marks=[Mark(target=target) for target in at])
