"""Putting a text in one voice, so that its owner is always `you` and their traits are in brackets."""

import re
from collections.abc import Iterable

from longbox_rules.sentinel.reader.owner import Owner
from longbox_rules.sentinel.reader.pronouns import Pronouns, TwistPronouns
from longbox_rules.sentinel.reader.spelling import mended
from longbox_rules.sentinel.reader.words import replaced, talks_rules, words_in

_BEFORE_A_TRAIT = frozenset({"using", "use", "uses", "single", "roll", "rolls", "rolling", "with", "your"})
_BEFALLS = re.compile(r"(?:take|suffer|gain|get|receive|lose|recover|regain|heal)s?|removes")
_DONE_TO = re.compile(r"hindered|boosted|attacked|defended|knocked|pushed|pulled|moved|thrown", re.IGNORECASE)
_GOES_ON = re.compile(r"and (?:then )?[a-z]+s\b")  # with a verb that `you` could not take
_NO_SUBJECT = frozenset(
    {"", ",", ";", ":", "you", "and", "or", "then", "to", "either", "first", "instead", "not"}
)


def _with_subjects(words: list[str]) -> list[str]:
    """In `an ally Recovers 2 Health and gains a bonus`, the bonus is theirs too, and not the owner's."""
    result: list[str] = []
    is_anothers = False
    for at, word in enumerate(words):
        said = [each.lower() for each in ["", *result] if each.lower() not in ("may", "must", "can", "each")]
        is_passive = word in ("is", "are") and _DONE_TO.fullmatch("".join(words[at + 1 : at + 2]))
        if _BEFALLS.fullmatch(word.lower()) or is_passive:
            if is_anothers and (said[-1] == "and" or said[-2:] == ["and", "then"]):
                result.append("they")
            else:
                is_anothers = said[-1] not in _NO_SUBJECT
        elif word == "cannot" and said[-1] == "and":
            result += ["they"] * is_anothers
        elif word == "cannot":
            is_anothers = said[-1] not in _NO_SUBJECT
        elif word.lower() in (";", "you") or (word == "," and not _GOES_ON.match(" ".join(words[at + 1 :]))):
            is_anothers = False
        result.append(word)
    return result


class Voice:
    def __init__(self, text: str, traits: Iterable[str], name: str, letter: str) -> None:
        self._traits = sorted(((words_in(each), each) for each in traits), key=lambda each: -len(each[0]))
        # A twist has no owner to speak of. In a text that says `you`, a `they` is somebody else.
        self._owner = None if letter == "T" else Owner(name, text, is_a_group=letter == "M")
        says_you = re.search(r"\byour?(?:self)?\b", text, re.IGNORECASE)
        is_impersonal = letter == "M" or not (letter == "T" or says_you)
        is_a_person = letter != "M" and bool(
            re.search(r"\b(?:s?he|him|his|her|(?:him|her)self)\b", text, re.I)
        )
        self._pronouns: Pronouns | TwistPronouns | None = TwistPronouns() if letter == "T" else None
        if is_impersonal:
            self._pronouns = Pronouns(starts_with_the_owner=letter == "M", is_a_person=is_a_person)

    def words(self, sentence: str) -> list[str]:
        words = self._marked(sentence)
        words = self._pronouns.resolved(words) if self._pronouns else words
        return _with_subjects(replaced(Owner.as_you(words), ["you", "'s"], "your"))

    def move_past(self, sentence: str) -> None:
        """A pronoun in the next sentence may point back to this one."""
        if self._pronouns:
            self._pronouns.move_past(self._marked(sentence))

    def _marked(self, sentence: str) -> list[str]:
        words = self._bracket_traits(words_in(sentence))
        return mended(self._owner.marked(words) if self._owner else words)

    def _bracket_traits(self, words: list[str]) -> list[str]:
        at = 1
        while at < len(words):
            if words[at - 1].lower() in _BEFORE_A_TRAIT and (found := self._trait_at(words, at)):
                trait, end = found
                joint = words[end] if end < len(words) else ""
                is_one_of_several = joint in ("and", "or", "/") and self._is_a_trait_at(words, end + 1)
                if not (joint[:1].isupper() or is_one_of_several):
                    words = [*words[:at], f"[{trait}]", *words[end:]]
            at += 1
        return words

    def _is_a_trait_at(self, words: list[str], at: int) -> bool:
        """Even one that is not on the sheet."""
        word = "".join(words[at : at + 1])
        return bool(self._trait_at(words, at)) or (word[:1].isupper() and not talks_rules([word]))

    def _trait_at(self, words: list[str], at: int) -> tuple[str, int] | None:
        """The sheet's trait that begins here, and where it ends."""
        for phrase, trait in self._traits:
            if phrase and list(map(str.lower, words[at : at + len(phrase)])) == list(map(str.lower, phrase)):
                return trait, at + len(phrase)
        return None
