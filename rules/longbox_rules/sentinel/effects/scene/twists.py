"""An ability that sets off one of the environment's twists."""

from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.sheet import ZONES, Severity, Zone
from longbox_rules.sentinel.twists.environment import spring, twists_within


class SpringTwist(Effect):
    zones_ahead: int = 0
    zones: tuple[Zone, ...] = ()  # whatever the scene's own
    severity: Severity | None = None

    def play(self, scope: Scope) -> None:
        zone = ZONES.index(scope.state.scene_zone(scope.channel))
        twists = (
            each
            for each in twists_within(
                scope.state, scope.channel, len(ZONES) if self.zones else zone + self.zones_ahead
            )
            if each.zone in (self.zones or ZONES) and self.severity in (None, each.severity)
            if each.name != scope.ability.name
        )
        if ways := {each.name: each for each in twists}:
            spring(scope.play, scope.decide("twist", "Which twist?", ways))
        else:
            scope.play.fact("The scene has no environment twist to set off.")

    def words(self) -> str:
        sort = " ".join([" or ".join(map(str.title, self.zones)), self.severity or "", "twists"]).split()
        return (
            f"set off one of the environment's {' '.join(sort)}" + ", up to one zone early" * self.zones_ahead
        )
