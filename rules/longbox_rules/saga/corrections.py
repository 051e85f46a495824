"""Setting by hand what only play would otherwise change."""

from longbox_rules.core.english import counted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.saga.cards import DOOM, Card, named, read_cards
from longbox_rules.saga.deck import BANK, DISCARDS, NARRATOR, PILE, hand_of
from longbox_rules.saga.state import Move, SagaPlay

REPLACED = "Any hand that held one of those draws a card in its place."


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
        play.aside(REPLACED)


class SetHand(Move):
    """The Narrator names every card of it, and learns nothing of what it held."""

    hero: str
    cards: str

    def run(self, play: SagaPlay) -> None:
        play.require_appointed_gm("set a hand")
        hero = play.state.own_hero(play, self.hero)
        cards = _place(play, self.cards, hand_of(hero.id), old_to=PILE)
        if len(cards) != hero.hand_size:
            raise Refusal(
                f"{hero.name} holds {counted(hero.hand_size, 'card')}, so name that many. "
                "/saga heal changes the number."
            )
        play.fact(f"The Narrator has chosen {hero.name}'s cards. /saga hand shows them.", hero.id)
        play.aside(REPLACED)


def _place(
    play: SagaPlay, typed: str, place: str, suit: str | None = None, old_to: str = DISCARDS
) -> list[Card]:
    """A card is taken from a hand if it is nowhere else, since a refusal would tell that it is held."""
    deck = play.state.deck
    old = deck.at(place)
    deck.move(old, old_to)
    sources = [DISCARDS, PILE, *(hand_of(each.id) for each in play.state.heroes)]
    free = [*old, *(each for source in sources for each in deck.at(source) if each not in old)]
    if fold(typed) in ("none", "empty", "0"):
        return []
    wanted = read_cards(typed, [card for card in deck.cards if suit in (None, card.suit)], "the deck")
    for card in wanted:
        if (found := next((each for each in free if str(each) == str(card)), None)) is None:
            raise Refusal(f"Every {card} is on the table. Choose another card.")
        free.remove(found)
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
