"""Hit the Deck, every hero's reaction: a Defend of oneself, for a minor twist (p. 29). `react` plays it."""

from longbox_rules.sentinel.dice.powers_and_qualities import best_pool
from longbox_rules.sentinel.effects.scope import Incident
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.record import Moment
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelPlay
from longbox_rules.sentinel.reactions.one_per_turn import can_react

# In words that the reader plays.
HIT_THE_DECK = Ability(
    name="Hit the Deck", type="R", text="When you are Attacked, Defend yourself using [power]."
)


def can_hit_the_deck(play: SentinelPlay, reactor: Character, moment: Moment) -> bool:
    """It takes the hero's one reaction, and a die to Defend with."""
    return (
        reactor.kind == "hero"
        and can_react(reactor, moment, HIT_THE_DECK)
        and bool(best_pool(play.state, reactor.body, play.channel, moment))
    )


def can_be_ducked(incident: Incident) -> bool:
    """An Attack that cost Health, and that a Defend could have reduced."""
    if not (incident.action and incident.hit and incident.mark):
        return False
    step = incident.action.steps[incident.hit.step]
    lost_health = incident.mark.amount and incident.mark.made is not None
    return bool(
        step.kind == "attack" and lost_health and not step.irreducible and "defends" not in step.ignores
    )
