"""A challenge as a GM writes it down, in a paste or a form."""

import re
from collections.abc import Iterator

from longbox_rules.core.english import counted, quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.counts import typed_count
from longbox_rules.sentinel.model.sheet import ChallengePlan
from longbox_rules.sentinel.scenes.challenges import read_doomsday, read_solutions
from longbox_rules.sentinel.sheets.lines import Line, is_title
from longbox_rules.sentinel.stat_blocks.blocks import Block
from longbox_rules.sentinel.stat_blocks.pages import SCENE_HEADING, TWISTS_HEADING

_BOX = re.compile(r"[\uf06f☐□❑◻]|\[ ?\]")
_LABEL = re.compile(
    r"(?i)(steps|successes|solutions|timer|doomsday|after|consequence|triggered|if it fails|location)"
    r" ?: ?(.+)"
)
_PART = {"successes": "steps", "solutions": "steps", "triggered": "consequence", "if it fails": "consequence"}
_STEPS = re.compile(r"(?i)([0-9]{1,3})(?:[ -](?:steps?|success(?:es)?|box(?:es)?|overcomes?))?")
_CLOCK = re.compile(
    r"(?i)(timer|doomsday)(?: device)?:? ?(\w*)(?: (?:turns?|rounds?))?|([0-9]+)[ -](?:turns?|rounds?)"
)
_HIDDEN = re.compile(r"(?i)hidden|unseen|secret")
_SOUNDS_LIKE_A_RULE = re.compile(r"(?i)\b(?:successes|timer|doomsday|hidden|secret|\w+ (?:turns|rounds))\b")


def with_steps(plan: ChallengePlan, text: str) -> None:
    """`3`, three boxes, or each way to resolve it: `hack it, smash it x2`."""
    number = _STEPS.fullmatch(text.strip())
    plan.steps = int(number[1]) if number else len(_BOX.findall(text)) or 1
    plan.solutions = {} if number or _BOX.search(text) else read_solutions(text, 1)


def with_clocks(plan: ChallengePlan, text: str) -> None:
    """`2` or `timer 2`, and `doomsday 1`, `doomsday zone` or `doomsday red`."""
    for term in filter(
        None,
        map(
            str.strip,
            _BOX.sub("", text).split(",") if not _BOX.search(text) else [str(len(_BOX.findall(text)))],
        ),
    ):
        found = _CLOCK.fullmatch(f"timer {term}" if term[0].isdigit() else term)
        if found and found[1] and found[1].lower() == "doomsday":
            plan.doomsday = read_doomsday(found[2] or "1")
        elif found and re.fullmatch("[0-9]{1,3}", turns := found[2] or found[3] or ""):
            plan.timer = int(turns)
        else:
            raise Refusal(f"I can't read the timer {quoted(term)}. Give its turns, like 2, or doomsday zone.")


def steps_text(plan: ChallengePlan) -> str:
    return ", ".join(f"{way} x{steps}" for way, steps in plan.solutions.items()) or str(plan.steps)


def clocks_text(plan: ChallengePlan) -> str:
    clocks = {"timer": plan.timer, "doomsday": plan.doomsday}
    return ", ".join(f"{clock} {value}" for clock, value in clocks.items() if value)


def read_challenge(block: Block, prose: list[Line], doubts: list[str]) -> ChallengePlan:
    """Lines that only describe it are added to `prose`."""
    plan = ChallengePlan(name=block.header.name, hidden="hidden" in block.header.flags)
    boxes = 0
    if block.header.count:
        with_steps(plan, block.header.count)
    for line in block.lines:
        if labelled := _LABEL.fullmatch(line.text):
            _set(plan, _PART.get(labelled[1].lower(), labelled[1].lower()), labelled[2])
        elif not _read_tags(plan, line.text):
            boxes += len(_BOX.findall(line.text))
            prose.append(Line(line.raw, f"{plan.name}: {line.text}"))
            if _SOUNDS_LIKE_A_RULE.search(line.text):
                doubts.append(
                    f"I took {quoted(line.text)} as a note on {plan.name}. "
                    "To count, it must read like: 3 successes, timer 2, hidden."
                )
    if boxes and (plan.steps, plan.solutions) == (1, {}):
        plan.steps = boxes
    return plan


def _set(plan: ChallengePlan, part: str, text: str) -> None:
    if part == "steps":
        with_steps(plan, text)
    elif part in ("timer", "doomsday"):
        with_clocks(plan, f"doomsday {text}" if part == "doomsday" else text)
    else:
        setattr(plan, part, text)


def _in_digits(tag: str) -> str:
    """`three successes`"""
    first, space, rest = tag.partition(" ")
    return f"{typed_count(first) or first}{space}{rest}"


def _read_tags(plan: ChallengePlan, text: str) -> bool:
    """`3 successes, timer 2, hidden`"""
    tags = [_in_digits(each.strip()) for each in re.split("[,;]", text.rstrip("."))]
    if not all(_STEPS.fullmatch(each) or _CLOCK.fullmatch(each) or _HIDDEN.fullmatch(each) for each in tags):
        return False
    for tag in tags:
        if _HIDDEN.fullmatch(tag):
            plan.hidden = True
        else:
            (with_steps if _STEPS.fullmatch(tag) else with_clocks)(plan, tag)
    return True


def challenges_in_prose(prose: list[Line], doubts: list[str]) -> Iterator[ChallengePlan]:
    """An adventure gives each a title in capitals, and under `Resolution` a box for each success."""
    texts = [line.text for line in prose]
    titles = [
        text
        for text in texts
        if text.isupper()
        and is_title(text)
        and not (SCENE_HEADING.fullmatch(text) or TWISTS_HEADING.fullmatch(text))
    ]
    starts = [number + 1 for number, text in enumerate(texts) if text == "Resolution"]
    for title, start in zip(titles, starts, strict=False):
        rest = texts[start:]
        end = next((n for n, text in enumerate(rest) if is_title(text) and not _BOX.search(text)), len(rest))
        steps = len(_BOX.findall(" ".join(rest[:end]))) or 1
        name = " ".join(word.capitalize() for word in re.sub(r" ?\(.*\)", "", title).split())
        doubts.append(f"I took {name} as a challenge of {counted(steps, 'success', 'successes')}.")
        yield ChallengePlan(name=name, steps=steps)
