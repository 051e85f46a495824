"""The whole map, and one name's part of it."""

import math
from collections import Counter
from itertools import cycle, product

from longbox_cogs.games.smallville.picture.layout import grid_layout
from longbox_cogs.games.smallville.picture.shapes import (
    INK,
    LABEL_SIZE,
    NAME_SIZE,
    WIDTH,
    Box,
    Picture,
    Point,
    box_for,
)
from longbox_cogs.ui.lettering import legible, wrapped
from longbox_rules.smallville.map.setting import KIND_NAMES, Setting, arrow_key
from longbox_rules.smallville.stored.pathways import Arrow, Element

MOST_NAMES = 44  # the best connected; the text has them all
MOST_LABELLED = 16  # arrows; with more, the labels would hide the map
MOST_TRACEABLE = 40  # arrows; with more, the eye can't follow one across the others
MOST_ROWS = 24  # in one name's part
NAME_WIDTH, FOOT = 176, 130
LEAD_COLOURS = ("#C62828", "#1565C0", "#2E7D32", "#7B1FA2", "#B45309", "#00838F", "#AD1457", "#4E342E")
GREY, FAINT = "#66626E", "#B9B4AC"
_POINTS = 40  # along an arrow


def _colours(setting: Setting) -> dict[str, str]:
    return dict(zip((each.name for each in setting.leads), cycle(LEAD_COLOURS)))


def _name_box(element: Element, at: Point, width: int = NAME_WIDTH) -> tuple[Box, list[str]]:
    lines = wrapped(legible(element.name, KIND_NAMES[element.kind]), NAME_SIZE, width, 3)
    box = box_for(lines, NAME_SIZE, at, (36, 20))
    return box._replace(height=max(box.height, 76)) if element.kind == "lead" else box, lines


def shown(setting: Setting) -> tuple[list[Element], list[Arrow]]:
    """A crowded map leaves out the arrows between Leads, who are all tied, and then those with no Lead."""
    arrows = list(setting.arrows().values())
    if len(arrows) > MOST_LABELLED:
        arrows = [each for each in arrows if not (setting.lead(each.source) and setting.lead(each.target))]
    if len(arrows) > MOST_TRACEABLE:
        arrows = [each for each in arrows if setting.lead(each.source) or setting.lead(each.target)]
    ties = Counter(name for each in arrows for name in (each.source, each.target))
    ranked = sorted(setting.elements().values(), key=lambda each: (each.kind != "lead", -ties[each.name]))
    names = {each.name for each in ranked[:MOST_NAMES]}
    return ranked[:MOST_NAMES], [each for each in arrows if {each.source, each.target} <= names]


def whole_map(setting: Setting) -> bytes | None:
    elements, arrows = shown(setting)
    if not elements:
        return None
    is_labelled = len(arrows) <= MOST_LABELLED
    columns = 2 if len(elements) <= 4 else 3 if len(elements) <= 12 else 4
    rows = math.ceil(len(elements) / columns)
    # Discord shrinks a tall picture, so it is kept near square unless labels need the room.
    row_height = min(300, max((1200 if is_labelled else 930) // rows, 150))
    ties = [(each.source, each.target) for each in arrows]
    cells = grid_layout([each.name for each in elements], ties, columns, rows)
    picture, colours = Picture(rows * row_height + FOOT), _colours(setting)
    boxes = {}
    for element in elements:
        column, row = cells[element.name]
        box, lines = _name_box(element, ((column + 0.5) * WIDTH / columns, (row + 0.5) * row_height))
        boxes[element.name] = box, lines
    taken = [box for box, _ in boxes.values()]
    routes = []
    for arrow in sorted(arrows, key=lambda each: each.source in colours or each.target in colours):
        is_returned = (arrow.target, arrow.source) in ties
        if is_labelled or not is_returned or arrow.source < arrow.target:
            colour = colours.get(arrow.source) or colours.get(arrow.target, GREY if is_labelled else FAINT)
            points = _route(
                boxes[arrow.source][0], boxes[arrow.target][0], taken, one_side=is_labelled and is_returned
            )
            picture.arrow(points, colour, both_ways=is_returned and not is_labelled)
            routes.append((arrow.label, points, colour))
    for element in elements:
        picture.element(element.kind, *boxes[element.name], colours.get(element.name, INK))
    unlabelled = [
        text
        for text, points, colour in routes
        if text and not (is_labelled and _label(picture, text, points, colour, taken))
    ]
    is_whole = (
        not unlabelled and len(arrows) == len(setting.arrows()) and len(elements) == len(setting.elements())
    )
    _key(
        picture,
        rows * row_height,
        "" if is_whole else "Every arrow and label: /smallville map, then pick a name",
    )
    return picture.png()


def _route(start: Box, end: Box, boxes: list[Box], *, one_side: bool) -> list[Point]:
    """The gentlest curve that passes under the fewest other names."""
    across, down = end.x - start.x, end.y - start.y
    length = math.hypot(across, down)

    def curve(bend: int) -> list[Point]:
        shares = (
            (step / _POINTS, 4 * bend * step * (_POINTS - step) / _POINTS**2) for step in range(_POINTS + 1)
        )
        points = (
            (
                start.x + across * along - down / length * aside,
                start.y + down * along + across / length * aside,
            )
            for along, aside in shares
        )
        return [each for each in points if not (start.holds(each, 5) or end.holds(each, 5))]

    near = [each.corners(5) for each in boxes]

    def hidden(points: list[Point]) -> int:
        off_the_page = sum(not 5 < x < WIDTH - 5 or y < 5 for x, y in points)
        return off_the_page + sum(
            left < x < right and top < y < bottom for left, top, right, bottom in near for x, y in points[::2]
        )

    best, least = list[Point](), math.inf
    for bend in (40, 70, 110, 150) if one_side else (0, 30, -30, 60, -60, 95, -95, 130, -130, 165, -165):
        if len(points := curve(bend)) > 1 and (count := hidden(points)) < least:
            best, least = points, count
            if not least:
                break
    return best


def _label(picture: Picture, text: str, points: list[Point], colour: str, taken: list[Box]) -> bool:
    """Write it on its arrow or just beside it, as near the middle as there is room."""
    lines = wrapped(text, LABEL_SIZE, 190, 2)
    places = sorted(range(2, len(points) - 2), key=lambda place: abs(2 * place - len(points)))
    for lift, place in product((0, 45, -45, 70), places):
        box = box_for(lines, LABEL_SIZE, (points[place][0], points[place][1] - lift), (10, 6))
        is_on_the_page = box.width / 2 < box.x < WIDTH - box.width / 2
        if is_on_the_page and not box.holds(points[-1], 16) and not any(map(box.meets, taken)):
            picture.label(lines, box, colour)
            taken.append(box)
            return True
    return False


def _key(picture: Picture, top: int, note: str) -> None:
    for place, (kind, name) in enumerate(KIND_NAMES.items()):
        picture.element(
            kind, box_for([name], NAME_SIZE, (215 + 190 * place, top + 45), (40, 14)), [name], GREY
        )
    picture.write([note] if note else [], LABEL_SIZE, (WIDTH / 2, top + 102), GREY)


def part_of_map(setting: Setting, element: Element) -> bytes | None:
    """A row for each name that it is tied to, with room for both labels."""
    arrows, colours, row_height = setting.arrows(), _colours(setting), 112
    pairs = [
        (
            other,
            arrows.get(arrow_key(element.name, other.name)),
            arrows.get(arrow_key(other.name, element.name)),
        )
        for other in setting.elements().values()
    ]
    if not (pairs := [each for each in pairs if each[1] or each[2]][:MOST_ROWS]):
        return None
    height = len(pairs) * row_height + 30
    picture = Picture(height)
    own, lines = _name_box(element, (125, height / 2))
    picture.element(
        element.kind, own._replace(width=220, height=height - 40), lines, colours.get(element.name, INK)
    )
    for row, (other, outward, inward) in enumerate(pairs):
        y = 15 + (row + 0.5) * row_height
        box, lines = _name_box(other, (870, y))
        picture.element(other.kind, box._replace(width=220), lines, colours.get(other.name, INK))
        for arrow, side in (outward, -1), (inward, 1):
            if arrow:
                colour, level = colours.get(arrow.source, GREY), y + 11 * side * bool(outward and inward)
                picture.arrow([(x, level) for x in (245, 750)[::-side]], colour)
                picture.write(
                    wrapped(arrow.label, LABEL_SIZE, 460, 1), LABEL_SIZE, (498, level + 20 * side), colour
                )
    return picture.png()
