"""From text as people paste it to sentences, and from a sentence to its words."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

_TYPOGRAPHY = str.maketrans("‘’ʼ“”‐‑–—−", "'''\"\"-----", "*_`\u200b\u2060\ufeff\u00ad")
BOX = "□"  # of a challenge, one for each success that it takes
_BOXES = re.compile(r"[\uf06f\uf071\uf0a8☐▢◻❏❑⬜]|\[ ?\]")
# A challenge's boxes begin its title, which often has no full stop.
_TITLE = re.compile(r"(?<![□:])(?<![□:] )(?<!Timer )(?<!timer )(?=□[□ ]*\w)")
_AFTER_A_TITLE = re.compile(
    r"(□[^.!?]*?\w|(?:(?<=imer )|(?<=imer: ))[□ ]*□) "
    r"(?=(?:If|Until|When|While|Unless|Once|Each|Every|As long|Roll|"
    r"Attack|Hinder|That|Those|Outcome|"
    r"Timer|On each|At the|(?:An?|The) "
    r"(?=[a-z]))\b)"
)
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:Dr|Mr|Ms|St|vs|pg|pp))(?<!etc(?=\.\)))"
    r"(?<!\bMrs)(?<!\bp)[.!?]+[*_)”\"]*(?= |[A-Z\[*]|$)|(?= ?•)",
    re.ASCII,
)
_BROKEN_WORD = re.compile(r"(?<=[A-Za-z])- (?=[a-z])")
_WORD = re.compile(r"\[[^\[\]]{1,70}\]|(?<![\w+])[+-][0-9]+\b|'s\b|\w+(?:(?:-|'(?!s\b))\w+)*|[^\w\s]")
_PAGES = r"(?:pages?|pp?\.?|pg\.?) ?[0-9]+(?:-[0-9]+)?"
_PAGE = re.compile(
    rf" ?\((?:(?:see|from|found|described) [\w' ,-]{{0,40}}?|on )?{_PAGES}(?: for [a-z ]+)?\)|"
    rf"(?<=\w),? (?:(?:as )?(?:found|described|detailed|listed) )?(?:on|from|see) {_PAGES}",
    re.IGNORECASE,
)
_ACTION = r"(?:attack|overcome|boost|hinder|defend)"
_RANK = r"(?:max|mid|min)"
# They change nothing, wherever they stand.
_FILLERS = frozenset({"also", "additionally", "immediately", "currently", "simply"})
# Patterns use round brackets for themselves, so they see a text's as curly ones.
_SPELLINGS = {
    "(": "{",
    ")": "}",
    "can't": "cannot",
    "don't": "do not",
    "doesn't": "does not",
    "didn't": "did not",
    "isn't": "is not",
    "aren't": "are not",
    "wasn't": "was not",
    "haven't": "have not",
    "hasn't": "has not",
    "whenver": "whenever",
    "you're": "you are",
    "&": "and",
}

# Words that make a sentence a rule. A sentence with none of them is story.
RULES_TALK = re.compile(
    r"max|mid|min|die|dice|d[0-9]+|[+-]?[0-9]+s?|twists?|health|damage[sd]?|recover(?:s|ed)?|"
    r"(?:re-?)?roll(?:s|ed|ing)?|"
    r"doubles|(?:attack|boost|hinder|defend)(?:s|ed|ing)?|overcomes?|bonus(?:es)?|penalt(?:y|ies)|mods?|"
    r"zones?|"
    r"persistent|exclusive|irreducible|reactions?|tracker|saves?|status",
    re.IGNORECASE,
)


def sentences(text: str) -> list[str]:
    """The text's sentences, word for word."""
    text = _BOXES.sub(BOX, " ".join(text.split()))
    ends = sorted(
        {found.end() for each in (_SENTENCE_END, _TITLE, _AFTER_A_TITLE) for found in each.finditer(text)}
    )
    pieces = (text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [piece.strip(" •") for piece in pieces if any(letter.isalnum() for letter in piece)]


def words_in(sentence: str) -> list[str]:
    text = " ".join(unicodedata.normalize("NFKC", sentence).translate(_TYPOGRAPHY).split()).strip(" .!-")
    text = _PAGE.sub("", re.sub(r"[.!]\)", ")", text))
    text = re.sub(r"(?<=□ )([B-HJ-Z]) (?=[a-z])", r"\1", text)  # a PDF sets a title's first letter apart
    text = re.sub(r"(?<=\w)- (?=[A-Z])", "-", _BROKEN_WORD.sub("", text))
    text = re.sub(r"\b(max|mid|min)(?:imum|dle)\b(?= ?(?:\+|di[ce]))", r"\1", text, flags=re.IGNORECASE)
    text = re.sub(rf"\[({_RANK}[^\]]*|{_ACTION}(?: or {_ACTION})?)\]", r"\1", text, flags=re.IGNORECASE)
    text = re.sub(r"\bthe(?=Green|Yellow|Red)", "the ", text)
    text = re.sub(r"\b(all|each|every) remaining (?=(?!Health)[A-Z])", r"\1 ", text)
    spelt = (_SPELLINGS.get(word.lower(), word) for word in _WORD.findall(text))
    words = [part for word in spelt for part in ([word] if word.startswith("[") else word.split())]
    words = [word for word in words if word.lower() not in _FILLERS]
    return words[1:] if words[:1] == [","] else words


def joined(words: Iterable[str]) -> str:
    text = " ".join(words).translate(str.maketrans("{}", "()", "[]@"))
    return re.sub(r" (?=[,;:)]|'s\b)|(?<=\() ", "", text).replace(" / ", "/")


def talks_rules(words: Iterable[str]) -> bool:
    return any(RULES_TALK.fullmatch(word) for word in words)


def replaced(words: Sequence[str], phrase: Sequence[str], by: str) -> list[str]:
    """Each run of words that is this phrase, in any case, as one word."""
    lower, wanted, result, at = [word.lower() for word in words], [word.lower() for word in phrase], [], 0
    while at < len(words):
        is_it = bool(wanted) and lower[at : at + len(wanted)] == wanted
        result.append(by if is_it else words[at])
        at += len(wanted) if is_it else 1
    return result
