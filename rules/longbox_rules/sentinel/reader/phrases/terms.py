"""The small words that clauses are made of: numbers, sizes, zones, traits, names and words of the story."""

import re
from collections.abc import Iterator, Sequence

from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, DIE_SIZES, ZONES, BasicAction, Zone
from longbox_rules.sentinel.reader.categories import actions, name, number, signed, size, story, trait, zones
from longbox_rules.sentinel.reader.parser import Found
from longbox_rules.sentinel.reader.words import joined, talks_rules

LONGEST_NAME = 6  # words
LONGEST_STORY = 30
STORY_COST = 8  # so that words are read as rules wherever they can be

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SMALL_WORDS = frozenset({"and", "or", "of", "the", "in", "to", "for", "on", "a", "with", "/", "'s", "'"})
_VERBS = re.compile(
    r"(?:attack|overcome|boost|hinder|defend|recover|use|take|then|remove|deal|destroy|create|gain|make|roll|"
    r"change|ignore|lose|move|either|reduce|increase|add)s?"
)
_RESERVED = re.compile(
    r"max|mid|min|an?|the|and|or|but|not|no|with|without|using|against|to|on|in|at|by|for|from|of|as|if|unless|"
    r"until|when|whenever|while|after|your?|their|his|her|its?|that|this|those|these|any|all|each|every|one|two|"
    r"three|both|half|double|twice|again|instead|only|first|plus|minus|die|dice|single|same|other|another|"
    r"bonus(?:es)?|penalty|penalties|damage|health|irreducible|persistent|exclusive|targets?|yourself|d?[0-9]+|"
    r"they|he|she|everyone|someone|anyone|nobody|hero(?:es)?|all(?:y|ies)|green|yellow|red|status|may|otherwise"
)
_FINE_IN_A_TITLE = re.compile("One|Two|Three|First|Double|Green|Yellow|Red|Hero|Heroes|Ally|Allies|All|No")
_BLANK = re.compile(r"(?:.* )?(?:power|quality)|power/quality|quality/power", re.IGNORECASE)


@number.scanner
def _number(words: Sequence[str], start: int) -> Iterator[Found]:
    word = words[start].lower()
    if word in _NUMBERS or re.fullmatch("[0-9]{1,2}", word):
        yield Found(start + 1, 0, _NUMBERS.index(word) if word in _NUMBERS else int(word))


@signed.scanner
def _signed(words: Sequence[str], start: int) -> Iterator[Found]:
    if re.fullmatch("[+-][0-9]{1,2}", words[start]):
        yield Found(start + 1, 0, int(words[start]))


for _size in DIE_SIZES:
    size.means(f"d{_size}", _size, cost=0)


@zones.rule("[the] <named=(green|yellow|red) [(or|and) [the] (green|yellow|red)]> [zones?|status]")
def _zones(named: str) -> tuple[Zone, ...]:
    return tuple(zone for zone in ZONES if zone in named)


for _action in BASIC_ACTIONS:
    actions.means(f"{_action}s?|{_action.removesuffix('e')}ing", (_action,))


@actions.rule("<actions> (and|or|/|,) <more:actions>")
def _more_actions(actions: tuple[BasicAction, ...], more: tuple[BasicAction, ...]) -> tuple[BasicAction, ...]:
    return tuple(dict.fromkeys(actions + more))


def _titles(words: Sequence[str], start: int) -> Iterator[Found]:
    """Runs of capitalised words. One that takes in a verb or an `and` costs more than any other reading."""
    cost = 1.0
    for end, word in enumerate(words[start : start + LONGEST_NAME], start + 1):
        lower, is_first = word.lower(), end == start + 1
        if lower in _SMALL_WORDS and not is_first:
            cost += 4 * (lower in ("and", "or", "with", "to", "on", "for"))
        elif word[0].isupper() and not _RESERVED.fullmatch(lower):
            cost += 12 if _VERBS.fullmatch(lower) else -0.01
            if not (is_first and _VERBS.fullmatch(lower)):
                yield Found(end, cost, joined(words[start:end]))
        else:
            return


def _titles_with_game_words(words: Sequence[str], start: int) -> Iterator[Found]:
    """`Red Tape`, `Local Hero`. One who has the trait on their sheet never needs this."""
    for end, word in enumerate(words[start : start + LONGEST_NAME], start + 1):
        is_reserved = _RESERVED.fullmatch(word.lower()) and not _FINE_IN_A_TITLE.fullmatch(word)
        if not word[0].isupper() or is_reserved or talks_rules([word]):
            return
        if end > start + 1:
            yield Found(end, 3, joined(words[start:end]))


@name.scanner
def _name(words: Sequence[str], start: int) -> Iterator[Found]:
    return (each._replace(cost=each.cost + 2) for each in _titles(words, start))


@trait.scanner
def _trait(words: Sequence[str], start: int) -> Iterator[Found]:
    """A blank that was never filled in keeps its brackets."""
    word = words[start]
    if word.startswith("[") and len(word) > 2:
        inner = re.sub(r" \(?d[0-9]+\)?$", "", word[1:-1]).strip()
        is_blank = _BLANK.fullmatch(inner) and (inner.split()[-1].islower() or " " not in inner)
        yield Found(start + 1, 0, f"[{inner}]" if is_blank else inner)
        return
    yield from _titles(words, start)
    yield from _titles_with_game_words(words, start)
    for end, each in enumerate(words[start : start + 2], start + 1):
        if not each.islower() or _RESERVED.fullmatch(each) or _VERBS.fullmatch(each) or each.endswith("ly"):
            return
        common = " ".join(words[start:end])
        yield Found(end, STORY_COST / 2, f"[{common}]" if common in ("power", "quality") else common)


@trait.rule("<trait> (<size>|{ <size> })")
def _trait_with_its_size(trait: str, size: int) -> str:
    return trait


@story.scanner
def _story(words: Sequence[str], start: int) -> Iterator[Found]:
    for end, word in enumerate(words[start : start + LONGEST_STORY], start + 1):
        if (
            talks_rules([word])
            or words[start] == ","
            or word.lower() in (";", ":", "then", "may", "must", "instead", "if")
        ):
            return
        if word == "using" and (after := words[end : end + 1]) and not after[0][0].islower():
            return  # a trait follows
        if word != ",":
            yield Found(
                end, STORY_COST + end - start + 3 * words[start:end].count(","), joined(words[start:end])
            )
