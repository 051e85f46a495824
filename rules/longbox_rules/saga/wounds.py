"""Damage: Health for an NPC, and cards for a hero."""

from longbox_rules.core.heroes import Who
from longbox_rules.core.refusal import Refusal, counted, require_range
from longbox_rules.saga.cards import Card, cheapest_cover, named, worth
from longbox_rules.saga.deck import DISCARDS, played_on
from longbox_rules.saga.hands import Chosen, chosen_cards, refill
from longbox_rules.saga.sheet import HIGHEST_NUMBER
from longbox_rules.saga.state import Action, Character, Move, SagaPlay, Wound


def gauge(character: Character) -> str:
    if character.is_hero:
        held = f"{character.hand_size} of {counted(character.sheet.hand_size, 'card')}"
        return held if character.hand_size else f"unconscious, {held}"
    full = character.full_health
    return f"Health {character.health} of {full}" if full else f"{character.lost} damage taken"


def drop(play: SagaPlay, demand: Wound | Action) -> None:
    (play.state.wounds if isinstance(demand, Wound) else play.state.actions).pop(demand.id, None)
    play.state.deck.move(play.state.deck.at(played_on(demand.id)), DISCARDS)
    play.close_prompts(lambda prompt: prompt.subject == demand.id)


def hurt(play: SagaPlay, target: Character, amount: int) -> None:
    if amount <= 0:
        play.fact(f"{target.name} takes no damage.", target.id)
    elif not target.is_hero:
        target.lost = min(target.lost + amount, target.full_health or target.lost + amount)
        play.fact(f"{target.name} takes {amount} damage: {gauge(target)}.", target.id)
    elif not target.hand_size:
        play.fact(f"{target.name} takes {amount} damage, and is already down.", target.id)
    else:
        play.fact(f"{target.name} takes {amount} damage.", target.id, tone="bad")
        _ask_for_cards(
            play, target, Wound(id=play.state.new_id(), channel=play.channel, hero=target.id, amount=amount)
        )


def _ask_for_cards(play: SagaPlay, hero: Character, wound: Wound) -> None:
    refill(play, hero)
    hand = play.state.hand(hero)
    if len(cheapest_cover(hand, wound.amount)) == len(hand):
        _discard(play, hero, wound, hand)  # there is nothing to choose
        return
    wound.menu_shown = hero in play.state.hands_held_by(play.user)
    play.state.wounds[wound.id] = wound
    play.aside(f"{play.state.user_name(hero.owner)} chooses what to discard, with /saga hand.")


def _discard(play: SagaPlay, hero: Character, wound: Wound, cards: list[Card]) -> None:
    drop(play, wound)
    play.state.deck.move(cards, DISCARDS)
    hero.lost += len(cards)
    play.fact(f"{hero.name} discards the {named(cards)}: {gauge(hero)}.", hero.id)


def pay(play: SagaPlay, hero: Character, wound: Wound, chosen: Chosen) -> None:
    if chosen is None:
        refill(play, hero)
        cards = cheapest_cover(play.state.hand(hero), wound.amount)
    else:
        cards = chosen_cards(play, hero, chosen)
    if worth(cards) < wound.amount and len(cards) < hero.hand_size:
        raise Refusal(f"That is worth {worth(cards)}, and the damage is {wound.amount}. Discard more.")
    _discard(play, hero, wound, cards)


class Damage(Move):
    amount: int
    actor: Who = None

    def run(self, play: SagaPlay) -> None:
        target = play.state.controlled(play, self.actor)
        hurt(play, target, require_range("Damage", self.amount, 1, HIGHEST_NUMBER))
        for prompt in play.state.prompts.values():
            if (prompt.topic, prompt.character) == ("damage", target.id):
                del play.state.prompts[prompt.id]
                break


def ask_for_damage(play: SagaPlay, hero: Character, defense: int) -> None:
    """The Narrator owes the damage of a hit, and answers with `Damage` or the button."""
    text = f"{hero.name} is hit. Take {defense} off the damage, and give the rest with /saga damage."
    play.ask(
        "damage", text, None, [Unhurt(hero=hero.id).option("No damage")], urgency="turn", character=hero.id
    )


class Unhurt(Move):
    hero: int

    def run(self, play: SagaPlay) -> None:
        hurt(play, play.state.someone(self.hero), 0)


class Heal(Move):
    name: str
    amount: int | None = None

    def run(self, play: SagaPlay) -> None:
        play.require_gm("say how much is healed")
        target = play.state.someone(self.name)
        if not target.lost:
            raise Refusal(f"{target.name} has nothing to heal.")
        amount = (
            target.lost
            if self.amount is None
            else require_range("The amount", self.amount, 1, HIGHEST_NUMBER)
        )
        target.lost = max(target.lost - amount, 0)
        play.fact(f"{target.name} recovers: {gauge(target)}.", target.id, tone="good")
