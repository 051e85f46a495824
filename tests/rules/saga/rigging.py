"""A table whose hands and draws a test can choose."""

from longbox_rules.saga.cards import read_cards
from longbox_rules.saga.deck import PILE, hand_of
from tests.rules.tabletop import Tabletop


class CardTable(Tabletop):
    def __init__(self):
        super().__init__("saga")

    def put(self, cards, place):
        deck = self.state.deck
        deck.move(deck.at(place), PILE)
        deck.move(read_cards(cards, deck.at(PILE), "the pile"), place)

    def deal(self, name, cards):
        self.put(cards, hand_of(self[name].id))

    def hand(self, name):
        return self.state.hand(self[name])

    def top(self, cards):
        """The faces that draw these cards, in this order."""
        pile, faces = self.state.deck.at(PILE), []
        for card in read_cards(cards, pile, "the pile"):
            faces.append(pile.index(card) + 1)
            pile.remove(card)
        return faces
