"""Undoing what copying from a PDF does to a page: its margins come along, and headings run into the text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.sheets.ability_starts import is_clause, typed_start, zone_heading
from longbox_rules.sentinel.sheets.labels import label_of
from longbox_rules.sentinel.sheets.lines import Line, has_ended, is_title, line_of, lines_of
from longbox_rules.sentinel.stat_blocks.headers import header_of

MOST_LINES = 1000
SCENE_HEADING = re.compile(
    r"(?i:conclusion|aftermath|outcome|resolution|threats|the situation|running the scene|scene tracker"
    r"|(?:potential|twist|overcome action) (?:twists|examples)|issue (?:background|structure))"
)
PART_HEADING = re.compile(r"(?i:description|abilit(?:y|ies)|tactics|action)")
TWISTS_HEADING = re.compile(r"(?i:(?:minor|major) twists?)")

_NARROWEST = 30  # characters in a column
_LOWER_CASE = re.compile(r"[a-z][a-z ]")
_TABS = (
    r"intro|playing the game|creating heroes|moderating the game|the bullpen|adventure i ?ssues"
    r"|the a?rchives|appendices"
)
_MARGIN = re.compile(
    rf"(?i:(?:(?:{_TABS}) ?){{2,8}}|(?!intro)(?:{_TABS}))|Scene [0-9]+|Minions & Lieutenants|Environments"
    r"|(?:Scene Tracker )?START|END"
)
_PAGE_NUMBER = re.compile(r"([0-9]{3})(?: \1)?")
_TRACKER_ZONE = re.compile(r"(?:GREEN|YELLOW|RED) ZONE")
_RUN_IN = (
    r"Description|Tactics|Conclusion|Aftermath|Twist Examples|(?:Minor|Major) Twists?|(?:MINOR|MAJOR) TWISTS?"
)
_HEADING_FIRST = re.compile(rf"({_RUN_IN}) (?=[A-Z“\"])(.+)")
_HEADING_LAST = re.compile(r"(.{1,80}) (Description|Scene Tracker START|(?<=[A-Z]{2} )Green)")
_SENTENCE_THEN_NAME = re.compile(
    r"(?<=[a-z][.!?)]) ?(?=([A-Z][^.:?]{1,50}): [A-Z\uf06f])|(?<=\.\)) (?=([A-Z][^.:?]{1,50}): )"
)
_TWISTS_WITHIN = re.compile(
    r"(?<=[.!?)]) (?=(?:Minor Twists?|Major Twists?|MINOR TWISTS?|MAJOR TWISTS?)(?: [A-Z]|$)|"
    r"(?:H )?always equals the number of heroes)"  # the book's margin note, which a PDF runs into a twist
)


def page_lines(text: str) -> list[Line]:
    """The lines of a paste, with each heading and each named paragraph on a line of its own."""
    lines = lines_of(text)
    if len(lines) > MOST_LINES:
        raise Refusal(f"Paste at most {MOST_LINES:,} lines at a time.")
    return _without_margins([piece for line in _unwrapped(lines) for piece in _pieces(line)])


def _without_margins(lines: list[Line]) -> list[Line]:
    texts = ["", *(line.text for line in lines), ""]
    has_a_tracker = any(each.endswith("START") for each in texts)
    return [
        line
        for line, above, below in zip(lines, texts, texts[2:], strict=False)
        if not _is_margin(line.text, above, below)
        if not (has_a_tracker and _TRACKER_ZONE.fullmatch(line.text) and not TWISTS_HEADING.match(below))
    ]


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Where lines were broken at a column's edge, those that go on in lower case show how wide it was."""
    widths = [len(above.text) for above, line in pairwise(lines) if _LOWER_CASE.match(line.raw)]
    if len(widths) < max(3, len(lines) / 10):
        return lines
    nearly_full, joined = max(median(widths) * 0.7, _NARROWEST), lines[:1]
    for above, line in pairwise(lines):
        if len(above.text) >= nearly_full and _goes_on(above, line):
            last = joined.pop()
            joined.append(replace(last, raw=f"{last.raw} {line.raw}", text=f"{last.text} {line.text}"))
        else:
            joined.append(line)
    return joined


def _goes_on(above: Line, line: Line) -> bool:
    if line.stands_out or above.cells or has_ended(above.text) or _MARGIN.fullmatch(above.text):
        return False
    headings = (SCENE_HEADING, PART_HEADING, TWISTS_HEADING, _HEADING_FIRST, _MARGIN, _PAGE_NUMBER)
    is_a_heading = any(each.fullmatch(line.text) for each in headings) or label_of(line) or zone_heading(line)
    starts_something = is_a_heading or header_of(line) or typed_start(line, fresh=True)
    return bool(_LOWER_CASE.match(line.text)) or not starts_something


def _is_margin(text: str, above: str, below: str) -> bool:
    if _PAGE_NUMBER.fullmatch(text):
        return not re.search(r"(?i)(?:health|hp|count):?$", above)
    return (
        bool(_MARGIN.fullmatch(text))
        or (text, below) == ("A", "the rchives")
        or (text == "A" and above.endswith("Adventure Issues"))
    )


def _pieces(line: Line) -> Iterator[Line]:
    texts = (
        [line.text]
        if line.cells
        else [each for part in _TWISTS_WITHIN.split(line.text) for each in _split(part)]
    )
    if len(texts) == 1:
        yield line
    else:
        yield replace(line_of(texts[0]), after_gap=line.after_gap, bullet=line.bullet)
        yield from map(line_of, texts[1:])


def _split(text: str) -> Iterator[str]:
    while found := _HEADING_FIRST.fullmatch(text):
        if (
            re.match(r"[\w ]{0,20} ?[(\[][ARI][)\]]|(?:\S+ )?\S+: ", found[2])
            and "wist" not in found[1].lower()
        ):
            break  # an ability, such as `Tactics Drill (A)`
        yield found[1]
        text = found[2]
    if found := _HEADING_LAST.fullmatch(text):
        yield from found.groups()
        return
    start = 0
    for each in _SENTENCE_THEN_NAME.finditer(text):
        name = each[1] or each[2]
        if (
            is_title(name)
            and not is_clause(name)
            and not re.search(r"! \w", name)
            and not is_title(text[start : each.start()])
        ):
            yield text[start : each.start()]
            start = each.end()
    yield text[start:]
