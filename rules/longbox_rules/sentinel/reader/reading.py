"""Reading a whole ability, sentence by sentence, and leaving to the table whatever is not certain."""

import re
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache

from longbox_rules.sentinel.reader.caution import first_altered, governs_the_rest
from longbox_rules.sentinel.reader.draft import MOST_EFFECTS, Draft
from longbox_rules.sentinel.reader.effects import Act, AnyEffect, MakeMinions, Reading
from longbox_rules.sentinel.reader.grammar import Unread, has
from longbox_rules.sentinel.reader.sentence import read_sentence
from longbox_rules.sentinel.reader.terms import BASIC, TRAIT, trait_in
from longbox_rules.sentinel.reader.wording import Voice, sentences

LONGEST_TEXT = 2000
_LAST_LINK = re.compile(r"(.+?)(?:; |,(?= (?:and )?then )|,(?= and ))(.+)", re.I)
_NAMES_TRAIT = re.compile(rf"\b(?:{BASIC}|actions?|targets?|yourself) using ({TRAIT})(?! die)(?![\w'])", re.I)


@dataclass
class _Passage:
    """Some words of the text, and the draft as it stood before them."""

    words: str
    before: Draft
    is_read: bool
    amended: int = MOST_EFFECTS


def read_ability(text: str, type: str = "A", traits: Iterable[str] = (), name: str = "") -> Reading:  # noqa: A002
    """How an ability plays. `traits` and `name` are its owner's, and help with unusual wording.

    It never refuses: a text that is too long, like any clause that is not understood, is left to the table.
    """
    if len(text) > LONGEST_TEXT:
        return Reading(by_hand=(text,))
    return _read(text, type.upper(), tuple(traits), name)


@lru_cache(maxsize=4096)
def _read(text: str, sort: str, traits: tuple[str, ...], name: str) -> Reading:
    reader = _Reader(Draft(sort, " ".join(text.split())), Voice(text, traits, name))
    for sentence in sentences(text):
        reader.take(sentence)
    return reader.reading()


class _Reader:
    def __init__(self, draft: Draft, voice: Voice) -> None:
        self.draft = draft
        self.voice = voice
        self.passages: list[_Passage] = []
        self.stopped = False

    def take(self, sentence: str) -> None:
        if not self.stopped and self._attempt(sentence):
            return
        halves = _LAST_LINK.fullmatch(sentence)
        can_split = halves and not has("if|when|whenever|may|either|or|unless|while", halves[1])
        if halves and can_split and not self.stopped and self._attempt(halves[1]):
            sentence = halves[2].strip()
        self._leave(sentence)

    def _attempt(self, words: str) -> bool:
        draft = copy(self.draft)
        draft.amended = MOST_EFFECTS
        try:
            read_sentence(draft, self.voice.plain(words))
        except Unread:
            return False
        self.passages.append(_Passage(words, self.draft, True, draft.amended))
        self.draft = draft
        return True

    def _leave(self, words: str) -> None:
        """Leave a clause to the table, and with it everything since the first effect that it might alter."""
        plain = self.voice.plain(words)
        altered = first_altered(plain, self.draft.effects)
        for passage in reversed(self.passages if altered is not None else []):
            if altered is None or len(self.draft.effects) <= altered:
                break
            self.draft, passage.is_read = passage.before, False
            altered = min(altered, passage.amended)
        self.passages.append(_Passage(words, self.draft, False))
        self.draft = copy(self.draft)
        self.draft.forget()
        # What follows a reaction's unread opening is part of that reaction.
        self.stopped |= governs_the_rest(plain) or (self.draft.type == "R" and not self.draft.effects)

    def reading(self) -> Reading:
        draft = self.draft
        if not draft.effects:
            for passage in self.passages:
                passage.is_read = False
        by_hand = tuple(passage.words for passage in self.passages if not passage.is_read)
        # A clause that is left to the table still needs its dice rolled.
        left = "\n".join(map(self.voice.plain, by_hand)) if draft.type == "A" else ""
        named = _NAMES_TRAIT.search(left)
        trait = draft.trait or (trait_in(named[1]) if named else "")
        return Reading(
            draft.effects,
            by_hand,
            trait,
            rolls_pool=bool(trait) or has("max|mid|min", left) or any(map(_uses_pool, draft.effects)),
            choices=draft.choices,
            triggers=draft.triggers,
            optional=draft.optional,
            limit=draft.limit,
            repeat_cost=draft.repeat_cost,
        )


def _uses_pool(effect: AnyEffect) -> bool:
    if isinstance(effect, MakeMinions):
        return bool(effect.dice) or effect.count.source == "pool"
    return isinstance(effect, Act) and effect.amount.source == "pool"
