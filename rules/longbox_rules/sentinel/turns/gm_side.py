"""The GM's whole side in one post: foes, allies, timers and the environment, each in a turn of its own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from longbox_rules.core.english import possessive
from longbox_rules.core.model import Model
from longbox_rules.core.play import NOBODY, Command, Sender
from longbox_rules.core.prompts import Order
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.basic import BasicRoll, TurnMove
from longbox_rules.sentinel.characters.targets import targets
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import QueuedSide, Scene
from longbox_rules.sentinel.model.state import MINIONS_PLAY, Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.offers import play_abilities_and_reactions
from longbox_rules.sentinel.tactics.policy import Policy
from longbox_rules.sentinel.turns.order import (
    acting_within,
    action_scene,
    finish_turn,
    has_run_out,
    is_free,
    legal_next,
    owner_of_turn,
    pass_on,
    start_turn,
    still_to_act_within,
    turn_of,
    turn_takers,
    yet_to_act,
)
from longbox_rules.sentinel.turns.queued import turn_in

SCENES_REMEMBERED = 20  # in `side_drafts_played`


@dataclass(frozen=True)
class Side:
    """Who on the GM's side has yet to act: in this round or, if they all have, in the next."""

    round: int
    members: dict[int, str]  # characters, challenges with timers, or the bare tracker
    can_play_now: bool

    @property
    def stamp(self) -> int:
        return self.round * 1000 + len(self.members)


def gm_side(state: SentinelState, scene: Scene) -> Side:
    takers, waiting = turn_takers(state, scene), yet_to_act(state, scene)
    up = [scene.turn] if scene.turn in takers and not scene.turn_done else []
    own = [key for key in (*up, *waiting) if key and owner_of_turn(state, key) is None]
    is_this_round = bool(own)
    if not own:
        own = [key for key in takers if owner_of_turn(state, key) is None]
        own.sort(key=lambda key: key == scene.turn)  # nobody goes twice in a row
    members = {key: name for taker in own for key, name in _members(state, scene, taker, takers[taker])}
    has_the_turn = owner_of_turn(state, scene.turn) is None or (
        scene.turn_done and (scene.played_by_gm or is_free(state))
    )
    return Side(scene.round + (not is_this_round), members, has_the_turn and (is_this_round or not waiting))


def _members(state: SentinelState, scene: Scene, taker: int, name: str) -> list[tuple[int, str]]:
    if taker != scene.id:
        return [(taker, name)]
    if scene.turn == scene.id and not scene.turn_done:
        within = still_to_act_within(state, scene)
    else:
        within = [each for each in state.others_in(scene.channel) if turn_of(each, scene) == scene.id]
        within = sorted(acting_within(state, within[0]) if within else [], key=lambda each: each.threat)
    return [(each.id, each.name) for each in within] or [(taker, name)]


def _taker_of(state: SentinelState, scene: Scene, key: int) -> int:
    return turn_of(state.characters[key], scene) if key in state.characters else key


class SideTurn(Model):
    member: int
    order: Order | None = None  # None passes
    confirmed: list[str] = []  # the warnings that the panel showed


class PlayGmSide(Move):
    """From the GM's panel: play these turns now if it is time, or else queue them."""

    channel: int
    stamp: int
    turns: list[SideTurn]
    say: str = ""
    next: int | None = None
    draft: int = 1

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("play the foes' turns")
        play.channel = self.channel
        scene = action_scene(play)
        side = gm_side(play.state, scene)
        if side.stamp != self.stamp:
            raise Refusal("Those turns have passed, so nothing changed. /turn panel opens the next.")
        scene.queued_side = None
        if side.can_play_now:
            self.play_all(play, play.sender)
            return
        scene.queued_side = QueuedSide(
            order=self.order(), user=play.user, members=[each.member for each in self.turns]
        )
        play.audience = "gms"
        play.title("Your side's turns are queued")
        play.aside("They play when a player hands the turn to any of them. /turn panel edits them.")
        play.audience = "all"

    def play_all(self, play: SentinelPlay, sender: Sender) -> None:
        scene, played = play.state.scenes[play.channel], play.state.side_drafts_played
        played[scene.id] = {**played.pop(scene.id, {}), sender.user: self.draft}
        play.state.side_drafts_played = dict(sorted(played.items())[-SCENES_REMEMBERED:])
        play.narrate(self.say)
        play.title("The GM's side acts")
        due = gm_side(play.state, scene).members
        turns = [each for each in self.turns if each.member in due]
        turns.sort(key=lambda each: list(due).index(each.member))
        if all(_play_one(play, each, sender) for each in turns):
            self._hand_off(play, sender)

    def _hand_off(self, play: SentinelPlay, sender: Sender) -> None:
        state, scene = play.state, play.state.scenes[play.channel]
        if has_run_out(scene) or (not scene.turn_done and _has_more_to_act(state, scene)):
            return
        finish_turn(play, scene)
        if self.next in legal_next(state, scene) and not is_free(state):
            start_turn(play, scene, self.next or 0)
        elif sender.in_advance:
            pass_on(play, scene)


def _has_more_to_act(state: SentinelState, scene: Scene) -> bool:
    """The environment's turn stays open for a threat that was left out."""
    return scene.turn == scene.id and bool(still_to_act_within(state, scene))


def _play_one(play: SentinelPlay, turn: SideTurn, sender: Sender) -> bool:
    """Whether the rest can go on. Afterwards `play.state` may be a new object."""
    state, scene = play.state, play.state.scenes[play.channel]
    taker = _taker_of(state, scene, turn.member)
    if has_run_out(scene):
        return False
    if taker not in turn_takers(state, scene):
        return True  # it fell to an earlier turn of this very post
    if scene.turn != taker or scene.turn_done:
        start_turn(play, scene, taker)
        # The action's own title follows at once, and says whose turn it is.
        if turn.order and getattr(play.events[-1], "lead", "").endswith(" turn."):
            play.events.pop()
        play_abilities_and_reactions(play)
    actor = state.characters.get(turn.member)
    if actor is None or actor.is_out or scene.turn_done or has_run_out(scene):
        return True
    if turn.order is None:
        play.fact(f"{actor.name} waits.", actor.id)
        scene.threats_acted += [actor.id] * (taker == scene.id)
        return True
    refusal = None
    for move in _ways_to_play(play, actor, turn_in(turn.order)):
        if (refusal := play.attempt(move, replace(sender, confirmed=frozenset(turn.confirmed)))) is None:
            return True
    play.fact("The GM takes it from here.", lead=f"{possessive(actor.name)} turn no longer fits.")
    play.audience = "gms"
    play.fact(str(refusal))
    play.audience = "all"
    return False


def _ways_to_play(play: SentinelPlay, actor: Character, move: TurnMove) -> Iterator[TurnMove]:
    """As it was planned, unless one of its targets has since fallen; then the same action, aimed afresh."""
    try:
        aimed = targets(play, move.target, actor.body, only_known=True)
    except Refusal:
        aimed = []
    if isinstance(move, BasicRoll) and len(actor.bodies) < len(aimed) <= len(actor.dice):
        aimed = aimed[: len(actor.bodies)]  # members who have since fallen take their targets with them
        move = move.model_copy(update={"target": ", ".join(map(play.state.label, aimed))})
    if not any(play.state.characters[body.character].has_fallen(body) for body in aimed):
        yield move
    yield Policy(play.state, actor, play.channel).aimed_afresh(move)


class CancelGmSide(Move):
    channel: int

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("take back the foes' turns")
        play.channel = self.channel
        scene = action_scene(play)
        if scene.queued_side is None:
            raise Refusal("Nothing is queued for your side now. /turn panel shows who has yet to act.")
        scene.queued_side, play.audience = None, "gms"
        play.title("Your side's queued turns are cancelled")
        play.aside("They are back in /turn panel, post and all.")


def side_step(state: SentinelState, scene: Scene) -> Callable[[SentinelPlay], None] | None:
    """What the GM's side does by itself now, if anything: its queued turns, or its minions'."""
    up = [] if scene.turn_done else [scene.turn or 0]
    waiting = yet_to_act(state, scene)
    if is_free(state) and not up and all(owner_of_turn(state, key) is None for key in waiting):
        up = list(waiting)
    if (queued := scene.queued_side) and any(_taker_of(state, scene, key) in up for key in queued.members):
        return _play_queued
    if MINIONS_PLAY in state.switches:
        groups = (state.characters[key] for key in up if key in state.characters)
        if group := next((each for each in groups if each.kind == "minion" and each.owner is None), None):
            return partial(_play_minions, group=group)
    return None


def queued_turns(scene: Scene) -> PlayGmSide | None:
    command = Command.of(scene.queued_side.order) if scene.queued_side else None
    return command if isinstance(command, PlayGmSide) else None


def _play_queued(play: SentinelPlay) -> None:
    scene = play.state.scenes[play.channel]
    command, queued, scene.queued_side = queued_turns(scene), scene.queued_side, None
    assert command
    assert queued
    if play.state.is_gm(queued.user):
        command.play_all(
            play, Sender(queued.user, play.state.user_name(queued.user), play.channel, in_advance=True)
        )


def _play_minions(play: SentinelPlay, group: Character) -> None:
    scene = play.state.scenes[play.channel]
    if scene.turn_done:
        start_turn(play, scene, group.id)
    moves = Policy(play.state, group, play.channel, offset=group.id).moves()
    if any(play.attempt(move, Sender(NOBODY, "", play.channel)) is None for move in moves):
        play.aside("Minions play themselves in this campaign.")
    if not has_run_out(scene := play.state.scenes[play.channel]):
        pass_on(play, scene)
