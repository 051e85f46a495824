"""Which builder makes or changes a hero, and the Fifth Age's, which only records what the table decides."""

import zlib
from collections.abc import Mapping, Sequence

from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import sheet_to_change
from longbox_rules.core.roster.menus import SheetBuilder, ask_for_numbers
from longbox_rules.saga.point_buy import Budget, PointBuy, PointBuyAgain
from longbox_rules.saga.sheet import ABILITIES, HIGHEST_BOUGHT_ABILITY, HIGHEST_NUMBER, LARGEST_HAND, Sheet
from longbox_rules.saga.sheet_entry import AddSheet
from longbox_rules.saga.state import Move, SagaPlay

_NUMBERS = {
    "Weapon's bonus": (0, HIGHEST_NUMBER),
    "Armour": (-HIGHEST_NUMBER, HIGHEST_NUMBER),  # the book writes this and the shield below 0
    "Shield": (-HIGHEST_NUMBER, HIGHEST_NUMBER),
    "Spell points": (0, HIGHEST_NUMBER),
}


class FifthAgeHero(SheetBuilder[Sheet]):
    KEY = "saga.fifth-age"

    def steps(self) -> Steps[None]:
        self.sheet = sheet = Sheet(name="")
        scores = [Choice(str(n), n, weight=3 <= n <= 9) for n in range(1, HIGHEST_BOUGHT_ABILITY + 1)]
        for ability in ABILITIES["Fifth Age", "hero"]:
            sheet.abilities[ability] = yield from pick(
                ability, "The score that your book's method gave.", scores
            )
        hands = [Choice(str(n), n, weight=3 <= n <= 5) for n in range(1, LARGEST_HAND + 1)]
        sheet.hand = yield from pick("Hand", "How many cards do you hold?", hands)
        text = "What do you carry, and have you spell points?"
        numbers = yield from ask_for_numbers("Gear and magic", text, _NUMBERS)
        sheet.weapon, sheet.armour, sheet.shield, sheet.spell_points = (abs(each or 0) for each in numbers)
        yield from self._name()

    def so_far(self) -> Mapping[str, Sequence[str]]:
        sheet = self.sheet
        numbers = {"Hand": sheet.hand, "Spell points": sheet.spell_points}
        lines = [sheet.name, *sheet.lines(), *(f"{name}: {each}" for name, each in numbers.items() if each)]
        return {"": list(filter(None, lines))}

    def command(self) -> Command:
        return AddSheet(sheet=self.sheet)


class BuildHero(Move, Opener):
    def opening(self, play: SagaPlay) -> Opening:
        if play.state.is_marvel:
            return Opening(PointBuy, Budget(points=play.state.hero_points))
        return Opening(FifthAgeHero, Model())


class RebuildHero(Move, Opener):
    name: str | None = None

    def opening(self, play: SagaPlay) -> Opening:
        hero = sheet_to_change(play.state, play, self.name)
        if not (hero.is_hero and play.state.is_marvel):
            raise Refusal("That changes nothing. Fill in the options that should change.")
        # Answers made for another state of the sheet would mean something else now.
        subject = f"{hero.id} {zlib.crc32(hero.sheet.model_dump_json().encode())}"
        return Opening(PointBuyAgain, Budget(points=play.state.hero_points, sheet=hero.sheet), subject)
