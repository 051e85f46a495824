"""The GM's choice among the three games."""

from longbox_rules.core.refusal import require_range
from longbox_rules.faserip.contests import MOST_FUDGE_DICE
from longbox_rules.faserip.state import Edition, FaseripPlay, Move

EDITIONS: dict[Edition, str] = {
    "faserip": "FASERIP: d100, with Bronze, Silver and Gold",
    "classic": "Classic: d100, with Green, Yellow and Red",
    "fudge": "Fudge dice, with the GM naming the level",
}


class SetUp(Move):
    edition: Edition
    dice: int | None = None

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("choose the rules")
        play.state.edition = self.edition
        play.title(EDITIONS[self.edition])
        if self.dice is not None:
            play.state.fudge_dice = require_range("The number of dice", self.dice, 1, MOST_FUDGE_DICE)
        if self.edition == "fudge":
            play.aside(f"A contest rolls {play.state.fudge_dice} dice.")


class EndIssue(Move):
    def run(self, play: FaseripPlay) -> None:
        play.require_gm("end an issue")
        if play.state.fights:
            play.confirm("A fight is still running, and would go on into the next issue.", "End the issue")
        play.title(f"Issue {play.state.issue} ends")
        play.state.end_issue(play)
        play.aside(f"Issue {play.state.issue} is next. Wounds and points carry over.")
