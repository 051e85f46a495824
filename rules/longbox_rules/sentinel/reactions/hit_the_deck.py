"""Hit the Deck, the reaction that every hero has. It is offered and played like any other."""

from longbox_rules.sentinel.model.sheet import Ability

# Every hero's reaction (p. 29), in words that the reader plays.
HIT_THE_DECK = Ability(
    name="Hit the Deck", type="R", text="When you are Attacked, Defend yourself using [power]."
)
