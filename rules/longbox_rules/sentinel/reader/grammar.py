"""The machinery of the grammar: phrases, and the scan that must account for every word of a sentence.

A clause starts something (`Attack`, `take a minor twist`). A detail adds to the clause before it (`using your
Min die`). A link joins or governs clauses (`then`, `or`, `if you roll doubles`).
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from longbox_rules.sentinel.reader.draft import Draft

Found = re.Match[str]
Meaning = Callable[["Draft", Found], None]
Role = Literal["clause", "detail", "trigger", "and", "comma", "then", "either", "or", "may", "if"]


class Unread(Exception):
    """The words at hand can't be read with certainty."""


@dataclass(frozen=True)
class Phrase:
    role: Role
    pattern: str
    meaning: Meaning


@dataclass(frozen=True)
class Part:
    """A phrase as it was found in a sentence."""

    role: Role
    found: Found
    meaning: Meaning


_PHRASES: list[Phrase] = []


def phrase(role: Role, pattern: str) -> Callable[[Meaning], Meaning]:
    def register(meaning: Meaning) -> Meaning:
        _PHRASES.append(Phrase(role, pattern, meaning))
        return meaning

    return register


def clause(pattern: str) -> Callable[[Meaning], Meaning]:
    return phrase("clause", pattern)


def detail(pattern: str) -> Callable[[Meaning], Meaning]:
    return phrase("detail", rf"(?:, )?(?:{pattern})")


def scan(sentence: str, may_trigger: bool) -> list[Part]:
    """The sentence as phrases, taking the longest at each point and the first of equals."""
    parts: list[Part] = []
    position = 0
    while position < len(sentence):
        fits = [
            Part(known.role, found, known.meaning)
            for known, pattern in _compiled()
            if (may_trigger or known.role != "trigger") and (found := pattern.match(sentence, position))
        ]
        require(fits)
        parts.append(max(fits, key=lambda part: part.found.end()))
        position = parts[-1].found.end()
        position += sentence.startswith(" ", position)
    return parts


def require(certain: object) -> None:
    if not certain:
        raise Unread


def has(pattern: str, words: str | None) -> bool:
    return bool(words and re.search(rf"\b(?:{pattern})\b", words, re.I))


def whole(pattern: str, words: str) -> Found | None:
    return re.fullmatch(pattern, words, re.I)


def unnamed(pattern: str) -> str:
    """A pattern without its group names, so that it can stand more than once in another."""
    return "(?:" + re.sub(r"\(\?P<\w+>", "(?:", pattern) + ")"


@cache
def _compiled() -> list[tuple[Phrase, re.Pattern[str]]]:
    return [(known, re.compile(rf"(?:{known.pattern})(?![\w'+/-])", re.I)) for known in _PHRASES]
