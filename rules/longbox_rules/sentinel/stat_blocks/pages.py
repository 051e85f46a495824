"""Undoing what copying from a PDF does to a page: its margins come along, and headings run into the text."""

import re
from collections.abc import Iterator
from dataclasses import replace

from longbox_rules.sentinel.sheets.ability_starts import is_clause
from longbox_rules.sentinel.sheets.lines import Line, is_title, line_of, lines_of

SCENE_HEADING = re.compile(
    r"(?i:conclusion|aftermath|outcome|resolution|threats|the situation|running the scene|scene tracker"
    r"|(?:potential|twist|overcome action) (?:twists|examples)|issue (?:background|structure))"
)
PART_HEADING = re.compile(r"(?i:description|abilit(?:y|ies)|tactics|action)")
TWISTS_HEADING = re.compile(r"(?i:(?:minor|major) twists?)")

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
_RUN_IN = r"Description|Tactics|Conclusion|Aftermath|Twist Examples|(?:Minor|Major) Twists?|(?:MINOR|MAJOR) TWISTS?"
_HEADING_FIRST = re.compile(rf"({_RUN_IN}) (?=[A-Z“\"])(.+)")
_HEADING_LAST = re.compile(r"(.{1,80}) (Description|Scene Tracker START|(?<=[A-Z]{2} )Green)")
_SENTENCE_THEN_NAME = re.compile(r"(?<=[a-z][.!?)]) ?(?=([A-Z][^.:?]{1,50}): [A-Z\uf06f])|(?<=\.\)) (?=([A-Z][^.:?]{1,50}): )")
_TWISTS_WITHIN = re.compile(r"(?<=[.!?)]) (?=(?:Minor Twists?|Major Twists?|MINOR TWISTS?|MAJOR TWISTS?)(?: [A-Z]|$))")


def page_lines(text: str) -> list[Line]:
    """The lines of a paste, with each heading and each named paragraph on a line of its own."""
    lines = [piece for line in lines_of(text) for piece in _pieces(line)]
    texts = ["", *(line.text for line in lines), ""]
    has_a_tracker = any(each.endswith("START") for each in texts)
    return [
        line
        for line, above, below in zip(lines, texts, texts[2:], strict=False)
        if not _is_margin(line.text, above, below)
        if not (has_a_tracker and _TRACKER_ZONE.fullmatch(line.text) and not TWISTS_HEADING.match(below))
    ]


def _is_margin(text: str, above: str, below: str) -> bool:
    if _PAGE_NUMBER.fullmatch(text):
        return not re.search(r"(?i)(?:health|hp|count):?$", above)
    return bool(_MARGIN.fullmatch(text)) or (text, below) == ("A", "the rchives") or (
        text == "A" and above.endswith("Adventure Issues")
    )


def _pieces(line: Line) -> Iterator[Line]:
    texts = [line.text] if line.cells else [each for part in _TWISTS_WITHIN.split(line.text) for each in _split(part)]
    if len(texts) == 1:
        yield line
    else:
        yield replace(line_of(texts[0]), after_gap=line.after_gap, bullet=line.bullet)
        yield from map(line_of, texts[1:])


def _split(text: str) -> Iterator[str]:
    while found := _HEADING_FIRST.fullmatch(text):
        if re.match(r"[\w ]{0,20} ?[(\[][ARI][)\]]|(?:\S+ )?\S+: ", found[2]) and "wist" not in found[1].lower():
            break  # an ability, such as `Tactics Drill (A)`
        yield found[1]
        text = found[2]
    if found := _HEADING_LAST.fullmatch(text):
        yield from found.groups()
        return
    start = 0
    for each in _SENTENCE_THEN_NAME.finditer(text):
        name = each[1] or each[2]
        if is_title(name) and not is_clause(name) and not re.search(r"! \w", name) and each.start() - start > 20:
            yield text[start : each.start()]
            start = each.end()
    yield text[start:]
