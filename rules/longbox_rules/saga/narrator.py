"""Cards turned from the top of the pile: plain draws, aura readings and the Narrator card."""

from longbox_rules.core.events import Tone
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.saga.actions import read_difficulty
from longbox_rules.saga.cards import TRUMP_SUITS, Aura, DeckName, named, worth
from longbox_rules.saga.deck import BANK, DISCARDS, NARRATOR, Deck, played_on
from longbox_rules.saga.hands import draw, flip
from longbox_rules.saga.sheet import HIGHEST_NUMBER
from longbox_rules.saga.state import Move, SagaPlay

_ANSWERS: dict[Aura | None, tuple[str, Tone]] = {
    "positive": ("Positive: yes.", "good"),
    "negative": ("Negative: no.", "bad"),
    "neutral": ("Neutral: neither.", "mixed"),
    None: ("The Narrator reads its aura.", "plain"),
}


class Draw(Move):
    """An action with no sheet and no hand: the top card is the one played."""

    score: int = 0
    difficulty: str | None = None
    trump: str | None = None
    deck: DeckName | None = None
    say: str | None = None

    def works_anywhere(self) -> bool:
        return True

    def run(self, play: SagaPlay) -> None:
        own = play.state.deck
        if self.deck not in (None, own.name):
            play.state.deck = Deck(name=self.deck)  # a fresh one, for this draw alone
        deck = play.state.deck
        trumps = [find(self.trump, TRUMP_SUITS[deck.name], "suit that can be trump")] if self.trump else []
        difficulty = read_difficulty(self.difficulty) if self.difficulty else None
        score = require_range("The score", self.score, 0, HIGHEST_NUMBER)
        play.narrate_as_own_character(self.say)
        play.title(f"{play.sender.name} draws")
        first, *more = cards = flip(play, trumps, played_on(0))
        deck.move(cards, DISCARDS)
        play.state.deck = own
        play.fact(f"The {first}." + (f" Trump! The {named(more)}." if more else ""))
        total = score + worth(cards)
        if difficulty is not None:
            result = "success" if total >= difficulty else "failure"
            play.fact(
                "",
                lead=f"{total} against {difficulty}: {result}.",
                tone="good" if total >= difficulty else "bad",
            )
        elif score or more:
            play.fact("", lead=f"Total {total}.")


class ReadAura(Move):
    question: str | None = None

    def works_anywhere(self) -> bool:
        return True

    def run(self, play: SagaPlay) -> None:
        play.narrate(self.question)
        play.title("An aura reading")
        card = draw(play, DISCARDS)
        answer, tone = _ANSWERS[card.aura]
        play.fact(f"The card is the {card}.", lead=answer, tone=tone)


class NextExchange(Move):
    say: str | None = None

    def run(self, play: SagaPlay) -> None:
        play.require_gm("begin an exchange")
        if not play.state.is_marvel:
            raise Refusal("The Narrator card belongs to the Marvel game. The Fifth Age has none.")
        deck = play.state.deck
        deck.move(deck.at(NARRATOR), DISCARDS)
        play.narrate(self.say)
        play.title("A new exchange")
        card = draw(play, NARRATOR)
        play.fact(f"The Narrator card is the {card}, {card.aura}. Opposed actions are {card.value} harder.")


class EndAdventure(Move):
    forfeit: bool = False

    def run(self, play: SagaPlay) -> None:
        play.require_gm("end an adventure")
        deck = play.state.deck
        bank = deck.at(BANK)
        if bank and not self.forfeit:
            raise Refusal(
                f"The bank still holds the {named(bank)}. Spend it first, or give it up with forfeit."
            )
        play.title(f"Adventure {play.state.issue} ends")
        if bank:
            play.fact(f"The Narrator gives up the {named(bank)}.")
        deck.move([*bank, *deck.at(NARRATOR)], DISCARDS)
        play.state.end_issue(play)
