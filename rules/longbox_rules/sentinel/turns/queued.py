"""Turns that play while their owner is away: queued in advance, or a Defend when time runs out."""

from longbox_rules.core.english import listed, possessive
from longbox_rules.core.names import find, fold, matches
from longbox_rules.core.play import Command, Play, Sender
from longbox_rules.core.prompts import Order
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll, TurnMove
from longbox_rules.sentinel.characters.lookup import own_hero
from longbox_rules.sentinel.dice.powers_and_qualities import best, best_pool
from longbox_rules.sentinel.model.character import Character, QueuedTurn, Ref
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.hit_the_deck import HIT_THE_DECK
from longbox_rules.sentinel.reactions.openings import openings_for, reactions_of
from longbox_rules.sentinel.turns.dry_run import aims_of, rehearse
from longbox_rules.sentinel.turns.order import (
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


def turn_in(order: Order) -> TurnMove:
    move = Command.of(order)
    if not isinstance(move, TurnMove):
        raise Refusal("Only an action or an ability can be queued.")
    return move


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


def open_reactions(state: SentinelState, character: Character) -> list[str]:
    """Those that the character's next action would give up."""
    offered = (each for each in openings_for(state, character) if each.offered)
    return list(dict.fromkeys(name for each in offered for name in each.abilities))


def giving_up(reactions: list[str]) -> str:
    return f"Rolling gives up your open reaction: {listed(reactions, 'or')}. To use it, /react first."


class TakeTurn(Move):
    """From the panel: play it now if it is time, or else queue it."""

    character: int
    stamp: int
    turn: Order
    draft: int | None = None

    def run(self, play: SentinelPlay) -> None:
        require_stamp(play.state, play.state.characters.get(self.character), self.stamp)
        character, move = play.state.characters[self.character], Command.of(self.turn)
        play.channel = character.channel or play.channel
        if must_queue(play.state, character):
            play.perform(QueueTurn(turn=self.turn, draft=self.draft))
            return
        reactions = open_reactions(play.state, character)
        # Every hit offers Hit the Deck, so the panel's own line is warning enough for that.
        if isinstance(move, TurnMove) and set(reactions) - {HIT_THE_DECK.name}:
            play.confirm(giving_up(reactions), "Roll anyway")
        if self.draft:
            character.drafts_played[play.user] = self.draft
        play.perform(move)


class QueueTurn(Move):
    turn: Order
    draft: int | None = None  # None for a typed command

    def run(self, play: SentinelPlay) -> None:
        scene, move = action_scene(play), turn_in(self.turn)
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
        action = rehearse(play.state, hero, move, play.sender)  # finds a mistake while its author is here
        replaced = hero.queued
        if replaced and replaced.user != play.user:
            author = play.state.user_name(replaced.user)
            play.confirm(
                f"{author} has queued a turn for {hero.name}, which goes back to them.", "Replace it"
            )
        elif replaced and self.draft is None:
            earlier = turn_in(replaced.order)
            move.say, move.next = move.say or earlier.say, move.next or earlier.next
        # A typed turn that plays at once never enters the panel, whose own post must stay unplayed.
        waits = not is_up(play.state, scene, hero)
        hero.queued = QueuedTurn(
            order=move.order(),
            user=play.user,
            draft=self.draft or hero.drafts_played.get(play.user, 0) + waits,
            confirmed=sorted(play.sender.confirmed),
            aims=aims_of(play.state, move, action),
        )
        if waits:
            play.audience = play.user
            play.title(f"{hero.name}'s turn is queued", hero.id)
            play.fact(f"{summary_of(move)}.")
            play.aside(
                "It plays when the turn comes, or returns to you if it no longer fits. /turn panel edits it."
            )
            play.audience = "all"


def summary_of(move: TurnMove) -> str:
    what = f"Basic {move.kind.title()}" if isinstance(move, BasicRoll) else getattr(move, "ability", "A roll")
    details = [
        f"{what} → {move.target}" if move.target else what,
        move.bonuses and f"with {move.bonuses}",
        move.next and f"then {move.next}",
        "with a post" if move.say else "with no post",
    ]
    return ", ".join(filter(None, details))


class CancelQueuedTurn(Move):
    hero: str | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = own_hero(play, self.hero)
        if hero.queued is None:
            raise Refusal(f"{hero.name} has no turn queued.")
        hero.queued = None
        play.audience = play.user
        play.title(f"{hero.name}'s queued turn is cancelled", hero.id)
        play.aside("It is back in its author's /turn panel, post and all.")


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
    move, name = turn_in(queued.order), play.state.user_name(queued.user)
    sender = Sender(queued.user, name, scene.channel, in_advance=True, confirmed=frozenset(queued.confirmed))
    try:
        if move.next:
            taker_named(Play(play.state, sender, play), scene, move.next)
    except Refusal:
        move.next = None  # the card will offer the legal choices
    if not (refusal := _misfit(play.state, hero, queued, move, sender)):
        play.aside(f"{name} queued this turn.")
        refusal = play.attempt(move, sender)
    if refusal is None:
        play.state.characters[hero.id].drafts_played[queued.user] = queued.draft
        return
    # A GM's refusal is worded from the GM's view, and may quote a hidden name that they typed.
    reason = "" if play.state.is_gm(queued.user) else str(refusal)
    play.fact(reason, hero.id, lead=f"{hero.name}'s queued turn no longer fits.")
    play.aside(f"It is back in {possessive(name)} panel, post and all.")


def _misfit(
    state: SentinelState, hero: Character, queued: QueuedTurn, move: TurnMove, sender: Sender
) -> Refusal | None:
    try:
        aims = aims_of(state, move, rehearse(state, hero, move, sender))
    except Refusal as refusal:
        aims = {f"character {key}": "" for key in state.characters}
        if all(key in aims for key in queued.aims if key.startswith("character ")):
            return refusal
    if gone := [key for key in queued.aims if key not in aims]:
        return Refusal(f"{queued.aims[gone[0]]} is no longer there to aim at.")
    return None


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
