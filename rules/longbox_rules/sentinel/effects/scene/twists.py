"""An ability that sets off one of the environment's twists."""

from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.sheet import ZONES
from longbox_rules.sentinel.twists.environment import spring, twists_within


class SpringTwist(Effect):
    zones_ahead: int = 0

    def play(self, scope: Scope) -> None:
        zone = ZONES.index(scope.state.scene_zone(scope.channel))
        twists = twists_within(scope.state, scope.channel, zone + self.zones_ahead)
        if ways := {each.name: each for each in twists}:
            spring(scope.play, scope.decide("twist", "Which twist?", ways))
        else:
            scope.play.fact("The scene has no environment twist to set off.")

    def words(self) -> str:
        return "set off one of the environment's twists" + ", up to one zone early" * self.zones_ahead
