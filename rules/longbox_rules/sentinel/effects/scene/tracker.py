"""Moving the scene tracker to a place, in this scene or the next."""

from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.sheet import Zone
from longbox_rules.sentinel.scenes.scene_tracker import advance_tracker


class SetTracker(Effect):
    zone: Zone | None = None  # None is the zone after its own
    halfway: bool = False
    next_scene: bool = False

    def play(self, scope: Scope) -> None:
        scene = scope.state.scenes.get(scope.channel)
        if self.next_scene and self.zone:
            scope.state.head_starts[scope.channel] = (self.zone, self.halfway)
            scope.play.fact(f"The next scene here starts {self._place()}.")
        elif scene and (tracker := scene.tracker):
            place = self.zone and tracker.start_of(self.zone, halfway=self.halfway)
            advance_tracker(
                scope.play, scene, tracker.boxes_until(None) if place is None else place - tracker.marked
            )

    def _place(self) -> str:
        where = "halfway through" if self.halfway else "at the start of"
        return f"{where} the {(self.zone or 'next').title()} zone"

    def words(self) -> str:
        return f"put {'the next scene’s' if self.next_scene else 'the'} tracker {self._place()}"
