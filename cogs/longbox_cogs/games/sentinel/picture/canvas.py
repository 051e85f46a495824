"""Drawing as comics were printed: flat colours on one plate, black ink on another.

A pixel is a colour and a shade of ink, so smooth lettering fits a small palette with no costly quantising.
"""

import io
import math
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from longbox_cogs.ui.lettering import clipped, stencil, width_of, writable

SHADES = 4
INK = (24, 22, 34)
SMALLEST_TEXT = 22  # pixels; a phone shows the picture at about half size
SMOOTHING = 4  # shapes are drawn this much larger, then reduced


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
_PALETTE = [
    round(light + (dark - light) * shade / (SHADES - 1))
    for colour in Colour
    for shade in range(SHADES)
    for light, dark in zip(colour.to_bytes(3), INK, strict=True)
]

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


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._flats = Image.new("L", (width, height), _FIRST_SHADE[Colour.PAPER])
        self._inks = Image.new("L", (width, height))
        self._brush, self._pen = ImageDraw.Draw(self._flats), ImageDraw.Draw(self._inks)

    def box(self, box: Box, colour: Colour, *, border: int = 3, shadow: int = 0) -> None:
        if shadow:
            self._pen.rectangle(box._replace(left=box.left + shadow, top=box.top + shadow).corners, 255)
        self.tint(box, colour)
        self._pen.rectangle(box.corners, 0, 255, border)

    def tint(self, box: Box, colour: Colour) -> None:
        """Colour under the ink that is already there."""
        self._brush.rectangle(box.corners, _FIRST_SHADE[colour])

    def dots(self, box: Box, colour: Colour, pitch: int = 12) -> None:
        """A halftone that swells towards the right."""
        for row, y in enumerate(range(box.top + pitch // 2, box.top + box.height - 4, pitch)):
            for x in range(box.left + pitch // 2 * (1 + row % 2), box.right - 4, pitch):
                self._brush.circle((x, y), 1 + 4 * (x - box.left) // box.width, _FIRST_SHADE[colour])

    def shape(self, outline: Outline, left: int, middle: int, size: int, colour: Colour) -> None:
        inside, edge = _shape(outline, size)
        corner = left, middle - size // 2
        self._flats.paste(_FIRST_SHADE[colour], corner, inside)
        self._inks.paste(0, corner, inside)
        self._inks.paste(255, corner, edge)

    def cross(self, box: Box) -> None:
        left, top, right, bottom = box.corners
        self._pen.line((left + 2, top + 2, right - 2, bottom - 2), 255, 3)
        self._pen.line((left + 2, bottom - 2, right - 2, top + 2), 255, 3)

    def write(self, text: str, box: Box, size: int, *, centred: bool = False) -> None:
        """One line, made smaller and then shorter until it fits."""
        text = writable(text)
        if (natural := width_of(text, size)) > box.width:
            size = max(size * box.width // natural - 1, min(size, SMALLEST_TEXT))
        mask = stencil(clipped(text, size, box.width), size)
        left = box.left + (box.width - mask.width + 2) // 2 * centred
        self._inks.paste(255, (left, box.middle - mask.height // 2), mask)

    def png(self) -> bytes:
        picture = ImageChops.add(self._flats, self._inks.point(_SHADE_OF_INK))
        picture.putpalette(_PALETTE)
        file = io.BytesIO()
        picture.save(file, "PNG", compress_level=3)
        return file.getvalue()
