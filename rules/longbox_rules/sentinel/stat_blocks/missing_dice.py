"""One form for all the dice that a paste had lost, since books print them as pictures."""

import re
from collections.abc import Iterator

from longbox_rules.core.english import quoted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import FoePlan, ScenePlan, Sheet
from longbox_rules.sentinel.sheets.pasted_sheet import sheet_text
from longbox_rules.sentinel.stat_blocks.pasted_scene import read_with_unknown_dice
from longbox_rules.sentinel.stat_blocks.tables import UNKNOWN

_ASKED = {"kind", "name", "powers", "qualities", "status", "statuses"}


def dice_to_fill_in(plan: ScenePlan) -> str:
    """Each foe under a heading, with `d?` for each die. A villain's name may have been lost too."""
    return "\n\n".join("\n".join(_lines(each.sheet)) for each in plan.foes if each.dice_assumed)


def _lines(sheet: Sheet) -> Iterator[str]:
    yield f"# {sheet.name}"
    if sheet.dice:
        yield f"Die: {UNKNOWN}"
        return
    text = sheet_text(Sheet(**sheet.model_dump(include=_ASKED)))
    lines = re.sub(r"\bd[0-9]+(?=,|$)", UNKNOWN, text, flags=re.MULTILINE).splitlines()
    yield from (line for line in lines if line and not line.startswith("Kind:"))


def fill_in_dice(plan: ScenePlan, text: str) -> None:
    """A foe that still has a `d?` stays to be filled in."""
    above, *pieces = re.split(r"(?m)^# *(.+)$", text)
    if above.strip():
        raise Refusal(f"Whose dice are {quoted(above.strip())}? Keep the lines that start with #.")
    foes = {fold(each.name): each for each in plan.foes}
    for name, body in zip(pieces[::2], pieces[1::2], strict=True):
        if fold(name) not in foes:
            raise Refusal(f"The scene has no {quoted(name)}. Keep the lines that start with # as they were.")
        try:
            _fill_in(foes[fold(name)], body)
        except Refusal as refusal:
            raise Refusal(f"In {name}: {refusal}") from None


def _fill_in(foe: FoePlan, text: str) -> None:
    sheet = foe.sheet
    read = read_with_unknown_dice(f"Name: {sheet.name}\n" * ("Name:" not in text) + text, [], sheet)
    if sheet.dice and len(read.dice) != 1:
        raise Refusal("Give one die, like Die: d8.")
    if sheet.dice:
        sheet.dice = read.dice * len(sheet.dice)
    else:
        foe.sheet = sheet.model_copy(update=read.model_dump(include=_ASKED))
    foe.dice_assumed = UNKNOWN in text
