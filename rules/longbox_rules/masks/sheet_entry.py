"""Sheets, typed into a command or imported."""

from typing import Literal, get_args

from longbox_rules.core.names import find
from longbox_rules.core.roster import heroes
from longbox_rules.core.roster.heroes import entries, read_scores
from longbox_rules.masks.moves import LABELS
from longbox_rules.masks.sheet import AnyCondition, GangKind, PlaybookMove, Sheet
from longbox_rules.masks.state import MasksCommand, MasksPlay, MasksState


def _words(typed: str) -> list[str]:
    return [word for entry in entries(typed) for word in entry.split() if word != "and"]


class WriteSheet(heroes.WriteSheet):
    STATE = MasksState

    labels: str | None = None
    playbook: str | None = None
    locked: str | None = None
    conditions: str | None = None
    adult: bool | None = None
    gang: GangKind | Literal["none"] | None = None
    boss: str | None = None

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
        sheet.boss = state.someone(self.boss).name if self.boss else sheet.boss
        if self.gang == "none":
            sheet.gang, sheet.boss = None, ""
        elif self.gang:
            sheet.gang = self.gang


class ImportSheet(heroes.ImportSheet):
    STATE = MasksState

    sheet: Sheet


class AddSheet(heroes.AddSheet):
    STATE = MasksState

    sheet: Sheet


class WriteMove(MasksCommand):
    """Add a playbook's move, or replace one. With no `move`, the old one only goes."""

    hero: int
    move: PlaybookMove | None = None
    replaces: str = ""

    def run(self, play: MasksPlay) -> None:
        hero = play.state.someone(self.hero)
        play.require_control(hero.owner, hero.name)
        kept = [each for each in hero.sheet.playbook_moves if each.name != self.replaces]
        moves = [*kept, self.move] if self.move else kept
        hero.sheet = hero.sheet.model_copy(update={"playbook_moves": moves}).checked()
        play.title(f"{hero.name}'s moves", hero.id)
        for line in self.move.lines() if self.move else [f"{self.replaces} is removed."]:
            play.fact(line)
        if self.move:
            play.aside("Roll it from /masks move, or by name with /masks roll.")
