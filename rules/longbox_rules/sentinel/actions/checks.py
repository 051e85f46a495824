"""What is checked before a basic action is rolled: who may act, and whether it can do anything."""

from collections.abc import Sequence

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.lookup import side_of
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.record import Goal, StepKind
from longbox_rules.sentinel.model.state import SentinelPlay

ROLL_ANYWAY = "Roll anyway"


def require_a_part(
    play: SentinelPlay, actor: Character, at: Sequence[Ref], goal: Goal | None, *, has_costs: bool = False
) -> None:
    """With a GM seated, someone with no hero can roll dice, but can't change the scene or anyone in it."""
    state = play.state
    if actor.kind != "extra" or play.has_gm_rights or state.persona_of(play.user, play.channel):
        return
    is_running = play.channel in state.scenes
    reached = [*at, *([goal.mod.holder] if goal and goal.mod else [])]
    others = [state.characters[body.character] for body in reached if body.character != actor.id]
    if (
        any(is_running or each.kind != "extra" for each in others)
        or (goal and (goal.challenge is not None or goal.tracker))
        or (has_costs and (is_running or state.team))
    ):
        raise Refusal(
            "Only the players and the GM can act on this game. Join with /hero create; a name is enough. "
            "/roll pool and /roll die roll dice that touch nothing."
        )


def is_made_risky(play: SentinelPlay, actor: Character, kind: StepKind, count: int, *, risky: bool) -> bool:
    """A basic action has one target, and a hero's risky action can have a second (p. 19)."""
    if count < 2:
        return False
    rule = f"A basic {kind.title()} has one target"
    if actor.kind != "hero":
        raise Refusal(f"{rule}, and that is {count}. Pick one, or use an ability that reaches more.")
    if count > 2:
        raise Refusal(f"{rule}, or two as a risky action, and that is {count}. More take an ability.")
    if not risky:
        play.confirm(f"{rule}. A second makes it a risky action, which costs a minor twist.", "Take the risk")
    return True


def check_targets(
    play: SentinelPlay, actor: Character, kind: StepKind, at: Sequence[Ref], *, takes_the_turn: bool
) -> None:
    state = play.state
    aimed_at = [state.characters[body.character] for body in at]
    if at and all(each.is_out for each in aimed_at):
        if kind == "attack":
            raise Refusal(f"{state.label(at[0])} is already Out. Choose another target.")
        if kind == "defend" or (kind != "recover" and all(each.kind != "hero" for each in aimed_at)):
            play.confirm(f"{state.label(at[0])} is Out, so a {kind.title()} would do nothing.", ROLL_ANYWAY)
    elif kind == "attack" and at and all(each.kind == "environment" for each in aimed_at):
        play.confirm(f"{state.label(at[0])} is an environment, which takes no damage.", ROLL_ANYWAY)
    elif not at and kind in ("attack", "hinder") and takes_the_turn and _has_opponents(play, actor):
        play.confirm(f"That {kind.title()} has no target, so it would spend the turn on nobody.", ROLL_ANYWAY)


def _has_opponents(play: SentinelPlay, actor: Character) -> bool:
    present = play.state.heroes_in(play.channel) + play.state.others_in(play.channel)
    return any(
        (side_of(each) == "foe") != (side_of(actor) == "foe")
        for each in present
        if not (each.hidden or each.is_out or each.kind in ("environment", "extra"))
    )
