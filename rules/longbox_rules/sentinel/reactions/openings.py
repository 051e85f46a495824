"""Chances to react: what one can be used for, and when it closes (ruling 12)."""

from longbox_rules.core.english import possessive
from longbox_rules.sentinel.abilities.available import abilities_of, reading_of
from longbox_rules.sentinel.effects.triggers import SCENE_EVENTS
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.record import WHOLE_ROLL, Mark, Moment, Opening
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.hit_the_deck import HIT_THE_DECK
from longbox_rules.sentinel.reactions.one_per_turn import can_react

REACTION = "react"
REACTIONS_REMEMBERED = 9  # three rounds of the most that a text can give


def reactions_of(character: Character) -> dict[str, Ability]:
    """Reactions, and inherent abilities that something sets off."""
    sheet = character.sheet
    own = [
        each
        for each in abilities_of(character)
        if each.type == "R" or (each.type == "I" and reading_of(sheet, each).triggers)
    ]
    return {each.name: each for each in own + [HIT_THE_DECK] * (character.kind == "hero")}


def is_automatic(character: Character, ability: Ability) -> bool:
    return ability.type == "I" and not reading_of(character.sheet, ability).optional


def openings_for(state: SentinelState, character: Character) -> list[Opening]:
    return [each for each in state.openings.values() if each.reactor.character == character.id]


def wound_of(state: SentinelState, opening: Opening) -> Mark | None:
    """What the trigger did to its target, if it had one."""
    hit = opening.hit
    if hit is None or hit.step == WHOLE_ROLL or hit.action not in state.actions:
        return None
    marks = state.actions[hit.action].steps[hit.step].marks
    return marks[hit.mark] if marks else None


def trigger_of(state: SentinelState, opening: Opening) -> str:
    """What a reaction would answer, in words that anyone may see: `7 from Tank`, `Wasp's arrival`."""
    by, wound = state.public_label(opening.by), wound_of(state, opening)
    if in_the_scene := [words for event, words in SCENE_EVENTS.items() if event == opening.event]:
        return in_the_scene[0]
    if wound is None or opening.hit is None:
        return f"{possessive(by)} {'roll' if opening.hit else opening.event or 'move'}"
    if "save" in opening.events:
        return f"{possessive(by)} save"
    kind = state.actions[opening.hit.action].steps[opening.hit.step].kind
    is_own = wound.target.character == opening.reactor.character
    whom = state.public_label(wound.target)
    if kind not in ("attack", "damage") or state.is_hidden(wound.target.character):
        return f"{possessive(by)} {kind.title()}" + f" on {whom}" * (not is_own)
    return f"{wound.amount} from {by}" + f" to {whom}" * (not is_own)


def triggers_of(state: SentinelState, openings: list[Opening]) -> dict[int, str]:
    """By opening. Two alike are numbered, oldest first."""
    words = [trigger_of(state, each) for each in openings]
    return {
        opening.id: f"{text}, no. {words[: index + 1].count(text)}" if words.count(text) > 1 else text
        for index, (opening, text) in enumerate(zip(openings, words, strict=True))
    }


def close(play: SentinelPlay, openings: list[Opening]) -> None:
    closed = {opening.id for opening in openings}
    play.state.openings = {key: each for key, each in play.state.openings.items() if key not in closed}
    play.close_prompts(lambda prompt: prompt.subject in closed)


def close_offers(play: SentinelPlay, character: Character, before_turn: int | None = None) -> None:
    offered = (each for each in openings_for(play.state, character) if each.offered)
    close(play, [each for each in offered if before_turn is None or each.moment.turn < before_turn])


def spend_reaction(play: SentinelPlay, character: Character, moment: Moment) -> None:
    character.reacted = [*character.reacted, moment.turn][-REACTIONS_REMEMBERED:]
    close_spent(play, character)


def close_spent(play: SentinelPlay, character: Character) -> None:
    """Once a reaction is spent, only what needs none is left of that interval's chances."""
    abilities, openings = reactions_of(character), openings_for(play.state, character)
    for opening in openings:
        known = (abilities[name] for name in opening.abilities if name in abilities)
        opening.abilities = [each.name for each in known if can_react(character, opening.moment, each)]
    close(play, [each for each in openings if not each.abilities])
