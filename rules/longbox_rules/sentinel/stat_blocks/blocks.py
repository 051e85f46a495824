"""Dividing a GM's paste into stat blocks, and the prose between them."""

import re
from dataclasses import dataclass, field, replace

from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.sheets.ability_starts import COLUMN_TITLES, tags_alone, typed_start, zone_heading
from longbox_rules.sentinel.sheets.checks import MOST_CHALLENGES, MOST_FOES
from longbox_rules.sentinel.sheets.labels import label_of
from longbox_rules.sentinel.sheets.lines import Line, has_ended, is_title, line_of, undecorated
from longbox_rules.sentinel.sheets.pasted import has_a_die
from longbox_rules.sentinel.stat_blocks.headers import GROUPS, Header, header_of, tags_in
from longbox_rules.sentinel.stat_blocks.pages import PART_HEADING, SCENE_HEADING, TWISTS_HEADING

SCENE_LABEL = re.compile(
    r"(?:(?P<name>scene(?: name| [0-9]+)?)|(?:scene )?(?P<tracker>tracker)"
    r"|(?P<intro>read[ -]aloud|intro(?:duction)?)|(?P<notes>(?:gm['’]?s?|scene) notes))"
    r"(?: ?: ?(?P<rest>.*))?",
    re.IGNORECASE,
)
_REACH = 16  # lines, between a name and its kind, where a page had two columns
_OF_THE_RULES = re.compile(
    r"(?i)\b(?:roll|attack|hinder|boost|defend|overcome|dice|die|challenge"
    r"|penalty|bonus|tracker|minions?)\b|\uf06f"
)
_OF_A_VILLAIN = ("alias", "approach", "archetype", "health", "powers", "qualities")


@dataclass
class Block:
    header: Header
    lines: list[Line] = field(default_factory=list)

    labels: set[str] = field(default_factory=set)  # of the parts that it has so far
    zone: str = ""  # under whose heading its last line is
    twists: str = ""  # likewise, such as `major twist`

    def add(self, line: Line) -> None:
        self.lines.append(line)
        if label := label_of(line):
            self.labels.add(label[0])
        elif heading := zone_heading(line):
            self.zone, self.twists = heading.zone, ""
        elif TWISTS_HEADING.fullmatch(line.text):
            self.twists = line.text.lower()
        elif typed_start(line, fresh=True) or tags_alone(line.text):
            self.labels.add("abilities")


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
    text, label = undecorated(line.text).strip('“”"'), label_of(line)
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
        (self.block.add if self.block else self.divided.prose.append)(line)

    def _text_at(self, number: int) -> str:
        return self.lines[number].text if 0 <= number < len(self.lines) else ""

    def _open(self, header: Header) -> None:
        if len(self.divided.blocks) >= MOST_FOES + MOST_CHALLENGES:
            raise Refusal(f"A scene can have {MOST_FOES} foes and {MOST_CHALLENGES} challenges. Paste fewer.")
        self.block = Block(header, [line_of(header.rest)] * bool(header.rest))
        self.divided.blocks.append(self.block)

    def _begin(self, number: int, line: Line) -> bool:
        if self._adds_to_the_header(number, line):
            return True
        header = header_of(line, self.section)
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

    def _adds_to_the_header(self, number: int, line: Line) -> bool:
        """A die or a count on the line below. A second kind is the next column's, if a name waits for it."""
        block, more = self.block, tags_in(line.text)
        if block is None or block.lines or more is None or more.kind not in ("", block.header.kind):
            return False
        if more.kind and self._spare_name(number) is not None:
            return False
        block.header = block.header.joined(more)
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
            return (self.block is None and is_title(line.text)) or (
                self._kind in GROUPS and is_title(line.text)
            )
        if self._kind != "villain":
            return True
        if header.name:
            is_a_status = re.match(
                r"(?i)[0-9]+ ?(?:[-–+]|to|or)|no\b|(?:[0-9]+ )?other|more|fewer|less", header.name
            )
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
        block = self.block
        is_last = (
            block and (block.zone, block.twists) == ("red", "major twist") and has_ended(block.lines[-1].text)
        )
        return bool(is_last) and not (_OF_THE_RULES.search(line.text) or label_of(line))

    def _begin_unannounced(self, number: int, line: Line) -> None:
        """A villain's sheet and an environment's do not say what they are."""
        part, rest = label_of(line) or ("", "")
        if part == "powers" and re.match(r"(?i)\W*traits", line.text):
            if self._kind != "environment" or (self.block and "powers" in self.block.labels):
                self._open(Header(self._take_name(number, 2) or self._nameless("environment"), "environment"))
        elif part in _OF_A_VILLAIN and self._is_another_villain(number, part):
            name, alias = self._take_name(number, 2), (rest or self._text_at(number + 1)) * (part == "alias")
            if alias and not name:
                self.doubts.append(f"I found no name above the alias {alias}, so that is the name for now.")
            self._open(Header(name or alias or self._nameless("villain"), "villain"))
        elif self._is_the_first_zone(number, line):
            self._begin_environment(number)

    def _is_another_villain(self, number: int, part: str) -> bool:
        is_named = self._spare_name(number, 1) is not None
        if self.block is None or self._kind != "villain":
            return self.block is None or is_named or part == "alias"
        is_complete = "abilities" in self.block.labels
        is_repeated = part in self.block.labels and part not in ("powers", "qualities")
        return (is_named and is_complete) or (is_repeated and (is_complete or is_named))

    def _is_the_first_zone(self, number: int, line: Line) -> bool:
        heading = zone_heading(line)
        if not (
            heading.zone == "green"
            if heading
            else re.match(r"(?i)green (?:zone )?(?:minor )?twists", line.text)
        ):
            return False
        is_within_one = self.block and self._kind == "environment" and not self.block.zone
        has_twists = re.search(r"(?i)\b(?:minor|major)\b", f"{line.text} {self._text_at(number + 1)}")
        return bool(has_twists) and not is_within_one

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
