"""The body of a minion's or lieutenant's stat block."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise

from longbox_rules.core.english import listed
from longbox_rules.core.names import singular
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Ability, Sheet
from longbox_rules.sentinel.sheets.ability_starts import OPENER, is_clause, typed_start, untyped_start
from longbox_rules.sentinel.sheets.labels import label_of
from longbox_rules.sentinel.sheets.lines import Line, has_ended, is_title, read_prose
from longbox_rules.sentinel.sheets.pasted import read_bonuses, read_group
from longbox_rules.sentinel.stat_blocks.blocks import Block

_VALUES = ("dice", "count", "bonuses", "portrait")


@dataclass
class Group:
    sheet: Sheet
    ability_headings: int = 0
    in_book_layout: bool = False
    notes: list[str] = field(default_factory=list)


def read_group_block(block: Block) -> Group:
    header = block.header
    dice = [header.die] if header.die else []
    group = Group(
        Sheet.model_validate({"name": header.name, "kind": header.kind, "dice": dice, "count": header.count})
    )
    part = ""
    for line in block.lines:
        part = _read_line(group, line, part)
    return group


def _read_line(group: Group, line: Line, part: str) -> str:
    """Returns where a next line would go on: `ability`, `notes`, or under the heading `abilities`."""
    sheet, label = group.sheet, label_of(line)
    if label and label[0] in _VALUES and label[1]:
        readers = {"dice": read_group, "bonuses": read_bonuses}
        setattr(sheet, label[0], readers.get(label[0], str)(label[1]))
        return ""
    if label and label[0] == "abilities":
        group.ability_headings += 1
        return _read_line(group, Line(label[1], label[1]), "abilities") if label[1] else "abilities"
    if label and label[0] == "notes" and not typed_start(line, fresh=True):
        group.in_book_layout |= line.text == "Description"
        lead = "Tactics: " * line.text.lower().startswith("tactics")
        group.notes.append(lead + label[1])
        return "notes"
    if line.text.lower().startswith("read as:") and sheet.abilities:
        sheet.abilities[-1].reading = line.text.partition(":")[2].strip()
        return ""
    if ability := _ability_on(line, part):
        sheet.abilities.append(ability)
        return "ability"
    if part == "ability" and not (
        has_ended(sheet.abilities[-1].text) and (line.stands_out or is_title(line.text))
    ):
        sheet.abilities[-1].text = read_prose(f"{sheet.abilities[-1].text}\n{line.raw}")
        return part
    if part == "abilities" or (not part and re.match(r"[+-][0-9]", line.text)):
        return _read_nameless(sheet, line)
    if part == "notes" and group.notes and not has_ended(group.notes[-1]):
        group.notes[-1] = f"{group.notes[-1].strip()} {line.text}".strip()
    else:
        group.notes.append(line.text)
    return "notes"


def _ability_on(line: Line, part: str) -> Ability | None:
    """A stat block gives no type: the wording says when the ability is used."""
    if ">" in line.bullet and part == "notes":
        return None
    typed = typed_start(line, fresh=True)
    start = typed or untyped_start(line)
    if start is None or is_clause(start.name):
        return None
    is_named = is_title(start.name) and (
        ":" in line.text or part != "notes" or bool(re.match(OPENER, start.text))
    )
    if not (typed or is_named or part == "abilities"):
        return None
    return Ability.model_validate({"name": start.name, "type": start.type or "A", "text": start.text})


def _read_nameless(sheet: Sheet, line: Line) -> str:
    """A flat bonus, a name with its text below, or a text with no name."""
    try:
        sheet.bonuses |= read_bonuses(line.text)
        return "abilities"
    except Refusal:
        is_a_name = is_title(line.text) and not line.text.endswith(".")
        name = line.text.rstrip(":") if is_a_name else f"Ability {len(sheet.abilities) + 1}"
        sheet.abilities.append(Ability(name=name, text=line.text * (not is_a_name)))
        return "ability"


def sort_out_columns(groups: list[Group], doubts: list[str]) -> None:
    """Stat blocks from two columns are copied interleaved. Each text goes to the group that it names."""
    if not any(each.in_book_layout for each in groups):
        return
    mixed = {number for number, each in enumerate(groups) if each.ability_headings != 1}
    for number, (earlier, later) in enumerate(pairwise(groups)):
        if any(_named_in(each.text, [earlier, later]) is earlier for each in later.sheet.abilities):
            mixed |= {number, number + 1}
    for is_mixed, numbers in groupby(range(len(groups)), mixed.__contains__):
        run = [groups[number] for number in numbers]
        if is_mixed and len(run) > 1 and any(each.sheet.abilities for each in run):
            _share_out(run)
            names = listed(each.sheet.name for each in run)
            doubts.append(f"{names} seem to come from columns side by side. Check whose ability is whose.")


def _share_out(groups: list[Group]) -> None:
    abilities = [(group, each) for group in groups for each in group.sheet.abilities]
    notes = [(group, each) for group in groups for each in group.notes]
    for group in groups:
        group.sheet.abilities, group.notes = [], []
    for group, note in notes:
        (_named_in(note, groups) or group).notes.append(note)
    for group, ability in sorted(abilities, key=lambda pair: _named_in(pair[1].text, groups) is None):
        earlier = groups[max(groups.index(group) - 1, 0)]
        lacking = earlier if group.sheet.abilities and not earlier.sheet.abilities else group
        (_named_in(ability.text, groups) or lacking).sheet.abilities.append(ability)


def _named_in(text: str, groups: list[Group]) -> Group | None:
    named = [each for each in groups if mentions(text, each.sheet.name)]
    return named[0] if len(named) == 1 else None


def mentions(text: str, name: str) -> int:
    """How often a text has the name, in the singular or the plural."""
    return _stems(text).count(_stems(name))


@lru_cache(maxsize=256)
def _stems(text: str) -> str:
    return "".join(f" {singular(word)} " for word in re.findall(r"\w+", text))
