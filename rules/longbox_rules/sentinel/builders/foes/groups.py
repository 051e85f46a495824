"""Minions and lieutenants: a die, a count and a few abilities (pp. 204-207)."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.dice import Dice
from longbox_rules.core.state import Document
from longbox_rules.sentinel.builders.foes.abilities import FoeAbility, pick_abilities, pick_variants
from longbox_rules.sentinel.builders.foes.builder import FoeBuilder
from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.catalogue.foes.abilities.groups import FOR_LIEUTENANTS, FOR_MINIONS
from longbox_rules.sentinel.model.counts import parse_count
from longbox_rules.sentinel.model.sheet import DIE_SIZES, Kind, Sheet

_LOOKS = ("Masked", "Clockwork", "Hired", "Feral", "Spectral", "Rusted", "Hooded", "Chrome", "Ashen", "Rogue")


class GroupBuilder(FoeBuilder):
    KIND: ClassVar[Kind]
    DICE: ClassVar[Mapping[int, str]]  # what the chart on p. 186 makes of them
    COUNTS: ClassVar[Mapping[str, str]]  # the usual one first
    ABILITIES: ClassVar[Sequence[Entry]]
    FEWEST_ABILITIES: ClassVar[int]
    NOUNS: ClassVar[Sequence[str]]

    def __init__(self, dice: Dice, given: Document) -> None:
        super().__init__(dice, given)
        self.head = Sheet(kind=self.KIND, name="")
        self.abilities: list[FoeAbility] = []

    def steps(self) -> Steps[None]:
        sizes = [
            Choice(f"d{size}", size, self.DICE.get(size, "Off the book's chart"), weight=size in self.DICE)
            for size in DIE_SIZES
        ]
        self.head.dice = [(yield from pick("Die", "How dangerous is each?", sizes))]
        counts = [
            Choice(
                count, count, f"{gives}: {parse_count(count).of(self.setting.heroes)} now", weight=not place
            )
            for place, (count, gives) in enumerate(self.COUNTS.items())
        ]
        count = yield from pick("Count", "How many? H is the number of heroes when they enter play.", counts)
        self.head.count = count * (count != "1")
        numbers = [
            Choice(str(each), each, weight=each < 3)
            for each in range(self.FEWEST_ABILITIES, self.FEWEST_ABILITIES + 3)
        ]
        number = yield from pick("Number of abilities", "How many abilities? One or two is usual.", numbers)
        self.abilities = yield from pick_abilities("Abilities", self.ABILITIES, number)
        yield from pick_variants(self.abilities)
        blanks = [
            Blank("Name", self.suggested_name(_LOOKS, self.NOUNS)),
            Blank("Looks and tactics", hint="For your eyes only", long=True),
        ]
        name, self.head.notes = yield from write("Name", "What are they called?", blanks, personal=True)
        self.head.name = self.new_name(name)
        self.require_a_harmless_name()

    def sheet(self) -> Sheet:
        return self.head.model_copy(update={"abilities": [each.ability() for each in self.abilities]})


class MinionBuilder(GroupBuilder):
    KEY, TITLE, KIND = "sentinel.minions", "New minions", "minion"
    DICE: ClassVar = {6: "Easy", 8: "Moderate", 10: "Difficult"}
    COUNTS: ClassVar = {
        "H": "One for each hero",
        "2H": "Two for each hero",
        "H/2": "One for two heroes",
        "0": "Only when called for",
    }
    ABILITIES, FEWEST_ABILITIES = FOR_MINIONS, 0
    NOUNS = ("Henchmen", "Drones", "Hounds", "Cultists", "Raiders", "Guards", "Crawlers", "Troopers")


class LieutenantBuilder(GroupBuilder):
    KEY, TITLE, KIND = "sentinel.lieutenant", "A new lieutenant", "lieutenant"
    DICE: ClassVar = {8: "Easy", 10: "Moderate", 12: "Difficult"}
    COUNTS: ClassVar = {
        "1": "Just the one",
        "H/2": "One for two heroes",
        "H": "One for each hero",
        "0": "Only when called for",
    }
    ABILITIES, FEWEST_ABILITIES = (*FOR_LIEUTENANTS, *FOR_MINIONS), 1
    NOUNS = ("Enforcer", "Captain", "Brute", "Golem", "Champion", "Warden", "Stalker", "Juggernaut")
