"""A move chosen from menus."""

from longbox_rules.core.building.questions import Choice, Steps
from longbox_rules.core.roster import menus
from longbox_rules.core.state import Document
from longbox_rules.masks import moves
from longbox_rules.masks.moves import BasicMove
from longbox_rules.masks.rolls import CONDITION_PENALTY, RollMove
from longbox_rules.masks.sheet import Sheet
from longbox_rules.masks.state import HIGHEST_MODIFIER, MasksPlay, MasksState

# These are asked for a target at once. For the rest, it is among the extras.
_AIMED = (moves.ENGAGE, moves.DEFEND, moves.BLOCK, moves.PROVOKE, moves.COMFORT, moves.PIERCE, moves.REJECT)


class MoveFromMenus(menus.RollBuilder[Sheet]):
    KEY = "masks.roll"
    SHEET = Sheet
    deed = RollMove

    def questions(self) -> Steps[None]:
        mates = [each for each in self.others if each.kind == "hero"]
        # Provoke does for a hero too.
        left_out = (moves.GOAD, moves.PLAIN, *[moves.BLOCK] * (not mates))
        own = [
            Choice(each.name, each.name, each.adding, "Your playbook") for each in self.sheet.playbook_moves
        ]
        basic = [self._choice(each) for each in moves.MOVES.values() if each not in left_out]
        yield from self.ask("move", "Move", f"What does {self.sheet.name} do?", [*own, *basic])
        move = moves.MOVES.get(self.fields["move"])
        if move is moves.BLOCK:
            yield from self.ask_whom("target", "Against whom?", mates)
        elif move in _AIMED:
            holders = [each for each in self.others if each.name in self.table[self.sheet.name]]
            among = holders if move is moves.REJECT else None
            yield from self.ask_whom("target", "Who is it aimed at?", among, nobody="Nobody with a sheet")

    def _choice(self, move: BasicMove) -> Choice[str]:
        adds = [f"{move.label} {self.sheet.labels[move.label]:+}"] if move.label else []
        if move.hampered_by in self.sheet.marked:
            adds.append(f"{move.hampered_by} {CONDITION_PENALTY:+}")
        kind = (
            "A Label alone" if move.name == move.label else "Adult" if move.name in moves.ADULT else "Basic"
        )
        return Choice(move.name, move.name, ", ".join(adds), kind, weight=kind == "Basic")

    def _target(self) -> Steps[None]:
        yield from self.ask_whom("target", "Who is it aimed at?")

    def extras(self) -> dict[str, menus.Extra]:
        modifier = self.ask_for_a_step(
            "modifier", "Modifier", "What does the sheet not add?", HIGHEST_MODIFIER
        )
        return {
            "modifier": (True, "A modifier", modifier),
            "target": (self.others, "A target", self._target()),
        }


class ChooseMove(menus.ChooseRoll):
    STATE = MasksState
    BUILDER = MoveFromMenus

    def table(self, play: MasksPlay) -> Document:
        """Who has Influence over each hero."""
        cast = play.state.cast
        return {
            hero.name: [each.name for each in cast if each.id in hero.influenced_by]
            for hero in play.state.heroes
        }
