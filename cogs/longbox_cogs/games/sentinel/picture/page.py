"""Where everything goes: a masthead, the tracker, then panels two abreast."""

from collections.abc import Callable
from functools import partial

from longbox_cogs.games.sentinel.picture.canvas import SMALLEST_TEXT, Box, Canvas, Colour, Outline, polygon
from longbox_cogs.games.sentinel.picture.panels import ComicPage, Panel, Section
from longbox_cogs.ui.lettering import width_of, wrapped
from longbox_rules.sentinel.model.tracker import Tracker

WIDTH = 640
MARGIN = 12
PADDING = 10
FULL = WIDTH - 2 * MARGIN
HALF = (FULL - MARGIN) // 2
NAME_LINE, GAUGE_LINE, NOTE_LINE = 34, 44, 25
DIE = 44
CROWD = 14  # with more panels than this, each has one line of notes

ZONE_COLOURS = {"green": Colour.GREEN, "yellow": Colour.YELLOW, "red": Colour.RED, "out": Colour.GREY}
HEADING_COLOURS = {"Heroes": Colour.SKY, "Allies": Colour.SKY, "Foes": Colour.LILAC}
PANEL_COLOURS = {"waiting": Colour.WHITE, "up": Colour.ORANGE, "acted": Colour.PAPER, "over": Colour.GREY}

STAR, BURST = polygon(10, 1, 0.5), polygon(24, 1, 0.76)
TICK: Outline = ((-0.95, 0.1), (-0.6, -0.25), (-0.25, 0.15), (0.6, -0.85), (0.95, -0.5), (-0.25, 0.85))
DIE_SHAPES: dict[int, Outline] = {
    4: ((0, -1), (1, 0.75), (-1, 0.75)),
    6: ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    8: polygon(4, 1.05),
    10: ((0, -1), (1, -0.2), (1, 0.35), (0, 1), (-1, 0.35), (-1, -0.2)),
    12: polygon(5, 1.05),
}

# A band across the page: its height, and what draws it from a given top.
Strip = tuple[int, Callable[[Canvas, int], None]]


def draw_page(page: ComicPage) -> bytes:
    strips: list[Strip] = [(114, partial(masthead, page.title, page.caption))]
    if page.tracker:
        strips.append((52, partial(_tracker, page.tracker)))
    most_notes = 1 if sum(len(section.panels) for section in page.sections) > CROWD else 3
    for section in page.sections:
        strips.append((40, partial(_heading, section)))
        for first in range(0, len(section.panels), 2):
            strips.append(_row(section.panels[first : first + 2], most_notes))
    return draw_strips(strips)


def draw_strips(strips: list[Strip]) -> bytes:
    canvas, edges = Canvas(WIDTH), [0, MARGIN]
    for height, draw in strips:
        draw(canvas, edges[-1])
        edges.append(edges[-1] + height)
    return canvas.png(edges)


def masthead(title: str, words: str, canvas: Canvas, top: int) -> None:
    banner = Box(MARGIN, top, FULL, 80)
    canvas.box(banner, Colour.SKY, border=4, shadow=4)
    canvas.dots(banner, Colour.BLUE)
    canvas.write(title.upper(), Box(MARGIN + 16, top + 6, FULL - 32, 52), 42)
    caption = Box(MARGIN + 14, top + 60, min(width_of(words, 28) + 26, FULL - 28), 40)
    canvas.box(caption, Colour.YELLOW, shadow=3)
    canvas.write(words, _inside(caption), 28, centred=True)


def _tracker(tracker: Tracker, canvas: Canvas, top: int) -> None:
    zones, label = tracker.boxes, Box(WIDTH - MARGIN - 124, top, 124, 40)
    pitch = (FULL - label.width - 4) // len(zones)
    for place, zone in enumerate(zones):
        box = Box(MARGIN + place * pitch, top, pitch - (5 if pitch > 30 else 1), label.height)
        canvas.box(box, ZONE_COLOURS[zone], border=3 if pitch > 30 else 2)
        if place < tracker.marked:
            canvas.cross(box)
    canvas.write(tracker.zone.upper(), label, 28, centred=True)


def _heading(section: Section, canvas: Canvas, top: int) -> None:
    words = section.heading.upper() + f" ({section.left_out} more in the text)" * bool(section.left_out)
    tab = Box(MARGIN, top, width_of(words, SMALLEST_TEXT) + 26, 32)
    canvas.box(tab, HEADING_COLOURS.get(section.heading, Colour.YELLOW), shadow=3)
    canvas.write(words, tab, SMALLEST_TEXT, centred=True)


def _row(panels: list[Panel], most_notes: int) -> Strip:
    width = HALF if len(panels) == 2 else FULL
    notes = [
        wrapped("; ".join(each.notes), SMALLEST_TEXT, width - 2 * PADDING, most_notes) for each in panels
    ]
    height = PADDING + max(
        NAME_LINE + GAUGE_LINE * bool(panel.health or panel.dice) + NOTE_LINE * len(lines)
        for panel, lines in zip(panels, notes, strict=True)
    )

    def draw(canvas: Canvas, top: int) -> None:
        for column, (panel, lines) in enumerate(zip(panels, notes, strict=True)):
            _panel(canvas, panel, lines, Box(MARGIN + column * (HALF + MARGIN), top, width, height))

    return height + MARGIN, draw


def _panel(canvas: Canvas, panel: Panel, notes: list[str], box: Box) -> None:
    canvas.box(box, PANEL_COLOURS[panel.standing], shadow=4 * (panel.standing in ("waiting", "up")))
    line = _inside(box)._replace(top=box.top + 4, height=NAME_LINE)
    _name(canvas, panel, line)
    top = line.top + NAME_LINE
    if panel.health or panel.dice:
        _gauges(canvas, panel, line._replace(top=top - 1, height=GAUGE_LINE))
        top += GAUGE_LINE
    for number, note in enumerate(notes):
        canvas.write(note, line._replace(top=top + number * NOTE_LINE - 1, height=NOTE_LINE), SMALLEST_TEXT)


def _name(canvas: Canvas, panel: Panel, line: Box) -> None:
    """With, from the right, the turn's mark and the hero points."""
    right = line.right
    if panel.standing == "up":
        right -= 46
        canvas.shape(BURST, right + 2, line.middle - 10, 60, Colour.YELLOW)
        canvas.write("UP!", Box(right + 2, line.top - 10, 60, line.height), SMALLEST_TEXT, centred=True)
    elif panel.standing == "acted":
        right -= 32
        canvas.shape(TICK, right + 2, line.middle, 30, Colour.GREEN)
    if panel.points:
        right -= 48
        canvas.shape(STAR, right + 2, line.middle + 1, 30, Colour.YELLOW)
        canvas.write(str(panel.points), line._replace(left=right + 32, width=16), 24)
    canvas.write(panel.name, line._replace(width=right - line.left), 28)


def _gauges(canvas: Canvas, panel: Panel, line: Box) -> None:
    """Dice, then a Health bar in the room that is left."""
    counts = [f"{count}×" * (count > 1) for count, _ in panel.dice]
    if sum(width_of(count, 24) + DIE + 6 for count in counts) > line.width:
        tally = ", ".join(f"{count}d{size}" for count, size in panel.dice)
        canvas.write(tally, line, 24)
        return
    left = line.left
    for count, (_, size) in zip(counts, panel.dice, strict=True):
        canvas.write(count, line._replace(left=left), 24)
        left += width_of(count, 24)
        draw_die(canvas, size, line._replace(left=left))
        left += DIE + 6
    if panel.health:
        now, most = panel.health
        bar = Box(left, line.middle - 16, line.right - left, 32)
        canvas.box(bar, Colour.WHITE if now else Colour.GREY, border=2)
        if now:
            filled = max(bar.width * min(now, most) // most, 6)
            canvas.tint(bar._replace(width=filled), ZONE_COLOURS[panel.condition.lower()])
        canvas.write(f"{now}/{most} {panel.condition}", bar, 24, centred=True)


def draw_die(canvas: Canvas, size: int, line: Box, colour: Colour = Colour.LILAC) -> None:
    """At the left of the line."""
    canvas.shape(DIE_SHAPES[size], line.left, line.middle, DIE, colour)
    face = line._replace(width=DIE, top=line.top + 4 * (size == 4))
    canvas.write(str(size), face, SMALLEST_TEXT, centred=True)


def _inside(box: Box) -> Box:
    return box._replace(left=box.left + PADDING, width=box.width - 2 * PADDING)
