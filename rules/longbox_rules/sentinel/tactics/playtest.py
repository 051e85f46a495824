"""Playing a prepared scene to its end by the policy, to learn how it is likely to go."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from longbox_rules.core.dice import Dice
from longbox_rules.core.english import listed
from longbox_rules.core.model import Model
from longbox_rules.core.play import NOBODY, Answer, Command, Play, Sender, apply, apply_to_copy
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.effects.flow import DECLINE
from longbox_rules.sentinel.foes.reserves import RevealFoe
from longbox_rules.sentinel.game import Sentinel
from longbox_rules.sentinel.heroes.roster import add_hero
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet
from longbox_rules.sentinel.model.state import FREE_ORDER, SentinelState
from longbox_rules.sentinel.reactions.hit_the_deck import HIT_THE_DECK
from longbox_rules.sentinel.reactions.openings import REACTION
from longbox_rules.sentinel.scenes.start_and_end import RUN_OUT, StartScene
from longbox_rules.sentinel.tactics.policy import Policy, fighters, ready_challenges
from longbox_rules.sentinel.turns.commands import EndTurn, HandOff
from longbox_rules.sentinel.turns.order import (
    HAND_OFF,
    acting_within,
    has_run_out,
    longest_waiting,
    owner_of_turn,
    still_to_act_within,
)
from longbox_rules.sentinel.twists.owed import TWIST

CHANNEL, GM = 1, 1
MOST_ROUNDS = 20
MOST_ANSWERS = 200  # after one action; reactions could set each other off without end

_SENDER = Sender(NOBODY, "", CHANNEL)

Ending = Literal["won", "all Out", "tracker", "timer", "too long"]


class Fight(Model):
    """How one playing of a scene went."""

    ending: Ending
    rounds: int
    heroes_out: int
    posts: int  # a hero's turn is one, and so is a run of turns on the GM's side


def can_be_played(hero: Sheet) -> bool:
    return bool(hero.status and hero.health)


def staged(
    plan: ScenePlan, party: Sequence[Sheet], dice: Dice, switches: Sequence[str] = ()
) -> SentinelState:
    """A campaign in which the scene has just started, for heroes at full Health."""
    if lacking := [each.name for each in party if not can_be_played(each)]:
        raise Refusal(f"A playtest needs Health and status dice for {listed(lacking)}. Fill those in first.")
    if not party:
        raise Refusal("A playtest needs heroes, and there are none yet. Players make one with /hero build.")
    state = Sentinel(gms=[GM], switches=[each for each in switches if each != FREE_ORDER])
    play: Play[SentinelState] = Play(state, _SENDER, dice)
    for player, sheet in enumerate(party, GM + 1):
        add_hero(play, sheet, player)
    state.prepared = {state.new_id(): plan}
    started = apply(state, StartScene(name=plan.name), _SENDER, dice).state
    assert isinstance(started, SentinelState)
    if not (started.challenges or started.others_in(CHANNEL)):
        raise Refusal(f"{plan.name} has no foes or challenges yet, so there is nothing to playtest.")
    return started


def play_fight(start: SentinelState, dice: Dice) -> Fight:
    return _Fight(start.duplicate(), dice).play()


class _Fight:
    def __init__(self, state: SentinelState, dice: Dice) -> None:
        self._state, self._dice = state, dice
        self._posts, self._last_id_at_the_start = 0, state.last_id
        self._last_poster: int | None = NOBODY

    @property
    def _scene(self) -> Scene:
        return self._state.scenes[CHANNEL]

    def play(self) -> Fight:
        while True:
            self._answer_prompts()
            self._bring_on_the_hidden()
            if ending := self._ending():
                break
            if self._scene.turn_done:
                self._hand_off()
            else:
                self._take_the_turn()
        return Fight(
            ending=ending,
            rounds=min(self._scene.round, MOST_ROUNDS),
            heroes_out=sum(hero.is_out for hero in self._state.team),
            posts=self._posts,
        )

    def _try(self, command: Command) -> bool:
        """The state is not copied first, since the rules refuse before they roll."""
        with suppress(Refusal):
            played = apply_to_copy(self._state, command, _SENDER, self._dice).state
            assert isinstance(played, SentinelState)
            self._state = played
            return True
        return False

    def _is_cleared(self) -> bool:
        """An environment's threats keep coming, so they need not all be beaten."""
        foes = [each for each in fighters(self._state, CHANNEL, foes=True) if not each.threat]
        return not foes and not ready_challenges(self._state, CHANNEL)

    def _missed_a_timer(self) -> bool:
        """Of the challenges that the scene began with. Those that twists bring are passing troubles."""
        own = (each for key, each in self._state.challenges.items() if key <= self._last_id_at_the_start)
        return any(each.triggered and each.solved_by is None for each in own)

    def _ending(self) -> Ending | None:
        if all(hero.is_out for hero in self._state.team):
            return "all Out"
        if self._is_cleared():
            return "timer" if self._missed_a_timer() else "won"
        if has_run_out(self._scene):
            return "tracker"
        return "too long" if self._scene.round > MOST_ROUNDS else None

    def _bring_on_the_hidden(self) -> None:
        """Those that no challenge reveals come when the scene leaves Green, or when nothing else is left."""
        state = self._state
        awaited = {key for each in state.challenges.values() for key in each.foes_after}
        if state.scene_zone(CHANNEL) != "green" or self._is_cleared():
            for foe in state.others_in(CHANNEL):
                foe.hidden &= foe.id in awaited or not foe.bodies
                if foe.reserve:
                    self._try(RevealFoe(name=foe.name))

    def _hand_off(self) -> None:
        if not self._try(HandOff(to=longest_waiting(self._state, self._scene) or 0)):
            self._scene.round = MOST_ROUNDS + 1  # play can't go on

    def _take_the_turn(self) -> None:
        state, scene = self._state, self._scene
        turn, owner = scene.last_turns[scene.turn or 0], owner_of_turn(state, scene.turn)
        self._posts += owner is not None or self._last_poster is not None
        self._last_poster = owner
        actors = still_to_act_within(state, scene)
        if actors and actors[0].kind == "hero":
            actors = sorted(acting_within(state, actors[0]), key=lambda each: each.kind == "hero")
        for actor in actors:
            self._act(actor)
            self._answer_prompts()
        if not self._scene.turn_done and self._scene.last_turns[self._scene.turn or 0] == turn:
            self._try(EndTurn())

    def _act(self, character: Character) -> None:
        actor = self._state.characters.get(character.id)
        if actor and (actor.kind == "hero" or not actor.is_out):
            any(map(self._try, Policy(self._state, actor, CHANNEL).moves()))

    def _answer_prompts(self) -> None:
        for _ in range(MOST_ANSWERS):
            prompts = (each for each in self._state.prompts.values() if each.topic not in (HAND_OFF, RUN_OUT))
            if (prompt := next(prompts, None)) is None:
                return
            for choice in self._choices(prompt):
                if self._try(Answer(prompt=prompt.id, choice=choice)):
                    break
                self._state.prompts[prompt.id] = prompt
            else:
                del self._state.prompts[prompt.id]

    def _choices(self, prompt: Prompt) -> Sequence[int | None]:
        """The answers to try, in order. None is the default."""
        if prompt.topic == REACTION:
            is_out = self._state.characters[prompt.character or 0].is_out
            names = (option.order.arguments["ability"] for option in prompt.options)
            return [place for place, name in enumerate(names) if name != HIT_THE_DECK.name or is_out]
        if prompt.topic == TWIST:
            return [self._dice.roll(len(prompt.options)) - 1]
        if prompt.default:
            return [1 if prompt.default.label == DECLINE else None]
        return [] if prompt.urgency == "offer" else [0]
