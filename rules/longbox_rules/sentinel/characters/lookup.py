"""Finding a character by a typed name, or the one that a user plays."""

from collections.abc import Sequence

from longbox_rules.core.english import listed
from longbox_rules.core.names import (
    find,
    fold,
    matches,
)
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState

MOST_IN_A_CHANNEL = 100  # names, of which each may be a whole group
NO_HERO = "You have no hero in this campaign. Make one with /hero build, or from a name with /hero create."


def known(play: SentinelPlay) -> list[Character]:
    """Everyone whom the sender can name here."""
    return [each for each in play.state.cast(play.channel) if not each.hidden or play.is_gm]


def character_named(play: SentinelPlay, typed: str) -> Character:
    return find(typed, _candidates(play, typed), "character", lambda each: each.name)


def _candidates(play: SentinelPlay, typed: str) -> list[Character]:
    """Part of a name means its bearer, and not the group that is named after them: `Baron's minions`."""
    cast = known(play)
    owners = tuple(fold(f"{each.name}'s ") for each in matches(typed, cast, lambda each: each.name))
    return [each for each in cast if not fold(each.name).startswith(owners)]


def hero_of(state: SentinelState, user: int, channel: int) -> Character | None:
    """The hero that this user most likely means: first one whose turn it is, last one in another scene."""
    scene = state.scenes.get(channel)
    up = scene.turn if scene and not scene.turn_done else None
    return max(
        (
            hero
            for hero in state.team
            if hero.owner == user or (hero.id == up and state.stand_ins.get(hero.owner or 0) == user)
        ),
        key=lambda hero: (hero.id == up, hero.channel == channel, hero.id == state.favourites.get(user)),
        default=None,
    )


def own_hero(play: SentinelPlay, typed: str | None = None) -> Character:
    """The sender's hero, or a named one that they control."""
    if typed:
        hero = find(typed, play.state.heroes, "hero", lambda each: each.name)
        play.require_control(hero.owner, hero.name)
        return hero
    if found := hero_of(play.state, play.user, play.channel):
        return found
    raise Refusal(NO_HERO)


def default_actor(state: SentinelState, user: int, channel: int) -> Character | None:
    """Who rolls when nobody is named: a GM's foe whose turn it is, or else the user's own."""
    if (scene := state.scenes.get(channel)) and state.is_gm(user):
        up = (
            _next_of_environment(state, scene)
            if scene.turn == scene.id
            else state.characters.get(scene.turn or 0)
        )
        if up and up.owner is None and not up.is_out:
            return up
    own = (each for each in state.others_in(channel) if each.kind == "extra" and each.owner == user)
    return hero_of(state, user, channel) or next(own, None)


def _next_of_environment(state: SentinelState, scene: Scene) -> Character | None:
    """The environment acts first in its turn, and then each of its threats."""
    threats = (
        each
        for each in state.others_in(scene.channel)
        if each.threat and not (each.is_out or each.hidden or each.has_only_newcomers)
    )
    own = [*filter(None, [state.environment(scene.channel)]), *threats]
    return next((each for each in own if each.id not in scene.threats_acted), own[-1] if own else None)


def _new_extra(play: SentinelPlay, name: str) -> Character:
    extra = Character(id=play.state.new_id(), sheet=Sheet(kind="extra", name=name), channel=play.channel)
    play.state.characters[extra.id] = extra
    return extra


def require_room(play: SentinelPlay) -> None:
    if len(play.state.others_in(play.channel)) >= MOST_IN_A_CHANNEL:
        raise Refusal(
            f"A channel can track {MOST_IN_A_CHANNEL} names. Make room with /foe remove or /scene end."
        )


def side_of(character: Character) -> str:
    return "hero" if character.kind == "hero" else "ally" if character.ally else "foe"


def names_of(state: SentinelState, bodies: Sequence[Ref], most: int = 4) -> str:
    """`Bots x3 and Tidewright`, for a public title."""
    by_character: dict[int, list[Ref]] = {}
    for body in dict.fromkeys(bodies):
        if not state.is_hidden(body.character):
            by_character.setdefault(body.character, []).append(body)
    names = (
        state.label(group[0]) if len(group) == 1 else f"{state.label(Ref(key))} x{len(group)}"
        for key, group in by_character.items()
    )
    return listed(names, most=most)
