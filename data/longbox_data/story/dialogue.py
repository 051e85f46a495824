"""Telling what a character says from what they do. In doubt it is prose, which is never far wrong."""

import re
from collections.abc import Iterator

from longbox_data.story.markup import spans_in
from longbox_data.story.markup_html import masked, paragraphs

LONGEST_UNQUOTED = 240  # characters; a longer paragraph is seldom all speech

_QUOTATION = re.compile(
    r"""["“„«]([^"“”„«»]+)["”“»]|(?<!\S)['‘]((?:[^'‘’"“”]|\b['’]\b)+[.,!?…—–-])['’](?!\w)"""
)
_STYLED_QUOTATION = re.compile(r'(?<!\S)(\*{1,3}|_{1,2})(["“„«])([^"“”„«»*_]+)(["”“»])\1(?![*_])')
_OF_SOMEONE_ELSE = re.compile(r"S?[Hh]e [a-z]")
_ENDS_AS_SPEECH = re.compile(r"[.,!?…—–-][\s*_|~]*$")  # as the so-called "hero" does not
_EXCLAIMS_OR_ASKS = re.compile(r"[!?][\s*_|~]*$")
_SENTENCE_BEFORE = re.compile(r"(?:^|[.!?…]\s+|\n)$")
_SENTENCE_AFTER = re.compile(r"$|\s+[^\sa-z]")

Piece = tuple[bool, str]  # whether it is spoken, and its Markdown


def quotes_speech(markdown: str) -> bool:
    return any(is_spoken for each in paragraphs(markdown) for is_spoken, _ in _by_quotations(each))


def speech_and_action(markdown: str, speaker: str = "", *, usually_quotes: bool = False) -> list[Piece]:
    """A character's post in pieces. What is in quotation marks is spoken.

    A post with none is spoken but for its italics, unless it reads as prose: it is long, or tells of its
    speaker by name, or neither asks nor exclaims and is from someone who `usually_quotes`.
    """
    pieces = [piece for paragraph in paragraphs(markdown) for piece in _by_quotations(paragraph)]
    if any(is_spoken for is_spoken, _ in pieces):
        return pieces
    by_italics = [piece for _, paragraph in pieces for piece in _by_italics(paragraph)]
    words = [text for is_spoken, text in by_italics if is_spoken]
    is_prose = any(
        len(text) > LONGEST_UNQUOTED
        or _tells_of(speaker, text)
        or (usually_quotes and not _exclaims_or_asks(text))
        for text in words
    )
    return pieces if is_prose else by_italics


def _tells_of(speaker: str, text: str) -> bool:
    """By their name or its first or last word; or as he or she, unless it asks or exclaims."""
    words = speaker.split()
    names = "|".join(re.escape(each) for each in (speaker, *words[:1], *words[-1:]) if each != "The")
    if speaker and re.search(rf"(?:^|[.,] )(?:{names})(?:['’]s)? [a-z]", text):
        return True
    return bool(_OF_SOMEONE_ELSE.match(text)) and not _exclaims_or_asks(text)


def _by_quotations(paragraph: str) -> list[Piece]:
    paragraph = _STYLED_QUOTATION.sub(r"\2\1\3\1\4", paragraph)  # many write all their speech in bold
    pieces, done = list[Piece](), 0
    for found in _QUOTATION.finditer(masked(paragraph)):
        words = paragraph[slice(*found.span(found.lastindex or 0))]
        starts_a_sentence = _starts_a_sentence(paragraph, found.start())
        comma = "," * paragraph.startswith(",", found.end())
        stands_apart = starts_a_sentence and (comma or _SENTENCE_AFTER.match(paragraph, found.end()))
        if stands_apart or _ENDS_AS_SPEECH.search(words[-10:]):
            pieces += (False, paragraph[done : found.start()]), (True, words + comma)
            done = found.end() + len(comma)
    return _trimmed([*pieces, (False, paragraph[done:])])


def _by_italics(paragraph: str) -> list[Piece]:
    pieces, done = list[Piece](), 0
    for start, end in _actions_in(paragraph):
        pieces += (True, paragraph[done:start]), (False, paragraph[start:end])
        done = end
    return _trimmed([*pieces, (True, paragraph[done:])])


def _actions_in(paragraph: str) -> Iterator[tuple[int, int]]:
    """Italics that stand between sentences, such as *sighs* or *She lands.*, and are no mere stress."""
    for span in spans_in(paragraph):
        inside = paragraph[span.inside]
        is_whole = (span.start, span.end) == (0, len(paragraph))
        is_apart = _starts_a_sentence(paragraph, span.start) and _SENTENCE_AFTER.match(paragraph, span.end)
        is_a_deed = inside[:1].islower() or (" " in inside and not _exclaims_or_asks(inside))
        if span.mark in ("*", "_") and (is_whole or (is_apart and is_a_deed)):
            yield span.start, span.end


def _exclaims_or_asks(text: str) -> bool:
    return bool(_EXCLAIMS_OR_ASKS.search(text[-10:]))


def _starts_a_sentence(paragraph: str, place: int) -> bool:
    return bool(_SENTENCE_BEFORE.search(paragraph, max(place - 10, 0), place))


def _trimmed(pieces: list[Piece]) -> list[Piece]:
    """The > before a quotation is no piece."""
    return [(is_spoken, text.strip()) for is_spoken, text in pieces if text.strip() not in ("", ">")]
