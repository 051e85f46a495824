"""Finding the owner in an ability's text: by name or part of it, in either number, or as `this drone`."""

import re
from itertools import dropwhile, takewhile

from longbox_rules.core.names import singular
from longbox_rules.sentinel.model.damage_types import TYPE_CALLED
from longbox_rules.sentinel.reader.words import sentences, talks_rules, words_in

# Stand-ins for the owner, which no text can contain as one word.
ONE, MANY = "<owner>", "<owners>"
KIN = "@"  # before a word of the owner's name that means others of its kind, as in `another drone`

_KINDS = frozenset({"minion", "lieutenant", "vehicle", "villain", "character", "creature", "unit"})
_OF_THE_GAME = frozenset(
    map(singular, (*_KINDS, "hero", "ally", "enemy", "foe", "opponent", "target", "environment", "player"))
)
_ARTICLES = frozenset({"the", "this", "these", "a", "an", "each", "any", "all", "every"})
_BEFORE_OTHERS = re.compile(
    r"other|another|more|nearby|allied|fellow|new|additional|two|three|four|five|six|max|mid|min|h|many|"
    r"d?[0-9]+|no|defeated|destroyed|fallen|multiple"
)
_BRINGS_IN = re.compile(r"(?:add|create|summon|introduce|spawn|deploy)s?|adding|creating")
_SUBJECT = re.compile(
    r"(?:^|, )(?:(?i:when|whenever|if|after|while|each time|once|as long as) )?(?:(?i:an?|the|each) )?"
    r"((?:[A-Z][\w-]* )+?)(?:'s? )?(?:has|have|gets?|gains?|is|are|can|cannot|may|rolls?|takes?|makes?|"
    r"adds?|deals?|"
    r"do|does|ignores?|would|always|acts?|uses?|(?i:attacks?|hinders?|boosts?|defends?|overcomes?)|[a-z]+s)\b"
)
_COMMON_SUBJECT = re.compile(
    r"\b(?:[Tt]his|[Tt]hese|^The|^When(?:ever)? (?:an?|the)) ((?:[a-z]+ )??[a-z]+) "
    r"(?:can|has|have|gets?|may|is|are|rolls?|damages|deals|takes|makes|[Aa]ttacks|[Hh]inders)\b"
)
_NO_NAMES = re.compile(
    r"(?:when|whenever|if|after|while|each|once|as|an?|the|this|these|that|any|all|it|its|they|he|she|you|"
    r"on|at|"
    r"other|nearby|allied|use|make|take|deal|add|remove|reduce|increase|ignore|move|gain|create|choose|then)",
    re.IGNORECASE,
)
_PERSON = re.compile(
    r"(?:\b(?P<trait>using|with|single|his|her|their|[Uu]ses?) (?!\w+(?: \w+)? 's)|"
    r"\b(?P<before>to|by|against|on|from|Attacks|Hinders|damages) )?"
    r"(?P<name>(?:\b[A-Z][\w-]+ ?)+)"
)
_NO_PERSON = re.compile(
    r"Apply|Replenish|Assign|Give|Discard|Destroy|Select|Treat|Change|Green|Yellow|Red|GM|"
    r"His|Her|Their|Everyone|Anyone|Someone|Nobody|Whoever|Those|Both|One|There"
)
_THE_VILLAIN = re.compile(r"(?:^|[.,] |[Ww]hen(?:ever)? )[Tt]he villain\b|the villain['’]s")
_PLURAL = re.compile("(?:[^su]s|men)$")
_IS_A_THING = re.compile(r"minions?|lieutenants?|die|dice|damage|powers?|qualit|forms?|modes?|zone")
_THIRD_PERSON = {"has": "have", "is": "are", "does": "do", "was": "were", "goes": "go"}
_VERB = re.compile(
    r"(?:roll|reroll|take|make|use|gain|get|add|deal|choose|keep|lose|recover|remove|move|ignore|reduce|"
    r"increase|"
    r"become|end|act|restore|create|split|succeed|fail|attack|hinder|boost|defend|overcome|damage|destroy|"
    r"defeat|enter|start|treat|count|suffer|heal|summon|introduce|give|grant|hit|target|save|receive|"
    r"inflict|control|redirect|change|transform|steal|regain|prevent|spend|discard|swap|force|return|cause|"
    r"select|pick|decide|want|combine|lower|raise|turn|upgrade|release|apply|double|halve|absorb|share)s",
    re.IGNORECASE,
)
_BEFORE_AN_OBJECT = re.compile(
    r"(?:attack|hinder|boost|defend|damage|hit)(?:s|ed|ing)?|to|against|on|by|of|near|see|hear"
)


class Owner:
    def __init__(self, name: str, text: str, *, is_a_group: bool) -> None:
        """With no name given, it is taken to be the text's first named subject."""
        self._is_named = not re.search(r"\byour?\b", text, re.IGNORECASE)  # as opposed to being addressed
        self._is_a_group = is_a_group
        self._is_the_villain = self._is_named and not is_a_group and bool(_THE_VILLAIN.search(text))
        whole = [
            word
            for word in words_in(name or (_subject_of(text) if is_a_group else _person_in(text)))
            if word != '"'
        ]
        whole = whole[1:] if whole[1:] and whole[0].lower() == "the" else whole
        parts = [whole[start:] for start in range(len(whole))] + [
            whole[:end] for end in range(len(whole)) if "'s" not in whole[end - 1 : end + 1]
        ]
        # `Vex` will do for Vex the Bold, and `Dog` for Attack Dog, but `Attack` will not.
        self._names = [
            list(map(singular, part))
            for part in sorted(filter(None, parts), key=len, reverse=True)
            if part == whole or not (part[0].islower() or part[-1].islower() or _is_a_game_term(part))
        ]
        self._last_word = singular(whole[-1]) if whole else ""
        has_the = re.search(rf"[Tt]he {re.escape(' '.join(whole))}\b", text)
        self._is_one_of_a_kind = bool(whole and has_the and not _PLURAL.search(whole[-1]))
        self._has_others = self._last_word in map(singular, re.findall(r"other ([a-z]+)", text))

    def marked(self, words: list[str]) -> list[str]:
        """With one stand-in for each mention, article and all."""
        result: list[str] = []
        at = 0
        while at < len(words):
            before = [word.lower() for word in ["", "", *result][-2:]]
            length = self._name_at(words, at, before[-1])
            if self._is_a_group and words[at] == "one" and _is_one_of_the_group(before[-1], words[at + 1 :]):
                result.append(ONE)
            elif not length:
                result.append(words[at])
            elif self._is_a_group and (
                _means_others(*before)
                or self._is_that_other(before, words[at])
                or self._is_its_pack(words[at : at + length])
            ):
                has_its_kind = length > 1 and _is_a_kind_at(words, at + length - 1)
                result.append(KIN + " ".join(words[at : at + length - has_its_kind]))
            else:
                last = words[at + length - 1]
                is_plural = before[-1] == "these" or (self._is_a_group and _PLURAL.search(last))
                result[len(result) - (before[-1] in _ARTICLES) :] = [MANY if is_plural else ONE]
                if words[at + length : at + length + 1] == ["'"]:
                    result.append("'s")
                    length += 1
            at += length or 1
        return result

    def _is_that_other(self, before: list[str], word: str) -> bool:
        if before[-1] == "that":
            return before[0] not in ("time", "turn", "round", "scene")
        return self._has_others and before[-1] == "the" and word.islower()

    def _is_its_pack(self, mention: list[str]) -> bool:
        """`Wolves`, in a text that also speaks of `the Alpha Wolf`."""
        is_a_part = self._is_one_of_a_kind and len(mention) < len(self._names[0])
        return is_a_part and bool(_PLURAL.search(mention[-1]))

    def _name_at(self, words: list[str], at: int, before: str) -> int:
        """How many words name the owner here."""
        word = singular(words[at])
        is_a_kind = word in map(singular, _KINDS)
        pointers = ("this", "these") if self._is_a_group else ("this",) * self._is_named
        if is_a_kind and before in pointers:
            return 1
        if self._is_a_group and before == "the" and word in ("minion", "lieutenant", "vehicl"):
            return 1
        if self._is_the_villain and (before, word) == ("the", "villain"):
            return 1
        for name in self._names:
            end = at + len(name)
            if list(map(singular, words[at:end])) != name:
                continue
            # Part of a longer name, such as `Guard Captain`, is somebody else.
            is_longer = any(map(_is_part_of_a_name, [*words[end : end + 1], *words[max(at - 1, 1) : at]]))
            is_whole = name == self._names[0] and not _is_a_game_term(name)
            is_a_common_noun = name[-1] == self._last_word and self._is_a_group and not _is_a_game_term(name)
            if not is_longer and (words[at][0].isupper() or is_a_common_noun or (is_whole and len(name) > 1)):
                return len(name) + _is_a_kind_at(words, end) * self._is_a_group
        return 0

    @staticmethod
    def as_you(words: list[str]) -> list[str]:
        """Each stand-in as `you`, and the verbs that go with it to match."""
        result, is_subject = [], False
        for before, word in zip(["", *words], words, strict=False):
            follows = before in (ONE, MANY) or (
                is_subject and before in ("and", "or", "then", "automatically", "never", "always", "either")
            )
            if word in (ONE, MANY):
                is_subject = not _BEFORE_AN_OBJECT.fullmatch(before.lower())
                word = "you"
            elif follows and is_subject and (word.lower() in _THIRD_PERSON or _VERB.fullmatch(word)):
                word = _THIRD_PERSON.get(word.lower(), word[:-1])
            result.append(word)
        return result


def _is_a_game_term(words: list[str]) -> bool:
    return len(words) == 1 and (talks_rules(words) or singular(words[0]) in _OF_THE_GAME)


def _is_one_of_the_group(before: str, after: list[str]) -> bool:
    """`Whenever one saves`."""
    verb = "".join(after[:1])
    is_a_verb = _VERB.fullmatch(verb) or verb in (*_THIRD_PERSON, "successfully")
    return before in ("when", "whenever", "if", "after") and bool(is_a_verb)


def _is_a_kind_at(words: list[str], at: int) -> bool:
    return any(singular(word) in ("minion", "lieutenant") for word in words[at : at + 1])


def _is_part_of_a_name(word: str) -> bool:
    return word[0].isupper() and not (_is_a_game_term([word]) or _NO_NAMES.fullmatch(word) or word == "H")


def _means_others(further: str, before: str) -> bool:
    is_counted = (further, before) in (("number", "of"), ("one", "of")) or _BEFORE_OTHERS.fullmatch(before)
    return bool(is_counted or _BRINGS_IN.fullmatch(further if before in ("a", "an", "one") else before))


def _subject_of(text: str) -> str:
    if re.search(r"\b(?:this|these|the) (?:minion|lieutenant)|\byour?\b", text, re.IGNORECASE):
        return ""
    plain = " ".join(words_in(text)).replace(" ,", ",")
    for found in _SUBJECT.finditer(plain):
        words = found[1].split()
        if not (_NO_NAMES.fullmatch(words[0]) or (_is_a_game_term(words[:1]) and len(words) == 1)):
            return found[1]
    common = _COMMON_SUBJECT.search(plain)
    return common[1] if common and not any(_is_a_game_term([word]) for word in common[1].split()) else ""


def _person_in(text: str) -> str:
    """The first proper name in a hero's or villain's text that never says `you`."""
    if re.search(r"\byour?\b", text, re.IGNORECASE):
        return ""
    for sentence in sentences(text):
        for found in _PERSON.finditer(" ".join(words_in(sentence))):
            words = list(dropwhile(_is_no_name, found["name"].split()))
            words = list(takewhile(lambda word: not _is_no_name(word), words))
            after = found.string[found.string.find(" ".join(words), found.start()) :].split()[len(words) :]
            is_a_subject = bool(after) and (
                after[0]
                in ("'s", "may", "can", "cannot", "must", "would", "and", "automatically", *_THIRD_PERSON)
                or _VERB.fullmatch(after[0])
            )
            is_an_object = found["before"] and not _IS_A_THING.match(" ".join(after))
            if (
                words
                and (is_a_subject or is_an_object)
                and not found["trait"]
                and " ".join(words).lower() not in TYPE_CALLED
            ):
                return " ".join(words)
    return ""


def _is_no_name(word: str) -> bool:
    return bool(_is_a_game_term([word]) or _NO_NAMES.fullmatch(word) or _NO_PERSON.fullmatch(word))
