"""All that a GM's paste holds, as a scene's plan."""

import re
from dataclasses import replace

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import FoePlan, ScenePlan, Sheet
from longbox_rules.sentinel.sheets.checks import ENVIRONMENT_DICE
from longbox_rules.sentinel.sheets.lines import Line, has_ended, text_of
from longbox_rules.sentinel.sheets.pasted_sheet import read_sheet
from longbox_rules.sentinel.stat_blocks.blocks import SCENE_LABEL, Block, divide
from longbox_rules.sentinel.stat_blocks.groups import mentions, read_group_block, sort_out_columns
from longbox_rules.sentinel.stat_blocks.headers import GROUPS
from longbox_rules.sentinel.stat_blocks.pages import page_lines
from longbox_rules.sentinel.stat_blocks.pasted_challenges import challenges_in_prose, read_challenge
from longbox_rules.sentinel.stat_blocks.tables import UNKNOWN, environment_lines, villain_lines

ASSUMED_DIE = 8

_PLACING = re.compile(r"(?i)(after|location) ?: ?(.+)")


def read_scene(text: str, doubts: list[str]) -> ScenePlan:
    """The name and the tracker are empty unless the text gives them. Check the plan before playing it."""
    divided = divide(page_lines(text), doubts)
    blocks = [each for each in divided.blocks if each.header.kind != "challenge"]
    plan = ScenePlan(name="", tracker="", foes=_foes(blocks, text, doubts))
    described: list[Line] = []
    plan.challenges = [read_challenge(each, described) for each in divided.blocks if each not in blocks]
    plan.challenges += challenges_in_prose(divided.prose, doubts)
    _read_prose(plan, divided.prose, doubts)
    plan.notes = "\n".join([plan.notes, *(line.text for line in described)]).strip()
    if names := [each.sheet.name for each in plan.foes if each.dice_assumed]:
        doubts.insert(0, f"The text has no dice for {listed(names, most=12)}, so each is a d{ASSUMED_DIE} for now.")
    return plan


def _foes(blocks: list[Block], text: str, doubts: list[str]) -> list[FoePlan]:
    foes, groups = [], []
    for block in blocks:
        name = _tidy_name(block.header.name, text)
        placing = {found[1].lower(): found[2] for line in block.lines if (found := _PLACING.fullmatch(line.text))}
        block = Block(replace(block.header, name=name), [each for each in block.lines if not _PLACING.fullmatch(each.text)])
        try:
            if block.header.kind in GROUPS:
                groups.append(read_group_block(block))
                foe = FoePlan(sheet=groups[-1].sheet, dice_assumed=not groups[-1].sheet.dice)
                foe.sheet.dice = foe.sheet.dice or [ASSUMED_DIE]
            else:
                foe = _villain_or_environment(block, doubts)
        except Refusal as refusal:
            raise Refusal(f"In {name}: {refusal}") from None
        foes.append(foe.model_copy(update=placing | dict.fromkeys(block.header.flags, True)))
    sort_out_columns(groups, doubts)
    for group in groups:
        group.sheet.notes = "\n".join(each for each in group.notes if each.strip() not in ("", "Tactics:"))
    return foes


def _tidy_name(name: str, text: str) -> str:
    """A section's title runs into the first name under it: `Aliens Rock Chomper`."""
    found = re.fullmatch(r"(.*?[a-z]{3}s) (.+)", name)
    if found and mentions(text, name) == 1 and mentions(text, found[2]) > 1:
        name = found[2]
    return name.title() if name.islower() else name


def _villain_or_environment(block: Block, doubts: list[str]) -> FoePlan:
    header = block.header
    is_a_villain = header.kind == "villain"
    body = text_of((villain_lines if is_a_villain else environment_lines)(block.lines))
    sheet = read_with_unknown_dice(f"Name: {header.name}\n{body}", doubts, Sheet(kind="villain" if is_a_villain else "environment", name=header.name))
    is_assumed = UNKNOWN in body
    if is_a_villain and header.die and not (sheet.statuses or sheet.status):
        sheet.statuses = {"Always": header.die}
    if not is_a_villain and not sheet.powers:
        sheet.powers = dict.fromkeys(("First", "Second", "Third"), header.die or ASSUMED_DIE)
        is_assumed = not header.die
    elif not is_a_villain and len(sheet.powers) < ENVIRONMENT_DICE:
        doubts.append(f"An environment has three traits, and I found {len(sheet.powers)} for {sheet.name}.")
    return FoePlan(sheet=sheet, dice_assumed=is_assumed)


def read_with_unknown_dice(text: str, doubts: list[str], like: Sheet) -> Sheet:
    return read_sheet(text.replace(UNKNOWN, f"d{ASSUMED_DIE}"), doubts, like.kind, like.name)


def _read_prose(plan: ScenePlan, prose: list[Line], doubts: list[str]) -> None:
    part, unlabelled = "", []
    for number, line in enumerate(prose):
        label, text = SCENE_LABEL.fullmatch(line.text), line.text
        if number == 0 and "#" in line.bullet and not label:
            plan.name = text
            continue
        if label:
            part = next(each for each in ("name", "tracker", "intro", "notes") if label[each])
            text = label["rest"] or ""
        if not part:
            unlabelled.append(text)
        so_far = getattr(plan, part or "notes")
        is_broken = not (line.stands_out or has_ended(so_far)) and text[:1].islower()
        setattr(plan, part or "notes", f"{so_far}{' ' if is_broken else chr(10)}{text}".strip())
        if part in ("name", "tracker") and text:
            part = ""
    if unlabelled:
        doubts.append(f"What is no stat block goes in your notes, beginning {quoted(unlabelled[0])}.")
