"""Words in the fonts that Longbox ships: a comic one, and a plain one for lines that it can't write."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

COMIC, PLAIN = "ComicNeue-Bold.otf", "NotoSans-Bold.ttf"  # the second adds accents, Greek and Cyrillic
GAP = "…"
HEADLINE = 32  # from this size up, letters are thickened
LONGEST_TEXT = 300  # more than any panel can show

_NO_SUCH_LETTER = "\uffff"


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        Path(__file__).with_name("fonts") / name, size, layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=4096)
def _has(name: str, letter: str) -> bool:
    font = _font(name, 20)
    return bytes(font.getmask(letter)) != bytes(font.getmask(_NO_SUCH_LETTER)) or letter == " "


def _font_for(text: str, size: int) -> ImageFont.FreeTypeFont:
    if all(_has(COMIC, letter) for letter in text):
        return _font(COMIC, size)
    return _font(PLAIN, size * 9 // 10)  # it runs larger


@lru_cache(maxsize=4096)
def width_of(text: str, size: int) -> int:
    return round(_font_for(text, size).getlength(text))


def stencil_size(text: str, size: int) -> tuple[int, int]:
    return width_of(text, size) + 2, size * 3 // 2


@lru_cache(maxsize=512)
def stencil(text: str, size: int) -> Image.Image:
    """The words as a mask, centred on its height. Most are the same from one board to the next."""
    mask = Image.new("L", stencil_size(text, size))
    weight = int(size >= HEADLINE)
    ImageDraw.Draw(mask).text(
        (1, mask.height // 2), text, 255, _font_for(text, size), "lm", stroke_width=weight
    )
    return mask


@lru_cache(maxsize=4096)
def _written(letter: str) -> str:
    """The letter; failing that, without its accent; failing that, a gap, or nothing for a mere symbol."""
    for form in letter, unicodedata.normalize("NFKD", letter)[0]:
        if form.isprintable() and _has(PLAIN, form):
            return form
    return GAP if letter.isalnum() else " " * letter.isspace()


@lru_cache(maxsize=512)
def writable(text: str) -> str:
    written = "".join(map(_written, unicodedata.normalize("NFC", text[:LONGEST_TEXT])))
    return re.sub(f"{GAP}(?: ?{GAP})+", GAP, " ".join(written.split()))


def legible(name: str, stand_in: str) -> str:
    """The name, unless too little of it can be written to know it by."""
    written = writable(name)
    letters = sum(map(str.isalpha, written))
    return written if written and (GAP not in written or GAP in name or letters > 2) else stand_in


def clipped(text: str, size: int, width: int) -> str:
    if width_of(text, size) <= width:
        return text
    fitting = bisect_right(range(1, len(text)), width, key=lambda end: width_of(text[:end] + GAP, size))
    return text[:fitting].rstrip(f" ,;{GAP}") + GAP


def wrapped(text: str, size: int, width: int, most_lines: int) -> list[str]:
    lines: list[str] = []
    for word in writable(text).split():
        if lines and (len(lines) == most_lines or width_of(f"{lines[-1]} {word}", size) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [clipped(line, size, width) for line in lines]
