"""Sheets, typed into a command or imported."""

from typing import get_args

from longbox_rules.core.names import find
from longbox_rules.core.roster import heroes
from longbox_rules.core.roster.heroes import entries, read_scores
from longbox_rules.masks.moves import LABELS
from longbox_rules.masks.sheet import AnyCondition, Sheet
from longbox_rules.masks.state import MasksState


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
            sheet.labels |= read_scores(self.labels, LABELS, "Label")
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
