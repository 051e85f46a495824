"""All that a GM's paste holds, as a scene's plan."""

import re
from dataclasses import replace

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import FoePlan, ScenePlan, Sheet
from longbox_rules.sentinel.sheets.ability_starts import untyped_start
from longbox_rules.sentinel.sheets.checks import ENVIRONMENT_DICE
from longbox_rules.sentinel.sheets.lines import Line, has_ended, is_title, text_of
from longbox_rules.sentinel.sheets.pasted_prose import read_twists
from longbox_rules.sentinel.sheets.pasted_sheet import read_sheet
from longbox_rules.sentinel.stat_blocks.blocks import SCENE_LABEL, Block, divide
from longbox_rules.sentinel.stat_blocks.groups import mentions, read_group_block, sort_out_columns
from longbox_rules.sentinel.stat_blocks.headers import GROUPS
from longbox_rules.sentinel.stat_blocks.pages import TWISTS_HEADING, page_lines
from longbox_rules.sentinel.stat_blocks.pasted_challenges import challenges_in_prose, read_challenge
from longbox_rules.sentinel.stat_blocks.tables import UNKNOWN, environment_lines, villain_lines

ASSUMED_DIE = 8
SCENE_TWISTS = "Scene twists"

_PLACING = re.compile(r"(?i)(after|location) ?: ?(.+)")


def read_scene(text: str, doubts: list[str], *, only_foes: bool = False) -> ScenePlan:
    """The name and the tracker are empty unless the text gives them. Check the plan before playing it."""
    divided = divide(page_lines(text), doubts)
    blocks = [each for each in divided.blocks if each.header.kind != "challenge"]
    plan = ScenePlan(name="", tracker="", foes=_foes(blocks, text, doubts))
    if names := [each.name for each in plan.foes if each.dice_assumed]:
        doubts.insert(
            0, f"The text has no dice for {listed(names, most=12)}, so each is a d{ASSUMED_DIE} for now."
        )
    if only_foes:
        others = [each.header.name for each in divided.blocks if each not in blocks]
        others += [line.text for line in divided.prose] + [
            f"After: {each.after}" for each in plan.foes if each.after
        ]
        doubts += [
            f"I left out {quoted(each)}: /scene prepare takes notes and challenges." for each in others[:1]
        ]
        return plan
    if len(numbers := set(re.findall(r"(?im)^\W*scene ([0-9]+)\b", text))) > 1:
        doubts.insert(
            0, f"This seems to hold {len(numbers)} scenes, and all go into one. Paste each by itself."
        )
    described: list[Line] = []
    plan.challenges = [
        read_challenge(each, described, doubts) for each in divided.blocks if each not in blocks
    ]
    plan.challenges += challenges_in_prose(divided.prose, doubts)
    prose = divided.prose
    if not any(each.sheet.kind == "environment" for each in plan.foes):
        prose = _take_twists(plan, prose)
    _read_prose(plan, prose, doubts)
    plan.notes = "\n".join([plan.notes, *(line.text for line in described)]).strip()
    return plan


def has_stat_blocks(text: str) -> bool:
    """Whether it is a GM's material. A hero's sheet alone would be taken for one villain's."""
    blocks = divide(page_lines(text), []).blocks
    is_a_villain = re.search(r"(?im)^\W*(?:kind\W+villain|approach\b)|\(villain\)|^\W*villain ?:", text)
    return bool(is_a_villain) or any(each.header.kind != "villain" for each in blocks)


def _foes(blocks: list[Block], text: str, doubts: list[str]) -> list[FoePlan]:
    foes, groups = [], []
    for block in blocks:
        name = _tidy_name(block.header.name, text)
        placing = {
            found[1].lower(): found[2] for line in block.lines if (found := _PLACING.fullmatch(line.text))
        }
        block = Block(
            replace(block.header, name=name),
            [each for each in block.lines if not _PLACING.fullmatch(each.text)],
        )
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
    sheet = read_with_unknown_dice(
        f"Name: {header.name}\n{body}",
        doubts,
        Sheet(kind="villain" if is_a_villain else "environment", name=header.name),
    )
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


def _take_twists(plan: ScenePlan, prose: list[Line]) -> list[Line]:
    """Twists written for the one scene become an environment with no dice. Returns the other lines."""
    twists: list[Line] = []
    others: list[Line] = []
    for line in prose:
        start = untyped_start(line)
        is_under_a_heading = bool(twists) and twists[-1] is prose[len(twists) + len(others) - 1]
        goes_on = is_under_a_heading and (
            bool(start and is_title(start.name)) or not has_ended(twists[-1].text)
        )
        (twists if goes_on or TWISTS_HEADING.fullmatch(line.text.rstrip(":")) else others).append(line)
    try:
        found = read_twists(text_of(twists))
    except Refusal:
        return prose
    if found:
        plan.foes.append(FoePlan(sheet=Sheet(kind="environment", name=SCENE_TWISTS, twists=found)))
    return others if found else prose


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
        between = " " if is_broken else "\n"
        setattr(plan, part or "notes", f"{so_far}{between}{text}".strip())
        if part in ("name", "tracker") and text:
            part = ""
    if unlabelled:
        doubts.append(f"What is no stat block goes in your notes, beginning {quoted(unlabelled[0])}.")
