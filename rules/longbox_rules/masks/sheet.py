"""What is written on a hero's or an NPC's sheet."""

from typing import Literal, Self

from longbox_rules.core.english import listed
from longbox_rules.core.names import clean_name
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import HeroicSheet, trait_names
from longbox_rules.masks.moves import CONDITIONS, LABELS, Label

LOWEST_LABEL, HIGHEST_LABEL = -2, 3
POTENTIAL_FOR_AN_ADVANCE = 5
MOST_ADVANCES = 40
MOST_BONUS = 10

# Gangs may also be Confused.
AnyCondition = Literal["Afraid", "Angry", "Confused", "Guilty", "Hopeless", "Insecure"]


class Sheet(HeroicSheet):
    playbook: str = ""
    labels: dict[Label, int] = {}
    locked: list[Label] = []
    conditions: list[AnyCondition] = []  # those that a villain can mark
    marked: list[AnyCondition] = []
    potential: int = 0
    unspent_advances: int = 0
    advances: list[str] = []
    moment_of_truth: bool = False  # unlocked, and not yet used
    moves: list[str] = []
    adult: bool = False

    @property
    def track(self) -> list[AnyCondition]:
        return list(CONDITIONS) if self.kind == "hero" else self.conditions

    def checked(self) -> Self:
        sheet = super().checked()
        if sheet.kind == "hero":
            if sheet.adult or sheet.conditions:
                raise Refusal("Only an NPC is an adult or lists conditions. A hero's go under marked.")
            sheet.labels = {
                label: require_range(label, sheet.labels.get(label, 0), LOWEST_LABEL, HIGHEST_LABEL)
                for label in LABELS
            }
        elif sheet.labels:
            raise Refusal("An NPC has no Labels, and never rolls.")
        sheet.locked = [label for label in LABELS if label in sheet.locked]
        sheet.conditions, sheet.marked = sorted(set(sheet.conditions)), sorted(set(sheet.marked))
        if strays := [each for each in sheet.marked if each not in sheet.track]:
            raise Refusal(f"{listed(strays)} can't be marked: {sheet.name} has no such condition.")
        require_range("Potential", sheet.potential, 0, POTENTIAL_FOR_AN_ADVANCE)
        earned, sheet.potential = divmod(sheet.potential, POTENTIAL_FOR_AN_ADVANCE)
        sheet.unspent_advances = require_range(
            "Unspent advances", sheet.unspent_advances + earned, 0, MOST_ADVANCES
        )
        require_range("The number of advances", len(sheet.advances), 0, MOST_ADVANCES)
        sheet.advances = [clean_name(each, "An advance") for each in sheet.advances]
        sheet.moves = trait_names(sheet.moves, "move")
        sheet.playbook = sheet.playbook.strip() and clean_name(sheet.playbook, "The playbook")
        return sheet
