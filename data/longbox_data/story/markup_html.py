"""A post's Markdown as HTML. Links and images stay text, so that a page loads nothing and leads nowhere."""

import html
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from longbox_data.story.markup import CODE_MARKS, spans_in

_TAGS = {
    "**": ("<strong>", "</strong>"),
    "*": ("<em>", "</em>"),
    "_": ("<em>", "</em>"),
    "__": ("<u>", "</u>"),
    "~~": ("<s>", "</s>"),
    "||": ('<span class="spoiler" tabindex="0">', "</span>"),
}
_ESCAPED = re.compile(r"\\([^\w\s]|_)")
_TOKEN = re.compile(
    r"<@!?(?P<user>\d{1,20})>|<a?(?P<emoji>:\w+:)\d+>|<t:(?P<time>\d{1,10})(?::\w)?>|<[#@]&?\d+>"
)
_LINE_MARK = re.compile(r"(>>>|>|-#|#{1,3}|[-*]) ")
_LINE_CLASSES = {">": "quoted", ">>>": "quoted", "-#": "small", "-": "item", "*": "item"}
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_QUOTATION = re.compile(r'["“„«]([^"“”„«»]+)["”“»]')
_ENDS_AS_SPEECH = re.compile(r"[.,!?…—–-][\s*_|~]*$")  # as the so-called "hero" does not


def _masked(markdown: str) -> str:
    """Of the same length, with nothing in its styled spans that a pattern could cut at."""
    letters = list(markdown)
    for span in spans_in(markdown):
        letters[span.start : span.end] = "x" * (span.end - span.start)
    return "".join(letters)


def _split(markdown: str, separator: re.Pattern[str]) -> Iterator[str]:
    done = 0
    for found in separator.finditer(_masked(markdown)):
        yield markdown[done : found.start()]
        done = found.end()
    yield markdown[done:]


def paragraphs(markdown: str) -> list[str]:
    return [each.strip() for each in _split(markdown, _PARAGRAPH_BREAK) if each.strip()]


def speech_and_action(markdown: str) -> list[tuple[bool, str]]:
    """A character's post in pieces, each with whether it is spoken.

    What is in quotation marks is. In a post with none, all is but the paragraphs in italics.
    """
    pieces = [piece for paragraph in paragraphs(markdown) for piece in _by_quotations(paragraph)]
    if any(is_spoken for is_spoken, _ in pieces):
        return pieces
    return [(not _is_in_italics(text), text) for _, text in pieces]


def _by_quotations(paragraph: str) -> list[tuple[bool, str]]:
    pieces, done = list[tuple[bool, str]](), 0
    for found in _QUOTATION.finditer(_masked(paragraph)):
        words = paragraph[found.start(1) : found.end(1)]
        if _ENDS_AS_SPEECH.search(words[-10:]) or found.span() == (0, len(paragraph)):
            pieces += (False, paragraph[done : found.start()]), (True, words)
            done = found.end()
    pieces.append((False, paragraph[done:]))
    return [(is_spoken, text.strip()) for is_spoken, text in pieces if text.strip()]


def _is_in_italics(paragraph: str) -> bool:
    span = next(spans_in(paragraph), None)
    return span is not None and span.mark in ("*", "_") and (span.start, span.end) == (0, len(paragraph))


def as_html(markdown: str, names: Mapping[int, str]) -> str:
    """For an element that keeps its line breaks. `names` are for mentions."""
    lines = []
    for line in _split(markdown, re.compile("\n")):
        if mark := _LINE_MARK.match(line):
            kind = _LINE_CLASSES.get(mark[1], "heading")
            lines.append(f'<span class="{kind}">{_styled(line[mark.end() :], names, ())}</span>')
        else:
            lines.append(_styled(line, names, ()))
    return "\n".join(lines)


def _styled(markdown: str, names: Mapping[int, str], outer: tuple[str, ...]) -> str:
    parts, done = [], 0
    for span in spans_in(markdown, outer):
        parts.append(_plain(markdown[done : span.start], names))
        inside, done = markdown[span.inside], span.end
        if span.mark in CODE_MARKS:
            parts.append(f"<code>{html.escape(inside)}</code>")
        else:
            opening, closing = _TAGS[span.mark]
            parts += opening, _styled(inside, names, (*outer, span.mark)), closing
    return "".join([*parts, _plain(markdown[done:], names)])


def _plain(text: str, names: Mapping[int, str]) -> str:
    def as_read(token: re.Match[str]) -> str:
        if token["time"]:
            return f"{datetime.fromtimestamp(int(token['time']), UTC):%d %b %Y %H:%M} UTC"
        if token[0][1] == "#":
            return "#a-channel"
        return token["emoji"] or f"@{names.get(int(token['user'] or 0), 'someone')}"

    return html.escape(_ESCAPED.sub(r"\1", _TOKEN.sub(as_read, text)))
