"""Reading a whole ability, sentence by sentence, and leaving to the table whatever is not certain."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import walk_packages

from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.reader import phrases
from longbox_rules.sentinel.reader.categories import opening, sentence, trait
from longbox_rules.sentinel.reader.caution import first_altered, governs_the_rest, has
from longbox_rules.sentinel.reader.linking import linked
from longbox_rules.sentinel.reader.markers import Gap
from longbox_rules.sentinel.reader.parser import Unread
from longbox_rules.sentinel.reader.voice import Voice
from longbox_rules.sentinel.reader.words import joined, sentences, talks_rules

LONGEST_TEXT = 2000
MOST_SENTENCES = 30

_LAST_LINK = re.compile(r"(.+?)(?:; |,(?= (?:and )?then )|,(?= and ))(.+)", re.IGNORECASE)
# A sentence with none of the rules' own words is still no mere story if it has one of these.
_SOUNDS_LIKE_A_RULE = (
    r"may|must|cannot|can only|instead|if|unless|until|whenever|each|any|targets?|minions?|lieutenants?|"
    r"turns?|"
    r"actions?|abilit(?:y|ies)|powers?|qualit(?:y|ies)|challenges?|forms?|modes?|collections?|points?|scene|"
    r"choose|add|introduce|create|remove|destroy|gains?|loses?|reduce|increase|ignore|use|twice|double|half"
)


def read_ability(text: str, type: str = "A", traits: Iterable[str] = (), name: str = "") -> Reading:  # noqa: A002
    """How an ability plays. `traits` and `name` are its owner's, and help with unusual wording.

    It never refuses: a text that is too long, like any sentence that is not understood, is left to the table.
    """
    if len(text) > LONGEST_TEXT or len(sentences(text)) > MOST_SENTENCES:
        return Reading(by_hand=(text,))
    return _read(text, type.upper(), tuple(traits), name)


@lru_cache(maxsize=4096)
def _read(text: str, letter: str, traits: tuple[str, ...], name: str) -> Reading:
    _load_phrases()
    reader = _Reader(letter, Voice(text, traits, name))
    for each in sentences(text):
        reader.take(each)
    return reader.reading()


@cache
def _load_phrases() -> None:
    """Each module adds its own rules to the categories."""
    for module in walk_packages(phrases.__path__, f"{phrases.__name__}."):
        import_module(module.name)


@dataclass
class _Passage:
    text: str
    effects: Effects | None  # None if it is left to the table, and empty if it is story


class _Reader:
    def __init__(self, letter: str, voice: Voice) -> None:
        self._letter = letter
        self._voice = voice
        self._passages: list[_Passage] = []
        self._stopped = False

    def take(self, text: str) -> None:
        if not self._stopped and self._attempt(text):
            return
        words = self._voice.words(text)
        if not (talks_rules(words) or has(_SOUNDS_LIKE_A_RULE, joined(words))):
            self._passages.append(_Passage(text, ()))
            return
        halves = _LAST_LINK.fullmatch(text)
        can_split = halves and not has("if|when|whenever|may|either|or|unless|while", halves[1])
        if halves and can_split and not self._stopped and self._attempt(halves[1]):
            text = halves[2].strip()
        self._leave(text)

    def _attempt(self, text: str) -> bool:
        try:
            opens = self._letter != "A" and not any(each.effects for each in self._passages)
            passage = _Passage(text, (opening if opens else sentence).parse(self._voice.words(text)))
            self._link([*self._passages, passage])
        except Unread:
            return False
        self._passages.append(passage)
        return True

    def _link(self, passages: list[_Passage]) -> Reading:
        parts = ((Gap(),) if each.effects is None else each.effects for each in passages)
        return linked((effect for part in parts for effect in part), self._letter)

    def _leave(self, text: str) -> None:
        """Leave it to the table, and with it everything since the first sentence that it might alter."""
        plain = joined(self._voice.words(text))
        altered = first_altered(plain, [each.effects or () for each in self._passages])
        for passage in self._passages[altered:] if altered is not None else ():
            passage.effects = None if passage.effects else passage.effects
        self._passages.append(_Passage(text, None))
        # What follows a reaction's unread opening is part of that reaction.
        has_effects = any(each.effects for each in self._passages)
        self._stopped |= governs_the_rest(plain) or (self._letter == "R" and not has_effects)

    def reading(self) -> Reading:
        reading = self._link(self._passages)
        colour = tuple(each.text for each in self._passages if each.effects == ())
        left = [
            each.text
            for each in self._passages
            if each.effects is None or (each.effects and not reading.effects)
        ]
        # A sentence that is left to the table still needs its dice rolled.
        words = [word for each in left for word in self._voice.words(each)] if self._letter == "A" else []
        named = reading.trait or _trait_named_in(words)
        rolls_pool = reading.rolls_pool or bool(named) or has("max|mid|min", " ".join(words))
        return replace(reading, by_hand=tuple(left), colour=colour, trait=named, rolls_pool=rolls_pool)


def _trait_named_in(words: list[str]) -> str:
    starts = (place + 1 for place, word in enumerate(words[:-1]) if word.lower() == "using")
    found = [each for start in starts for scan in trait.scanners for each in scan(words, start)]
    named = [each for each in found if words[each.end : each.end + 1] != ["die"] and not each.value.islower()]
    blanks = [each for each in found if each.value.startswith("[")]
    return next((str(each.value) for each in (*blanks, *sorted(named, key=lambda each: each.cost))), "")
