"""What is written on a hero's or an NPC's sheet."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, Self

from longbox_rules.core.english import listed
from longbox_rules.core.model import Model
from longbox_rules.core.names import clean_name, fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import MOST_TRAITS, HeroicSheet, trait_names
from longbox_rules.masks.moves import AS_WRITTEN, CONDITIONS, LABELS, MISS, MOVES, BasicMove, Label, Result

LOWEST_LABEL, HIGHEST_LABEL = -2, 3
POTENTIAL_FOR_AN_ADVANCE = 5
MOST_ADVANCES = 40
MOST_BONUS = 10
LONGEST_RESULT = 600

# Gangs may also be Confused.
AnyCondition = Literal["Afraid", "Angry", "Confused", "Guilty", "Hopeless", "Insecure"]
GangKind = Literal["minions", "lackeys", "brutes"]
Adds = Label | Literal["conditions"]


class PlaybookMove(Model):
    """A move of one hero's own, in its player's words. Its results are told, and not counted."""

    name: str
    adds: Adds | None = None
    full: str = ""
    partial: str = ""
    miss: str = ""

    @property
    def adding(self) -> str:
        return f"roll + {self.adds}" if self.adds else "roll"

    @property
    def heading(self) -> str:
        return f"{self.name} ({self.adding})"

    def lines(self) -> list[str]:
        results = {"10+": self.full, "7-9": self.partial, "Miss": self.miss}
        return [self.heading, *(f"{band}: {text}" for band, text in results.items() if text)]

    def rules(self) -> BasicMove:
        partial, full = (Result(text) if text else AS_WRITTEN for text in (self.partial, self.full))
        label = None if self.adds == "conditions" else self.adds
        return BasicMove(self.name, label, None, partial, full, replace(MISS, text=self.miss or MISS.text))

    def checked(self, others: Iterable["PlaybookMove"]) -> "PlaybookMove":
        name = clean_name(self.name, "A move's name")
        if fold(name) in map(fold, [*MOVES, *(each.name for each in others)]):
            raise Refusal(f"There is already a move called {name}. Choose another name.")
        results = {band: " ".join(getattr(self, band).split()) for band in ("full", "partial", "miss")}
        if max(map(len, results.values())) > LONGEST_RESULT:
            raise Refusal(f"Each result of {name} can have at most {LONGEST_RESULT} characters.")
        return self.model_copy(update={"name": name, **results})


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
    playbook_moves: list[PlaybookMove] = []  # those that are rolled
    adult: bool = False
    gang: GangKind | None = None
    boss: str = ""  # of a gang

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
        elif sheet.labels or sheet.playbook_moves:
            raise Refusal("An NPC has no Labels, and never rolls.")
        if (sheet.gang or sheet.boss) and not (sheet.gang and sheet.boss and sheet.conditions):
            raise Refusal(
                "A gang needs its kind, a boss and conditions. Goons with no boss are a plain villain."
            )
        moves = sheet.playbook_moves
        require_range("The number of moves", len(moves), 0, MOST_TRAITS)
        sheet.playbook_moves = [each.checked(moves[:place]) for place, each in enumerate(moves)]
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
