"""A sheet as a comic page: Health, dice, and the names of its abilities. Their text is in the message."""

from collections.abc import Iterator
from functools import partial

from longbox_cogs.games.sentinel.picture.canvas import SMALLEST_TEXT, Box, Canvas, Colour
from longbox_cogs.games.sentinel.picture.page import (
    DIE,
    FULL,
    HALF,
    MARGIN,
    PADDING,
    ZONE_COLOURS,
    Strip,
    draw_die,
    draw_strips,
    masthead,
)
from longbox_cogs.ui.lettering import legible, width_of
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import ZONES, Sheet, Zone
from longbox_rules.sentinel.model.zones import zone_tops

HEADING, TRAIT_LINE, ABILITY_LINE = 36, 46, 32
MOST_TRAITS, MOST_ABILITIES = 9, 10  # in a column, and in a zone; the text has the rest
TYPE_COLOURS = {"A": Colour.ORANGE, "R": Colour.SKY, "I": Colour.LILAC}


def sheet_picture(hero: Character) -> bytes:
    sheet = hero.sheet
    caption = legible(sheet.alias or sheet.archetype, "") or "Hero"
    strips: list[Strip] = [(114, partial(masthead, legible(hero.name, "Your hero"), caption))]
    if sheet.health or sheet.status:
        strips.append((HEADING + DIE + 2 * MARGIN, partial(_zones, hero)))
    if rows := min(max(len(sheet.powers), len(sheet.qualities)), MOST_TRAITS):
        height = HEADING + rows * TRAIT_LINE + PADDING
        strips.append((height + MARGIN, partial(_traits, sheet, height)))
    return draw_strips([*strips, *_ability_strips(sheet)])


def _zones(hero: Character, canvas: Canvas, top: int) -> None:
    """Each with its status die and range of Health. The hero's own shows their Health instead."""
    sheet, width = hero.sheet, (FULL - 2 * MARGIN) // 3
    tops = (sheet.health, *zone_tops(sheet.health), 0) if sheet.health else ()
    for place, zone in enumerate(ZONES):
        box = Box(MARGIN + place * (width + MARGIN), top, width, HEADING + DIE + MARGIN)
        is_own = bool(tops) and zone == hero.own_zone
        canvas.box(box, ZONE_COLOURS[zone], shadow=4 * is_own)
        title = f"HEALTH {hero.health}" if is_own else zone.upper()
        canvas.write(title, box._replace(top=top + 4, height=HEADING), 26, centred=True)
        line = Box(box.left + PADDING, top + HEADING + 2, width - 2 * PADDING, DIE)
        if zone in sheet.status:
            draw_die(canvas, sheet.status[zone], line, Colour.WHITE)
        if tops:
            span = line._replace(left=line.left + DIE, width=line.width - DIE)
            canvas.write(f"{tops[place]}–{tops[place + 1] + 1}", span, 28, centred=True)


def _traits(sheet: Sheet, height: int, canvas: Canvas, top: int) -> None:
    for column, (heading, dice) in enumerate((("POWERS", sheet.powers), ("QUALITIES", sheet.qualities))):
        box = Box(MARGIN + column * (HALF + MARGIN), top, HALF, height)
        _titled(canvas, box, _with_more(heading, len(dice) - MOST_TRAITS), Colour.SKY)
        for row, (name, size) in enumerate(sorted(dice.items(), key=lambda each: -each[1])[:MOST_TRAITS]):
            line = Box(
                box.left + PADDING, top + HEADING + 4 + row * TRAIT_LINE, HALF - 2 * PADDING, TRAIT_LINE
            )
            draw_die(canvas, size, line)
            _trait_name(canvas, name, line._replace(left=line.left + DIE + 6, width=line.width - DIE - 6))


def _trait_name(canvas: Canvas, name: str, box: Box) -> None:
    """On two lines, if one would cut it short."""
    if " " not in name or width_of(name, SMALLEST_TEXT) <= box.width:
        canvas.write(name, box, 26)
        return
    middle = min(
        (place for place, each in enumerate(name) if each == " "), key=lambda at: abs(2 * at - len(name))
    )
    half = box._replace(height=box.height // 2)
    canvas.write(name[:middle], half, SMALLEST_TEXT)
    canvas.write(name[middle + 1 :], half._replace(top=box.middle - 2), SMALLEST_TEXT)


def _ability_strips(sheet: Sheet) -> Iterator[Strip]:
    for zone in ZONES:
        if count := min(sum(each.zone == zone for each in sheet.abilities), MOST_ABILITIES):
            height = HEADING + (count + 1) // 2 * ABILITY_LINE + PADDING + 4
            yield height + MARGIN, partial(_abilities, sheet, zone, height)


def _abilities(sheet: Sheet, zone: Zone, height: int, canvas: Canvas, top: int) -> None:
    own = [each for each in sheet.abilities if each.zone == zone]
    heading = _with_more(f"{zone.upper()} ABILITIES", len(own) - MOST_ABILITIES)
    _titled(canvas, Box(MARGIN, top, FULL, height), heading, ZONE_COLOURS[zone])
    for place, ability in enumerate(own[:MOST_ABILITIES]):
        row, column = divmod(place, 2)
        letter = Box(MARGIN + PADDING + column * (HALF + 2), top + HEADING + 8 + row * ABILITY_LINE, 28, 28)
        canvas.box(letter, TYPE_COLOURS[ability.type], border=2)
        canvas.write(ability.type, letter, 22, centred=True)
        name = ability.name.replace("Principle of ", "Pr. of ")
        canvas.write(name, letter._replace(left=letter.right + 6, width=HALF - 44), 24)


def _with_more(heading: str, left_out: int) -> str:
    return heading + f" ({left_out} more in the text)" * (left_out > 0)


def _titled(canvas: Canvas, box: Box, heading: str, colour: Colour) -> None:
    canvas.box(box, Colour.WHITE, shadow=4)
    canvas.box(box._replace(height=HEADING), colour)
    canvas.write(heading, Box(box.left + PADDING, box.top, box.width - 2 * PADDING, HEADING), 24)
