"""Setting by hand what only play would otherwise change."""

from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.saga.cards import DOOM, Card, named, read_cards
from longbox_rules.saga.deck import BANK, DISCARDS, NARRATOR, PILE
from longbox_rules.saga.state import Move, SagaPlay


class SetCards(Move):
    bank: str | None = None
    card: str | None = None

    def run(self, play: SagaPlay) -> None:
        play.require_gm("set the Narrator's cards")
        if not play.state.is_marvel:
            raise Refusal("The Doom bank and the Narrator card belong to the Marvel game.")
        if not (self.bank or self.card):
            raise Refusal("That changes nothing. Give the bank, the card or both.")
        if self.bank:
            cards = _place(play, self.bank, BANK, DOOM)
            play.fact(named(cards) or "empty", lead="Doom bank:")
        if self.card:
            cards = _place(play, self.card, NARRATOR)
            if len(cards) > 1:
                raise Refusal("There is one Narrator card at a time. Name one.")
            play.fact(named(cards) or "none", lead="Narrator card:")


def _place(play: SagaPlay, typed: str, place: str, suit: str | None = None) -> list[Card]:
    """Cards come from the discards if they can, and otherwise from the pile."""
    deck = play.state.deck
    deck.move(deck.at(place), DISCARDS)
    if fold(typed) in ("none", "empty", "0"):
        return []
    wanted = read_cards(typed, [card for card in deck.cards if suit in (None, card.suit)], "the deck")
    for card in wanted:
        free = (each for each in (*deck.at(DISCARDS), *deck.at(PILE)) if str(each) == str(card))
        if (found := next(free, None)) is None:
            raise Refusal(f"Every {card} is in use. Choose another card.")
        deck.move([found], place)
    return deck.at(place)


class SetTrap(Move):
    escapes: int | None = None
    ticks: int | None = None

    def run(self, play: SagaPlay) -> None:
        play.require_gm("set a Doom Clock")
        trap = play.state.traps.get(play.channel)
        if trap is None:
            raise Refusal("No Doom Clock is running here. /saga trap start begins one.")
        if self.escapes is not None:
            trap.escapes = require_range("Escapes", self.escapes, 0, trap.escapes_needed - 1)
        if self.ticks is not None:
            trap.ticks = require_range("Ticks", self.ticks, 0, trap.ticks_allowed - 1)
        play.fact(str(trap), trap.hero, lead="Set by hand.")
