"""Changing a hero between collections: new names, swaps, or a rewrite (pp. 142-143)."""

import re
from collections.abc import Mapping, Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.dice import Dice
from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.core.play import Command
from longbox_rules.core.state import Document
from longbox_rules.sentinel.builders.hero.builder import HeroSteps
from longbox_rules.sentinel.builders.hero.naming import ask_questions
from longbox_rules.sentinel.builders.hero.principles import choose_principle, is_ability_of
from longbox_rules.sentinel.builders.hero.swapping_abilities import swap_ability, swappable
from longbox_rules.sentinel.builders.hero.traits import trait_choices
from longbox_rules.sentinel.builders.names import require_playable, unplayed, unused_name
from longbox_rules.sentinel.builders.summary import summary
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, ALL_QUALITIES, ELEMENTS
from longbox_rules.sentinel.model.sheet import Form, Sheet
from longbox_rules.sentinel.sheets.approval import ChangeSheet, fingerprint
from longbox_rules.sentinel.sheets.changes import changes_between
from longbox_rules.sentinel.sheets.checks import checked, checked_name, require_distinct

OWN_NAME = "A name of my own"


class Advancement(Builder):
    """`given` has the `hero`'s id, their `sheet`, and the names that are `taken` by others."""

    KEY, TITLE, FINISH = "sentinel.advancement", "Between collections", "Save the changes"

    def __init__(self, dice: Dice, given: Document) -> None:
        super().__init__(dice, given)
        self._old = Sheet.model_validate(given["sheet"])
        self._sheet = self._old.model_copy(deep=True)
        self._rewrite: HeroSteps | None = None

    def steps(self) -> Steps[None]:
        while not self._rewrite:
            sheet = self._sheet
            carried = "Its die and abilities go with it"
            possible = [
                (sheet != self._old, "That's all", None, ""),
                (sheet.powers, "Swap a power", self._swap_trait("powers"), carried),
                (sheet.qualities, "Swap a quality", self._swap_trait("qualities"), carried),
                (sheet.principles, "Swap a principle", self._swap_principle(), "For one of any category"),
                (swappable(sheet), "Swap an ability", swap_ability(sheet), "For one of the same zone"),
                (True, "Change name or alias", self._rename(), ""),
                (sheet == self._old, "Rewrite the hero", self._begin_again(), "Collections and history stay"),
            ]
            # "Choose the rest for me" makes one swap at most, and never rewrites someone.
            choices = [
                Choice(label, steps, gives, weight=steps is None if sheet != self._old else "Swap" in label)
                for is_possible, label, steps, gives in possible
                if is_possible
            ]
            steps = yield from pick("Changes", f"What has the story changed about {sheet.name}?", choices)
            if steps is None:
                return
            yield from steps
            checked(self.sheet())

    def _swap_trait(self, kind: str) -> Steps[None]:
        sheet = self._sheet
        own: dict[str, int] = getattr(sheet, kind)
        old = yield from pick("Swap", "Which goes?", (Choice(f"{name} d{own[name]}", name) for name in own))
        held = [name for part in _with_dice(sheet) for name in (*part.powers, *part.qualities)]
        book = ALL_POWERS if kind == "powers" else ALL_QUALITIES
        choices = trait_choices(name for name in book if fold(name) not in map(fold, held))
        text = f"What takes the place of {old}, at d{own[old]}?"
        new = yield from pick("Swap", text, [Choice(OWN_NAME, "", category="Your own", weight=0), *choices])
        if not new:
            [typed] = yield from write("Swap", text, [Blank("Its name", old)])
            new = checked_name(typed, "The new name")
            require_distinct([*{*held} - {old}, new], "powers or qualities")
        unread = unplayed(sheet)
        _replace_trait(sheet, old, new)
        require_playable(sheet, but=unread)

    def _swap_principle(self) -> Steps[None]:
        sheet = self._sheet
        old = yield from pick("Swap", "Which goes?", (Choice(each.name, each) for each in sheet.principles))
        new, taken = yield from choose_principle([each.name for each in sheet.principles], None)
        yield from ask_questions([new])
        sheet.principles[sheet.principles.index(old)] = new
        sheet.abilities = [each for each in sheet.abilities if not is_ability_of(old, each)]
        sheet.abilities.append(taken.ability({}))

    def _rename(self) -> Steps[None]:
        sheet, unread = self._sheet, unplayed(self._sheet)
        blanks = [Blank("Hero name", sheet.name), Blank("Alias", sheet.alias)]
        name, sheet.alias = yield from write("Names", "These need nobody's approval.", blanks)
        sheet.name = unused_name(name, "The hero's name", self.given["taken"])
        require_playable(sheet, but=unread)

    def _begin_again(self) -> Steps[None]:
        self._rewrite = HeroSteps(self.dice)
        yield from self._rewrite.run(guided=False, taken=self.given["taken"], old=self._old)

    def sheet(self) -> Sheet:
        if not self._rewrite:
            return self._sheet
        kept = {"portrait": self._old.portrait, "notes": self._old.notes}
        return self._rewrite.hero.sheet().model_copy(update=kept)

    def so_far(self) -> Mapping[str, Sequence[str]]:
        changes = changes_between(self._old, self._sheet)
        lists = {"Removed": changes.removed, "Added": changes.added, "Changed": changes.altered}
        lines = [f"{lead}: {listed(what)}" for lead, what in lists.items() if what]
        return summary(self.sheet()) | {"Not saved yet": lines}

    def command(self) -> Command:
        return ChangeSheet(character=self.given["hero"], sheet=self.sheet(), replaces=fingerprint(self._old))


def _with_dice(sheet: Sheet) -> list[Sheet | Form]:
    return [sheet, *sheet.forms]


def _replace_trait(sheet: Sheet, old: str, new: str) -> None:
    """In its place in every form, and in every ability but those of principles."""
    for part in _with_dice(sheet):
        part.powers, part.qualities = (
            {new if name == old else name: size for name, size in dice.items()}
            for dice in (part.powers, part.qualities)
        )
    # A kind of damage can become only another kind.
    not_damage = ("", "") if new in ELEMENTS else ("(?<!from )", "(?! damage)")
    exact = rf"{not_damage[0]}(?<![\w-]){re.escape(old)}(?![\w-]){not_damage[1]}"
    # Typed otherwise, it may be an ordinary word, unless it stands where a die is named.
    loose = re.sub("['’]", "['’]", re.escape(old))
    rolled = re.compile(rf"\b((?:using|use|with|your|single) \[?){loose}(?![\w-])", re.IGNORECASE)

    def replaced(text: str) -> str:
        return re.sub(exact, lambda _: new, rolled.sub(lambda found: found[1] + old, text))

    sheet.out = replaced(sheet.out)
    for ability in sheet.abilities:
        if not any(is_ability_of(principle, ability) for principle in sheet.principles):
            ability.text, ability.reading = replaced(ability.text), replaced(ability.reading)
