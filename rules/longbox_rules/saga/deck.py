"""Where each card is.

The pile is every card that is nowhere else, and it has no order: each draw picks from it at random. So a card
can't be in two places or none, nothing stored can give away the next draw, and an undone draw tells nothing.
"""

from collections.abc import Iterable

from longbox_rules.core.model import Model
from longbox_rules.saga.cards import DECKS, Card, DeckName

PILE, DISCARDS, BANK, NARRATOR = "pile", "discards", "bank", "narrator"


def hand_of(hero: int) -> str:
    return f"hand {hero}"


def played_on(action: int) -> str:
    return f"action {action}"


class Deck(Model):
    name: DeckName = "Marvel"
    places: dict[int, str] = {}  # by card, so that undo can take back one card's move

    @property
    def cards(self) -> tuple[Card, ...]:
        return DECKS[self.name]

    def at(self, place: str) -> list[Card]:
        return [card for card in self.cards if self.places.get(card.id, PILE) == place]

    def move(self, cards: Iterable[Card], place: str) -> None:
        for card in cards:
            if place == PILE:
                self.places.pop(card.id, None)
            else:
                self.places[card.id] = place
