"""What a character could pick for a roll, as labels that the commands read back: `name · detail`."""

from collections.abc import Iterable, Iterator
from typing import Literal

from longbox_rules.core.names import DETAIL
from longbox_rules.sentinel.abilities.available import as_played, obstacle, reading_of, zones_ahead
from longbox_rules.sentinel.abilities.on_sheet import twist_as_ability
from longbox_rules.sentinel.actions.overcome import TRACKER, mod_goal_label
from longbox_rules.sentinel.characters.lookup import side_of
from longbox_rules.sentinel.dice.powers_and_qualities import Sort, traits
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.flow import Choose, May
from longbox_rules.sentinel.effects.turns.forms import ChangeForm
from longbox_rules.sentinel.heroes.forms_and_modes import BASE_FORM
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, Ability
from longbox_rules.sentinel.model.state import HOLD_THE_TRACKER, SentinelState
from longbox_rules.sentinel.scenes.challenges import is_locked
from longbox_rules.sentinel.twists.environment import environment_twists


def _traits(state: SentinelState, actor: Character, channel: int, sort: Sort) -> list[str]:
    dice = traits(actor, state.moment(Ref(actor.id), channel), sort)
    return [f"{name}{DETAIL}d{size}" for name, size in dice.items()]


def powers(state: SentinelState, actor: Character, channel: int) -> list[str]:
    return _traits(state, actor, channel, "powers")


def qualities(state: SentinelState, actor: Character, channel: int) -> list[str]:
    return _traits(state, actor, channel, "qualities")


def abilities(state: SentinelState, actor: Character, channel: int) -> list[str]:
    """Those that can be this turn's action; last, the ones that cost a twist to reach."""
    moment = state.moment(Ref(actor.id), channel)
    usable = [
        each
        for each in as_played(actor.sheet)
        if each.type == "A" and not obstacle(state, actor, channel, moment, each)
    ]
    usable.sort(key=lambda each: zones_ahead(actor, moment, each))
    if actor.kind == "environment":
        usable += map(twist_as_ability, environment_twists(state, channel, None))
    return [
        f"{each.name}{DETAIL}{'Costs a minor twist. ' * zones_ahead(actor, moment, each)}"
        f"{each.reading or each.text}"
        for each in usable
    ]


def answers(actor: Character, ability: Ability) -> list[str]:
    """What can be said in advance about whatever the ability's text leaves open."""
    reading = reading_of(actor.sheet, ability)
    labels: list[str] = []
    for effect in reading.every_effect:
        if isinstance(effect, Choose | May):
            labels += effect.ways()
        elif isinstance(effect, Act) and effect.action == "basic":
            labels += [action.title() for action in BASIC_ACTIONS]
        elif isinstance(effect, ChangeForm):
            labels += [BASE_FORM, *(form.name for form in actor.sheet.forms)]
    return list(dict.fromkeys(labels))


def principles(state: SentinelState, actor: Character, channel: int) -> list[str]:
    return [principle.name for principle in actor.sheet.principles]


def bonuses(state: SentinelState, actor: Character, channel: int) -> list[str]:
    return list(dict.fromkeys(each_bonus(state, actor, channel)))


def each_bonus(state: SentinelState, actor: Character, channel: int) -> list[str]:
    """Those that wait to be named, equal ones too; then those that apply by themselves, to be declined."""
    held = [mod for mod in state.mods_in(channel) if mod.holder.character == actor.id and mod.value > 0]
    automatic = [mod for mod in held if mod.uses is None or len(actor.bodies) > 1]
    named = [mod.label + f"{DETAIL}exclusive" * mod.exclusive for mod in held if mod.uses is not None]
    return named + list(dict.fromkeys(f"no {mod.label}{DETAIL}leave it out" for mod in automatic))


def targets(
    state: SentinelState, actor: Character | None, channel: int, first: Literal["foes", "friends"]
) -> list[str]:
    """Characters, the likelier side first; then whole sides; then single members of groups."""
    on_heroes_side = actor is None or actor.owner is not None or side_of(actor) != "foe"

    def is_likely(character: Character) -> bool:
        return ((side_of(character) != "foe") == on_heroes_side) == (first == "friends")

    cast = [each for each in state.cast(channel) if each.bodies and each.kind != "environment"]
    cast = sorted(
        (each for each in cast if each.kind != "hero" or each.owner), key=lambda each: not is_likely(each)
    )
    groups = [each for each in cast if len(each.bodies) > 1]
    return [
        *(f"{each.name}{_detail(each)}" for each in cast),
        *(f"all {group.name}" for group in groups),
        "all foes",
        "all heroes",
        "everyone",
        *(
            f"{state.label(body)}{DETAIL}d{group.dice[body.number]}"
            for group in groups
            for body in group.bodies
        ),
    ]


def _detail(character: Character) -> str:
    if character.rolls_one_die:
        die = character.dice[character.bodies[0].number]
        return DETAIL + (f"one d{die} of {len(character.bodies)}" if len(character.bodies) > 1 else f"d{die}")
    return "" if character.health is None else f"{DETAIL}Health {character.health}"


def challenges(among: Iterable[Challenge]) -> Iterator[str]:
    for challenge in among:
        for way, needed in challenge.solutions.items():
            name = f"{challenge.name}: {way}" if way else challenge.name
            yield f"{name}{DETAIL}{challenge.successes.get(way, 0)}/{needed}"


def goals(state: SentinelState, actor: Character | None, channel: int) -> list[str]:
    """What an Overcome can be aimed at."""
    open_now = (each for each in state.challenges_in(channel) if each.is_open and not is_locked(state, each))
    mods = [mod for mod in state.mods_in(channel) if mod.origin != "hero points"]
    mods.sort(key=lambda mod: (actor is None or mod.holder.character != actor.id, mod.value > 0))
    moves_tracker = HOLD_THE_TRACKER in state.switches or (actor is not None and actor.kind == "villain")
    labels = [
        *challenges(open_now),
        *(mod_goal_label(state, mod) for mod in mods),
        *[TRACKER] * moves_tracker,
    ]
    return list(dict.fromkeys(labels))
