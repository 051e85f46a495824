"""Moving the scene tracker."""

from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import LAST_ROUND, SentinelPlay


def advance_tracker(play: SentinelPlay, scene: Scene, boxes: int) -> None:
    tracker = scene.tracker
    if tracker is None:
        return
    zone, had_run_out = tracker.zone, tracker.run_out
    tracker.advance(boxes, last_box_ends_it=LAST_ROUND not in play.state.switches)
    play.fact(tracker.summary())
    if tracker.run_out:
        play.fact("The scene is over.", lead="The tracker has run out!", tone="bad")
        if not had_run_out:
            tell_consequences(play, scene)
    elif tracker.zone != zone:
        play.fact("", lead=f"The scene is now {tracker.zone.title()}.")
        scene.unnoticed.append("scene zone change")
    if boxes > 0 and not tracker.run_out:
        scene.unnoticed.append("tracker advance")


def tell_consequences(play: SentinelPlay, scene: Scene) -> None:
    """Those that fall due when the scene's time is up."""
    for each in play.state.challenges_in(scene.channel):
        if each.is_open and each.is_due(out_of_time=True) and (each.plan.doomsday or each.plan.consequence):
            lead = f"{each.name} goes off!" if each.plan.doomsday else f"Too late for {each.name}!"
            play.fact(each.plan.consequence, each.id, lead=lead)
