"""A sheet on its way through Pathways, with the edits that have been made to it."""

from dataclasses import dataclass, field

from longbox_rules.core.dice import Dice
from longbox_rules.core.names import fold
from longbox_rules.smallville.map.setting import Setting
from longbox_rules.smallville.pathways.edits import Edit
from longbox_rules.smallville.sheets.sheet import Sheet
from longbox_rules.smallville.stored.pathways import ElementKind

# For a name that is left blank.
_PEOPLE = (
    "The night nurse, An old coach, The landlady, A rival's brother, The deputy, A pen friend, The mechanic, "
    "A lab partner, The ferry pilot, An estranged aunt, The bartender, A parole officer, The vet, A godparent"
)
_PLACES = (
    "The water tower, The all-night diner, The old cannery, The county library, The rail yard, The clinic, "
    "The radio station, The quarry, The boathouse, The drive-in, The rooftop garden, The pawn shop"
)
# For a label that is left blank, by whether the arrow's start and its end are places.
_LABELS = {
    (False, False): "owes a favour to, confides in, looks out for, keeps an eye on, goes way back with",
    (False, True): "hangs out at, once worked at, hides things at, goes to think at, keeps returning to",
    (True, False): "holds a secret of, is a refuge for, brings back memories for, means trouble for",
    (True, True): "shares an owner with, is in sight of, has a history with",
}


@dataclass
class Draft:
    setting: Setting
    sheet: Sheet
    dice: Dice
    boxes: list[str] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # the arrows drawn, and any step that found no trait

    @property
    def is_lead(self) -> bool:
        return self.setting.lead(self.sheet.name) is not None

    def make(self, edit: Edit) -> None:
        if line := edit.apply(self.setting, self.sheet):
            self.notes.append(line)
        self.edits.append(edit)

    def sample_name(self, kind: ElementKind) -> str:
        names = (_PLACES if kind == "location" else _PEOPLE).split(", ")
        taken = {*self.setting.elements(), *(fold(each.name) for each in self.sheet.traits)}
        numbered = [f"{name} {len(taken)}" for name in names]
        free = [name for name in names if fold(name) not in taken] or numbered
        return free[self.dice.roll(len(free)) - 1]

    def sample_label(self, source: ElementKind, target: ElementKind) -> str:
        """By the size of the map, so that it takes no die from the choices that follow."""
        labels = _LABELS[source == "location", target == "location"].split(", ")
        return labels[(len(self.setting.map.arrows) + len(self.sheet.name)) % len(labels)]
