"""Drawing, and keeping each hand as full as it should be. No event ever names a card in a hand."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.saga.cards import Card, read_cards
from longbox_rules.saga.deck import BANK, DISCARDS, NARRATOR, PILE, hand_of, played_on
from longbox_rules.saga.state import Character, Move, SagaPlay

# As typed, or as picked in a menu. With None, the bot chooses.
Chosen = str | list[int] | None


def draw(play: SagaPlay, place: str) -> Card:
    deck = play.state.deck
    if not deck.at(PILE):
        deck.move(deck.at(DISCARDS), PILE)
        play.aside("The pile ran out, so the discards are shuffled in.")
    pile = deck.at(PILE)
    if not pile:
        raise Refusal("Every card is in use. Settle the actions that are open, or spend some Doom.")
    card = pile[play.roll(len(pile)) - 1] if len(pile) > 1 else pile[0]
    deck.move([card], place)
    return card


def flip(play: SagaPlay, trumps: list[str], place: str) -> list[Card]:
    """The top card, and another for as long as they are trumps."""
    deck, flipped = play.state.deck, [draw(play, place)]
    while flipped[-1].suit in trumps and (deck.at(PILE) or deck.at(DISCARDS)):
        flipped.append(draw(play, place))
    return flipped


def refill(play: SagaPlay, hero: Character) -> None:
    hand = sorted(play.state.hand(hero), key=lambda card: -card.value)
    play.state.deck.move(hand[hero.hand_size :], DISCARDS)
    for _ in range(hero.hand_size - len(hand)):
        draw(play, hand_of(hero.id))


def square_up(play: SagaPlay) -> None:
    """Deal what is missing. A campaign imported from one person's view has the others' hands in its pile."""
    state = play.state
    places = {DISCARDS, BANK, NARRATOR, *map(hand_of, state.characters), *map(played_on, state.actions)}
    state.deck.places = {card: place for card, place in state.deck.places.items() if place in places}
    for hero in state.characters.values():
        if hero.is_hero:
            refill(play, hero)


def chosen_cards(play: SagaPlay, hero: Character, chosen: str | list[int]) -> list[Card]:
    # Before anything is read, since a refusal could tell what the hand holds.
    if hero not in play.state.hands_held_by(play.user):
        raise Refusal(
            f"Only {play.state.user_name(hero.owner)} sees {hero.name}'s hand. Leave the cards out."
        )
    hand = play.state.hand(hero)
    if len(hand) < hero.hand_size:
        raise Refusal("Your hand has yet to be dealt. /saga hand deals it.")
    if isinstance(chosen, str):
        return read_cards(chosen, hand, "your hand")
    cards = [card for card in hand if card.id in chosen]
    if not cards or len(cards) != len(chosen):
        raise Refusal("Your hand has changed since that menu was shown. /saga hand shows it again.")
    return cards


class Deal(Move):
    def run(self, play: SagaPlay) -> None:
        square_up(play)
        play.fact("Every hand is dealt.")
