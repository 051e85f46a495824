"""A hero, and a playbook's own moves, from menus. The playbooks are the player's to read from."""

from collections.abc import Mapping, Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.model import Model
from longbox_rules.core.names import fold
from longbox_rules.core.play import Command
from longbox_rules.core.roster.heroes import MOST_TRAITS, Who
from longbox_rules.core.roster.menus import SheetBuilder
from longbox_rules.masks.moves import LABELS
from longbox_rules.masks.sheet import HIGHEST_LABEL, LOWEST_LABEL, Adds, PlaybookMove, Sheet
from longbox_rules.masks.sheet_entry import AddSheet, WriteMove
from longbox_rules.masks.state import MasksCommand, MasksPlay


def _write_a_move(old: PlaybookMove, others: list[PlaybookMove]) -> Steps[PlaybookMove]:
    blanks = [
        Blank("Name", old.name),
        Blank("On 10+", old.full, long=True),
        Blank("On 7-9", old.partial, long=True),
        Blank("On a miss", old.miss, "If it says more than that the GM makes a move", long=True),
    ]
    name, full, partial, miss = yield from write(
        "Move", "Copy it from your playbook.", blanks, personal=not old.name
    )
    move = PlaybookMove(name=name, full=full, partial=partial, miss=miss).checked(others)
    adds: list[Choice[Adds | None]] = [
        *(Choice[Adds | None](label, label) for label in LABELS),
        Choice("Marked conditions", "conditions"),
        Choice("Something else", None, "You give it as a modifier each time"),
    ]
    move.adds = yield from pick("Roll", f"What does {move.name} add?", adds)
    return move


class NewHero(SheetBuilder[Sheet]):
    KEY = "masks.hero"

    def steps(self) -> Steps[None]:
        self.sheet = sheet = Sheet(name="")
        values = [
            Choice(f"{n:+}", n, weight=-1 <= n <= 2) for n in range(HIGHEST_LABEL, LOWEST_LABEL - 1, -1)
        ]
        for label in LABELS:
            sheet.labels[label] = yield from pick(label, "As your playbook sets it.", values)
        more = [Choice("Add a move", True, weight=0), Choice("That is all", False)]
        text = "Any of your playbook's that are rolled? You have the basic moves already."
        while len(sheet.playbook_moves) < MOST_TRAITS and (yield from pick("Moves", text, more)):
            sheet.playbook_moves.append(
                (yield from _write_a_move(PlaybookMove(name=""), sheet.playbook_moves))
            )
        blanks = [Blank("Name"), Blank("Playbook")]
        sheet.name, sheet.playbook = yield from write("Name", "Who is your hero?", blanks, personal=True)
        self.sheet = sheet.checked()

    def so_far(self) -> Mapping[str, Sequence[str]]:
        sheet = self.sheet
        labels = " · ".join(f"{name} {value:+}" for name, value in sheet.labels.items())
        return {
            "": list(filter(None, [sheet.name, sheet.playbook, labels])),
            "Moves": [each.heading for each in sheet.playbook_moves],
        }

    def command(self) -> Command:
        return AddSheet(sheet=self.sheet)


class BuildHero(MasksCommand, Opener):
    def opening(self, play: MasksPlay) -> Opening:
        return Opening(NewHero, Model())


class KnownMoves(Model):
    hero: int
    moves: list[PlaybookMove]


class MoveEditor(Builder):
    KEY, TITLE, FINISH = "masks.playbook-move", "A playbook's move", "Save"

    def steps(self) -> Steps[None]:
        self.known = known = KnownMoves.model_validate(self.given)
        self.move: PlaybookMove | None = None
        self.old = PlaybookMove(name="")
        choices = [
            Choice("(A new move)", self.old),
            *(Choice(each.name, each, weight=0) for each in known.moves),
        ]
        self.old = yield from pick("Which", "Add a move, or change one?", choices)
        ways = [Choice("Change it", True), Choice("Remove it", False, weight=0)]
        if not self.old.name or (yield from pick("Change", f"What of {self.old.name}?", ways)):
            others = [each for each in known.moves if fold(each.name) != fold(self.old.name)]
            self.move = yield from _write_a_move(self.old, others)

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return {"": self.move.lines() if self.move else list(filter(None, [self.old.name]))}

    def command(self) -> Command:
        return WriteMove(hero=self.known.hero, move=self.move, replaces=self.old.name)


class EditMoves(MasksCommand, Opener):
    name: Who = None

    def opening(self, play: MasksPlay) -> Opening:
        hero = play.state.own_hero(play, self.name, "name")
        return Opening(MoveEditor, KnownMoves(hero=hero.id, moves=hero.sheet.playbook_moves), str(hero.id))
