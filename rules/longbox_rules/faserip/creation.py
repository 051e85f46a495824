"""A hero, from menus. The books' random tables were not available, so the player picks each rank."""

from collections.abc import Mapping, Sequence

from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.english import listed
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command
from longbox_rules.core.roster.heroes import MOST_TRAITS
from longbox_rules.core.roster.menus import SheetBuilder, ask_for_a_name, ask_for_numbers
from longbox_rules.faserip.ranks import RANKS, Chart
from longbox_rules.faserip.setup import EDITIONS
from longbox_rules.faserip.sheet import D100_ABILITIES, FUDGE_ABILITIES, MOST_POINTS, Sheet
from longbox_rules.faserip.sheet_entry import AddSheet
from longbox_rules.faserip.state import Edition, FaseripPlay, Move

_LIKELY_STEPS = range(3, 8)  # for someone who leaves the choice to the builder


class Rules(Model):
    edition: Edition | None


def ladder(chart: Chart) -> list[Choice[str]]:
    ranks = (each for each in RANKS.values() if each.chart == chart)
    return [Choice(str(each), each.name, weight=each.step in _LIKELY_STEPS) for each in ranks]


class NewHero(SheetBuilder[Sheet]):
    KEY = "faserip.hero"

    def steps(self) -> Steps[None]:
        self.sheet = sheet = Sheet(name="")
        chosen = Rules.model_validate(self.given).edition
        editions = [Choice(label, each) for each, label in EDITIONS.items() if chosen in (None, each)]
        edition = yield from pick("Rules", "Which game does your table play?", editions)
        ranks = ladder("classic" if edition == "classic" else "faserip")
        abilities = FUDGE_ABILITIES if edition == "fudge" else D100_ABILITIES
        for ability in abilities:
            sheet.abilities[ability] = yield from pick(ability, "The rank that you rolled or agreed.", ranks)
        more = [Choice("Add a power", True, weight=0), Choice("That is all", False)]
        while len(sheet.powers) < MOST_TRAITS and (yield from pick("Powers", "Any to add?", more)):
            name = yield from ask_for_a_name("Power", "What is the power?", "Like: Flight", sheet.ranks)
            sheet.powers[name] = yield from pick("Rank", f"How strong is {name}?", ranks)
        fields = (
            ("stamina", "determination", "armour", "shield") if edition == "fudge" else ("karma", "armour")
        )
        ranges = {field.capitalize(): (int(field == "stamina"), MOST_POINTS) for field in fields}
        numbers = yield from ask_for_numbers("Numbers", f"{listed(ranges)}, as your book gives them.", ranges)
        for field, number in zip(fields, numbers, strict=True):
            setattr(sheet, field, number)
        yield from self._name()

    def so_far(self) -> Mapping[str, Sequence[str]]:
        sheet = self.sheet
        points = {"Stamina" if sheet.fudge_parts else "Health": sheet.most}
        points |= {"Karma": sheet.karma, "Determination": sheet.determination}
        numbers = " · ".join(f"{name} {each}" for name, each in points.items() if each is not None)
        return {"": list(filter(None, [sheet.name, *sheet.lines(), numbers]))}

    def command(self) -> Command:
        return AddSheet(sheet=self.sheet)


class BuildHero(Move, Opener):
    def opening(self, play: FaseripPlay) -> Opening:
        return Opening(NewHero, Rules(edition=play.state.edition))
