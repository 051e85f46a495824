"""Dividing a GM's paste into stat blocks, and the prose between them."""

import re
from dataclasses import dataclass, field, replace

from longbox_rules.core.english import quoted
from longbox_rules.sentinel.sheets.ability_starts import COLUMN_TITLES, tags_alone, typed_start, zone_heading
from longbox_rules.sentinel.sheets.labels import label_of
from longbox_rules.sentinel.sheets.lines import Line, has_ended, is_title, line_of, undecorated
from longbox_rules.sentinel.sheets.pasted import has_a_die
from longbox_rules.sentinel.stat_blocks.headers import GROUPS, Header, header_of, tags_in
from longbox_rules.sentinel.stat_blocks.pages import PART_HEADING, SCENE_HEADING, TWISTS_HEADING

SCENE_LABEL = re.compile(
    r"(?:(?P<name>scene(?: name| [0-9]+)?)|(?:scene )?(?P<tracker>tracker)|(?P<intro>read[ -]aloud|intro(?:duction)?)"
    r"|(?P<notes>(?:gm['’]?s?|scene) notes))(?: ?: ?(?P<rest>.*))?",
    re.IGNORECASE,
)
_REACH = 16  # lines, between a name and its kind, where a page had two columns
_OF_THE_RULES = re.compile(
    r"(?i)\b(?:roll|attack|hinder|boost|defend|overcome|dice|die|challenge|penalty|bonus|tracker|minions?)\b|\uf06f"
)
_OF_A_VILLAIN = ("alias", "approach", "archetype", "health", "powers", "qualities")


@dataclass
class Block:
    header: Header
    lines: list[Line] = field(default_factory=list)

    def has(self, part: str) -> bool:
        return any((label := label_of(line)) and label[0] == part for line in self.lines)


@dataclass
class Divided:
    blocks: list[Block] = field(default_factory=list)
    prose: list[Line] = field(default_factory=list)


def divide(lines: list[Line], doubts: list[str]) -> Divided:
    divider = _Divider(lines, doubts)
    for number, line in enumerate(lines):
        divider.place(number, line)
    return divider.divided


def _name_on(line: Line) -> str:
    """The words of a line that may be nothing but a name."""
    text, label = undecorated(line.text).strip("“”\""), label_of(line)
    if label:
        return label[1] if label[0] == "name" else ""
    headings = (SCENE_HEADING, PART_HEADING, TWISTS_HEADING, COLUMN_TITLES, SCENE_LABEL)
    if any(each.fullmatch(text) for each in headings) or zone_heading(line) or tags_alone(text):
        return ""
    return text if is_title(text) and not re.search(r"[:.]$|: ", text) and not has_a_die(text) else ""


@dataclass
class _Divider:
    lines: list[Line]
    doubts: list[str]
    divided: Divided = field(default_factory=Divided)
    block: Block | None = None
    section: str = ""  # the kind that a heading such as `Minions` gave
    placed: list[list[Line]] = field(default_factory=list)  # where each line so far went
    used: set[int] = field(default_factory=set)  # the lines that became names

    def place(self, number: int, line: Line) -> None:
        if self._begin(number, line):
            self.placed.append([])
            self.used.add(number)
            return
        if self._ends_the_block(number, line):
            self.block = None
        self._begin_unannounced(number, line)
        self.placed.append(self.block.lines if self.block else self.divided.prose)
        self.placed[-1].append(line)

    def _text_at(self, number: int) -> str:
        return self.lines[number].text if 0 <= number < len(self.lines) else ""

    def _open(self, header: Header) -> None:
        self.block = Block(header, [line_of(header.rest)] * bool(header.rest))
        self.divided.blocks.append(self.block)

    def _begin(self, number: int, line: Line) -> bool:
        block, header = self.block, header_of(line, self.section)
        if block and not block.lines and (more := tags_in(line.text)) and more.kind in ("", block.header.kind):
            if not (more.kind and self._spare_name(number) is not None):
                block.header = block.header.joined(more)
                return True
        if header is None or not self._is_meant(number, line, header):
            return False
        if not header.name:
            following = self.lines[number + 1 : number + 2]
            under = header_of(following[0], header.kind) if following else None
            is_heading = header == Header(kind=header.kind) and undecorated(line.text).lower().endswith("s")
            if is_heading and (self._spare_name(number) != number - 1 or (under and under.name)):
                self.block, self.section = None, header.kind if header.kind in GROUPS else ""
                return True
            header = replace(header, name=self._take_name(number, _REACH) or self._nameless(header.kind))
        self.section *= header.kind == self.section
        self._open(header)
        return True

    def _is_meant(self, number: int, line: Line, header: Header) -> bool:
        """Statuses, abilities and twists also speak of minions."""
        following = self._text_at(number + 1)
        if tags_alone(following) or (typed_start(line, fresh=True) and not header.die):
            return False
        if header.kind == "challenge":
            return bool(header.name)
        is_plain = not (header.die or re.search(r"[(\[:|]| [-–—] ", line.text) or line.is_heading)
        if header.name and is_plain and not re.match("Description|Abilit", following):
            return self.block is None and is_title(line.text) or self._kind in GROUPS and is_title(line.text)
        if self._kind != "villain":
            return True
        if header.name:
            is_a_status = re.match(r"(?i)[0-9]+ ?(?:[-–+]|to|or)|no\b|(?:[0-9]+ )?other|more|fewer|less", header.name)
            return not is_a_status and not label_of(line)
        return self._spare_name(number) == number - 1 or not (header.die or header.count)

    @property
    def _kind(self) -> str:
        return self.block.header.kind if self.block else ""

    def _spare_name(self, number: int, reach: int = _REACH) -> int | None:
        above = range(number - 1, max(number - 1 - reach, -1), -1)
        return next((each for each in above if each not in self.used and _name_on(self.lines[each])), None)

    def _take_name(self, number: int, reach: int) -> str:
        found = self._spare_name(number, reach)
        if found is None:
            return ""
        line = self.lines[found]
        self.used.add(found)
        self.placed[found][:] = [each for each in self.placed[found] if each is not line]
        if number - found > 3 and not label_of(line):
            self.doubts.append(f"I took {quoted(line.text)} as the name for the stat block further down.")
        return _name_on(line)

    def _nameless(self, kind: str) -> str:
        name = f"{kind.title()} {len(self.divided.blocks) + 1}"
        self.doubts.append(f"I found no name for one {kind}, and called it {name}.")
        return name

    def _ends_the_block(self, number: int, line: Line) -> bool:
        text = undecorated(line.text)
        if SCENE_LABEL.fullmatch(text):
            return True
        if self._kind == "challenge":
            return "#" in line.bullet
        if SCENE_HEADING.fullmatch(text.rstrip(":")):
            return not tags_alone(self._text_at(number + 1))
        if self._kind == "environment":
            return self._follows_the_last_twist(line)
        return self._kind in GROUPS and bool(TWISTS_HEADING.fullmatch(text))

    def _follows_the_last_twist(self, line: Line) -> bool:
        """The Red major twist comes last, and all that goes on with it speaks of the rules."""
        above = self.block.lines if self.block else []
        if not above or not has_ended(above[-1].text) or _OF_THE_RULES.search(line.text) or label_of(line):
            return False
        zones = [heading.zone for heading in map(zone_heading, above) if heading]
        headings = [each.text.lower() for each in above[:-1] if TWISTS_HEADING.fullmatch(each.text)]
        return zones[-1:] == ["red"] and headings[-1:] == ["major twist"]

    def _begin_unannounced(self, number: int, line: Line) -> None:
        """A villain's sheet and an environment's do not say what they are."""
        label, heading = label_of(line), zone_heading(line)
        block = self.block
        if label and label[0] in _OF_A_VILLAIN and (self._kind not in GROUPS or self._spare_name(number, 1) is not None):
            is_another = block and block.has(label[0]) and (label[0] != "health" or block.has("abilities") or line.after_gap)
            if self._kind != "villain" or (is_another and label[0] in _OF_A_VILLAIN[:4]):
                if self._kind == "environment" and label[0] == "powers":
                    return
                if label[0] == "powers" and re.match(r"(?i)\W*traits", line.text):
                    self._open(Header(self._take_name(number, 2) or self._nameless("environment"), "environment"))
                    return
                name = self._take_name(number, 2)
                alias = (label[1] or self._text_at(number + 1)) * (label[0] == "alias")
                if alias and not name:
                    self.doubts.append(f"I found only an alias for {alias}, so that is the name.")
                self._open(Header(name or alias or self._nameless("villain"), "villain"))
        elif (heading and heading.zone == "green") or re.match(r"(?i)green (?:zone )?(?:minor )?twists", line.text):
            is_another = self._kind != "environment" or any(map(zone_heading, block.lines if block else []))
            if is_another and re.search(r"(?i)\b(?:minor|major)\b", f"{line.text} {self._text_at(number + 1)}"):
                self._begin_environment(number)

    def _begin_environment(self, number: int) -> None:
        """Its name and its traits were the lines above."""
        first = number
        while number - first < 6 and first - 1 not in self.used and _is_a_trait(self._text_at(first - 1)):
            first -= 1
        traits = self.lines[first:number]
        for each in range(first, number):
            self.used.add(each)
            self.placed[each].pop()
        self._open(Header(self._take_name(first, 3) or self._nameless("environment"), "environment"))
        self.divided.blocks[-1].lines += traits


def _is_a_trait(text: str) -> bool:
    return not has_ended(text) and len(text) < 150 and (text.isupper() or has_a_die(text))
