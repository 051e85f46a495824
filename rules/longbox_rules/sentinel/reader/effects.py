"""What an ability's text becomes: a flat list of small effects, each with the conditions that it waits on."""

from dataclasses import dataclass, field
from typing import Literal, TypedDict

from longbox_rules.sentinel.sheet import BasicAction, Kind, Severity, Zone

Die = Literal["max", "mid", "min"]
DICE: tuple[Die, ...] = ("max", "mid", "min")

Source = Literal[
    "pool",  # dice of the ability's own roll
    "trigger",  # dice of the roll that set off a reaction
    "single",  # one die, rolled once for the whole ability
    "number",
    "damage",  # what the triggering Attack dealt
    "dealt",  # what this ability's Attacks dealt
    "pair",  # the number that came up twice
    "blow",  # the triggering Attack's total, before any Defend
    "size",  # a mod of the size that the text states
    "prevented",  # what this reaction took off it
    "save",  # what the minion just attacked rolled to save
    "removed",  # the size of the mods that this ability removed
    "targets",  # how many this ability has attacked or hindered
    "bonuses",  # how many the user holds
    "minions",  # how many the user controls
    "allies",
    "heroes",
]


@dataclass(frozen=True)
class Amount:
    source: Source = "pool"
    dice: tuple[Die, ...] = ()
    die: str = ""  # a trait, a size such as `d8`, a zone, `status`, `own`, or a defeated `minion`
    number: int = 0


MID = Amount("pool", ("mid",))

Side = Literal["any", "self", "ally", "foe", "hero", "villain", "own minion", "environment"]
Who = Literal[
    "open",  # the text names nobody
    "self",
    "chosen",
    "all",
    "same",  # whoever an earlier effect was aimed at
    "among",  # chosen from those
    "actor",  # who did what set off a reaction
    "object",  # who it was done to
    "next",  # who is handed the turn
    "named",
]


@dataclass(frozen=True)
class Target:
    who: Who = "open"
    side: Side = "any"
    most: int | None = 1  # None is any number
    other: bool = False  # neither the user nor an earlier target
    nearby: bool = False  # the fiction decides, so the player may narrow `all` by naming targets
    with_self: bool = False
    damaged: bool = False  # only those whom this ability damaged
    kinds: tuple[Kind, ...] = ()
    zones: tuple[Zone, ...] = ()
    name: str = ""


SELF = Target("self")

Test = Literal[
    "option",
    "doubles",
    "rolled a one",
    "zone",
    "scene zone",
    "full health",
    "hero in zone",
    "has bonus",
    "has penalty",
    "only minion",
    "has ally",
    "target zone",
    "target has penalty",
    "target has your penalty",
    "target is a minion",
    "dealt damage",
    "target damaged",
    "target survived",
    "target changed zone",
    "target has acted",
    "target was yours",
    "hero is next",
    "succeeded",
    "negated",
    "would be out",
    "would change zone",
]


@dataclass(frozen=True)
class Condition:
    test: Test
    zones: tuple[Zone, ...] = ()
    negated: bool = False
    choice: int = 0  # of an option: which of the reading's choices, and which of its options
    option: int = 0
    alternative: "Condition | None" = None  # holds if either does


@dataclass(frozen=True)
class Choice:
    """An either/or. With a single option it is a `may`."""

    options: int


@dataclass(frozen=True, kw_only=True)
class Effect:
    when: tuple[Condition, ...] = ()


# `damage` is dealt without an Attack; `lose` is Health that is simply lost; `basic` is the player's pick.
Action = BasicAction | Literal["recover", "damage", "lose", "basic"]
Ignored = Literal["penalties", "defends", "reactions"]
HARMFUL: tuple[Action, ...] = ("attack", "hinder", "damage", "lose")


class Changes(TypedDict, total=False):
    amount: Amount
    target: Target
    plus: Amount
    persistent: bool
    exclusive: bool
    lasting: bool
    only: tuple[BasicAction, ...]
    against: Literal["anyone", "target", "others"]
    larger: int
    irreducible: bool
    ignores: tuple[Ignored, ...]
    with_bonus: bool
    with_every_bonus: bool


@dataclass(frozen=True)
class Variant:
    """How an act differs when its conditions hold. Later variants win."""

    when: tuple[Condition, ...]
    changes: Changes = field(hash=False)


@dataclass(frozen=True)
class Act(Effect):
    action: Action
    amount: Amount = MID
    target: Target = Target()
    plus: Amount | None = None
    persistent: bool = False
    exclusive: bool = False
    lasting: bool = False  # works on every roll or Attack until the user's next turn
    only: tuple[BasicAction, ...] = ()  # the actions that a lasting mod applies to
    against: Literal["anyone", "target", "others"] = "anyone"  # whose Attacks a Defend stops
    larger: int = 0  # added to the size of the mod
    irreducible: bool = False
    ignores: tuple[Ignored, ...] = ()
    with_bonus: bool = False  # uses the bonus that this ability has just made
    with_every_bonus: bool = False  # and uses them up, persistent or exclusive as they may be
    different: bool = False  # a basic action unlike the others of this ability
    situation: str = ""  # when it fits, which is the player's call
    variants: tuple[Variant, ...] = ()


@dataclass(frozen=True)
class AlterMods(Effect):
    action: Literal["remove_mods", "turn_mods"]
    sort: Literal["bonus", "penalty", "mod"]
    target: Target
    every: bool = False
    size: int | None = None  # only mods of this size

    def applies_to(self, value: int) -> bool:
        return self.sort in ("mod", "bonus" if value > 0 else "penalty") and self.size in (None, abs(value))


@dataclass(frozen=True)
class MakeMinions(Effect):
    count: Amount
    # `chart` looks up the result of `dice`; `die` is that die's own size; `ask` stands for a lost die icon.
    size: Literal["chart", "die", "status", "ask"] | int
    dice: tuple[Die, ...] = ()
    smaller: int = 0
    kind: Literal["minion", "lieutenant"] = "minion"
    name: str = ""
    action: Literal["make_minions"] = "make_minions"


@dataclass(frozen=True)
class ChangeForm(Effect):
    to: Literal["any", "base"]
    action: Literal["change_form"] = "change_form"


@dataclass(frozen=True)
class TakeTwist(Effect):
    severity: Severity
    action: Literal["twist"] = "twist"


@dataclass(frozen=True)
class Move(Effect):
    target: Target
    action: Literal["move"] = "move"


@dataclass(frozen=True)
class Plain(Effect):
    """An effect that needs no more words than its name."""

    action: Literal[
        "hero_points",
        "acts_next",  # the target does
        "advance_scene",
        "reroll",  # the pool that set off the reaction
        "reroll_min",
        "negate",  # the triggering Attack's damage
        "reroll_ones",  # inherent
    ]


@dataclass(frozen=True)
class Redirect(Effect):
    target: Target
    action: Literal["redirect"] = "redirect"


@dataclass(frozen=True)
class Reduction(Effect):
    amount: Amount
    of: str = ""  # the kinds of damage that the text names
    action: Literal["reduce_damage"] = "reduce_damage"


Raised = BasicAction | Literal["save", "bonus made", "penalty made", "bonus gained", "penalty gained"]


@dataclass(frozen=True)
class Increase(Effect):
    what: Raised
    amount: Amount
    action: Literal["increase"] = "increase"


@dataclass(frozen=True)
class Bar(Effect):
    actions: tuple[BasicAction, ...]
    action: Literal["cannot"] = "cannot"


AnyEffect = (
    Act
    | AlterMods
    | MakeMinions
    | ChangeForm
    | TakeTwist
    | Move
    | Plain
    | Redirect
    | Reduction
    | Increase
    | Bar
)


def is_always_on(effect: AnyEffect) -> bool:
    standing = isinstance(effect, Reduction | Increase | Bar) or effect.action == "reroll_ones"
    return standing and all(condition.test != "option" for condition in effect.when)


Happening = Literal[
    "attack",
    "damage",  # an Attack that got through
    "hinder",
    "roll",
    "defeat",
    "zone change",
    "turn start",
    "turn end",
    "twist",
    "arrival",
    "called",  # only the fiction can tell, so it is never offered
]


@dataclass(frozen=True)
class Trigger:
    event: Happening
    by: Side = "any"
    on: Side = "any"
    kinds: tuple[Kind, ...] = ()  # of whoever it is done to
    zones: tuple[Zone, ...] = ()
    when: tuple[Condition, ...] = ()
    trait: str = ""  # that the triggering roll must have used
    fiction: str = ""  # the part that is the player's call


@dataclass(frozen=True)
class Reading:
    effects: tuple[AnyEffect, ...] = ()
    by_hand: tuple[str, ...] = ()
    trait: str = ""  # that the pool must hold; an unfilled blank keeps its brackets, as in `[power]`
    rolls_pool: bool = False
    choices: tuple[Choice, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    optional: bool = False  # an inherent ability that is offered, rather than firing by itself
    limit: Literal["scene", "issue"] | None = None
    repeat_cost: int | None = None  # the damage for using a reaction past the limit of one

    @property
    def plays_itself(self) -> bool:
        return bool(self.effects) and not self.by_hand

    def describe(self) -> str:
        """A short plain account of how the text was read."""
        from longbox_rules.sentinel.reader.account import account  # which is written in terms of this module

        return account(self)
