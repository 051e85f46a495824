"""Damage: Health for an NPC, and cards for a hero."""

from longbox_rules.core.english import counted
from longbox_rules.core.events import Tone
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who, sheet_aside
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


def tell_gauge(play: SagaPlay, character: Character, deed: str, tone: Tone = "plain") -> None:
    if character.hidden:
        play.fact(
            f"{character.name} {deed}{', and is down' * (character.health == 0)}.", character.id, tone=tone
        )
        sheet_aside(play, f"{character.name}: {gauge(character)}.", character)
    else:
        play.fact(f"{character.name} {deed}: {gauge(character)}.", character.id, tone=tone)


def drop(play: SagaPlay, demand: Wound | Action) -> None:
    (play.state.wounds if isinstance(demand, Wound) else play.state.actions).pop(demand.id, None)
    play.state.deck.move(play.state.deck.at(played_on(demand.id)), DISCARDS)
    play.close_prompts(lambda prompt: prompt.subject == demand.id)


def hurt(play: SagaPlay, target: Character, amount: int) -> None:
    if amount <= 0:
        play.fact(f"{target.name} takes no damage.", target.id)
    elif not target.is_hero:
        target.lost = min(target.lost + amount, target.full_health or target.lost + amount)
        tell_gauge(play, target, f"takes {amount} damage")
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
    spare = min(cards, key=lambda card: card.value, default=None)
    if chosen is not None and spare and worth(cards) - spare.value >= wound.amount:
        play.confirm(
            f"The damage is {wound.amount}, which is covered without the {spare}. Discards are not replaced.",
            "Discard them all",
        )
    _discard(play, hero, wound, cards)


def _take_back(play: SagaPlay, target: Character, amount: int) -> None:
    play.require_gm("take damage back")
    if not target.is_hero:
        Heal(name=target.name, amount=amount).run(play)
        return
    wounds = [each for each in play.state.wounds.values() if each.hero == target.id]
    if not wounds:
        raise Refusal(f"{target.name} owes no damage. /saga heal gives back cards already discarded.")
    for wound in reversed(wounds):
        wound.amount, amount = wound.amount - amount, max(amount - wound.amount, 0)
        if wound.amount <= 0:
            drop(play, wound)
    play.fact(f"{target.name}: {play.state.status(target)}.", target.id, tone="good")


class Damage(Move):
    amount: int
    actor: Who = None

    def run(self, play: SagaPlay) -> None:
        target = play.state.controlled(play, self.actor)
        if require_range("Damage", self.amount, -HIGHEST_NUMBER, HIGHEST_NUMBER) < 0:
            _take_back(play, target, -self.amount)
            return
        hurt(play, target, self.amount)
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
        amount = target.lost if self.amount is None else self.amount
        if not target.lost and amount >= 0:
            raise Refusal(f"{target.name} has nothing to heal.")
        if self.amount is not None:
            require_range("The amount", amount, -HIGHEST_NUMBER, HIGHEST_NUMBER)
        lost = max(target.lost - amount, 0)
        target.lost = min(lost, target.sheet.hand_size or target.full_health or lost)
        if amount < 0:
            tell_gauge(play, target, f"loses {-amount}")
        else:
            tell_gauge(play, target, "recovers", "good")
