"""Characters and scenes: the shared commands as this game's own, and sheets typed without a file."""

import re
from typing import get_args

from longbox_rules.core import characters, heroes, scenes
from longbox_rules.core.heroes import entries
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal, listed, quoted
from longbox_rules.masks.moves import LABELS, Label
from longbox_rules.masks.sheet import AnyCondition, Sheet
from longbox_rules.masks.state import MasksState

_NUMBER = r"[+-]? ?[0-9]{1,4}"
_NAMED = re.compile(rf"([a-z]+) ?[:=]? ?({_NUMBER})")


def read_labels(typed: str) -> dict[Label, int]:
    """`Danger +2, Freak -1`, or all five numbers in the sheet's order."""
    text = " ".join(re.sub(r"[,;/]", " ", fold(typed[:200])).split())
    numbers = [int(each.replace(" ", "")) for each in re.findall(_NUMBER, text)]
    if len(numbers) == len(LABELS) and not re.sub(_NUMBER, "", text).strip():
        return dict(zip(LABELS, numbers, strict=True))
    if not numbers or _NAMED.sub("", text).strip():
        raise Refusal(
            f"I can't read {quoted(typed)} as Labels. Write Danger +2, Freak -1, "
            f"or five numbers for {listed(LABELS)}."
        )
    names = [find(name, LABELS, "Label") for name, _ in _NAMED.findall(text)]
    if len(set(names)) < len(names):
        raise Refusal("A Label is given twice. Remove one.")
    return dict(zip(names, numbers, strict=True))


def _words(typed: str) -> list[str]:
    return [word for entry in entries(typed) for word in entry.split() if word != "and"]


class WriteSheet(heroes.WriteSheet):
    STATE = MasksState

    labels: str | None = None
    playbook: str | None = None
    locked: str | None = None
    conditions: str | None = None
    adult: bool | None = None

    def fill(self, state: MasksState, sheet: Sheet) -> None:
        if self.labels:
            sheet.labels |= read_labels(self.labels)
        if self.locked:
            sheet.locked = [find(each, LABELS, "Label") for each in _words(self.locked)]
        if self.conditions:
            sheet.conditions = [
                find(each, get_args(AnyCondition), "condition") for each in _words(self.conditions)
            ]
            sheet.marked = [each for each in sheet.marked if each in sheet.conditions]
        sheet.playbook = self.playbook or sheet.playbook
        sheet.adult = sheet.adult if self.adult is None else self.adult


class ImportSheet(heroes.ImportSheet):
    STATE = MasksState

    sheet: Sheet


class UseCharacter(characters.UseCharacter):
    STATE = MasksState


class GiveCharacter(characters.GiveCharacter):
    STATE = MasksState


class RetireCharacter(characters.RetireCharacter):
    STATE = MasksState


class StartScene(scenes.StartScene):
    STATE = MasksState


class EndScene(scenes.EndScene):
    STATE = MasksState
