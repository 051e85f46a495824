"""A villain's or an environment's dice, where a PDF's table came as one cell to a line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, ALL_QUALITIES
from longbox_rules.sentinel.sheets.ability_starts import COLUMN_TITLES, zone_heading
from longbox_rules.sentinel.sheets.checks import ENVIRONMENT_DICE
from longbox_rules.sentinel.sheets.labels import label_of
from longbox_rules.sentinel.sheets.lines import Line, line_of
from longbox_rules.sentinel.sheets.pasted import has_a_die

UNKNOWN = "d?"  # in place of a die, which books print as a picture

_COLUMNS = ("powers", "qualities", "status")
_DIE_TITLE = re.compile(r" ?\bDIE TYPE\b ?")
_AFTER_A_DIE = re.compile(r"(?:(?<=\bd[468])|(?<=\bd1[02]))\b +", re.IGNORECASE)
_STATUS = re.compile(r"(?i)[0-9]|(?:green|yellow|red|always|no|none|constant)\b")


def villain_lines(lines: list[Line]) -> list[Line]:
    """The three columns, each as one labelled list."""
    lines = [
        line_of(text) if text != line.text else line
        for line in lines
        for text in _DIE_TITLE.split(line.text.replace("Abilities ICON", "Abilities"))
        if text
    ]
    parts = [label[0] if (label := label_of(line)) else "" for line in lines]
    first = parts.index("powers") if "powers" in parts else len(parts)
    if parts[first + 1 : first + 2] != ["qualities"] or has_a_die(lines[first].text):
        return lines
    ends = (each for each in range(first, len(lines)) if _ends_the_table(lines[each], parts[each]))
    end = next(ends, len(lines))
    cells = [line.text for line, part in zip(lines[first:end], parts[first:end], strict=True) if not part]
    return [*lines[:first], *map(line_of, _columns(cells)), *lines[end:]]


def _ends_the_table(line: Line, part: str) -> bool:
    return part not in ("", *_COLUMNS) or bool(COLUMN_TITLES.fullmatch(line.text))


def _columns(cells: list[str]) -> Iterator[str]:
    entries: list[list[str]] = []  # a name and a die
    for cell in (each for row in cells for each in _AFTER_A_DIE.split(row)):
        name, die = re.findall(r"(?i)^(.*?) ?(\bd[0-9]+)?$", cell)[0]
        if name:
            entries.append([re.sub(r"(?i)^(green|yellow|red)\b.*", r"\1", name), die or UNKNOWN])
        elif entries:
            entries[-1][1] = die
    traits = [each for each in entries if not _STATUS.match(each[0])]
    is_a_power = _powers_among([name for name, _ in traits])
    for title, wanted in (("Powers", True), ("Qualities", False)):
        yield f"{title}:"
        yield from (" ".join(each) for each, found in zip(traits, is_a_power, strict=True) if found == wanted)
    yield "Status:"
    yield from (" ".join(each) for each in entries if each not in traits)


def _powers_among(names: list[str]) -> list[bool]:
    """The book's own are known. For others, the columns take turns, and the last is a quality."""
    found: list[bool] = []
    for number, name in enumerate(names):
        is_its_turn = not (found and found[-1]) and number + 1 < len(names)
        found.append(name in ALL_POWERS or (is_its_turn and name not in ALL_QUALITIES))
    return found


def environment_lines(lines: list[Line]) -> list[Line]:
    """Traits that lost their dice get unknown ones, and a twist's own numbered table joins its text."""
    first = next((number for number, line in enumerate(lines) if zone_heading(line)), 0)
    traits, twists = lines[:first], lines[first:]
    if traits and all(line.text.isupper() and not has_a_die(line.text) for line in traits):
        names = [line.text.title() for line in traits]
        if len(names) != ENVIRONMENT_DICE:
            twists += [line_of(f"Notes: Its traits are {' '.join(names)}.")]
            names = ["First", "Second", "Third"]
        traits = [line_of(f"{name} {UNKNOWN}") for name in names]
    numbers = [number for number, line in enumerate(twists) if line.text.isdecimal()]
    if (
        len(numbers) > 2
        and numbers[0]
        and len({later - earlier for earlier, later in pairwise(numbers)}) == 1
    ):
        first, last = numbers[0], min(numbers[-1] + numbers[1] - numbers[0], len(twists))
        while first > 1 and twists[first - 1].text.isupper():
            first -= 1
        twists[first - 1 : last] = [line_of(" ".join(line.text for line in twists[first - 1 : last]))]
    return traits + twists
