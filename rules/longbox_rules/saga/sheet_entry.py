"""Sheets, typed into a command or imported."""

import re

from longbox_rules.core.english import quoted
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster import heroes
from longbox_rules.core.roster.heroes import entries, read_scores, trait_names
from longbox_rules.saga.cards import MARVEL_SUITS
from longbox_rules.saga.sheet import ABILITIES, Power, Sheet, SkillLevel
from longbox_rules.saga.state import Move, SagaPlay, SagaState

_ABILITY_CODE = re.compile(r"(?<=[0-9])[a-dx]\b", re.IGNORECASE)  # as in Strength 9C
_POWER = re.compile(r"(.+?)[ :=]+(?:[-–—] )?([0-9]{1,4}) ?\(?([^\W\d]*)\)?")
# Without brackets it needs the word "class", since a skill may be called Sword master.
_LEVEL = re.compile(r"[(\[](master|world)(?:[ -]?class)?[)\]]|\b(master|world)[ -]?class\b", re.IGNORECASE)


def _read_power(entry: str, old: list[Power]) -> Power:
    found = _POWER.fullmatch(entry[:200])
    if found is None:
        raise Refusal(
            f"{quoted(entry)} needs a name, an intensity and its trump suit, like Flight 8 Agility."
        )
    power = next(
        (each for each in old if fold(each.name) == fold(found[1])), Power(name=found[1], intensity=0)
    )
    suit = find(found[3], MARVEL_SUITS, "trump suit") if found[3] else power.suit
    return power.model_copy(update={"intensity": int(found[2]), "suit": suit})


def _read_skill(entry: str) -> tuple[str, SkillLevel]:
    found = _LEVEL.search(entry)
    if found is None:
        return entry, "ordinary"
    name = entry.replace(found[0], "", 1).strip(" :=-–—")
    return name, "world-class" if fold(found[1] or found[2]) == "world" else "master-class"


class WriteSheet(heroes.WriteSheet):
    STATE = SagaState

    abilities: str | None = None
    powers: str | None = None
    skills: str | None = None
    edge: int | None = None
    hand: int | None = None
    health: int | None = None
    weapon: int | None = None
    armour: int | None = None
    shield: int | None = None
    spell_points: int | None = None

    def may_drop_unnamed(self) -> bool:
        return any(entries(typed or "") for typed in (self.powers, self.skills))

    def fill(self, state: SagaState, sheet: Sheet) -> None:
        for name in ("edge", "hand", "health", "weapon", "armour", "shield", "spell_points"):
            if getattr(self, name) is not None:
                setattr(sheet, name, getattr(self, name))
        if self.abilities:
            scores = _ABILITY_CODE.sub("", self.abilities)
            sheet.abilities |= read_scores(scores, ABILITIES[state.deck.name, sheet.kind], "ability")
        if self.powers:
            sheet.powers = [_read_power(entry, sheet.powers) for entry in entries(self.powers)]
        if self.skills:
            skills = list(map(_read_skill, entries(self.skills)))
            trait_names([name for name, _ in skills], "skill")
            sheet.skills = dict(skills)


class ImportSheet(heroes.ImportSheet):
    STATE = SagaState

    sheet: Sheet


class AddSheet(heroes.AddSheet):
    STATE = SagaState

    sheet: Sheet


class BuyHero(Move):
    sheet: Sheet

    def run(self, play: SagaPlay) -> None:
        cost, budget = self.sheet.point_cost, play.state.hero_points
        if cost > budget:
            raise Refusal(
                f"That costs {cost} Hero Points, and the budget is now {budget}. Go back to trim it."
            )
        play.perform(AddSheet(sheet=self.sheet))
        play.aside(f"Bought with {cost} of {budget} Hero Points. The Narrator may ask for changes.")


class RebuyHero(Move):
    old: Sheet
    sheet: Sheet

    def run(self, play: SagaPlay) -> None:
        if all(each.sheet != self.old for each in play.state.heroes):
            raise Refusal("That sheet has changed since you began. /saga character edit begins again.")
        play.perform(ImportSheet(sheet=self.sheet))
