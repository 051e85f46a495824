"""From text as people paste it to sentences in one voice."""

import re
import unicodedata
from collections.abc import Iterable

_TYPOGRAPHY = str.maketrans("‘’ʼ“”‐‑–—−", "'''\"\"-----", "*_`\u200b\u2060\ufeff\u00ad")
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:Dr|Mr|Ms|St|vs))(?<!\bMrs)[.!?]+[*_)”\"]*(?= |[A-Z\[*]|$)|(?= ?•)", re.ASCII
)
_BROKEN_WORD = re.compile(r"(?<=[A-Za-z])- (?=[a-z])")
_OWNED = r"(?=(?:max|mid|min|single|next turn|turn|status|dice pool|die|minions|personal|allies)\b)"
_THIRD_PERSON = re.compile(
    r"\b(?:(his|her|its|their) (?:max|mid|min|single)\b|(him|her|it|them)sel[fv])", re.I
)
_SUBJECT = {"his": "he", "him": "he", "her": "she", "its": "it", "it": "it", "their": "they", "them": "they"}
_OBJECT = {"he": "him", "she": "her", "it": "it", "they": "them"}
_THIS_FOE = r"this (?:minion|lieutenant|vehicle|villain|character)"


def sentences(text: str) -> list[str]:
    """The text's sentences, word for word."""
    text = " ".join(text.split())
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    pieces = (text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [piece.strip(" •") for piece in pieces if any(letter.isalnum() for letter in piece)]


class Voice:
    """Rewrites an ability's sentences so that its user is always `you`, and known traits are bracketed."""

    def __init__(self, text: str, traits: Iterable[str], name: str) -> None:
        self._traits = {_tidy(trait).lower(): trait for trait in traits if _tidy(trait)}
        self._name = _tidy(name)
        text = _tidy(text)
        # In a text that says `you`, a `they` is somebody else.
        self._impersonal = not re.search(r"\byour?(?:self)?\b", text, re.I)
        pronoun = _THIRD_PERSON.search(text) if self._impersonal else None
        self._subject = _SUBJECT[(pronoun[1] or pronoun[2]).lower()] if pronoun else ""

    def plain(self, sentence: str) -> str:
        text = _tidy(sentence).strip(" .!-")
        text = _sub(r"\b(max|mid|min)(?:imum|dle)\b(?= ?(?:\+|di[ce]))", r"\1", text)
        text = (
            _sub(r"\b(?:him|her|it|them|your)sel(?:f|ves)\b", "yourself", text) if self._impersonal else text
        )
        text = _sub(r" \((us(?:e|ing) your [^()]{1,30} di[ce]+)\)", r" and \1", text).replace(
            " and using", " using"
        )
        text = self._bracket_traits(text)
        for name in filter(None, (re.escape(self._name), _THIS_FOE)):
            text = _sub(rf"(?<![\w\[])(?:the )?{name}'s?(?!\w)(?![^\[]*\])", "your", text)
            text = _sub(rf"(?<![\w\[])(?:the )?{name}(?![\w'])(?![^\[]*\])", "you", text)
        if self._impersonal:
            text = _sub(rf"\b(?:his|her|its) {_OWNED}", "your ", text)
            text = _sub(r"(?<=attacks against )(?:him|her)\b", "you", text)
            text = _sub(r"\b(?:he|she)(?= rolls doubles)", "you", text)
        if self._subject == "they":
            # Any other `they` could as well be the targets.
            text = _sub(rf"\btheir {_OWNED}", "your ", text)
            text = _sub(r"(?:(?<=^if )|(?<=^when ))they\b|\bthey(?= recover)", "you", text)
        elif self._subject in ("he", "she"):
            text = _sub(rf"\b{self._subject}\b", "you", text)
        if self._subject:
            text = _sub(rf"(?<=attacks against ){_OBJECT[self._subject]}\b", "you", text)
        return text

    def _bracket_traits(self, text: str) -> str:
        if not self._traits:
            return text
        known = "|".join(map(re.escape, sorted(self._traits, key=len, reverse=True)))
        return re.sub(
            rf"\b((?:using|use|single|roll|rolling) (?:(?:your|his|her|their|its) )?)({known})"
            r"(?![\w'/+-])(?! (?-i:[A-Z])| (?:and|or) (?:" + known + r")\b)",
            lambda found: f"{found[1]}[{found[2]}]",
            text,
            flags=re.I,
        )


def _tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())
    text = _BROKEN_WORD.sub("", text).replace(" & ", " and ")
    text = re.sub(r"(?<=\w)- (?=[A-Z])", "-", text)
    text = _sub(r"(?<=max|mid|min) ?\+ ?(?=max|mid|min)", "+", text)
    return re.sub(r" ?([,;:])(?: |(?=[A-Za-z]))", r"\1 ", re.sub(r" ?/ ?", "/", text)).strip()


def _sub(pattern: str, replacement: str, text: str) -> str:
    return re.sub(pattern, replacement, text, flags=re.I)
