"""Discord's Markdown: where its formatting opens and closes, and how to split a text without breaking it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

CODE_MARKS = ("```", "``", "`")

_INSIDE = r"(?:\\.|[^\\])+?"
_TOKEN = re.compile(
    r"(?=[\\h`|*_~])(?:"  # every one starts so, and this passes over plain prose several times as fast
    + "|".join(
        (
            r"\\.|https?://[^\s|*~<]+",  # nothing opens in an escape or a link
            r"(```(?:[\w+-]{0,20}\n)?).+?```",
            r"(``).+?``",
            r"(`)[^`]+`",
            r"(\|\|).+?\|\|",
            rf"(\*\*){_INSIDE}\*\*(?!\*)",
            rf"(__){_INSIDE}__(?!_)",
            rf"(~~){_INSIDE}~~",
            r"(\*)(?=[^\s*])(?:\*\*|\\.|[^*\\])+?(?<=\S)\*(?!\*)",
            r"(?<!\w)(_)(?:\\.|[^_\\])+_(?!\w)",
        )
    )
    + ")",
    re.DOTALL,
)
_QUOTE = re.compile(r"^>>> |^> (?=.*\Z)", re.MULTILINE)  # to the end of the message, or of its last line
# Where to cut, best first, each with the share of the room that must be filled before it.
_BREAKS = (("\n\n", 1 / 4), ("\n", 1 / 2), (". ", 3 / 4), (" ", 1 / 8))


@dataclass(frozen=True)
class Span:
    """A stretch of text in one style, marks included."""

    start: int
    end: int
    opener: str  # a code block's includes its language

    @property
    def mark(self) -> str:
        return self.opener[:3]

    @property
    def inside(self) -> slice:
        return slice(self.start + len(self.opener), self.end - len(self.mark))


def spans_in(text: str, already: Collection[str] = ()) -> Iterator[Span]:
    """The outermost ones, in order. A style that the text is `already` in can't open again."""
    for token in _TOKEN.finditer(text):
        if token.lastindex and token[token.lastindex] not in already:
            yield Span(token.start(), token.end(), token[token.lastindex])


def _open_at(text: str, cut: int, outer: tuple[str, ...] = ()) -> tuple[int, tuple[str, ...]]:
    """The nearest cut at or before this one that leaves no style empty, and the openers that it is inside."""
    span = next((each for each in spans_in(text, outer) if each.start < cut < each.end), None)
    if span is None:
        return cut - (cut - len(text[:cut].rstrip("\\"))) % 2, outer
    inside, openers = text[span.inside], (*outer, span.opener)
    within = min(cut - span.inside.start, len(inside.rstrip()) - 1)
    if within > 0 and span.mark not in CODE_MARKS:
        within, openers = _open_at(inside, within, openers)
    if within <= 0 or not inside[:within].strip():
        return span.start, outer
    return span.inside.start + within, openers


def _best_cut(text: str, room: int) -> int:
    for gap, least in _BREAKS:
        if (found := text.rfind(gap, int(room * least), room + 1)) > 0:
            return found + len(gap.rstrip())
    return room


def split_markup(text: str, length: int) -> list[str]:
    """Pieces of at most `length`, cut at paragraphs where it can. Formatting is closed and opened again."""
    pieces = []
    while len(text) > length:
        head, rest = _split_once(text, length)
        if len(rest) >= len(text):  # so many styles are open that their marks fill the piece
            head, rest = text[:length], text[length:]
        pieces.append(head)
        text = rest
    return [*pieces, text]


def _split_once(text: str, length: int) -> tuple[str, str]:
    for room in range(length, 0, -1):
        cut, openers = _open_at(text, _best_cut(text, room))
        head = text[:cut].rstrip() + "".join(opener[:3] for opener in reversed(openers))
        if len(head) <= length:
            break
    if openers and openers[-1].startswith("```"):
        return head, "".join(openers) + text[cut:].lstrip("\n")
    quote = _QUOTE.search(text[: cut + 1])
    rest = "".join(openers) + text[cut:].lstrip()
    return head, quote[0] + rest if quote and (quote[0] == ">>> " or text[cut] != "\n") else rest
