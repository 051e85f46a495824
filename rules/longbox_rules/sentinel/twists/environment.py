"""An environment's twists: unlocked by the scene's zone, and each major one only once (p. 158)."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.on_sheet import twist_as_ability
from longbox_rules.sentinel.abilities.uses import ability_pool, begin, new_use
from longbox_rules.sentinel.dice.powers_and_qualities import best_pool
from longbox_rules.sentinel.effects.kinds import slots_of
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import VictimsDice
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.record import Twist
from longbox_rules.sentinel.model.sheet import ZONES, EnvironmentTwist, Severity
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState


def twists_within(state: SentinelState, channel: int, reach: int) -> list[EnvironmentTwist]:
    """Those not used up, as far as the zone at that place among the zones; worst first."""
    environment, scene = state.environment(channel), state.scenes.get(channel)
    twists = [
        twist
        for twist in (environment.sheet.twists if environment else ())
        if ZONES.index(twist.zone) <= reach and not (scene and twist.name in scene.twists_used)
    ]
    return sorted(twists, key=lambda twist: -ZONES.index(twist.zone))


def environment_twists(
    state: SentinelState, channel: int, severity: Severity | None
) -> list[EnvironmentTwist]:
    """Those that can be used now, worst first."""
    twists = twists_within(state, channel, ZONES.index(state.scene_zone(channel)))
    return [twist for twist in twists if severity in (None, twist.severity)]


def available_twist(play: SentinelPlay, environment: Character, name: str) -> EnvironmentTwist:
    twist = next(each for each in environment.sheet.twists if each.name == name)
    scene = play.state.scenes.get(play.channel)
    if scene and name in scene.twists_used:
        raise Refusal(f"{name} has been used, and a major twist comes once a scene. Choose another.")
    if ZONES.index(twist.zone) > ZONES.index(play.state.scene_zone(play.channel)):
        raise Refusal(f"{name} needs the {twist.zone.title()} zone. Choose another.")
    return twist


def use_up(play: SentinelPlay, twist: EnvironmentTwist) -> None:
    if (scene := play.state.scenes.get(play.channel)) and twist.severity == "major":
        scene.twists_used.append(twist.name)


def spring(play: SentinelPlay, twist: EnvironmentTwist, owed: Twist | None = None) -> None:
    """Set it going outside the environment's turn. If someone `owed` it, it falls on them where it can."""
    state, environment = play.state, play.state.environment(play.channel)
    assert environment, "its twists were on offer"
    use_up(play, twist)
    ability, body = twist_as_ability(twist), Ref(environment.id)
    moment, reading = state.moment(body, play.channel), reading_of(environment.sheet, ability)
    use = new_use(environment, body, moment, ability)
    play.fact("", lead=f"{twist.name}.")
    if owed is None:
        begin(play, use, ability_pool(state, body, play.channel, moment, reading, None, None))
        return
    victim = Ref(owed.character, owed.number)
    slots = slots_of(Scope.of(play, use), reading.effects)
    use.named = [victim] * any(
        slot.harms is not False and slot.takes_names and slot.most == 1 and slot.allows(victim)
        for slot in slots
    )
    # Twists that were written for one scene come with no dice of their own (p. 202).
    goes_by_the_victim = reading.find(VictimsDice) or (reading.rolls_pool and not environment.sheet.powers)
    if goes_by_the_victim and len(owed.dice) == 3:
        action = begin(play, use, [])
        action.dice, action.is_pool = [die.model_copy() for die in owed.dice], True
    elif goes_by_the_victim and (
        pool := best_pool(state, victim, play.channel, state.moment(victim, play.channel))
    ):
        begin(play, use, pool)
    else:
        begin(play, use, ability_pool(state, body, play.channel, moment, reading, None, None))
