"""The commands that hand off, end and skip a turn (p. 23)."""

from longbox_rules.core.english import possessive
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.turns.order import (
    action_scene,
    begin_own_turn,
    finish_turn,
    is_free,
    is_hand_off,
    owner_of_turn,
    pass_on,
    start_turn,
    taker_named,
    turn_takers,
    yet_to_act,
)


class HandOff(Move):
    """A hand-off button."""

    to: int

    def run(self, play: SentinelPlay) -> None:
        scene = action_scene(play)
        if self.to not in turn_takers(play.state, scene):
            raise Refusal(play.state.closed_prompt_text())
        start_turn(play, scene, self.to)


class EndTurn(Move):
    """Hand the turn on, with or without having acted."""

    to: str | None = None
    say: str | None = None
    taker: int | None = None  # whose turn is meant, in a free order

    def run(self, play: SentinelPlay) -> None:
        state, scene = play.state, action_scene(play)
        waiting = yet_to_act(state, scene)
        own = [
            key
            for key in waiting
            if (key == self.taker if self.taker else owner_of_turn(state, key) == play.user)
        ]
        if is_free(state) and own and (scene.turn_done or self.taker or not play.is_gm):
            start_turn(play, scene, own[0])
        name = turn_takers(state, scene).get(scene.turn or 0, "the scene")
        if not play.controls(owner_of_turn(state, scene.turn)):
            whose = f"It is {possessive(name)} turn" if scene.turn else "Nobody has the turn yet"
            raise Refusal(f"{whose}, and only its player or the GM can hand it on.")
        speaker = state.characters.get(scene.turn or 0)
        play.narrate(self.say, *((name, speaker.sheet.portrait) if speaker else ()))
        taker = taker_named(play, scene, self.to) if self.to else None
        if taker is None and scene.turn_done:
            play.close_prompts(lambda prompt: is_hand_off(prompt, scene))
        play.title(f"{possessive(name)} turn ends" if scene.turn else "The first turn")
        if taker is None:
            finish_turn(play, scene)
        else:
            start_turn(play, scene, taker)


class SkipTurn(Move):
    """The GM moves on from someone who isn't there. The turn goes to whoever has waited longest."""

    taker: int | None = None
    name: str | None = None

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("skip a turn")
        state, scene = play.state, action_scene(play)
        takers = turn_takers(state, scene)
        taker = taker_named(play, scene, self.name) if self.name else self.taker or scene.turn
        is_up = taker == scene.turn and not (scene.turn_done and is_free(state))
        if taker is None or taker not in takers or not (is_up or taker in yet_to_act(state, scene)):
            raise Refusal("That turn has passed, so there is nothing to skip. /scene show says who is up.")
        play.title(f"{possessive(takers[taker])} turn is skipped", taker)
        if is_up:
            pass_on(play, scene)
        else:
            scene.acted.append(taker)
            if taker in state.characters:
                begin_own_turn(state, state.characters[taker])
