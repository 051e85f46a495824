"""Finding what a typed name means: any case, either kind of quote, or a unique prefix."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.refusal import Refusal

T = TypeVar("T")

NAME_LENGTH = 60
NEAR = 0.75  # one slip in a name of four letters
# Autocomplete shows `name · detail`. A pasted command carries that label, so the detail is dropped again.
DETAIL = " · "

_PLAIN = str.maketrans("‘’‚ʼ´“”„«»‐‑–—−", "'''''\"\"\"\"\"-----", "\u200b\u2060\ufeff\ufe0f\u00ad")
_BETWEEN_LETTERS = re.compile(r"(?<=[^\W\d])[ /-](?=[^\W\d])")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared."""
    decomposed = unicodedata.normalize("NFKD", name.translate(_PLAIN)).casefold()
    unaccented = "".join(letter for letter in decomposed if not "\u0300" <= letter <= "\u036f")
    return " ".join(unaccented.replace('"', "'").split()).strip("' ")


def without_detail(label: str) -> str:
    return label.partition(DETAIL)[0].strip()


def clean_name(typed: str, what: str = "A name", longest: int = NAME_LENGTH) -> str:
    """A new name as it will be stored: one line, of a length that fits every button and menu."""
    name = " ".join(unicodedata.normalize("NFC", typed).replace(DETAIL, " - ").split())
    if len(name) > longest:
        raise Refusal(f"{what} can have at most {longest} characters; this one has {len(name)}.")
    if not fold(name):
        raise Refusal(f"{what} can't be empty.")
    return name


def matches(typed: str, candidates: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """The candidates named exactly; failing that, those whose name starts so; then, any word of it.

    Last, hyphens, slashes and spaces between letters are ignored: `minion maker` finds Minion-Maker.
    """
    wanted = fold(without_detail(typed))
    named = [(fold(name(candidate)), candidate) for candidate in candidates] if wanted else []
    return (
        [candidate for folded, candidate in named if folded == wanted]
        or [candidate for folded, candidate in named if folded.startswith(wanted)]
        or [candidate for folded, candidate in named if f" {wanted} " in f" {folded} "]
        or [candidate for folded, candidate in named if _joined(folded) == _joined(wanted)]
    )


def _joined(name: str) -> str:
    return _BETWEEN_LETTERS.sub("", name)


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name of which `typed` looks like a misspelling."""
    by_folded = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(without_detail(typed))[: 2 * NAME_LENGTH], by_folded, 1, NEAR)
    return by_folded[close[0]] if close else None


def lookup(typed: str, candidates: Iterable[T], name: Callable[[T], str] = str) -> T | None:
    """The one candidate that is meant, if any. Refuses when several could be."""
    found = matches(typed, candidates, name)
    names = list(dict.fromkeys(name(candidate) for candidate in found))
    if len(names) > 1:
        raise Refusal(f"{quoted(typed)} could be {listed(names, 'or')}. Type more of the name.")
    return found[0] if found else None


def find(typed: str, candidates: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The one candidate that is meant, or a refusal that offers the near match or the choices."""
    candidates = list(candidates)
    found = lookup(typed, candidates, name)
    if found is not None:
        return found
    names = list(dict.fromkeys(name(candidate) for candidate in candidates))
    if near := nearest(typed, names):
        advice = f"Did you mean {near}?"
    else:
        advice = f"Choose {listed(names, 'or')}." if names else "There is none to choose from yet."
    raise Refusal(f"There is no {what} called {quoted(typed)}. {advice}")


def ranked(typed: str, labels: Iterable[str]) -> list[str]:
    """The labels worth suggesting for a half-typed name, best first."""
    labels = list(labels)
    wanted = fold(without_detail(typed))
    if not wanted:
        return labels
    inside = [label for label in labels if wanted in fold(without_detail(label))]
    if inside:
        return sorted(inside, key=lambda label: not fold(label).startswith(wanted))
    near = nearest(typed, map(without_detail, labels))
    return [label for label in labels if without_detail(label) == near]


@lru_cache(maxsize=1024)
def singular(word: str) -> str:
    """A form that a noun and its plural share, for comparing them. It need not be a real word."""
    word = re.sub("men$", "man", word.lower())
    word = re.sub("(?<=[^aeiou])(?:ies|ie|y)$", "y", re.sub("(?:ves|fe)$", "f", word))
    return re.sub("e?(?<!s)s?$", "", word) if not word.endswith("ss") else word
