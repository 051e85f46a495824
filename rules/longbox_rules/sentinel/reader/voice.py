"""Putting a text in one voice, so that its owner is always `you` and their traits are in brackets."""

import re
from collections.abc import Iterable

from longbox_rules.sentinel.reader.words import replaced, words_in

_BEFORE_A_TRAIT = frozenset({"using", "use", "uses", "single", "roll", "rolls", "rolling", "with", "your"})
_OWNERS = ("minion", "lieutenant", "vehicle", "villain", "character")
_OWNED = re.compile(r"max|mid|min|single|next|turn|status|dice|die|minions|personal|allies|saves?|actions?")
_REFLEXIVE = re.compile(r"(?:him|her|it|them|your)sel(?:f|ves)")


class Voice:
    def __init__(self, text: str, traits: Iterable[str], name: str) -> None:
        self._traits = sorted(((words_in(each), each) for each in traits), key=lambda each: -len(each[0]))
        self._names = [words_in(name), *(["this", each] for each in _OWNERS)]
        # In a text that says `you`, a `they` is somebody else.
        self._is_impersonal = not re.search(r"\byour?(?:self)?\b", text, re.IGNORECASE)

    def words(self, sentence: str) -> list[str]:
        words = self._bracket_traits(words_in(sentence))
        for name in filter(None, self._names):
            words = replaced(replaced(words, ["the", *name], "you"), name, "you")
        words = replaced(words, ["you", "'s"], "your")
        if self._is_impersonal:
            words = [_as_you(word, after) for word, after in zip(words, [*words[1:], ""], strict=False)]
        return words

    def _bracket_traits(self, words: list[str]) -> list[str]:
        at = 1
        while at < len(words):
            if words[at - 1].lower() in _BEFORE_A_TRAIT and (found := self._trait_at(words, at)):
                trait, end = found
                joint = words[end] if end < len(words) else ""
                is_one_of_several = joint in ("and", "or", "/") and self._trait_at(words, end + 1)
                if not (joint[:1].isupper() or is_one_of_several):
                    words = [*words[:at], f"[{trait}]", *words[end:]]
            at += 1
        return words

    def _trait_at(self, words: list[str], at: int) -> tuple[str, int] | None:
        """The sheet's trait that begins here, and where it ends."""
        for phrase, trait in self._traits:
            if phrase and list(map(str.lower, words[at : at + len(phrase)])) == list(map(str.lower, phrase)):
                return trait, at + len(phrase)
        return None


def _as_you(word: str, after: str) -> str:
    lower = word.lower()
    if _REFLEXIVE.fullmatch(lower):
        return "yourself"
    if lower in ("his", "her", "its") and _OWNED.fullmatch(after.lower()):
        return "your" if (lower, after) != ("its", "die") else word  # `its die` may be a fallen minion's
    return "you" if lower in ("he", "she", "him") else word
