"""A hero while they are being made. Traits keep the book's names until the sheet is written."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from longbox_rules.sentinel.catalogue.entries import ELEMENT, Entry, filled
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS
from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.model.sheet import ZONES, Ability, Form, MinionForm, Principle, Sheet, Zone

OWN_QUALITY = "Roleplaying quality"  # until its player names it
CIVILIAN = "Civilian"


@dataclass(eq=False)
class Taken:
    """An ability from the catalogue, with its choices made."""

    entry: Entry
    zone: Zone
    fills: dict[str, str] = field(default_factory=dict)  # by blank
    variant: str = ""
    form: str = ""
    new_name: str = ""

    @property
    def name(self) -> str:
        return self.new_name or filled(self.entry.name, self.fills)

    @property
    def trait(self) -> str:
        return self.fills.get(self.entry.trait_blank, "")

    def text(self, names: dict[str, str]) -> str:
        """`names` are the traits that were renamed. A kind of damage keeps the book's name."""
        fills = {
            blank: each if blank == ELEMENT else names.get(each, each) for blank, each in self.fills.items()
        }
        return self.entry.text(fills, self.variant)

    def ability(self, names: dict[str, str]) -> Ability:
        return Ability(
            name=self.name, type=self.entry.type, zone=self.zone, text=self.text(names), form=self.form
        )


@dataclass
class FormPlan:
    """Its dice follow the hero's own, so a later step that changes one of those changes it here too."""

    form: Form  # all but its powers
    powers: dict[str, tuple[str, int]]  # the power whose die each has, and how many sizes larger


@dataclass
class HeroPlan:
    head: Sheet = field(default_factory=lambda: Sheet(name=""))  # the parts that need no working out
    dice: dict[str, int] = field(default_factory=dict)  # powers and qualities
    abilities: list[Taken] = field(default_factory=list)
    out: Taken | None = None
    principles: list[tuple[Principle, Taken]] = field(default_factory=list)
    forms: list[FormPlan] = field(default_factory=list)
    minion_forms: list[MinionForm] = field(default_factory=list)
    civilian: Form | None = None  # of a divided hero
    only_civilian: list[str] = field(default_factory=list)  # traits
    only_heroic: list[str] = field(default_factory=list)
    health_from: list[str] = field(default_factory=lambda: ["Athletic", "Mental"])
    names: dict[str, str] = field(default_factory=dict)  # of renamed traits

    @property
    def powers(self) -> list[str]:
        return [name for name in self.dice if name in ALL_POWERS]

    @property
    def qualities(self) -> list[str]:
        return [name for name in self.dice if name not in ALL_POWERS]

    @property
    def traits_in_any_form(self) -> list[str]:
        return list(dict.fromkeys([*self.dice, *(name for form in self.forms for name in form.powers)]))

    @property
    def is_split(self) -> bool:
        return any(each.entry.key == "Split Form" for each in self.abilities)

    def label(self, trait: str) -> str:
        return f"{trait} d{self.dice[trait]}"

    def dice_in(self, form: FormPlan) -> dict[str, int]:
        own = {name: stepped(self.dice[source], steps) for name, (source, steps) in form.powers.items()}
        return own or form.form.powers

    def sheet(self) -> Sheet:
        taken = [*self.abilities, *(ability for _, ability in self.principles)]
        taken.sort(key=lambda each: ZONES.index(each.zone))
        forms = [
            each.form.model_copy(update={"powers": self._named(self.dice_in(each), self.only_civilian)})
            for each in self.forms
        ]
        if self.civilian:
            split = self._traits(self.only_heroic) if self.is_split else {}
            forms.append(self.civilian.model_copy(update=split))
        return self.head.model_copy(
            update={
                **self._traits(self.only_civilian),
                "abilities": [each.ability(self.names) for each in taken],
                "out": self.out.text(self.names) if self.out else "",
                "principles": [principle for principle, _ in self.principles],
                "forms": forms,
                "minion_forms": self.minion_forms,
            }
        )

    def _traits(self, without: list[str]) -> dict[str, dict[str, int]]:
        return {
            "powers": self._named({name: self.dice[name] for name in self.powers}, without),
            "qualities": self._named({name: self.dice[name] for name in self.qualities}, without),
        }

    def _named(self, dice: dict[str, int], without: Iterable[str]) -> dict[str, int]:
        return {self.names.get(name, name): size for name, size in dice.items() if name not in without}
