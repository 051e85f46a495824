"""A paste as lines: the words of each, and what its bullets, bold and columns say about it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.core.refusal import Refusal

LONGEST_PASTE = 20_000

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\ufe0f"))
_BROKEN_COMPOUND = re.compile(r"\b((?:non|self|anti)-) *\n *|(?<=\w)(-) *\n *(?=created|controlled|based)")
_BROKEN_WORD = re.compile(r"(?<=[^\W\d])[-\u00ad] ?\n *(?=[a-z])")
_BULLET = re.compile(r"(?:[•●▪◦‣·]\s*|(?:[-–—*+]|>{1,3}|-#|#{1,6}|\d{1,3}[.)])\s+)*")
# A lone star between two words or two spaces multiplies.
_EMPHASIS = re.compile(r"\*{2,}|`+|__|(?<!\w)_|_(?!\w)|(?<![\w\s])\*|\*(?![\w\s])|(?<=\s)\*\b|\b\*(?=\s)")
_BOLD_LEAD = re.compile(r"(?:\*\*|__)+(.+?)(?:\*\*|__)")
_RULE = re.compile(r"[-=_*~|:+—–─═ \t]*|```\w*")
_MARKUP_ESCAPE = re.compile(r"\\([\[\]()+.!#-])")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SMALL_WORDS = re.compile(
    r"a|an|and|as|at|but|by|de|du|for|from|in|into|is|it|me|my|n|o|of|off|on|or|out|the|their|them|to|up"
    r"|vs|with|you|your"
)
_DANGLING = re.compile(
    r"(?:[,;+/]|\b(?:a|an|and|any|are|as|at|by|for|from|if|in|is|may|of|or|single|than|the|their|to|using"
    r"|with|your))$"
)


@dataclass(frozen=True)
class Line:
    raw: str
    text: str  # without its bullet, emphasis and outer bars
    bullet: str = ""
    lead: str = ""  # the words in bold that it starts with
    cells: tuple[str, ...] = ()  # where it is a row of a table
    after_gap: bool = False

    @property
    def is_heading(self) -> bool:
        return "#" in self.bullet or self.lead.rstrip(":") == self.text.rstrip(":")

    @property
    def stands_out(self) -> bool:
        return self.after_gap or bool(self.bullet or self.lead or self.cells)

    @property
    def as_prose(self) -> str:
        """Within a text, what looked like a bullet may be a number that ends a sentence, or a sum."""
        return f"{self.bullet} {self.text}" if re.match(r"[0-9+]", self.bullet) else self.text


def lines_of(text: str) -> list[Line]:
    """The lines that have words. Those that a PDF broke in the middle of a word are joined again."""
    if len(text) > LONGEST_PASTE:
        raise Refusal(f"Paste at most {LONGEST_PASTE} characters at a time.")
    text = "\n".join(line.rstrip() for line in text.translate(_INVISIBLE).splitlines())
    text = _BROKEN_WORD.sub("", _BROKEN_COMPOUND.sub(r"\1\2", text)).replace("\u00ad", "")
    lines, after_gap = [], True
    for raw in text.split("\n"):
        line = line_of(raw, after_gap=after_gap)
        after_gap = not line.text or bool(_RULE.fullmatch(raw))
        if not after_gap:
            lines.append(line)
    return lines


def line_of(raw: str, *, after_gap: bool = False) -> Line:
    body = _BULLET.sub("", raw.strip(), count=1)
    bullet = raw.strip().removesuffix(body).strip()
    bold = _BOLD_LEAD.match(body)
    row = body.removeprefix("|") if bullet or "\t" not in body else raw
    cells = tuple(map(_plain, re.split(r"[\t|]", row)))
    return Line(
        raw,
        _plain(body).strip("| "),
        bullet,
        _plain(bold[1]) if bold else "",
        cells if len(cells) > 1 else (),
        after_gap,
    )


def _plain(text: str) -> str:
    return one_line(_MARKUP_ESCAPE.sub(r"\1", _EMPHASIS.sub("", text)).replace("<br>", " "))


def text_of(lines: Iterable[Line]) -> str:
    """The lines as they were pasted."""
    return "\n".join("\n" * line.after_gap + line.raw for line in lines).strip("\n")


def pasted_lines(text: str) -> list[str]:
    """Only the words of each line, with an empty one for each gap."""
    return [each for line in lines_of(text) for each in [""] * line.after_gap + [line.text]][1:]


def one_line(text: str) -> str:
    return " ".join(text.split())


def read_prose(text: str) -> str:
    """One paragraph, however many lines it was broken over."""
    lines = lines_of(text)
    return " ".join(line.as_prose if number else line.text for number, line in enumerate(lines))


def has_ended(text: str) -> bool:
    return text.rstrip("\"”’')").endswith((".", "!", "?", "…"))


def dangles(text: str) -> bool:
    """It stops where no sentence could, so the next line goes on with it."""
    return bool(_DANGLING.search(text[-12:]))


def is_title(text: str) -> bool:
    """A few words with capitals, as names are written."""
    words = re.findall(r"[^\W_][\w'’-]*", _BRACKETED.sub("", text))
    if not 0 < len(words) <= 9 or len(text) > NAME_LENGTH or words[0][0].islower():
        return False
    return all(not word[0].islower() or _SMALL_WORDS.fullmatch(word) for word in words)


def undecorated(text: str) -> str:
    """A heading without the dashes, brackets or emoji around it."""
    text = re.sub(r"^[\W_]+", "", text)
    return text[: len(text) - len(re.split(r"[\w).!?]", text[::-1], maxsplit=1)[0])]
