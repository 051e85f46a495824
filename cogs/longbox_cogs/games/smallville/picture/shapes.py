"""The map's squares, circles, diamonds, arrows and words."""

import io
import math
from typing import NamedTuple

from PIL import Image, ImageDraw

from longbox_cogs.ui.lettering import stencil, width_of
from longbox_rules.smallville.stored.pathways import ElementKind

WIDTH = 1000  # a phone shows it at about a third of that
NAME_SIZE, LABEL_SIZE = 31, 29
PAPER, WHITE, INK = "#FBF6E9", "#FFFFFF", "#181622"

Point = tuple[float, float]


class Box(NamedTuple):
    x: float  # of its middle
    y: float
    width: float
    height: float

    def corners(self, margin: float = 0) -> tuple[float, float, float, float]:
        across, down = self.width / 2 + margin, self.height / 2 + margin
        return self.x - across, self.y - down, self.x + across, self.y + down

    def holds(self, point: Point, margin: float = 0) -> bool:
        return self.meets(Box(*point, 2 * margin, 2 * margin))

    def meets(self, other: "Box") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )


def box_for(lines: list[str], size: int, at: Point, padding: Point) -> Box:
    width = max((width_of(line, size) for line in lines), default=0)
    return Box(*at, width + padding[0], len(lines) * size + padding[1])


class Picture:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH, height), PAPER)
        self._pen = ImageDraw.Draw(self._image)

    def write(self, lines: list[str], size: int, at: Point, colour: str = INK) -> None:
        for number, line in enumerate(lines):
            mask = stencil(line, size)
            middle = at[1] + (number - (len(lines) - 1) / 2) * size
            self._image.paste(colour, (round(at[0] - mask.width / 2), round(middle - mask.height / 2)), mask)

    def element(self, kind: ElementKind, box: Box, lines: list[str], colour: str = INK) -> None:
        """`colour` fills a Lead's square."""
        left, top, right, bottom = corners = box.corners()
        if kind == "lead":
            self._pen.rectangle(corners, colour, INK, 3)
        elif kind == "location":
            outline = [
                *((left - 4, box.y), (left + 20, top + 3), (box.x, top - 6), (right - 20, top + 3)),
                *((right + 4, box.y), (right - 20, bottom - 3), (box.x, bottom + 6), (left + 20, bottom - 3)),
            ]
            self._pen.polygon(outline, "#FFE9A8", INK, 3)
        else:
            for margin in (6, -1) if kind == "feature" else (0,):
                self._pen.rounded_rectangle(
                    box.corners(margin), min(box.height / 2, 40) + margin, WHITE, INK, 3
                )
        self.write(lines, NAME_SIZE, (box.x, box.y), WHITE if kind == "lead" else INK)

    def arrow(self, points: list[Point], colour: str, *, both_ways: bool = False) -> None:
        self._pen.line(points, colour, 4, "curve")
        for tip, before in [(points[-1], points[-2]), (points[0], points[1])][: 1 + both_ways]:
            angle = math.atan2(before[1] - tip[1], before[0] - tip[0])
            barbs = [
                (tip[0] + 24 * math.cos(angle + t), tip[1] + 24 * math.sin(angle + t)) for t in (-0.45, 0.45)
            ]
            self._pen.polygon([tip, *barbs], colour)

    def label(self, lines: list[str], box: Box, colour: str) -> None:
        self._pen.rounded_rectangle(box.corners(), 8, PAPER)
        self.write(lines, LABEL_SIZE, (box.x, box.y), colour)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.save(file, "PNG")
        return file.getvalue()
