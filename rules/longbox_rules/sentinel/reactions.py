"""Reactions: an attack lands at once, and the chance to react stays until one next acts (ruling 12)."""

from collections.abc import Sequence
from dataclasses import dataclass

from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.character import Character, Ref
from longbox_rules.sentinel.mods import declare, spend_on
from longbox_rules.sentinel.pool import MID, parse_pool
from longbox_rules.sentinel.record import Action, Hit, Mark, Moment, Opening, Step
from longbox_rules.sentinel.rolling import announce, new_step, roll_action
from longbox_rules.sentinel.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.steps import resolve
from longbox_rules.sentinel.traits import Trait, best, best_pool, pool_of
from longbox_rules.sentinel.twists import owe_twist

REACTION = "react"
REACTIONS_REMEMBERED = 3

Moments = dict[Ref, Moment]


def moments_before(state: SentinelState, channel: int) -> Moments:
    """What each possible reactor holds, taken before an action changes it."""
    return {Ref(hero.id): state.moment(Ref(hero.id), channel) for hero in state.team}


def can_react(character: Character, moment: Moment) -> bool:
    return not moment.out and moment.turn not in character.reacted


def offer_reactions(play: SentinelPlay, action: Action, moments: Moments, first_step: int = 0) -> None:
    worst: dict[Ref, tuple[int, int, int]] = {}
    for step_index, step in enumerate(action.steps[first_step:], first_step):
        for mark_index, mark in enumerate(step.marks):
            if step.kind == "attack" and not step.irreducible and mark.amount and mark.made is not None:
                hit = (mark.amount, step_index, mark_index)
                worst[mark.target] = max(worst.get(mark.target, hit), hit)
    for body, (damage, step_index, mark_index) in worst.items():
        hero, moment = play.state.characters[body.character], moments.get(body)
        if moment and can_react(hero, moment) and best_pool(play.state, body, play.channel, moment):
            opening = Opening(
                id=play.state.new_id(),
                reactor=body,
                moment=moment,
                hit=Hit(action.id, step_index, mark_index),
            )
            option = HitTheDeck(opening=opening.id).option(f"{hero.name}: Hit the Deck")
            offer(play, opening, f"{hero.name} can react to taking {damage}.", [option])


def offer(play: SentinelPlay, opening: Opening, text: str, options: list[Option]) -> None:
    reactor = play.state.characters[opening.reactor.character]
    play.state.openings[opening.id] = opening
    play.ask(
        REACTION,
        text,
        reactor.owner,
        options,
        urgency="offer",
        character=reactor.id,
        subject=opening.id,
        audience="gms" if reactor.hidden else "all",
    )


def close_openings(play: SentinelPlay, character: Character, turn: int | None = None) -> None:
    """All of a character's chances to react, or those of one interval between their turns."""
    closed = {
        opening.id
        for opening in play.state.openings.values()
        if opening.reactor.character == character.id and turn in (None, opening.moment.turn)
    }
    play.state.openings = {key: each for key, each in play.state.openings.items() if key not in closed}
    play.close_prompts(lambda prompt: prompt.subject in closed)


@dataclass(frozen=True)
class Trigger:
    """An opening, looked up."""

    reactor: Character
    body: Ref
    moment: Moment
    hit: Hit
    action: Action
    step: Step
    mark: Mark


def trigger_of(play: SentinelPlay, opening_id: int) -> Trigger:
    state, opening = play.state, play.state.openings.get(opening_id)
    if opening is None or opening.hit.action not in state.actions:
        raise Refusal("The chance for that reaction has passed.")
    reactor, action = state.characters[opening.reactor.character], state.actions[opening.hit.action]
    play.require_control(reactor.owner, reactor.name)
    play.channel = action.channel
    step = action.steps[opening.hit.step]
    return Trigger(
        reactor, opening.reactor, opening.moment, opening.hit, action, step, step.marks[opening.hit.mark]
    )


def charge_reaction(play: SentinelPlay, reactor: Character, moment: Moment) -> None:
    """A late reaction is charged to the interval of its trigger."""
    if moment.turn in reactor.reacted:
        raise Refusal(f"{reactor.name} has already reacted once since their turn began, which is the limit.")
    reactor.reacted = [*reactor.reacted, moment.turn][-REACTIONS_REMEMBERED:]
    close_openings(play, reactor, moment.turn)


class HitTheDeck(Move):
    """A basic Defend, out of turn, for a minor twist (p. 29). With no traits named, it takes the best."""

    opening: int
    power: str | None = None
    quality: str | None = None
    dice: str | None = None
    bonuses: str | None = None
    say: str | None = None

    def run(self, play: SentinelPlay) -> None:
        trigger = trigger_of(play, self.opening)
        hero, moment = trigger.reactor, trigger.moment
        pool, modifier = self._pool(play, trigger)
        declared = declare(moment.mods, self.bonuses, ["defend"])
        charge_reaction(play, hero, moment)
        title = f"{hero.name} hits the deck"
        announce(play, hero, title, self.say)
        action = roll_action(play, hero, title, pool, is_pool=True)
        action.is_reaction = True
        step = new_step(hero, trigger.body, "defend", [], modifier)
        step.effect = MID
        step.answers = trigger.hit
        action.steps.append(step)
        spend_on(play, declared, action.steps)
        resolve(play, action)
        owe_twist(play, trigger.body, "minor", "Hit the Deck", action)

    def _pool(self, play: SentinelPlay, trigger: Trigger) -> tuple[Sequence[Trait], int]:
        hero, moment = trigger.reactor, trigger.moment
        if self.dice:
            typed = parse_pool(self.dice)
            return [Trait("", size) for size in typed.sizes], typed.modifier
        if not (self.power or self.quality) and (
            pool := best_pool(play.state, trigger.body, play.channel, moment)
        ):
            return pool, 0
        power, quality = (
            self.power or best(hero, moment, "powers"),
            self.quality or best(hero, moment, "qualities"),
        )
        return pool_of(play.state, trigger.body, play.channel, moment, power, quality), 0
