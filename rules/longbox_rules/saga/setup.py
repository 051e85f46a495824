"""The Narrator's choice of deck, of the budget for point buy, and of the Fifth Age's trumps."""

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.saga.cards import FIFTH_AGE_SUITS, DeckName
from longbox_rules.saga.deck import Deck
from longbox_rules.saga.sheet import ABILITIES
from longbox_rules.saga.state import MARVEL_COMBAT, Move, SagaPlay

BUDGETS = (10, 200)


class SetUp(Move):
    deck: DeckName | None = None
    marvel_combat: bool | None = None
    hero_points: int | None = None

    def run(self, play: SagaPlay) -> None:
        state = play.state
        play.require_gm("choose the deck")
        if self.deck and self.deck != state.deck.name:
            if state.characters:
                raise Refusal(
                    f"This campaign's sheets are for the {state.deck.name} deck. "
                    "Run /campaign start in a new channel or thread for the other."
                )
            state.deck = Deck(name=self.deck)
        if self.marvel_combat is not None:
            others = [each for each in state.switches if each != MARVEL_COMBAT]
            state.switches = others + [MARVEL_COMBAT] * self.marvel_combat
        play.title(f"The {state.deck.name} deck, of {len(state.deck.cards)} cards")
        if self.hero_points is not None:
            if not state.is_marvel:
                raise Refusal("Point buy belongs to the Marvel game. Leave hero_points out.")
            state.hero_points = require_range("Hero Points", self.hero_points, *BUDGETS)
        if state.is_marvel:
            play.fact(f"A new hero has {state.hero_points} Hero Points to spend.")
        else:
            play.fact(
                f"Combat is {'in the Marvel style' if MARVEL_COMBAT in state.switches else 'standard'}."
            )


class PairTrump(Move):
    ability: str
    suit: str

    def run(self, play: SagaPlay) -> None:
        play.require_gm("set a trump")
        if play.state.is_marvel:
            raise Refusal("With the Marvel deck, each ability's trump is the suit of the same name.")
        ability = find(self.ability, ABILITIES["Fifth Age", "hero"], "ability")
        play.state.trumps[ability] = find(self.suit, FIFTH_AGE_SUITS, "suit that can be trump")
        play.fact(f"{play.state.trumps[ability]} are trump for {ability}.")
