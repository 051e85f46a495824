"""Reading a whole ability, sentence by sentence, and leaving to the table whatever is not certain."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce
from importlib import import_module
from pkgutil import walk_packages

from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.reading import AbilityType, Reading
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.scene.later import Later
from longbox_rules.sentinel.effects.standing.recovery import CountedHealth
from longbox_rules.sentinel.reader import phrases
from longbox_rules.sentinel.reader.categories import adapters, opening, sentence, trait, twist
from longbox_rules.sentinel.reader.colour import (
    is_an_aside,
    is_colour,
    is_tactics,
    may_change_play,
    with_a_lost_box,
)
from longbox_rules.sentinel.reader.linking import linked
from longbox_rules.sentinel.reader.markers import Gap
from longbox_rules.sentinel.reader.parser import Unread, require
from longbox_rules.sentinel.reader.spelling import mended
from longbox_rules.sentinel.reader.synonyms import SYNONYMS, reworded
from longbox_rules.sentinel.reader.twists import as_a_twist
from longbox_rules.sentinel.reader.unread_clauses import first_altered, governs_the_rest, has
from longbox_rules.sentinel.reader.voice import Voice
from longbox_rules.sentinel.reader.words import joined, sentences

LONGEST_TEXT = 2000
MOST_SENTENCES = 30
MOST_SPLITS = 6  # of one sentence, in search of a rule amid colour

_LAST_LINK = re.compile(r"(.+?)(?:; |,(?= (?:and )?then )|,(?= and ))(.+)", re.IGNORECASE)
# What follows has to have its own subject, or be an order: in `they fall and take damage`, it has neither.
_JOINT = re.compile(
    r"(?:,(?: and| so| but)?|[:;]| and| so| ?[—–]| -) ?(?=[A-Z]|(?:roll|add|advance|an?|one|the|each|every|"
    r"all|any) )"
)
_ALWAYS_ON = "when|whenever|while|if|after|has|have|gets?|gains?|is|are|cannot"
_REASON = re.compile(
    r",? (?:as (?:the|they|it|an?|he|she)|because|due to|to represent|representing|thanks to) |"
    r", (?=[a-z]+ing |which |(?:all|each) of (?:whom|which) )"
)
# In `the pumps start, removing all penalties`, what follows the comma is an order.
_ORDERS = {
    **dict.fromkeys(("removing", "clearing", "destroying", "ending", "erasing"), "remove"),
    **{
        f"{verb.removesuffix('e')}ing": verb
        for verb in ("advance", "increase", "reduce", "restore", "give", "grant")
    },
}
_BY_DOING = re.compile(rf", ({'|'.join(_ORDERS)}) ")
_BRACKETS = re.compile(r" \([^()]* [^()]*\)")


def read_ability(text: str, type: str = "A", traits: Iterable[str] = (), name: str = "") -> Reading:  # noqa: A002
    """How an ability plays. `traits` and `name` are its owner's, and help with unusual wording.

    `type` is A, R or I, or T for a twist. M is a minion's or lieutenant's ability, whose wording tells
    which of the first three it is; MR is one that is known to be a reaction.

    It never refuses: a text that is too long, like any sentence that is not understood, is left to the table.
    """
    return _read(text, type.upper(), tuple(traits), name)


@lru_cache(maxsize=4096)
def _read(text: str, letter: str, traits: tuple[str, ...], name: str) -> Reading:
    if len(text) > LONGEST_TEXT or len(sentences(text)) > MOST_SENTENCES:
        return Reading(plays_as=_types_of("", letter)[0], by_hand=(text,))
    _load_phrases()
    readings = []
    for plays_as in _types_of(text, letter):
        reader = _Reader(letter[:1], plays_as, Voice(text, traits, name, letter[:1]))
        for each in with_a_lost_box(sentences(text)) if letter == "T" else sentences(text):
            reader.take(each)
        readings.append(reader.reading())
    if not any(each.effects or each.plays_itself for each in readings) and not has(_ALWAYS_ON, text):
        return readings[-1]  # as an action, it can at least be rolled
    return min(readings, key=lambda each: sum(map(len, each.by_hand)))


def _types_of(text: str, letter: str) -> list[AbilityType]:
    """Those that it may play as, the likeliest first."""
    if letter != "M":
        return ["R" if letter in ("R", "MR") else "I" if letter == "I" else "A"]
    if has("(?:as|with|uses?|using) (?:a|its|their|his|her) reaction", text):
        return ["R"]
    if has("^once per round,? when(?:ever)?", text):
        return ["R", "I"]
    is_an_action = has("(?:as|takes?|uses?|spends?) (?:an|its|their|his|her) action(?= ?,| to |$)", text)
    is_set_off = has(r"when|whenever|(?:after|before|if|each time) [^,.]* takes? an action(?=,)", text)
    return ["A"] if is_an_action and not is_set_off else ["I", "A"]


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
    def __init__(self, letter: str, plays_as: AbilityType, voice: Voice) -> None:
        self._letter = letter
        self._type = plays_as
        self._voice = voice
        self._passages: list[_Passage] = []
        self._stopped = False

    def take(self, text: str) -> None:
        self._take(text)
        self._voice.move_past(text)

    def _take(self, text: str) -> None:
        if not self._stopped and self._attempt(text):
            return
        words = self._voice.words(text)
        if is_colour(words, self._letter) or self._is_about_newcomers(words):
            self._passages.append(_Passage(text, ()))
            return
        if not self._stopped and self._attempt_amid_colour(text):
            return
        if not self._stopped and self._letter == "T" and self._attempt_loosely(text, words):
            return
        halves = _LAST_LINK.fullmatch(text)
        can_split = halves and not has("if|when|whenever|may|either|or|unless|while", halves[1])
        if halves and can_split and not self._stopped and self._attempt(halves[1]):
            text = halves[2].strip()
            is_about_its_owner = self._voice.words(text)[:2] in (["and", "you"], ["and", "your"])
            if self._letter == "M" and is_about_its_owner and self._attempt(text.removeprefix("and ")):
                return
        self._leave(text)

    def _is_about_newcomers(self, words: list[str]) -> bool:
        """How the GM is to play those whom a twist has brought in, which no rule enforces."""
        has_newcomers = any(
            "minions" in each.gives() for part in self._passages for each in part.effects or ()
        )
        return self._letter == "T" and has_newcomers and is_tactics(words)

    def _attempt_amid_colour(self, text: str) -> bool:
        """A rule with a few words of story before it, or its reason after it."""
        splits = [(text[: each.start()], text[each.end() :]) for each in _JOINT.finditer(text)]
        splits += [
            (text[each.start() :].strip(", "), text[: each.start()]) for each in _REASON.finditer(text)
        ]
        splits += [(each[0].strip(" ()"), text.replace(each[0], "")) for each in _BRACKETS.finditer(text)]
        splits += [
            (text[: each.start()], f"{_ORDERS[each[1]]} {text[each.end() :]}")
            for each in _BY_DOING.finditer(text)
            if self._letter == "T"
        ]
        for colour, rule in splits[:MOST_SPLITS]:
            if is_an_aside(self._voice.words(colour), self._letter) and self._attempt(rule):
                self._passages.append(_Passage(colour, ()))
                return True
        return False

    def _attempt(self, text: str) -> bool:
        words = self._voice.words(text)
        if self._attempt_words(text, words):
            return True
        # A twist's sentence more often fails for its story, so that is looked for first.
        return (
            self._letter != "T" and not is_colour(words, self._letter) and self._attempt_loosely(text, words)
        )

    def _attempt_loosely(self, text: str, words: list[str]) -> bool:
        if self._type == "R" and list(map(str.lower, words[:4])) == ["once", "per", "round", ","]:
            words = words[4:]  # as every reaction is
        return self._attempt_words(text, reworded(mended(words, boldly=True)), is_loose=True)

    def _attempt_words(self, text: str, words: list[str], *, is_loose: bool = False) -> bool:
        try:
            earlier = (effect for each in self._passages for effect in each.effects or ())
            opens = self._type != "A" and all(isinstance(each, CountedHealth) for each in earlier)
            root = twist if self._letter == "T" else opening if opens else sentence
            effects = root.parse(words, SYNONYMS if is_loose else None)
            # Only a comma tells where words of the story end.
            has_story = any(node.question() for each in effects for node in each.walk())
            require(not (is_loose and has_story) or "," in words)
            # To an environment, `dice` is never another word for `die`.
            require(not (is_loose and self._letter == "T" and any(each.find(RollDie) for each in effects)))
            passage = _Passage(text, effects)
            self._link([*self._passages, passage])
        except Unread:
            return False
        self._passages.append(passage)
        return True

    def _link(self, passages: list[_Passage]) -> Reading:
        parts = ((Gap(),) if each.effects is None else each.effects for each in passages)
        effects = [effect for part in parts for effect in part]
        return linked(
            as_a_twist(effects) if self._letter == "T" else effects,
            self._type,
            lambda whole: reduce(lambda done, adapt: adapt(done), adapters.get(self._letter, []), whole),
        )

    def _leave(self, text: str) -> None:
        """Leave it to the table, and with it everything since the first sentence that it might alter."""
        plain = joined(self._voice.words(text))
        altered = first_altered(plain, [each.effects or () for each in self._passages])
        for passage in self._passages[altered:] if altered is not None else ():
            passage.effects = None if passage.effects else passage.effects
        self._passages.append(_Passage(text, None))
        # What follows a reaction's unread opening is part of that reaction.
        has_effects = any(each.effects for each in self._passages)
        self._stopped |= any(
            isinstance(effect, Later) for each in self._passages for effect in each.effects or ()
        )
        self._stopped |= governs_the_rest(plain) or (self._type == "R" and not has_effects)

    def reading(self) -> Reading:
        if self._letter in "MT" and all(each.effects == () for each in self._passages):
            for each in self._passages:
                each.effects = None if may_change_play(each.text) else ()
        reading = self._link(self._passages)
        colour = tuple(each.text for each in self._passages if each.effects == ())
        left = [
            each.text
            for each in self._passages
            if each.effects is None or (each.effects and not reading.effects)
        ]
        # A sentence that is left to the table still needs its dice rolled.
        words = (
            [word for each in left for word in (*self._voice.words(each), ".")] if self._type == "A" else []
        )
        named = reading.trait or _trait_named_in(words)
        rolls_pool = reading.rolls_pool or bool(named) or has("max|mid|min|pool", " ".join(words))
        rolls_pool |= bool(words) and self._letter in ("M", "T")  # their dice need no choosing
        return replace(
            reading,
            plays_as=self._type,
            by_hand=tuple(left),
            colour=colour,
            trait=named,
            rolls_pool=rolls_pool,
        )


def _trait_named_in(words: list[str]) -> str:
    starts = (place + 1 for place, word in enumerate(words[:-1]) if word.lower() == "using")
    found = [each for start in starts for scan in trait.scanners for each in scan(words, start)]
    named = [each for each in found if words[each.end : each.end + 1] != ["die"] and not each.value.islower()]
    blanks = [each for each in found if each.value.startswith("[")]
    return next((str(each.value) for each in (*blanks, *sorted(named, key=lambda each: each.cost))), "")
