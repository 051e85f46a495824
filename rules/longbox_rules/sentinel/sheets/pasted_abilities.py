"""Abilities in any layout that people paste, and the text that prefills their field."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, cast

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import NAME_LENGTH, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Ability, Zone
from longbox_rules.sentinel.sheets.ability_starts import (
    ACTION_OPENER,
    COLUMN_TITLES,
    OPENER,
    OUT_HEADING,
    Start,
    is_clause,
    tags_alone,
    typed_start,
    untyped_start,
    zone_heading,
)
from longbox_rules.sentinel.sheets.lines import (
    Line,
    dangles,
    has_ended,
    is_title,
    lines_of,
    one_line,
    undecorated,
)

AbilityType = Literal["A", "R", "I"]

OUT = "Out"
TYPE_NAMES = {"A": "an action", "R": "a reaction", "I": "inherent"}

_PLAIN_HEADING = re.compile(r"(?:abilit(?:y|ies)|upgrades?|master(?:y|ies))(?: (?:and|&) mastery)?", re.I)
_LABELLED = re.compile(r"(read as|form|name|(?:game )?text|effect) ?: ?(.*)", re.IGNORECASE)
_HOW_TO_WRITE = "Start each one like this: Undertow (A): Attack using Water."


def is_out(ability: Ability) -> bool:
    return fold(ability.name) in ("out", "out ability")


def type_from_text(text: str) -> AbilityType | None:
    """Only an action can be told from its wording: reactions and inherent abilities start alike."""
    return "A" if re.match(ACTION_OPENER, text) else None


def _likely_type(text: str) -> AbilityType:
    if re.match(r"(?i)(?:when|after)\b|take [0-9]", text):
        return "R"
    lasting = r"(?i)(?:whenever|if|at|while|as long|reduce|increase|ignore)\b|[^.]*\b(?:have|has|cannot)\b"
    return "I" if re.match(lasting, text) else "A"


def read_abilities(
    text: str, zone: Zone = "green", doubts: list[str] | None = None, *, have_types: bool = True
) -> list[Ability]:
    """A heading such as `Yellow` changes the zone. The Out ability comes back under the name `Out`.

    `doubts` gets a sentence for all that could be read another way. Without it, an unclear type is refused.
    A minion's abilities don't `have_types`: their wording says when they are used.
    """
    reader = _Reader(zone, [] if doubts is None else doubts)
    lines = _with_tags_joined(line for line in lines_of(text) if not COLUMN_TITLES.fullmatch(line.text))
    for number, line in enumerate(lines):
        reader.read(line, lines[number + 1] if number + 1 < len(lines) else None)
    if not have_types:
        return reader.abilities
    guessed = [each for each in reader.untyped if not (is_out(each) or type_from_text(each.text))]
    for ability in guessed:
        if doubts is None:
            raise Refusal(
                f"I can't tell whether the ability at {quoted(ability.name)} is an action, a reaction or "
                "inherent. Put (A), (R) or (I) after its name."
            )
        ability.type = _likely_type(ability.text)
    for letter, words in TYPE_NAMES.items():
        if names := [each.name for each in guessed if each.type == letter]:
            reader.doubts.append(f"With no (A), (R) or (I) to go by, I took as {words}: {listed(names)}.")
    return reader.abilities


def _with_tags_joined(lines: Iterable[Line]) -> list[Line]:
    """A table copied from a PDF has the name and the type on lines of their own."""
    joined: list[Line] = []
    for line in lines:
        tags = tags_alone(line.text)
        above = joined[-1].text if joined else ""
        if tags and above and len(above) <= NAME_LENGTH + 20 and not (line.text == "A" and _is_prose(above)):
            name = re.sub(r"(?i)^name ?: ?", "", above).rstrip(":")
            joined[-1] = replace(joined[-1], text=f"{name} ({tags})", cells=(), lead="", after_gap=True)
        else:
            joined.append(line)
    return joined


def _is_prose(text: str) -> bool:
    return text.endswith(".") and not is_title(text)


@dataclass
class _Reader:
    zone: Zone
    doubts: list[str]
    abilities: list[Ability] = field(default_factory=list)
    untyped: list[Ability] = field(default_factory=list)
    part: str = ""  # of the last ability, where the next line would go on; none under a heading
    first_line: Line | None = None  # of the last ability

    @property
    def so_far(self) -> str:
        return getattr(self.abilities[-1], self.part) if self.part else ""

    def read(self, line: Line, following: Line | None) -> None:
        mid_sentence = dangles(self.so_far) and not (line.after_gap or line.is_heading or line.cells)
        if self._read_label(line):
            return
        if (heading := zone_heading(line)) and heading.rest:
            self.zone, self.part = heading.zone, ""
            self.read(Line(heading.rest, heading.rest, after_gap=True), following)
        elif start := typed_start(line, fresh=not mid_sentence):
            self._begin(line, start)
        elif mid_sentence:
            self._go_on(line)
        elif self._read_heading(line, following):
            pass
        elif self._is_option(line):
            self._go_on(line)
        elif start := self._named(line) or self._lone_name(line, following):
            self._begin(line, start)
        else:
            self._go_on(line)

    def _read_label(self, line: Line) -> bool:
        labelled = _LABELLED.fullmatch(line.text)
        label = labelled[1].lower() if labelled else ""
        if not labelled or (label != "name" and not self.abilities):
            return False
        if label == "name":
            self._begin(line, Start(labelled[2]))
            return True
        part = {"read as": "reading", "form": "form"}.get(label, "text")
        if getattr(self.abilities[-1], part):
            return False
        setattr(self.abilities[-1], part, labelled[2])
        self.part = "" if part == "form" else part
        return True

    def _read_heading(self, line: Line, following: Line | None) -> bool:
        bare = undecorated(line.text)
        unfinished = self.so_far and not has_ended(self.so_far) and not line.stands_out
        if unfinished and bare == line.text and following and re.match(r"[a-z]+ [^:]*$", following.text):
            return False
        if heading := zone_heading(line):
            self.zone, self.part = heading.zone, ""
        elif out := OUT_HEADING.fullmatch(bare):
            if unfinished and line.text == "out":
                return False
            text = out["text"] and line.text[line.text.index(out["text"]) :]
            self._begin(line, Start(OUT, text or ""))
        elif _PLAIN_HEADING.fullmatch(bare) and (line.text[0].isupper() or not unfinished):
            self.part = ""
        else:
            return False
        return True

    def _is_option(self, line: Line) -> bool:
        """One of a list within an ability's text, as after `Choose one:`."""
        if not self.first_line or not self.part or line.is_heading:
            return False
        indented = line.raw[0].isspace() and not self.first_line.raw[0].isspace()
        sub_item = indented or (bool(line.bullet) and not self.first_line.bullet)
        return self.so_far.endswith(":") or (sub_item and ":" in self.so_far and not line.after_gap)

    def _named(self, line: Line) -> Start | None:
        """`Smoke Screen: Hinder using Fire`, unless the colon is part of a sentence."""
        start = untyped_start(line)
        if start is None or not self.part:
            return start
        if is_clause(start.name):
            return None
        opens = bool(re.match(OPENER, start.text))
        if not self.so_far and not line.bullet:
            return None
        if is_title(start.name) and (opens or start.text[0].isupper()):
            return start
        if line.stands_out or re.match(ACTION_OPENER, start.text):
            if not line.stands_out and self.abilities[-1] not in self.untyped:
                self._doubt(line, "a new ability")
            return start
        if has_ended(self.so_far) or is_title(start.name):
            self._doubt(line, f"part of {self.abilities[-1].name}")
        return None

    def _lone_name(self, line: Line, following: Line | None) -> Start | None:
        """A name with its text on the next line."""
        name = line.text.rstrip(":")
        if following is None or (self.part and not self.so_far) or is_clause(name) or _is_prose(name):
            return None
        if not line.is_heading:
            set_apart = following.after_gap or (self.first_line and self.first_line.is_heading)
            if set_apart and self.part and not line.stands_out:
                return None
            if (
                self.so_far
                and not has_ended(self.so_far)
                and is_title(following.text)
                and not line.stands_out
            ):
                return None
            short = len(name.split()) <= 5 and (not self.part or line.after_gap or has_ended(self.so_far))
            named = (is_title(name) and not name.endswith(".")) or (short and not re.match(OPENER, name))
            under = untyped_start(following)
            if not named or typed_start(following, fresh=True) or (under and is_title(under.name)):
                return None
            if zone_heading(following) or OUT_HEADING.fullmatch(undecorated(following.text)):
                return None
            if not (re.match(OPENER, following.text) or (is_title(name) and following.text[0].isupper())):
                return None
        return Start(name) if len(name) <= NAME_LENGTH else None

    def _begin(self, line: Line, start: Start) -> None:
        if self.part == "text" and not self.so_far and self.abilities[-1] in self.untyped[-1:]:
            above = self.abilities.pop()
            self.untyped.pop()
            if is_out(above):
                start = Start(OUT, start.text)
            else:
                self.doubts.append(f"I took {quoted(above.name)} as a heading, and left it out.")
        ability = Ability(
            name=start.name.strip(),
            type=cast(AbilityType, start.type or "A"),
            zone=start.zone or self.zone,
            text=start.text.strip(),
        )
        self.abilities.append(ability)
        self.untyped += [] if start.type else [ability]
        self.part, self.first_line = "text", line

    def _go_on(self, line: Line) -> None:
        if not self.part:
            raise Refusal(
                f"I can't tell the name and type of the ability at {quoted(line.text)}. {_HOW_TO_WRITE}"
            )
        like_the_first = bool(self.first_line and line.bullet and line.bullet == self.first_line.bullet)
        apart = line.after_gap or line.is_heading or like_the_first or bool(line.cells)
        titled = has_ended(self.so_far) and is_title(line.text) and not has_ended(line.text)
        titled = titled and not re.match(r"(?:Then|Also) ", line.text)
        if self.so_far and (apart or titled) and not dangles(self.so_far):
            self._doubt(line, f"part of {self.abilities[-1].name}")
        setattr(self.abilities[-1], self.part, f"{self.so_far} {line.as_prose}".strip())

    def _doubt(self, line: Line, taken_as: str) -> None:
        self.doubts.append(f"I took {quoted(line.text)} as {taken_as}.")


def abilities_text(abilities: Iterable[Ability], zone: Zone = "green") -> str:
    return "\n\n".join(_ability_text(ability, zone) for ability in abilities)


def _ability_text(ability: Ability, zone: Zone) -> str:
    tags = ability.type if ability.zone == zone else f"{ability.type}, {ability.zone}"
    lines = [f"{ability.name} ({tags}): {one_line(ability.text)}".strip()]
    if ability.reading:
        lines.append(f"Read as: {one_line(ability.reading)}")
    if ability.form:
        lines.append(f"Form: {ability.form}")
    return "\n".join(lines)
