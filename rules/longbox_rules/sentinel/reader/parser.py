"""A small chart parser. A category, such as `who`, has rules; a rule is a pattern and what it means.

    @effect.rule("(remove|destroy) <mods> [from the scene]")
    def _remove(mods: Mods) -> Effect: ...

In a pattern:
    word           that word, in any case; `attacks?` makes the last letter optional
    (a b|c)        alternatives
    [a b|c]        optional
    <who>          a phrase of that category, which the meaning is given as `who`
    <on:who>       the same, given as `on`
    <verb=a|b c>   alternatives, whose words are given as `verb`
    { }            the text's own round brackets

A comma in the text may be passed over. Of several readings of the same words, the one that took the fewest
rules wins, and then the one whose rule came first.

A loose parse also lets a word of the text stand for its synonyms, passes over words that add nothing, and
does without a pattern's `the`, `of` or comma.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

MOST_STEPS = 150_000  # for one sentence: ten times what the longest in the book takes
STEPS_FOR_A_MEANING = 20  # making one takes about as long as so many
LOOSE_COST = 1.5  # for each synonym, and each word too many or too few

_PIECE = re.compile(r"<\w+=|<[\w:]+>|[()\[\]|>]|[^\s()\[\]|<>]+")
_COMMA = frozenset(",")
_RELATIVES = [frozenset({word}) for word in ("that", "who", "which")]
_ADD_NOTHING = frozenset(
    [
        "then",
        "now",
        "just",
        "directly",
        "own",
        "entire",
        "whole",
        "completely",
        "entirely",
        "quickly",
        "suddenly",
        "promptly",
        "automatically",
        "instantly",
    ]
)
_CATEGORIES: dict[str, "Category[Any]"] = {}


class Unread(Exception):
    """These words can't be read with certainty."""


class _TooTangled(Exception):
    pass


def require(certain: object) -> None:
    if not certain:
        raise Unread


class Found(NamedTuple):
    end: int
    cost: float
    value: Any


@dataclass(frozen=True, slots=True)
class _Slot:
    name: str
    category: str


@dataclass(frozen=True, slots=True)
class _Either:
    options: tuple[tuple["_Part", ...], ...]
    name: str = ""


_Part = frozenset[str] | _Slot | _Either
Scanner = Callable[[Sequence[str], int], Iterable[Found]]


class _Rule:
    def __init__(self, pattern: str, meaning: Callable[..., Any], cost: float) -> None:
        self.pattern, self.meaning, self.cost = pattern, meaning, cost

    @cached_property
    def parts(self) -> tuple[_Part, ...]:
        whole = _either(iter(_PIECE.findall(self.pattern)))
        return whole.options[0] if len(whole.options) == 1 else (whole,)

    @cached_property
    def first(self) -> set[str | _Slot]:
        """The words and categories that it can begin with."""
        return _first(self.parts)[0]

    @cached_property
    def first_categories(self) -> tuple[str, ...]:
        return tuple({each.category for each in self.first if isinstance(each, _Slot)})

    @cached_property
    def needed(self) -> list[frozenset[str]]:
        """A sentence must have a word of each of these, which rules out most rules at a glance."""
        return _needed(self.parts)


def _either(pieces: Iterator[str], name: str = "", *, optional: bool = False) -> _Either:
    options: list[list[_Part]] = [[]]
    for piece in pieces:
        if piece in (")", "]", ">"):
            break
        if piece == "|":
            options.append([])
        elif piece in ("(", "[") or (piece.startswith("<") and piece.endswith("=")):
            options[-1].append(_either(pieces, piece[1:-1], optional=piece == "["))
        elif piece.startswith("<"):
            own, _, category = piece[1:-1].partition(":")
            options[-1].append(_Slot(own, category or own))
        else:
            options[-1].append(_spellings(piece))
    return _Either((*map(tuple, options), *[()] * optional), name)


@cache
def _spellings(word: str) -> frozenset[str]:
    """One set for all the patterns that have the word, which saves megabytes."""
    return frozenset({word[:-1], word[:-2]} if word.endswith("?") else {word})


def _first(parts: tuple[_Part, ...]) -> tuple[set[str | _Slot], bool]:
    """How the parts can begin, and whether they can be empty."""
    first: set[str | _Slot] = set()
    for part in parts:
        if not isinstance(part, _Either):
            return first | ({part} if isinstance(part, _Slot) else set(part)), False
        options = [_first(option) for option in part.options]
        first = first.union(*(starts for starts, _ in options))
        if not any(can_be_empty for _, can_be_empty in options):
            return first, False
    return first, True


def _needed(parts: tuple[_Part, ...]) -> list[frozenset[str]]:
    needed = []
    for part in parts:
        if isinstance(part, frozenset):
            needed.append(part)
        elif isinstance(part, _Either):
            options = [_needed(option) for option in part.options]
            if len(options) == 1:
                needed += options[0]
            elif all(options):
                needed.append(frozenset().union(*(option[0] for option in options)))
    return needed


class Category(Generic[T]):
    """A kind of phrase, whose rules all mean a `T`. A rule may begin with its own category."""

    def __init__(self, name: str) -> None:
        assert _CATEGORIES.setdefault(name, self) is self, f"two categories are called {name}"
        self.name = name
        self.rules: list[_Rule] = []
        self.scanners: list[Scanner] = []

    def rule(self, pattern: str, cost: float = 1) -> Callable[[Callable[..., T]], Callable[..., T]]:
        """The meaning may raise Unread, which rules out only this reading of the words."""

        def register(meaning: Callable[..., T]) -> Callable[..., T]:
            self.rules.append(_Rule(pattern, meaning, cost))
            return meaning

        return register

    def means(self, pattern: str, value: T, cost: float = 1) -> None:
        self.rule(pattern, cost)(lambda **_: value)

    def scanner(self, scan: Scanner) -> Scanner:
        """For what no pattern can say, such as a name."""
        self.scanners.append(scan)
        return scan

    @cached_property
    def openers(self) -> tuple[frozenset[str], tuple[Scanner, ...]]:
        """The words and scanners that a phrase can begin with, at any depth. Every rule must be loaded."""
        reached = [self]
        for category in reached:
            names = {name for rule in category.rules for name in rule.first_categories}
            reached += [_CATEGORIES[name] for name in names if _CATEGORIES[name] not in reached]
        firsts = (each for category in reached for rule in category.rules for each in rule.first)
        scanners = tuple(scanner for category in reached for scanner in category.scanners)
        return frozenset(each for each in firsts if isinstance(each, str)), scanners

    def parse(self, words: Sequence[str], synonyms: Mapping[str, frozenset[str]] | None = None) -> T:
        """What all of the words mean together. With `synonyms`, the parse is loose."""
        try:
            found = _Chart(words, synonyms or {}).phrases(self, 0).get(len(words))
        except (_TooTangled, RecursionError):
            found = None
        if found is None:
            raise Unread
        value: T = found.value
        return value


# Where it has got to, its cost, and what it has found: by name or, for a word read as its synonym, by place.
_Progress = tuple[int, float, dict[str | int, Any]]


class _Chart:
    def __init__(self, words: Sequence[str], synonyms: Mapping[str, frozenset[str]]) -> None:
        self._words = words
        self._lower = [word.lower() for word in words]
        self._synonyms = [synonyms.get(word, frozenset()) for word in self._lower]
        self._spare = _ADD_NOTHING if synonyms else frozenset()
        self._implied = ({"the", "of"} | ({","} - set(words))) if synonyms else set()
        self._vocabulary = set(self._lower).union(*self._synonyms, self._implied)
        self._found: dict[tuple[str, int], dict[int, Found]] = {}
        self._rules: dict[str, list[_Rule]] = {}
        self._opens: dict[tuple[str, int], bool] = {}
        self._scanned: dict[tuple[Scanner, int], list[Found]] = {}
        self._steps = 0

    def phrases(self, category: Category[Any], start: int) -> dict[int, Found]:
        """The best phrase for each place at which one can end."""
        key = category.name, start
        if key in self._found or start >= len(self._words):
            return self._found.get(key, {})
        best = self._found[key] = {}
        for scan in category.scanners:
            for found in self._scan(scan, start):
                _keep(best, found)
        rules = [each for each in self._possible(category) if self._could_start(each, start)]
        # A rule that begins with its own category goes round again for as long as that finds more.
        while rules and any([self._try(rule, start, best) for rule in rules]):  # noqa: C419 (all must run)
            rules = [rule for rule in rules if category.name in rule.first_categories]
        return best

    def _possible(self, category: Category[Any]) -> list[_Rule]:
        if category.name not in self._rules:
            self._rules[category.name] = [
                rule for rule in category.rules if not any(map(self._vocabulary.isdisjoint, rule.needed))
            ]
        return self._rules[category.name]

    def _could_start(self, rule: _Rule, start: int) -> bool:
        is_its_word = self._lower[start] in rule.first or not rule.first.isdisjoint(self._synonyms[start])
        return is_its_word or any(self._could_open(each, start) for each in rule.first_categories)

    def _could_open(self, name: str, start: int) -> bool:
        """Most categories can't begin at most words, and finding that out by their rules is slow."""
        if (known := self._opens.get((name, start))) is None:
            words, scanners = _CATEGORIES[name].openers
            known = self._opens[name, start] = (
                self._lower[start] in words
                or not words.isdisjoint(self._synonyms[start])
                or any(self._scan(each, start) for each in scanners)
            )
        return known

    def _scan(self, scanner: Scanner, start: int) -> list[Found]:
        if (scanner, start) not in self._scanned:
            self._scanned[scanner, start] = list(scanner(self._words, start))
        return self._scanned[scanner, start]

    def _try(self, rule: _Rule, start: int, best: dict[int, Found]) -> bool:
        improved = False
        for end, cost, given in self._match(rule.parts, [(start, rule.cost, {})], start):
            if end > start and (end not in best or cost < best[end].cost):
                self._spend(STEPS_FOR_A_MEANING)
                try:
                    own = {name: each for name, each in given.items() if isinstance(name, str)}
                    improved |= _keep(best, Found(end, cost, rule.meaning(**own)))
                except Unread:
                    continue
        return improved

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise _TooTangled

    def _match(self, parts: tuple[_Part, ...], ways: list[_Progress], start: int) -> list[_Progress]:
        for part in parts:
            ways = [further for way in ways for further in self._advance(part, way, start)]
            if not ways:
                break
        return ways

    def _advance(self, part: _Part, way: _Progress, start: int) -> Iterator[_Progress]:
        at, cost, given = way
        self._spend(1)
        if isinstance(part, _Either):
            for option in part.options:
                for end, further, more in self._match(option, [way], start):
                    if part.name and option and end == at:
                        continue  # what a rule asks to see has to be there
                    if part.name:
                        words = (more.get(place, self._lower[place]) for place in range(at, end))
                        yield end, further, more | {part.name: " ".join(words).strip(", ")}
                    else:
                        yield end, further, more
            return
        if at >= len(self._words):
            return
        if self._lower[at] in self._spare and at > start:
            yield from self._advance(part, (at + 1, cost + LOOSE_COST, given), start)
        if self._lower[at] == "," and at > start and part != _COMMA:
            if self._lower[start:at] == ["you"]:
                return  # in `attacks you, roll a die`, the `you` is not who rolls
            if part in _RELATIVES and self._lower[at + 1 : at + 2] == ["that"]:
                return  # in `Boosts a minion, that minion grows`, it begins no description
            if isinstance(part, _Slot):  # its phrase may begin with the comma
                yield from self._phrase(part, way)
            at, cost = at + 1, cost + 0.5
        if isinstance(part, _Slot):
            yield from self._phrase(part, (at, cost, given))
        elif at < len(self._words) and self._lower[at] in part:
            yield at + 1, cost, given
        elif at < len(self._words) and (meant := part & self._synonyms[at]):
            yield at + 1, cost + LOOSE_COST, given | {at: min(meant)}
        elif part <= self._implied and at > start:
            yield at, cost + LOOSE_COST, given

    def _phrase(self, slot: _Slot, way: _Progress) -> Iterator[_Progress]:
        at, cost, given = way
        for found in list(self.phrases(_CATEGORIES[slot.category], at).values()):
            yield found.end, cost + found.cost, given | {slot.name: found.value}


@cache
def vocabulary() -> frozenset[str]:
    """Every word of every pattern. Call it once they are all loaded."""
    patterns = " ".join(rule.pattern for each in _CATEGORIES.values() for rule in each.rules)
    words = re.findall(r"[a-z]+\??", patterns)
    return frozenset(form for word in words for form in ([word[:-1], word[:-2]] if "?" in word else [word]))


def _keep(best: dict[int, Found], found: Found) -> bool:
    is_better = found.end not in best or found.cost < best[found.end].cost
    if is_better:
        best[found.end] = found
    return is_better
