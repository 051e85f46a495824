"""A campaign's prepared scenes: finding, making, copying and deleting one."""

import zlib
from collections.abc import Iterable
from itertools import count

from longbox_rules.core.names import NAME_LENGTH, clean_name, fold, matches
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ChallengePlan, FoePlan, ScenePlan
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.scenes.start_and_end import PREPARED, is_being_played
from longbox_rules.sentinel.sheets.checks import checked_plan

MOST_PREPARED = 100
GONE = "That scene is no longer prepared, or you are not a GM here. See /scene prepare."

Part = FoePlan | ChallengePlan


def plan_of(state: SentinelState, key: int) -> ScenePlan:
    if key not in state.prepared:
        raise Refusal(GONE)
    return state.prepared[key]


def key_of(state: SentinelState, name: str) -> int | None:
    return next((key for key, each in state.prepared.items() if fold(each.name) == fold(name)), None)


def parts_of(plan: ScenePlan) -> list[Part]:
    return [*plan.foes, *plan.challenges]


def part_id(part: Part) -> int:
    """Buttons carry only numbers, and a part's position changes when another is removed."""
    return zlib.crc32(f"{isinstance(part, FoePlan)} {part.name}".encode())


def part_of(plan: ScenePlan, key: int) -> Part:
    part = next((each for each in parts_of(plan) if part_id(each) == key), None)
    if part is None:
        raise Refusal(
            f"That has been renamed or taken out of {plan.name}. Open it again with /scene prepare."
        )
    return part


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else with the first number that sets it apart."""
    folded = set(map(fold, taken))
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if fold(each) not in folded)


def store_plan(play: SentinelPlay, plan: ScenePlan, key: int | None = None) -> ScenePlan:
    """Put it in place of the scene with that key, or among them as a new one."""
    state, plan = play.state, checked_plan(plan)
    if key_of(state, plan.name) not in (None, key):
        raise Refusal(f"{plan.name} is already prepared. Choose another name.")
    if key is None and len(state.prepared) >= MOST_PREPARED:
        raise Refusal(
            f"A campaign can hold {MOST_PREPARED} prepared scenes. "
            "Keep one in your library and delete it here, with /scene prepare."
        )
    if key and fold(state.prepared[key].name) != fold(plan.name):
        _withdraw_offer(play)
    if key and is_being_played(state, plan):
        play.aside("The scene that is running does not change. /foe and /challenge change that.")
    state.prepared = {**state.prepared, key or state.new_id(): plan}
    return plan


def _withdraw_offer(play: SentinelPlay) -> None:
    """Its button would start an empty scene of the old name."""
    play.close_prompts(lambda prompt: prompt.topic == PREPARED)


def begin_preparing(play: SentinelPlay) -> None:
    play.claim_gm_seat()
    play.require_gm("prepare a scene")
    play.audience = "gms"


class NewScene(Move):
    """An empty scene, or a copy of one. It is the last of those prepared."""

    name: str
    like: ScenePlan | None = None

    def run(self, play: SentinelPlay) -> None:
        begin_preparing(play)
        name = clean_name(self.name)
        taken = [each.name for each in play.state.prepared.values()]
        if self.like:
            name = free_name(name, taken)
        elif meant := matches(fold(name).removeprefix("the "), taken):
            play.confirm(
                f"{meant[0]} is already prepared: /scene prepare lists it. This would begin another, {name}.",
                "Begin another",
            )
        store_plan(
            play, (self.like or ScenePlan(name=name)).model_copy(update={"name": name, "played": False})
        )
        play.title(f"{name} is {'copied' if self.like else 'begun'}")


class DeleteScene(Move):
    scene: int

    def run(self, play: SentinelPlay) -> None:
        begin_preparing(play)
        plan = plan_of(play.state, self.scene)
        if parts_of(plan) or plan.notes or plan.intro:
            play.confirm(f"Delete {plan.name}, with its foes, challenges and notes?", "Delete it")
        play.state.prepared = {key: each for key, each in play.state.prepared.items() if key != self.scene}
        _withdraw_offer(play)
        play.title(f"{plan.name} is deleted")
        play.aside("/undo brings it back.")
