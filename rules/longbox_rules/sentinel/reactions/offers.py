"""What becomes of a new chance to react: it fires by itself, by a standing order, or it gets a button."""

from collections.abc import Sequence

from longbox_rules.core.english import possessive
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.playing import play_remaining_effects
from longbox_rules.sentinel.characters.targets import actors
from longbox_rules.sentinel.model.character import Character, StandingOrder
from longbox_rules.sentinel.model.record import Opening
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.openings import (
    REACTION,
    close,
    is_automatic,
    openings_for,
    reactions_of,
    trigger_of,
    triggers_of,
    wound_of,
)
from longbox_rules.sentinel.reactions.react import React, is_futile
from longbox_rules.sentinel.reactions.triggers import notice_in_the_scene
from longbox_rules.sentinel.twists.owed import offer_carried_twists

MOST_OFFERS_EACH = 12


def play_abilities_and_reactions(play: SentinelPlay) -> None:
    """Play abilities that have been set going, and see to new openings, until neither leads to more."""
    state, home = play.state, play.channel
    while True:
        if action := next((each for each in state.actions.values() if each.use and not each.use.begun), None):
            play.channel = action.channel
            play_remaining_effects(play, action)
        elif scene := next((each for each in state.scenes.values() if each.unnoticed), None):
            play.channel = scene.channel
            notice_in_the_scene(play, scene.unnoticed.pop(0))
        elif opening := next((each for each in state.openings.values() if not each.offered), None):
            play.channel, opening.offered = opening.channel, True
            _fire_or_offer(play, opening)
        else:
            break
    play.channel = home
    offer_carried_twists(play)


def _fire_or_offer(play: SentinelPlay, opening: Opening) -> None:
    state, reactor = play.state, play.state.characters[opening.reactor.character]
    abilities = reactions_of(reactor)
    for ability in [abilities[name] for name in opening.abilities]:
        fires = is_automatic(reactor, ability) or _is_ordered(state, reactor, ability, opening)
        is_open = opening.id in state.openings and ability.name in opening.abilities
        if fires and is_open and not (ability.type == "R" and is_futile(play, reactor, ability, opening)):
            opening.abilities.remove(ability.name)
            React().perform(play, reactor, ability, opening, by_itself=True)
    if opening.id in state.openings and opening.abilities:
        _offer(play, reactor, opening)


def _is_ordered(state: SentinelState, reactor: Character, ability: Ability, opening: Opening) -> bool:
    when, wound = reactor.standing_orders.get(ability.name), wound_of(state, opening)
    if when is None or wound is None:
        return when == "always"
    if not wound.amount:  # a Defend would be wasted on it
        return when == "always" and all(
            act.action != "defend" for act in reading_of(reactor.sheet, ability).acts[:1]
        )
    return when == "always" or state.characters[wound.target.character].is_out


def _offer(play: SentinelPlay, reactor: Character, opening: Opening) -> None:
    state, wound = play.state, wound_of(play.state, opening)
    is_anothers = wound and reactor.id not in (opening.by.character, wound.target.character)
    for_whom = f" ({state.public_label(wound.target)})" if wound and is_anothers else ""
    is_the_gms = reactor.owner is None and bool(state.gms)  # a foe's abilities are secret until they are used
    play.ask(
        REACTION,
        _invitation(reactor, opening.abilities, trigger_of(state, opening)),
        reactor.owner,
        [
            React(opening=opening.id, ability=name).option(f"{_named(reactor, name)}{for_whom}")
            for name in opening.abilities
        ],
        urgency="offer",
        character=reactor.id,
        subject=opening.id,
        audience="gms" if reactor.hidden or is_the_gms else "all",
    )
    close(play, [each for each in openings_for(state, reactor) if each.offered][:-MOST_OFFERS_EACH])
    _tell_apart(state, reactor)


def _facts_awaited(reactor: Character, name: str) -> str:
    """What an inherent ability needs to know of the story. Unpressed, the answer is no."""
    ability = reactions_of(reactor).get(name)
    triggers = reading_of(reactor.sheet, ability).triggers if ability and ability.type == "I" else ()
    return " and ".join(dict.fromkeys(fact for each in triggers for fact in each.facts()))


def _invitation(reactor: Character, names: Sequence[str], trigger: str) -> str:
    facts = {name: _facts_awaited(reactor, name) for name in names}
    reactions = " or ".join(name for name in names if not facts[name])
    lines = [f"{reactor.name} can react with {reactions} ({trigger})."] * bool(reactions)
    lines += [
        f"Does {possessive(reactor.name)} {name} apply ({trigger})? Press if this is so: {fact}."
        for name, fact in facts.items()
        if fact
    ]
    return " ".join(lines)


def _named(reactor: Character, name: str) -> str:
    facts = _facts_awaited(reactor, name)
    return f"{reactor.name}: {name}" + f" – {facts}?" * bool(facts)


def _tell_apart(state: SentinelState, reactor: Character) -> None:
    """With several chances open, every button says which it is for."""
    triggers = triggers_of(state, [each for each in openings_for(state, reactor) if each.offered])
    for prompt in state.prompts.values() if len(triggers) > 1 else ():
        if prompt.topic == REACTION and (trigger := triggers.get(prompt.subject or 0)):
            names = [option.order.arguments["ability"] for option in prompt.options]
            prompt.text = _invitation(reactor, names, trigger)
            for name, option in zip(names, prompt.options, strict=True):
                option.label = f"{_named(reactor, name)} ({trigger})"


class SetStandingOrder(Move):
    ability: str
    when: StandingOrder
    actor: str | None = None

    def run(self, play: SentinelPlay) -> None:
        reactor = play.state.characters[actors(play, self.actor)[0].character]
        abilities = reactions_of(reactor)
        name = find(self.ability, abilities, "reaction")
        reading = reading_of(reactor.sheet, abilities[name])
        if not reading.effects or all(trigger.event == "called" for trigger in reading.triggers):
            raise Refusal(
                f"I can't tell when {name} applies, so it can't fire by itself. /hero reading can reword it."
            )
        orders = {**reactor.standing_orders, name: self.when}
        reactor.standing_orders = {each: when for each, when in orders.items() if when != "ask"}
        play.audience = play.user
        play.title(f"{reactor.name}: {name}", reactor.id)
        play.fact(_MEANINGS[self.when])


_MEANINGS = {
    "always": "It fires whenever it can.",
    "if Out": "It fires only against a hit that takes its target Out.",
    "ask": "You will be offered a button.",
}
