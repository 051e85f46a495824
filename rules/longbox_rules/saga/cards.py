"""The two decks. A card is stored as its position in its deck, so their order must never change."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, get_args

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal

DeckName = Literal["Marvel", "Fifth Age"]
MarvelSuit = Literal["Strength", "Agility", "Intellect", "Willpower"]
Aura = Literal["positive", "negative", "neutral"]

MARVEL_SUITS: tuple[MarvelSuit, ...] = get_args(MarvelSuit)
FIFTH_AGE_SUITS = ("Swords", "Helms", "Shields", "Arrows", "Orbs", "Moons", "Hearts", "Crowns")
DOOM, DRAGONS = "Doom", "Dragons"

_AURAS: dict[str, Aura] = {"+": "positive", "-": "negative", "o": "neutral"}
_MARVEL = {
    "Strength": "1o 2+ 3- 3o 4+ 4o 4o 4o 5- 5- 5o 5o 6+ 6- 6o 6o 7+ 7- 8o 9+",
    "Agility": "1o 2o 3- 3o 4+ 4+ 4- 4o 5+ 5- 5o 5o 6- 6- 6o 6o 7+ 7+ 8o 9o",
    "Intellect": "1+ 2+ 3- 3o 4- 4o 4o 4o 5+ 5o 5o 5o 6- 6- 6o 6o 7+ 7o 8- 9+",
    "Willpower": "1+ 2- 3- 3o 4+ 4o 4o 4o 5+ 5- 5o 5o 6+ 6- 6- 6o 7o 7o 8+ 9o",
    DOOM: "1- 2- 3+ 3- 4+ 4- 5+ 5- 6+ 6- 7+ 7- 8+ 8- 9+ 10+",
}


@dataclass(frozen=True)
class Card:
    id: int
    suit: str
    value: int
    aura: Aura | None = None  # not known for the Fifth Age

    def __str__(self) -> str:
        return f"{self.value} of {self.suit}"


def _numbered(faces: Iterable[tuple[str, int, Aura | None]]) -> tuple[Card, ...]:
    return tuple(Card(number, *face) for number, face in enumerate(faces))


DECKS: dict[DeckName, tuple[Card, ...]] = {
    "Marvel": _numbered(
        (suit, int(face[:-1]), _AURAS[face[-1]]) for suit, faces in _MARVEL.items() for face in faces.split()
    ),
    "Fifth Age": _numbered(
        (suit, value, None)
        for suit in (*FIFTH_AGE_SUITS, DRAGONS)
        for value in range(1, 11 if suit == DRAGONS else 10)
    ),
}
TRUMP_SUITS: dict[DeckName, tuple[str, ...]] = {"Marvel": MARVEL_SUITS, "Fifth Age": FIFTH_AGE_SUITS}


def worth(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def named(cards: Iterable[Card]) -> str:
    return listed(map(str, cards), most=len(DECKS["Marvel"]))


def cheapest_cover(hand: Sequence[Card], damage: int) -> list[Card]:
    """The fewest cards that cover the damage, and of those the lowest; the whole hand if none do."""
    for count in range(1, len(hand)):
        if enough := [cards for cards in combinations(hand, count) if worth(cards) >= damage]:
            return list(min(enough, key=worth))
    return list(hand)


LONGEST_LIST = 300

_FILLER = re.compile(r"\b(?:of|and|the)\b|[&+]")
_WORD = re.compile(r"[0-9]+|[^\W\d]+|[^\s,;]")


def read_cards(typed: str, held: Sequence[Card], where: str) -> list[Card]:
    """`7 of Doom, 2 of Strength`, `str 2 doom 7` or, where the values leave no doubt, `2 7`."""
    if len(typed) > LONGEST_LIST:
        raise Refusal(f"Cards can be written in at most {LONGEST_LIST} characters.")
    left, chosen = list(held), []
    parts = re.split(r"[,;]", _FILLER.sub(lambda word: " " if word[0] in ("of", "the") else ",", fold(typed)))
    for value, suit in (face for part in parts for face in _faces(part)):
        suit = suit and find(suit, dict.fromkeys(card.suit for card in held), f"suit in {where}")
        fitting = [card for card in left if card.value == value and suit in ("", card.suit)]
        if not fitting:
            wanted = f"{value} of {suit}" if suit else str(value)
            raise Refusal(f"There is no {wanted} left in {where}, which holds {named(held)}.")
        if len({card.suit for card in fitting}) > 1:
            raise Refusal(f"{value} could be the {listed(map(str, fitting), 'or')}. Add the suit.")
        left.remove(fitting[0])
        chosen.append(fitting[0])
    if not chosen:
        raise Refusal("Name at least one card, like 7 of Agility.")
    return chosen


def _faces(text: str) -> list[tuple[int, str]]:
    words = _WORD.findall(text)
    values = [int(word) for word in words if word.isdecimal()]
    if len(values) == len(words):
        return [(value, "") for value in values]
    pairs = [sorted(words[at : at + 2], key=str.isalpha) for at in range(0, len(words), 2)]
    if len(words) % 2 or not all(value.isdecimal() and suit.isalpha() for value, suit in pairs):
        raise Refusal(f"I can't read {quoted(text)} as cards. Write them like 2 of Strength, 7 of Doom.")
    return [(int(value), suit) for value, suit in pairs]
