"""Drawing as comics were printed: flat colours on one plate, black ink on another.

A pixel is a colour and a shade of ink, so smooth lettering fits a small palette with no costly quantising.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from longbox_cogs.ui.lettering import clipped, stencil, stencil_size, width_of, writable
from longbox_cogs.ui.png import Band, compressed, png_of

SHADES = 4
INK = (24, 22, 34)
SMALLEST_TEXT = 22  # pixels; a phone shows the picture at about half size
SMOOTHING = 4  # shapes are drawn this much larger, then reduced
BANDS_IN_MEMORY = 256  # a board has about ten, of 8 kB each


class Colour(IntEnum):
    PAPER = 0xFBF0D5
    WHITE = 0xFFFFFF
    GREY = 0xCFCAC0
    SKY = 0x8FD3F4
    BLUE = 0x6FC0EC
    GREEN = 0x62D26F
    YELLOW = 0xFFD93B
    RED = 0xFF6B5E
    LILAC = 0xD9BFF7
    ORANGE = 0xFFC078


_FIRST_SHADE = {colour: place * SHADES for place, colour in enumerate(Colour)}
_SHADE_OF_INK = [round(ink * (SHADES - 1) / 255) for ink in range(256)]
_PALETTE = bytes(
    round(light + (dark - light) * shade / (SHADES - 1))
    for colour in Colour
    for shade in range(SHADES)
    for light, dark in zip(colour.to_bytes(3), INK, strict=True)
)

Outline = tuple[tuple[float, float], ...]  # corners, within a square from -1 to 1


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def middle(self) -> int:
        return self.top + self.height // 2

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.right - 1, self.top + self.height - 1


def polygon(corners: int, *radii: float) -> Outline:
    """Regular, with a corner at the top. Two radii make a star."""
    angles = (math.tau * corner / corners for corner in range(corners))
    return tuple(
        (radii[place % len(radii)] * math.sin(angle), -radii[place % len(radii)] * math.cos(angle))
        for place, angle in enumerate(angles)
    )


@cache
def _shape(outline: Outline, size: int) -> tuple[Image.Image, Image.Image]:
    """The masks of a shape's inside and of its edge."""
    half, pen = size * SMOOTHING / 2, 2 * SMOOTHING
    points = [(half + x * (half - pen), half + y * (half - pen)) for x, y in outline]
    inside, edge = (Image.new("L", (size * SMOOTHING, size * SMOOTHING)) for _ in range(2))
    ImageDraw.Draw(inside).polygon(points, 255)
    ImageDraw.Draw(edge).line(points + points[:2], 255, pen, joint="curve")
    return inside.reduce(SMOOTHING).convert("1", dither=Image.Dither.NONE), edge.reduce(SMOOTHING)


@cache
def _halftone(width: int, height: int, pitch: int = 12) -> Image.Image:
    """A mask of dots that swell towards the right."""
    mask = Image.new("1", (width, height))
    brush = ImageDraw.Draw(mask)
    for row, y in enumerate(range(pitch // 2, height - 4, pitch)):
        for x in range(pitch // 2 * (1 + row % 2), width - 4, pitch):
            brush.circle((x, y), 1 + 4 * x // width, 1)
    return mask


class _Plates:
    def __init__(self, width: int, height: int) -> None:
        self._flats = Image.new("L", (width, height), _FIRST_SHADE[Colour.PAPER])
        self._inks = Image.new("L", (width, height))
        self._brush, self._pen = ImageDraw.Draw(self._flats), ImageDraw.Draw(self._inks)

    def fill(self, box: Box, colour: Colour) -> None:
        self._brush.rectangle(box.corners, _FIRST_SHADE[colour])

    def blacken(self, box: Box) -> None:
        self._pen.rectangle(box.corners, 255)

    def frame(self, box: Box, colour: Colour, border: int) -> None:
        self.fill(box, colour)
        self._pen.rectangle(box.corners, 0, 255, border)

    def dots(self, box: Box, colour: Colour) -> None:
        self._flats.paste(_FIRST_SHADE[colour], box[:2], _halftone(box.width, box.height))

    def shape(self, box: Box, outline: Outline, colour: Colour) -> None:
        inside, edge = _shape(outline, box.width)
        self._flats.paste(_FIRST_SHADE[colour], box[:2], inside)
        self._inks.paste(0, box[:2], inside)
        self._inks.paste(255, box[:2], edge)

    def cross(self, box: Box) -> None:
        left, top, right, bottom = box.corners
        self._pen.line((left + 2, top + 2, right - 2, bottom - 2), 255, 3)
        self._pen.line((left + 2, bottom - 2, right - 2, top + 2), 255, 3)

    def letter(self, box: Box, text: str, size: int) -> None:
        self._inks.paste(255, box[:2], stencil(text, size))

    def printed(self) -> Image.Image:
        return ImageChops.add(self._flats, self._inks.point(_SHADE_OF_INK))


# A method of the plates, the box that it stays within, and its other arguments.
_Stroke = tuple[Callable[..., None], Box, tuple[Hashable, ...]]


@lru_cache(maxsize=BANDS_IN_MEMORY)
def _band(width: int, height: int, strokes: tuple[_Stroke, ...]) -> Band:
    plates = _Plates(width, height)
    for paint, box, details in strokes:
        paint(plates, box, *details)
    return compressed(plates.printed())


@lru_cache(maxsize=1024)
def _fitted(text: str, size: int, width: int) -> tuple[str, int]:
    text = writable(text)
    if (natural := width_of(text, size)) > width:
        size = max(size * width // natural - 1, min(size, SMALLEST_TEXT))
    return clipped(text, size, width), size


class Canvas:
    """It only notes what is to be drawn. An action changes a few bands of a board, and only those are."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._strokes: list[_Stroke] = []

    def _note(self, paint: Callable[..., None], box: Box, *details: Hashable) -> None:
        self._strokes.append((paint, box, details))

    def box(self, box: Box, colour: Colour, *, border: int = 3, shadow: int = 0) -> None:
        if shadow:
            self._note(_Plates.blacken, Box(box.left + shadow, box.top + shadow, box.width, box.height))
        self._note(_Plates.frame, box, colour, border)

    def tint(self, box: Box, colour: Colour) -> None:
        """Colour under the ink that is already there."""
        self._note(_Plates.fill, box, colour)

    def dots(self, box: Box, colour: Colour) -> None:
        self._note(_Plates.dots, box, colour)

    def shape(self, outline: Outline, left: int, middle: int, size: int, colour: Colour) -> None:
        self._note(_Plates.shape, Box(left, middle - size // 2, size, size), outline, colour)

    def cross(self, box: Box) -> None:
        self._note(_Plates.cross, box)

    def write(self, text: str, box: Box, size: int, *, centred: bool = False) -> None:
        """One line, made smaller and then shorter until it fits."""
        text, size = _fitted(text, size, box.width)
        width, height = stencil_size(text, size)
        left = box.left + (box.width - width + 2) // 2 * centred
        self._note(_Plates.letter, Box(left, box.middle - height // 2, width, height), text, size)

    def png(self, edges: Sequence[int]) -> bytes:
        """The bands lie between these rows. The first is 0, and the last is the picture's height."""
        bands: list[list[_Stroke]] = [[] for _ in edges[1:]]
        for paint, (left, top, width, height), details in self._strokes:
            first, end = bisect_right(edges, top) - 1, bisect_left(edges, top + height)
            for place in range(max(first, 0), min(end, len(bands))):
                bands[place].append((paint, Box(left, top - edges[place], width, height), details))
        heights = (bottom - top for top, bottom in pairwise(edges))
        drawn = [_band(self._width, height, tuple(each)) for height, each in zip(heights, bands, strict=True)]
        return png_of(drawn, _PALETTE)
