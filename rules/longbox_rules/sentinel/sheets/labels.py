"""Dividing a pasted sheet into its parts, by the labels and headings that people write."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from longbox_rules.core.english import quoted
from longbox_rules.sentinel.model.sheet import Kind
from longbox_rules.sentinel.sheets.ability_starts import (
    ACTION_OPENER,
    COLUMN_TITLES,
    GAP,
    OUT_HEADING,
    typed_start,
    untyped_start,
    zone_heading,
)
from longbox_rules.sentinel.sheets.lines import (
    Line,
    dangles,
    has_ended,
    is_title,
    line_of,
    lines_of,
    undecorated,
)
from longbox_rules.sentinel.sheets.pasted import has_a_die

# Parts that hold one value.
_VALUES = {
    "name": r"(?:(?:hero|villain|character|code) ?)?name|hero",
    "kind": r"kind",
    "alias": r"alias|real name|(?:secret|civilian) identity",
    "background": r"background",
    "power_source": r"power source",
    "archetype": r"archetype",
    "personality": r"personality",
    "approach": r"approach",
    "portrait": r"portrait",
    "health": r"(?:max(?:imum)?\.? )?(?:health|hp)(?: ranges?)?",
    "current_health": r"current (?:health|hp)",
    "dice": r"die|dice|die size",
    "count": r"count|number",
    "bonuses": r"bonus(?:es)?",
}
_LISTS = {
    "powers": r"powers?|traits?",
    "qualities": r"qualit(?:y|ies)",
    "status": r"status(?:es| dice| die)?",
    "principles": r"principles",
    "abilities": r"abilit(?:y|ies)",
    "upgrades": r"upgrades?(?: (?:and|&) mastery)?",
    "forms": r"forms|modes",
    "collections": r"collections?",
    "back_issues": r"back issues?",
    "twists": r"twists",
    "notes": r"notes|description|tactics|backstory|appearance|player",
}
_ONLY_FOR: dict[str, tuple[Kind, ...]] = {
    "dice": ("minion", "lieutenant"),
    "count": ("minion", "lieutenant"),
    "bonuses": ("minion", "lieutenant"),
    "upgrades": ("villain",),
    "twists": ("environment",),
}
_WORDS = "|".join(f"(?P<{part}>{words})" for part, words in (_VALUES | _LISTS).items())
_ANY_LABEL = "|".join((_VALUES | _LISTS).values())
_LABEL = re.compile(
    rf"(?:{_WORDS})(?:(?: ?\([^()]*\)|[ |]+die(?: type)?)?(?:{GAP}(?P<rest>.*))?"
    r"|(?P<numbers> \(?(?:d ?)?[0-9].*))",
    re.IGNORECASE,
)
_NEXT_LABEL = re.compile(rf"(?:[|,;.·•/]|(?<=[0-9)])) +(?=(?:{_ANY_LABEL}) ?:)", re.IGNORECASE)
_PRINCIPLE = re.compile(r"principle(?: of | ?[12]? ?:)", re.IGNORECASE)
_TWIST_HEADING = re.compile(
    r"(?:(?:green|yellow|red)\W+)?(?:minor|major)\b|.*\((?:\w+, )?(?:minor|major)\b", re.I
)
_PROSE = ("abilities", "upgrades", "principles", "twists", "notes")
_OF_A_FORM = ("powers", "qualities", "status")


def split_parts(text: str, kind: Kind, doubts: list[str], start: str = "") -> dict[str, list[Line]]:
    """The lines of each part. `start` is the part that unlabelled lines at the top belong to."""
    splitter = _Splitter(kind, doubts, start, whole=not start)
    for line in _one_part_each(lines_of(text)):
        splitter.place(line)
    return dict(splitter.parts)


def label_of(line: Line) -> tuple[str, str] | None:
    """The part that a line announces, and what follows the label."""
    text = ": ".join(filter(None, line.cells)) or line.text
    found = _LABEL.fullmatch(text) or _LABEL.fullmatch(undecorated(text))
    if found is None:
        return None
    part = next(part for part in _VALUES | _LISTS if found[part])
    if found["numbers"] and part not in ("health", "current_health", "status", "dice", "count"):
        return None
    return part, (found["rest"] or found["numbers"] or "").strip()


def _one_part_each(lines: list[Line]) -> Iterator[Line]:
    """Take apart `Health: 30 | Status: d6 d8 d10`, and a table with powers and qualities side by side."""
    number = 0
    while number < len(lines):
        line = lines[number]
        number += 1
        titles = [label_of(Line(cell, cell)) for cell in line.cells]
        columns = {at: title[0] for at, title in enumerate(titles) if title and title[0] in _OF_A_FORM}
        if len(columns) > 1 and not has_a_die(line.text):
            rows = []
            while number < len(lines) and lines[number].cells and has_a_die(lines[number].text):
                rows.append(lines[number].cells)
                number += 1
            for (first, part), end in zip(columns.items(), [*list(columns)[1:], None], strict=True):
                yield line_of(f"{part}:", after_gap=True)
                yield from (line_of(" ".join(row[first:end])) for row in rows if any(row[first:end]))
        elif len(pieces := _NEXT_LABEL.split(line.text)) > 1 and _may_hold_several(line, pieces[0]):
            yield from (line_of(piece, after_gap=True) for piece in pieces)
        else:
            yield line


def _may_hold_several(line: Line, first: str) -> bool:
    label = label_of(Line(first, first))
    if label:
        return label[0] not in _PROSE
    return has_a_die(first[-6:]) and len(first.split()) < 20 and not typed_start(line, fresh=True)


@dataclass
class _Splitter:
    kind: Kind
    doubts: list[str]
    part: str
    whole: bool  # a whole sheet, and not one field of a form
    parts: defaultdict[str, list[Line]] = field(default_factory=lambda: defaultdict(list))
    opened_by: Line | None = None

    def place(self, line: Line) -> None:
        if self._goes_on(line) or not self._open(line):
            self.part = self._part_for(line)
            self._add(line)

    def _add(self, line: Line) -> None:
        self.parts[self.part or "notes"].append(line)
        if self.part in _VALUES:
            self.part = ""

    def _goes_on(self, line: Line) -> bool:
        """It belongs to the text above, whatever it looks like."""
        above = self.parts.get(self.part)
        if self.part == "notes" and ">" in line.bullet:
            return not (self.opened_by and ">" in self.opened_by.bullet)
        if self.part not in _PROSE or not above or line.stands_out:
            return False
        bare_word = re.fullmatch(r"[a-z ]+\.?|Health", line.text) and not has_ended(above[-1].text)
        return dangles(above[-1].text) or bool(bare_word)

    def _open(self, line: Line) -> bool:
        """Follow a label, if the line has one that makes sense here."""
        if COLUMN_TITLES.fullmatch(line.text) and (" " in line.text or self.part in _PROSE[:2]):
            self.part = "upgrades" if self.part == "upgrades" else "abilities"
            return True
        label = label_of(line)
        if label is None or self.kind not in _ONLY_FOR.get(label[0], (self.kind,)):
            return False
        part, rest = label
        if self.part in _OF_A_FORM and re.fullmatch(r"(?i)name\W+di(?:e|ce)(?: type)?", line.text):
            return True
        if self.part == "forms" and part in _OF_A_FORM and not (line.is_heading and "#" in line.bullet):
            return False
        if part == "name" and (self.part in _PROSE[:4] or "name" in self.parts):
            return False
        if self.part in _PROSE and part != "abilities" and self._is_an_ability(line, part, rest):
            return False
        if self.part in ("powers", "qualities") and part in _VALUES and has_a_die(rest):
            return part == "dice" and self._begin(line, self.part, rest)
        if part == "abilities" and zone_heading(line):
            return False
        return self._begin(line, part, rest)

    def _is_an_ability(self, line: Line, part: str, rest: str) -> bool:
        """One that happens to be called Tactics, or Power Source."""
        if part == "health" and not re.match(r"\W*[0-9]|$", rest):
            return True
        return bool(typed_start(line, fresh=True)) or (
            part != "upgrades" and self.kind == "hero" and bool(re.match(ACTION_OPENER, rest))
        )

    def _begin(self, line: Line, part: str, rest: str) -> bool:
        self.part, self.opened_by = part, line
        if part == "notes" and not re.match(r"(?i)\W*(?:notes|description)", line.text):
            self._add(replace(line, raw=line.text, after_gap=False))
        elif rest:
            self._add(Line(rest, rest, after_gap=True))
        return True

    def _part_for(self, line: Line) -> str:
        """Where a line with no label goes."""
        if self.part in _VALUES and not (self.part == "health" and not line.text[0].isdigit()):
            return self.part
        if self.kind == "environment":
            return self._part_of_environment(line)
        start, heading = untyped_start(line), zone_heading(line)
        typed = typed_start(line, fresh=True)
        acts = bool(start and re.match(ACTION_OPENER, start.text))
        if self.part in ("abilities", "upgrades"):
            named = _PRINCIPLE.match(line.text) and self.whole and "principles" not in self.parts
            if heading and self.kind == "hero":
                return "abilities"
            return "principles" if named and not typed and not acts and not start else self.part
        if self.kind == "hero" and (heading or OUT_HEADING.fullmatch(undecorated(line.text))):
            return "abilities"
        if self.part == "principles":
            twist = re.match(r"(?i)minor|major|(?:during )?role", line.text)
            return "abilities" if (typed or acts) and not twist else self.part
        if self.part in ("collections", "back_issues", "forms", "notes"):
            return "abilities" if typed and typed.text and self.part != "forms" else self.part
        if _PRINCIPLE.match(line.text) and not typed and self.kind == "hero":
            return "principles"
        sentence = bool(start and len(start.text.split()) > 3 and not has_a_die(line.text[-6:]))
        if typed or acts or (self.part in _OF_A_FORM and sentence and not has_a_die(line.text)):
            return "abilities"
        return self.part if self.part in _OF_A_FORM else self._part_for_stray(line)

    def _part_of_environment(self, line: Line) -> str:
        if self.part == "twists" or zone_heading(line) or _TWIST_HEADING.match(undecorated(line.text)):
            return "twists"
        if self.part != "powers" and "name" in self.parts and has_a_die(line.text[-6:]):
            return "powers"
        return self.part or self._part_for_stray(line)

    def _part_for_stray(self, line: Line) -> str:
        if not self.parts or ("name" not in self.parts and line.is_heading and is_title(line.text)):
            return "name"
        if has_a_die(line.text) and len(line.text.split()) < 20 and self.kind in ("hero", "villain"):
            self.doubts.append(f"I took {quoted(line.text)} as a power. Put Powers: or Qualities: above it.")
            return "powers"
        if self.kind in ("hero", "villain"):
            self.doubts.append(f"I found no place for {quoted(line.text)}, so it is in the notes.")
        return ""
