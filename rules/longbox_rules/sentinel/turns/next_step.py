"""What follows by itself after every command, so that a running scene always has a way forward."""

from collections.abc import Callable
from functools import partial

from longbox_rules.core.english import possessive
from longbox_rules.core.prompts import Prompt, Wait
from longbox_rules.sentinel.abilities.removal import offer_removals
from longbox_rules.sentinel.abilities.standing_sizes import keep_sizes
from longbox_rules.sentinel.corrections.left_to_gm import flag_changed_premises
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.offers import play_abilities_and_reactions
from longbox_rules.sentinel.scenes.start_and_end import RUN_OUT, EndScene
from longbox_rules.sentinel.turns.commands import HandOff, SkipTurn
from longbox_rules.sentinel.turns.gm_side import side_step
from longbox_rules.sentinel.turns.order import (
    HAND_OFF,
    finish_turn,
    has_run_out,
    is_free,
    is_hand_off,
    legal_next,
    longest_waiting,
    owner_of_turn,
    start_round,
    start_turn,
    turn_takers,
    yet_to_act,
)
from longbox_rules.sentinel.turns.queued import DefendAndPass, is_up, play_queued
from longbox_rules.sentinel.twists.delayed import begin_what_is_due


def advance_scenes(play: SentinelPlay) -> None:
    """A card goes to one channel, so a scene elsewhere is left for `scenes_held_up` to report."""
    home, audience = play.channel, play.audience
    play.audience = "all"
    for channel in list(play.state.scenes):
        play.channel = channel
        # Bounded, because a villain's lost turn or a lone timer could otherwise pass the turn round for ever.
        for _ in range(100):
            play_abilities_and_reactions(play)
            keep_sizes(play)
            offer_removals(play)
            scene = play.state.scenes[channel]
            if channel == home and begin_what_is_due(play, scene):
                continue
            if scene.turn not in turn_takers(play.state, scene) or has_run_out(scene):
                finish_turn(play, scene)
            if channel != home or not (step := _next_step(play.state, scene)):
                break
            step(play)
        _ask_who_is_next(play, play.state.scenes[channel])
    play_abilities_and_reactions(play)
    play.channel = home
    if home not in play.state.scenes:
        keep_sizes(play)
    flag_changed_premises(play)
    play.audience = audience


def scenes_held_up(state: SentinelState) -> list[int]:
    """The channels whose scene would move on by itself, after an action in another channel."""
    return [channel for channel, scene in state.scenes.items() if _next_step(state, scene)]


def _next_step(state: SentinelState, scene: Scene) -> Callable[[SentinelPlay], None] | None:
    """The next thing that needs nobody's choice."""
    if scene.channel in state.x_carded or has_run_out(scene):
        return None
    if not any(key in state.characters for key in turn_takers(state, scene)):
        return None
    for hero in state.heroes_in(scene.channel):
        if hero.queued and is_up(state, scene, hero):
            return partial(play_queued, scene=scene, hero=hero)
    if step := side_step(state, scene):
        return step
    if not scene.turn_done or not scene.acted:
        return None
    if is_free(state):
        waiting = list(yet_to_act(state, scene))
        if any(key in state.characters for key in waiting):
            return None
        return (
            partial(start_turn, scene=scene, taker=waiting[0])
            if waiting
            else partial(start_round, scene=scene)
        )
    only, *others = legal_next(state, scene)
    return None if others else partial(start_turn, scene=scene, taker=only)


def _ask_who_is_next(play: SentinelPlay, scene: Scene) -> None:
    state = play.state
    _ask_to_end(play, scene)
    legal = legal_next(state, scene) if scene.turn_done and not (is_free(state) or has_run_out(scene)) else {}
    takers = turn_takers(state, scene)
    if not any(key in state.characters for key in takers):
        legal = {}
    options = [HandOff(to=key).option(name) for key, name in legal.items()]
    owner = owner_of_turn(state, scene.turn) if scene.turn in takers and not scene.played_by_gm else None
    if scene.stolen_hand_off and scene.stolen_hand_off[0] == scene.turn:
        owner = owner_of_turn(state, scene.stolen_hand_off[1])

    def is_current(prompt: Prompt) -> bool:
        return is_hand_off(prompt, scene) and (prompt.options, prompt.owner) == (options, owner)

    play.close_prompts(lambda prompt: is_hand_off(prompt, scene) and not is_current(prompt))
    if options and not any(map(is_current, state.prompts.values())):
        patient = longest_waiting(state, scene) or 0
        new_round = " It starts a new round." * (not yet_to_act(state, scene))
        play.ask(
            HAND_OFF,
            f"Who goes next?{new_round}" if scene.acted else "Who goes first?",
            owner,
            options,
            default=HandOff(to=patient).option(legal[patient]),
            hurried=bool(scene.acted),
        )


def _ask_to_end(play: SentinelPlay, scene: Scene) -> None:
    def is_it(prompt: Prompt) -> bool:
        return prompt.topic == RUN_OUT and prompt.channel == scene.channel

    if not has_run_out(scene):
        play.close_prompts(is_it)
    elif not any(map(is_it, play.state.prompts.values())):
        play.ask(RUN_OUT, "Say how it ends, then end the scene.", None, [EndScene().option("End the scene")])


def turn_waits(state: SentinelState, scene: Scene) -> list[Wait]:
    """Whose turn it is. In a free order, that is every hero who has yet to act, and the first such foe."""
    takers, up = turn_takers(state, scene), []
    if not scene.turn_done and scene.turn in takers:
        up = [scene.turn or 0]
    if is_free(state) and not has_run_out(scene):
        waiting = [key for key in yet_to_act(state, scene) if key in state.characters]
        up += [key for key in waiting if owner_of_turn(state, key) is not None]
        if all(owner_of_turn(state, key) is not None for key in up):
            up += [key for key in waiting if owner_of_turn(state, key) is None][:1]
    queued = [hero.id for hero in state.heroes_in(scene.channel) if hero.queued]
    return [_turn_wait(state, scene, key, takers[key]) for key in up if key not in queued]


def _turn_wait(state: SentinelState, scene: Scene, taker: int, name: str) -> Wait:
    character = state.characters.get(taker)
    is_hero = character is not None and character.kind == "hero"
    occasion = f"{scene.id}.{scene.round}" if is_free(state) else scene.last_turns[taker]
    return Wait(
        key=f"turn:{occasion}:{taker}",
        channel=scene.channel,
        owner=owner_of_turn(state, taker),
        text=f"{possessive(name)} turn",
        urgency="turn",
        character=taker,
        default=DefendAndPass(hero=taker).option("Defend and pass") if is_hero else None,
        skip=SkipTurn(taker=taker).order(),
    )


def tidy(play: SentinelPlay) -> None:
    """Drop this channel's records of actions that nothing can correct any more."""
    state = play.state
    subjects = {prompt.subject for prompt in state.prompts.values()}
    state.openings = {key: each for key, each in state.openings.items() if key in subjects}
    here = [action for action in state.actions.values() if action.channel == play.channel]
    latest = {action.actor: action.id for action in here if action.dice and action.actor in state.characters}
    keep = {*subjects, *latest.values(), *(each.hit.action for each in state.openings.values() if each.hit)}
    keep |= {each.use.hit.action for each in here if each.id in keep and each.use and each.use.hit}
    keep |= {each.id for each in here if each.use and each.use.hit and each.use.hit.action in subjects}
    # The latest to reach each target, by which a late correction knows that play has overtaken it.
    keep |= {*{key: action.id for action in here for key in action.reached}.values()}
    for action in here:
        if action.id not in keep:
            del state.actions[action.id]
