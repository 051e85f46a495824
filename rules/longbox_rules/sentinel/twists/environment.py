"""An environment's twists: unlocked by the scene's zone, and each major one only once (p. 158)."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.listed import twist_as_ability
from longbox_rules.sentinel.abilities.uses import ability_pool, begin, new_use
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.sheet import ZONES, EnvironmentTwist, Severity
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState


def environment_twists(
    state: SentinelState, channel: int, severity: Severity | None
) -> list[EnvironmentTwist]:
    """Those that can be used now, worst first."""
    environment, scene = state.environment(channel), state.scenes.get(channel)
    reach = ZONES.index(state.scene_zone(channel))
    twists = [
        twist
        for twist in (environment.sheet.twists if environment else ())
        if severity in (None, twist.severity) and ZONES.index(twist.zone) <= reach
        if not (scene and twist.name in scene.twists_used)
    ]
    return sorted(twists, key=lambda twist: -ZONES.index(twist.zone))


def claim_twist(play: SentinelPlay, environment: Character, name: str) -> EnvironmentTwist:
    twist = next(each for each in environment.sheet.twists if each.name == name)
    scene = play.state.scenes.get(play.channel)
    if scene and name in scene.twists_used:
        raise Refusal(f"{name} has been used, and a major twist comes once a scene. Choose another.")
    if ZONES.index(twist.zone) > ZONES.index(play.state.scene_zone(play.channel)):
        raise Refusal(f"{name} needs the {twist.zone.title()} zone. Choose another.")
    if scene and twist.severity == "major":
        scene.twists_used.append(name)
    return twist


def spring_on(play: SentinelPlay, victim: Ref, name: str) -> None:
    """Someone takes one of the environment's twists as their own. It falls on them, where its text allows."""
    state, environment = play.state, play.state.environment(play.channel)
    assert environment, "its twists were on offer"
    ability, body = twist_as_ability(claim_twist(play, environment, name)), Ref(environment.id)
    moment, reading = state.moment(body, play.channel), reading_of(environment.sheet, ability)
    use = new_use(environment, body, moment, ability)
    use.named = [victim] * any(act.harms for act in reading.acts)
    play.fact("", lead=f"{name}.")
    begin(play, use, ability_pool(state, body, play.channel, moment, reading, None, None))
