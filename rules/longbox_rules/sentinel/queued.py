"""Turns that play while their owner is away: queued in advance, or a Defend when time runs out."""

from longbox_rules.core.names import find, fold, matches
from longbox_rules.core.play import Command, Play, Sender
from longbox_rules.core.prompts import Order
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.performance import DECISION
from longbox_rules.sentinel.actions import BasicRoll, TurnMove
from longbox_rules.sentinel.cast import own_hero
from longbox_rules.sentinel.character import Character, QueuedTurn, Ref
from longbox_rules.sentinel.openings import reactions_of
from longbox_rules.sentinel.record import Action
from longbox_rules.sentinel.scene import Scene
from longbox_rules.sentinel.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.traits import best, best_pool
from longbox_rules.sentinel.turns import (
    action_scene,
    has_run_out,
    is_free,
    pass_on,
    start_turn,
    taker_named,
    turn_of,
    turn_takers,
    yet_to_act,
)


class _Twos:
    def roll(self, sides: int) -> int:
        return 2


def _turn_in(order: Order) -> TurnMove:
    move = Command.of(order)
    if not isinstance(move, TurnMove):
        raise Refusal("Only an action or an ability can be queued.")
    return move


def rehearse(state: SentinelState, move: TurnMove, sender: Sender) -> Action | None:
    """The roll that a move would make, played on a copy; or its refusal."""
    play = Play(state.duplicate(), sender, _Twos())
    move.model_copy(update={"next": None}).run(play)
    while asked := [
        each for each in play.state.prompts.values() if each.topic == DECISION and each.id > state.last_id
    ]:
        Command.of(play.state.prompts.pop(asked[0].id).options[0].order).run(play)
    return next((each for each in play.state.actions.values() if each.id > state.last_id), None)


def must_queue(state: SentinelState, character: Character) -> bool:
    scene = state.scenes.get(character.channel or 0)
    return scene is not None and character.kind == "hero" and not is_up(state, scene, character)


def stamp_of(state: SentinelState, character: Character) -> int:
    """Stands for the character's next action, in the turn that it falls in."""
    scene = state.scenes.get(character.channel or 0)
    is_under_way = scene is not None and scene.turn == turn_of(character, scene) and not scene.turn_done
    return (character.turns + (not is_under_way)) * 1000 + character.actions_taken % 1000


def require_stamp(state: SentinelState, character: Character | None, stamp: int) -> None:
    if character is None or stamp_of(state, character) != stamp:
        raise Refusal("That turn has passed, so nothing changed. /turn panel opens the next.")


class TakeTurn(Move):
    """From the panel: play it now if it is time, or else queue it."""

    character: int
    stamp: int
    turn: Order

    def run(self, play: SentinelPlay) -> None:
        require_stamp(play.state, play.state.characters.get(self.character), self.stamp)
        character = play.state.characters[self.character]
        play.channel = character.channel or play.channel
        play.perform(
            QueueTurn(turn=self.turn) if must_queue(play.state, character) else Command.of(self.turn)
        )


class QueueTurn(Move):
    turn: Order

    def run(self, play: SentinelPlay) -> None:
        scene, move = action_scene(play), _turn_in(self.turn)
        hero = own_hero(play, move.actor)
        takers = turn_takers(play.state, scene)
        if hero.id not in takers:
            raise Refusal(f"{hero.name} is not taking turns in this scene. Join it with /turn join.")
        move = move.model_copy(update={"actor": hero.name, "only_known": True})
        if isinstance(move, UseAbility) and matches(move.ability, reactions_of(hero)) == [move.ability]:
            raise Refusal(
                f"{move.ability} is a reaction. To have it fire by itself, use /react with standing."
            )
        if move.next and fold(move.next) not in ("tracker", "scene tracker", "environment"):
            move.next = find(move.next, takers.values(), "one in the turn order")
        rehearse(play.state, move, play.sender)  # finds a mistake now, while its author is here to mend it
        hero.queued = QueuedTurn(order=move.order(), user=play.user)
        if not is_up(play.state, scene, hero):
            play.audience = play.user
            play.title(f"{hero.name}'s turn is queued", hero.id)
            play.fact("It plays when the turn comes, or returns to you if it no longer fits.")
            play.audience = "all"


class CancelQueuedTurn(Move):
    hero: str | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = own_hero(play, self.hero)
        if hero.queued is None:
            raise Refusal(f"{hero.name} has no turn queued.")
        hero.queued = None
        play.audience = play.user
        play.title(f"{hero.name}'s queued turn is cancelled", hero.id)


def is_up(state: SentinelState, scene: Scene, hero: Character) -> bool:
    if has_run_out(scene):
        return False
    has_the_turn = scene.turn == hero.id and not scene.turn_done
    return has_the_turn or (is_free(state) and scene.turn_done and hero.id in yet_to_act(state, scene))


def play_queued(play: SentinelPlay, scene: Scene, hero: Character) -> None:
    """Afterwards `play.state` may be a new object."""
    queued, hero.queued = hero.queued, None
    if queued is None:
        return
    move, sender = (
        _turn_in(queued.order),
        Sender(queued.user, play.state.user_name(queued.user), scene.channel, in_advance=True),
    )
    try:
        if move.next:
            taker_named(Play(play.state, sender, play), scene, move.next)
    except Refusal:
        move.next = None  # the card will offer the legal choices
    play.aside(f"{sender.name} queued this turn.")
    if refusal := play.attempt(move, sender):
        play.fact(str(refusal), hero.id, lead=f"{hero.name}'s queued turn no longer fits.")


class DefendAndPass(Move):
    hero: int

    def run(self, play: SentinelPlay) -> None:
        state, scene = play.state, action_scene(play)
        hero = state.characters.get(self.hero)
        if hero is None or not is_up(play.state, scene, hero):
            raise Refusal("That turn has passed.")
        play.require_control(hero.owner, hero.name)
        moment = state.moment(Ref(hero.id), play.channel)
        if scene.turn != hero.id or scene.turn_done:
            start_turn(play, scene, hero.id)
        pool = best_pool(state, Ref(hero.id), play.channel, moment)
        if pool and not hero.is_out:
            typed = None if pool[0].name else " ".join(f"d{die.size}" for die in pool)
            power, quality = best(hero, moment, "powers"), best(hero, moment, "qualities")
            BasicRoll(kind="defend", actor=hero.name, power=power, quality=quality, dice=typed).run(play)
        else:
            play.title(f"{hero.name} passes", hero.id)
        pass_on(play, scene)
