"""The end of a build: the hero joins the team, in public."""

from longbox_rules.core.names import fold
from longbox_rules.sentinel.builders.summary import summary
from longbox_rules.sentinel.heroes.divided import revert_if_required
from longbox_rules.sentinel.heroes.roster import add_hero
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.sheets.changes import replace_sheet

_PERSONAL = {"name", "alias", "portrait", "notes", "health", "back_issues", "collections"}


def blank_heroes(state: SentinelState, user: int) -> list[Character]:
    """The user's heroes who have no dice or abilities yet. A build under the same name fills one in."""
    own = (each for each in state.team if each.owner == user)
    return [each for each in own if not each.sheet.model_dump(exclude=_PERSONAL, exclude_defaults=True)]


class JoinTeam(Move):
    sheet: Sheet

    def run(self, play: SentinelPlay) -> None:
        blank = {fold(each.name): each for each in blank_heroes(play.state, play.user)}
        if hero := blank.get(fold(self.sheet.name)):
            filled_in = hero.sheet.model_dump() | self.sheet.model_dump(exclude_defaults=True)
            replace_sheet(play, hero, Sheet.model_validate(filled_in), ask=False)
            play.title(f"{hero.name} has a full sheet", hero.id)
        else:
            hero = add_hero(play, self.sheet, play.user)
            play.title(f"{hero.name} joins the team", hero.id)
        play.fact(f"Played by {play.sender.name}.")
        for line in summary(hero.sheet)[""][1:]:
            lead, colon, rest = line.partition(": ")
            play.fact(rest, lead=f"{lead}:") if colon else play.fact(line)
        revert_if_required(play, hero)
        play.aside("/hero show has the whole sheet, and /turn takes a turn.")
