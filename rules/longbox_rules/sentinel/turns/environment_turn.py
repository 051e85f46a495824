"""The environment's turn: the tracker advances, then its threats act and it plays a twist (pp. 157-158)."""

from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.scenes.scene_tracker import advance_tracker


def start_environment_turn(play: SentinelPlay, scene: Scene) -> None:
    """With no environment and no threats, the tracker's move is all of it."""
    if scene.tracker_held:
        scene.tracker_held = False
        play.fact("The heroes have held the tracker back this once.")
    else:
        advance_tracker(play, scene, 1)
    scene.turn_done = not acting_in_environment_turn(play.state, scene)


def acting_in_environment_turn(state: SentinelState, scene: Scene) -> list[Character]:
    """The environment itself, which plays a twist, and its threats."""
    others = state.others_in(scene.channel)
    threats = [each for each in others if each.threat and not (each.is_out or each.hidden)]
    return [*filter(None, [state.environment(scene.channel)]), *threats]
