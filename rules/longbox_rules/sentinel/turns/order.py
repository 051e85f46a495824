"""The elective turn order: who has acted, who may be handed the turn, and the rounds (pp. 23, 148, 164)."""

from collections.abc import Iterable
from dataclasses import dataclass

from longbox_rules.core.english import listed, possessive
from longbox_rules.core.names import find, fold
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import Character, Ref, TurnLimit
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import FREE_ORDER, SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.triggers import notice
from longbox_rules.sentinel.scenes import challenges
from longbox_rules.sentinel.turns.environment_turn import acting_in_environment_turn, start_environment_turn

TRACKER_NAME = "Scene tracker"
HAND_OFF = "hand-off"


def turn_takers(state: SentinelState, scene: Scene) -> dict[int, str]:
    """Everyone and everything that has a turn of its own, with its name. A hero who is Out keeps theirs."""
    if scene.kind != "action":
        return {}
    takers = {hero.id: hero.name for hero in state.heroes_in(scene.channel)}
    for each in state.others_in(scene.channel):
        is_fighter = each.sheet.kind in ("villain", "lieutenant", "minion")
        if is_fighter and not (each.threat or each.master or each.hidden or each.is_out):
            takers[each.id] = each.name
    for challenge in state.challenges_in(scene.channel):
        if challenges.takes_turns(state, challenge):
            takers[challenge.id] = challenge.name
    environment = state.environment(scene.channel)
    if scene.tracker or acting_in_environment_turn(state, scene):
        takers[scene.id] = environment.name if environment else TRACKER_NAME
    return takers


def acting_within(state: SentinelState, character: Character) -> list[Character]:
    """Everyone who acts in the same turn as this character."""
    scene = state.scenes.get(character.channel or 0)
    if scene is None:
        return [character]
    able = (
        each
        for each in state.cast(scene.channel)
        if not each.hidden and (each.kind == "hero" or not each.is_out)
    )
    return [each for each in able if turn_of(each, scene) == turn_of(character, scene)]


def still_to_act_within(state: SentinelState, scene: Scene) -> list[Character]:
    """Who has yet to act in the turn that is under way: its taker, or an environment and its threats."""
    if scene.turn != scene.id:
        return [each for each in state.cast(scene.channel) if each.id == scene.turn]
    own = acting_in_environment_turn(state, scene)
    return [each for each in own if each.id not in scene.threats_acted and not each.has_only_newcomers]


def yet_to_act(state: SentinelState, scene: Scene) -> dict[int, str]:
    done = {*scene.acted, *(each.id for each in state.others_in(scene.channel) if each.has_only_newcomers)}
    return {key: name for key, name in turn_takers(state, scene).items() if key not in done}


def legal_next(state: SentinelState, scene: Scene) -> dict[int, str]:
    """Whoever has yet to act; or, for a new round, anyone but the one who has just gone."""
    takers, waiting = turn_takers(state, scene), yet_to_act(state, scene)
    return waiting or {key: name for key, name in takers.items() if key != scene.turn} or takers


def longest_waiting(state: SentinelState, scene: Scene) -> int | None:
    return min(legal_next(state, scene), key=lambda key: scene.last_turns.get(key, 0), default=None)


def owner_of_turn(state: SentinelState, taker: int | None) -> int | None:
    character = state.characters.get(taker or 0)
    return character.owner if character else None


def turn_of(character: Character, scene: Scene) -> int:
    """The turn in which a character acts."""
    return (
        scene.id if character.threat or character.kind == "environment" else character.master or character.id
    )


def is_free(state: SentinelState) -> bool:
    return FREE_ORDER in state.switches


def has_run_out(scene: Scene) -> bool:
    return scene.tracker is not None and scene.tracker.run_out


def join_round(state: SentinelState, character: Character, *, ambush: bool = False) -> None:
    """A newcomer counts as having acted this round, unless it is an ambush (ruling 9)."""
    scene = state.scenes.get(character.channel or 0)
    if scene and scene.acted and not ambush and character.id not in scene.acted:
        scene.acted.append(character.id)
        scene.threats_acted.append(character.id)  # a threat, too, waits for the next turn (p. 157)


def join_group(state: SentinelState, group: Character, numbers: Iterable[int]) -> None:
    """Reinforcements wait for the next round, even if their group has yet to act (ruling 9)."""
    scene = state.scenes.get(group.channel or 0)
    if scene and scene.acted:
        group.newcomers += numbers


def start_turn(play: SentinelPlay, scene: Scene, taker: int) -> None:
    state = play.state
    finish_turn(play, scene)
    play.close_prompts(lambda prompt: is_hand_off(prompt, scene))
    if scene.acted and not yet_to_act(state, scene):
        start_round(play, scene)
    if not scene.last_turns:
        scene.unnoticed.append("scene start")
    if not scene.acted:
        scene.unnoticed.append("round start")
    name = turn_takers(state, scene)[taker]
    scene.turn, scene.turn_done, scene.members_acted, scene.threats_acted = taker, False, [], []
    scene.turns_before[taker] = scene.last_turns.get(taker, 0)
    if scene.stolen_hand_off and scene.stolen_hand_off[0] != taker:
        scene.stolen_hand_off = None
    scene.last_turns[taker], scene.played_by_gm = state.new_id(), False
    if taker not in scene.acted:
        scene.acted.append(taker)
    if taker in state.challenges:
        play.fact("", lead=f"Time passes for {name}.")
    elif not is_free(state) or taker == scene.id:
        play.fact("", lead=f"{possessive(name)} turn.")
    for character in state.cast(scene.channel):
        if turn_of(character, scene) == taker:
            begin_own_turn(state, character)
            notice(play, "turn start", character)
    if taker in state.challenges:
        challenges.take_turn(play, scene, state.challenges[taker])
        scene.turn_done = True
    elif taker in state.characters and state.characters[taker].skips_next_turn:
        state.characters[taker].skips_next_turn = False
        play.fact(f"{name} loses this turn.", taker)
        finish_turn(play, scene)
    elif taker == scene.id:
        start_environment_turn(play, scene)


def start_round(play: SentinelPlay, scene: Scene) -> None:
    scene.round += 1
    scene.acted = []
    play.fact("", lead=f"Round {scene.round}.")
    for each in play.state.others_in(scene.channel):
        each.newcomers = []
        if each.is_out:
            # It will have no next turn to end what it left behind.
            _expire(play.state, each.until_next_turn("end"))


def begin_own_turn(state: SentinelState, character: Character) -> None:
    character.turns += 1
    _expire(state, TurnLimit(character.id, character.turns, "start"))


def finish_turn(play: SentinelPlay, scene: Scene) -> None:
    if not scene.turn_done:
        scene.turn_done = True
        for character in play.state.cast(scene.channel):
            if turn_of(character, scene) == scene.turn:
                notice(play, "turn end", character)
                _expire(play.state, TurnLimit(character.id, character.turns, "end"))


def _expire(state: SentinelState, now: TurnLimit) -> None:
    def is_over(limit: TurnLimit | None) -> bool:
        if limit is None or limit.character != now.character:
            return False
        return (limit.turn, limit.edge == "end") <= (now.turn, now.edge == "end")

    state.defends = {key: each for key, each in state.defends.items() if not is_over(each.limit)}
    state.mods = {key: each for key, each in state.mods.items() if not is_over(each.limit)}
    state.alterations = {key: each for key, each in state.alterations.items() if not is_over(each.limit)}
    for rule in (rule for character in state.characters.values() for rule in character.lasting):
        rule.ending.expired |= is_over(rule.ending.limit)


def is_hand_off(prompt: Prompt, scene: Scene) -> bool:
    return prompt.topic == HAND_OFF and prompt.channel == scene.channel


def action_scene(play: SentinelPlay) -> Scene:
    scene = play.state.scenes.get(play.channel)
    if scene is None or scene.kind != "action":
        raise Refusal(
            "There is no action scene here, so there are no turns. The GM begins one with /scene start."
        )
    if has_run_out(scene):
        raise Refusal("The tracker has run out. The GM ends the scene, or moves it back with /scene advance.")
    return scene


def taker_named(play: SentinelPlay, scene: Scene, typed: str) -> int:
    """The GM may name anyone who takes turns; a player, only a legal choice."""
    takers, legal = turn_takers(play.state, scene), legal_next(play.state, scene)
    if scene.id in takers and fold(typed) in ("tracker", "scene tracker", "environment", "the environment"):
        taker = scene.id
    else:
        taker = find(typed, takers, "one in the turn order", takers.__getitem__)
    if taker not in legal and not play.is_gm:
        why = "can't go twice in a row" if taker == scene.turn else "has already acted this round"
        raise Refusal(f"{takers[taker]} {why}. Hand off to {listed(legal.values(), 'or')}.")
    return taker


@dataclass(frozen=True)
class Acting:
    """Where a roll stands in the order: from `open_turn` before the dice, for `close_turn` after."""

    character: Character
    scene: Scene | None = None
    in_turn: bool = False
    next: int | None = None


def open_turn(play: SentinelPlay, character: Character, typed_next: str | None) -> Acting:
    state, scene = play.state, play.state.scenes.get(play.channel)
    if scene and scene.kind == "action" and character.kind == "hero" and character.channel is None:
        character.channel = play.channel
        join_round(state, character, ambush=is_free(state))
    if (
        scene is None
        or has_run_out(scene)
        or (own := turn_of(character, scene)) not in turn_takers(state, scene)
    ):
        if character.kind == "extra" or character.channel in (None, play.channel):
            # With no order to go by, each action is a turn.
            begin_own_turn(state, character)
        return Acting(character)
    if own != scene.turn or (scene.turn_done and own not in scene.acted):
        opens_the_scene = not scene.acted and bool(typed_next)
        if not (opens_the_scene or (is_free(state) and own not in scene.acted)):
            if not scene.acted:
                begin_own_turn(state, character)
            return Acting(character, scene)
        start_turn(play, scene, own)
    return Acting(character, scene, True, taker_named(play, scene, typed_next) if typed_next else None)


def close_turn(play: SentinelPlay, acting: Acting, bodies: list[Ref]) -> None:
    scene, character = acting.scene, acting.character
    if scene is None:
        _expire(play.state, TurnLimit(character.id, character.turns, "end"))
        return
    if not acting.in_turn:
        if scene.acted:
            play.aside("Out of turn: the order does not move.")
        return
    scene.played_by_gm = play.state.is_gm(play.user) and play.user != character.owner
    if scene.turn_done and character.id == scene.turn:
        play.aside(f"Out of turn: {character.name} had already acted.")
    elif character.id == scene.turn and not acting.next and _has_another_action(play, scene, bodies[0]):
        play.aside(f"{character.name} can act again this turn. /turn next moves on.")
        return
    if character.id == scene.turn and character.rolls_one_die:
        scene.members_acted += [body.number for body in bodies]
    scene.threats_acted += [character.id] * (scene.turn == scene.id)
    rest = [body for body in character.bodies if body.number not in scene.members_acted + character.newcomers]
    if acting.next in turn_takers(play.state, scene) and not has_run_out(scene):
        start_turn(play, scene, acting.next or 0)
    elif character.id == scene.turn and character.rolls_one_die and rest:
        play.aside(f"{len(rest)} more of {character.name} can act. /turn next moves on.")
    elif character.id == scene.turn or not still_to_act_within(play.state, scene):
        finish_turn(play, scene)
    elif not scene.turn_done:
        play.aside(f"Still to act: {listed(each.name for each in still_to_act_within(play.state, scene))}.")


def _has_another_action(play: SentinelPlay, scene: Scene, body: Ref) -> bool:
    allowed = tally(play, "permission", Incident(("roll",), body)).actions_a_turn
    began = scene.last_turns.get(body.character, 0)
    own = (each for each in play.state.actions.values() if each.id > began and not each.is_reaction)
    return allowed > 1 and sum(any(step.actor == body for step in each.steps) for each in own) < allowed


def pass_on(play: SentinelPlay, scene: Scene) -> None:
    finish_turn(play, scene)
    taker = longest_waiting(play.state, scene)
    if taker is not None and not is_free(play.state) and not has_run_out(scene):
        start_turn(play, scene, taker)
