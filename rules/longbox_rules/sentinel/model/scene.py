"""A scene in play, and its challenges."""

from typing import Literal, NamedTuple

from pydantic import JsonValue

from longbox_rules.core.model import Model
from longbox_rules.core.prompts import Order
from longbox_rules.sentinel.model.character import Ending, Ref
from longbox_rules.sentinel.model.sheet import ChallengePlan
from longbox_rules.sentinel.model.tracker import Tracker

SceneEvent = Literal["scene start", "round start", "tracker advance", "scene zone change"]
SceneKind = Literal["action", "social", "montage"]


class Pending(Model):
    """Part of a twist that has yet to happen, such as what follows if its challenge is not met in time."""

    name: str
    owner: int
    later: JsonValue  # the stored node, which has the occasion and the effects
    ending: Ending
    those: list[Ref] = []  # whom `that target` meant
    challenge: int | None = None
    seen: int = 0  # the occasion's count when it was last looked at
    times_left: int = 1  # that the occasion has to come


class Deed(NamedTuple):
    """That one body has done something to another in this scene. `first` and `last` are ids of actions."""

    kind: str
    by: Ref
    on: Ref
    first: int
    last: int
    round: int  # of the last


class QueuedSide(Model):
    """The turns of the GM's side, written in advance."""

    order: Order
    user: int
    members: list[int]


class Scene(Model):
    """In the turn order, the scene's own id stands for its tracker and environment."""

    id: int
    channel: int
    name: str
    kind: SceneKind = "action"
    tracker: Tracker | None = None
    notes: str = ""  # for the GM's eyes only

    round: int = 1
    turn: int | None = None  # whose it is
    turn_done: bool = True  # only the hand-off is left
    played_by_gm: bool = False  # for an absent player, so the hand-off is the GM's too
    stolen_hand_off: tuple[int, int] | None = None  # whose, if they go next, and who makes it for them
    acted: list[int] = []  # whose turn has begun this round
    members_acted: list[int] = []  # in a group's turn, by number
    threats_acted: list[int] = []  # in the environment's turn, itself included
    unnoticed: list[SceneEvent] = []  # until the end of the command, when abilities may answer them
    last_turns: dict[int, int] = {}  # an id for each one's latest turn, so the lowest has waited longest
    turns_before: dict[int, int] = {}  # likewise, for the turn before that
    deeds: list[Deed] = []
    queued_side: QueuedSide | None = None  # for the GM's eyes only

    twists_used: list[str] = []  # the environment's major ones
    pending: list[Pending] = []
    tracker_held: bool = False
    villain_moved_tracker: bool = False
    point_earned: bool = False  # a social scene gives only one


class Challenge(Model):
    id: int
    channel: int
    plan: ChallengePlan
    successes: dict[str, int] = {}  # by solution
    ticks: int = 0
    revealed_by_unlocking: bool = False  # so it is hidden again if it locks again
    foes_after: dict[int, str] = {}  # the hidden foes that it reveals, each by one solution or ("") by any

    @property
    def name(self) -> str:
        return self.plan.name

    @property
    def solutions(self) -> dict[str, int]:
        return self.plan.solutions or {"": self.plan.steps}

    @property
    def solved_by(self) -> str | None:
        return next(
            (way for way, needed in self.solutions.items() if self.successes.get(way, 0) >= needed), None
        )

    @property
    def triggered(self) -> bool:
        return self.plan.timer is not None and self.ticks >= self.plan.timer

    @property
    def is_open(self) -> bool:
        return self.solved_by is None and not self.triggered

    def is_due(self, out_of_time: bool) -> bool:
        """Whether its consequence has come: by its own timer, or else with the end of the scene's time."""
        ends_with_the_scene = self.plan.timer is None or self.plan.doomsday is not None
        return self.solved_by is None and (self.triggered or (out_of_time and ends_with_the_scene))

    def describe(self) -> str:
        if self.solved_by is not None:
            return f"{self.name}: resolved" + (f" ({self.solved_by})" if self.solved_by else "")
        if self.triggered:
            return f"{self.name}: triggered"
        ways = (
            f"{way} {self.successes.get(way, 0)}/{needed}".strip() for way, needed in self.solutions.items()
        )
        timer = f", timer {self.ticks}/{self.plan.timer}" if self.plan.timer else ""
        return f"{self.name}: {' or '.join(ways)}{timer}" + ", doomsday device" * bool(self.plan.doomsday)
