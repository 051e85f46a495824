"""The end of a build: the hero joins the team, in public."""

from longbox_rules.sentinel.builders.summary import summary
from longbox_rules.sentinel.heroes.roster import add_hero
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.scenes.civilians import revert_if_required


class JoinTeam(Move):
    sheet: Sheet

    def run(self, play: SentinelPlay) -> None:
        hero = add_hero(play, self.sheet, play.user)
        play.title(f"{hero.name} joins the team", hero.id)
        play.fact(f"Played by {play.sender.name}.")
        for line in summary(hero.sheet)[""][1:]:
            lead, colon, rest = line.partition(": ")
            play.fact(rest, lead=f"{lead}:") if colon else play.fact(line)
        revert_if_required(play, hero)
        play.aside("/hero show has the whole sheet, and /turn takes a turn.")
