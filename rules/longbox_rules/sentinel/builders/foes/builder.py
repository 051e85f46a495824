"""What the builders of villains, groups and environments have in common."""

from collections.abc import Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.dice import Dice
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.on_sheet import on_sheet, twist_as_ability
from longbox_rules.sentinel.builders.foes.entering import AddBuiltFoes
from longbox_rules.sentinel.builders.names import one_of, unused_name
from longbox_rules.sentinel.builders.summary import summary
from longbox_rules.sentinel.model.sheet import ChallengePlan, Sheet
from longbox_rules.sentinel.preparing.edits import AddPlannedFoes
from longbox_rules.sentinel.preparing.overview import USUAL_PARTY
from longbox_rules.sentinel.preparing.plans import free_name
from longbox_rules.sentinel.sheets.checks import checked


class Setting(Model):
    """Where the foe is going. It is a builder's `given`."""

    heroes: int = USUAL_PARTY
    taken: list[str] = []  # the names of whoever is there already
    scene: int = 0  # the key of a prepared scene; with none, it goes into play
    hidden: bool = False
    lacks_environment: bool = False
    upgrades: int | None = None  # how many a villain has, where that is not left to choose


class FoeBuilder(Builder):
    FINISH = "Add to the scene"

    def __init__(self, dice: Dice, given: Document) -> None:
        super().__init__(dice, given)
        self.setting = Setting.model_validate(given)

    def sheet(self) -> Sheet:
        raise NotImplementedError

    def sheets(self) -> list[Sheet]:
        """Its own, and those of whoever comes with it."""
        return [self.sheet()]

    def challenges(self) -> list[ChallengePlan]:
        return []

    def so_far(self) -> dict[str, list[str]]:
        lines = summary(self.sheet())
        return lines | {"": [*lines[""], *["Hidden until you reveal it"] * self.setting.hidden]}

    def command(self) -> Command:
        if scene := self.setting.scene:
            return AddPlannedFoes(scene=scene, sheets=self.sheets(), challenges=self.challenges())
        return AddBuiltFoes(sheets=self.sheets(), challenges=self.challenges(), hidden=self.setting.hidden)

    def suggested_name(self, *lists: Sequence[str]) -> str:
        """A word from each list."""
        return free_name(" ".join(one_of(words, self.dice) for words in lists), self.setting.taken)

    def new_name(self, typed: str) -> str:
        return unused_name(typed, "The name", self.setting.taken)

    def require_a_harmless_name(self) -> None:
        """In a stat block its owner's name means `you`, so a name such as Min could change what is read."""
        sheet = checked(self.sheet())
        nameless = sheet.model_copy(update={"name": ""})
        for each in (*on_sheet(sheet), *map(twist_as_ability, sheet.twists)):
            if reading_of(sheet, each) != reading_of(nameless, each):
                raise Refusal(f"The name {sheet.name} would be misread in {each.name}. Choose another.")
