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


def masked(markdown: str) -> str:
    """Of the same length, with nothing in its styled spans that a pattern could cut at."""
    letters = list(markdown)
    for span in spans_in(markdown):
        letters[span.start : span.end] = "x" * (span.end - span.start)
    return "".join(letters)


def _split(markdown: str, separator: re.Pattern[str]) -> Iterator[str]:
    done = 0
    for found in separator.finditer(masked(markdown)):
        yield markdown[done : found.start()]
        done = found.end()
    yield markdown[done:]


def paragraphs(markdown: str) -> list[str]:
    return [each.strip() for each in _split(markdown, _PARAGRAPH_BREAK) if each.strip()]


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
