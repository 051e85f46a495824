"""Moving the scene tracker."""

from longbox_rules.sentinel.scene import Scene
from longbox_rules.sentinel.state import LAST_ROUND, SentinelPlay


def advance_tracker(play: SentinelPlay, scene: Scene, boxes: int) -> None:
    tracker = scene.tracker
    if tracker is None:
        return
    zone = tracker.zone
    tracker.advance(boxes, last_box_ends_it=LAST_ROUND not in play.state.switches)
    play.fact(tracker.summary())
    if tracker.run_out:
        play.fact("The scene is over.", lead="The tracker has run out!", tone="bad")
        for device in play.state.challenges_in(scene.channel):
            if device.plan.doomsday and device.is_open:
                play.fact(device.plan.consequence, device.id, lead=f"{device.name} goes off!")
    elif tracker.zone != zone:
        play.fact("", lead=f"The scene is now {tracker.zone.title()}.")
