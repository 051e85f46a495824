"""Potential, advances and the Moment of Truth; and the bonuses that a hero carries."""

from longbox_rules.core.english import counted
from longbox_rules.core.names import clean_name, find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who
from longbox_rules.masks.moves import LABELS
from longbox_rules.masks.sheet import MOST_ADVANCES, MOST_BONUS, POTENTIAL_FOR_AN_ADVANCE
from longbox_rules.masks.state import Character, Forward, MasksCommand, MasksPlay

ADVANCES_BEFORE_THE_SECOND_LIST = 5


def mark_potential(play: MasksPlay, hero: Character, amount: int = 1) -> None:
    sheet = hero.sheet
    earned, sheet.potential = divmod(sheet.potential + amount, POTENTIAL_FOR_AN_ADVANCE)
    deed = "marks Potential" if amount > 0 else "loses Potential"
    play.fact(f"{hero.name} {deed}: {sheet.potential} of {POTENTIAL_FOR_AN_ADVANCE}.", hero.id)
    sheet.unspent_advances = min(sheet.unspent_advances + earned, MOST_ADVANCES)
    if earned < 0:
        play.fact("The advance that it had earned is taken back.")
    elif earned:
        play.fact("The track is cleared. Take it with /masks advance.", lead="An advance!", tone="good")


def give_forward(play: MasksPlay, hero: Character, against: Character | None, value: int = 1) -> None:
    hero.forward.append(Forward(value=value, against=against.id if against else None))
    play.fact(f"{hero.name} takes {value:+} forward{f' against {against.name}' if against else ''}.", hero.id)


class MarkPotential(MasksCommand):
    actor: Who = None
    amount: int = 1

    def run(self, play: MasksPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        require_range("The amount", self.amount, -POTENTIAL_FOR_AN_ADVANCE, POTENTIAL_FOR_AN_ADVANCE)
        erasable = hero.sheet.potential + POTENTIAL_FOR_AN_ADVANCE * hero.sheet.unspent_advances
        if self.amount == 0 or -self.amount > erasable:
            raise Refusal(
                f"{hero.name} has {hero.sheet.potential} Potential. Give an amount to add or erase."
            )
        mark_potential(play, hero, self.amount)


class Advance(MasksCommand):
    actor: Who = None
    text: str
    second_list: bool = False
    moment_of_truth: bool = False

    def run(self, play: MasksPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        sheet = hero.sheet
        if not sheet.unspent_advances:
            raise Refusal(f"An advance takes five Potential, and {hero.name} has {sheet.potential}.")
        if self.second_list and len(sheet.advances) < ADVANCES_BEFORE_THE_SECOND_LIST:
            taken = counted(len(sheet.advances), "advance")
            raise Refusal(f"The second list opens after five from the first. {hero.name} has taken {taken}.")
        if len(sheet.advances) >= MOST_ADVANCES:
            raise Refusal(f"A sheet can hold {MOST_ADVANCES} advances.")
        sheet.advances.append(clean_name(self.text, "An advance"))
        sheet.unspent_advances -= 1
        sheet.moment_of_truth |= self.moment_of_truth
        play.title(f"{hero.name} advances", hero.id)
        play.fact(sheet.advances[-1], tone="good")
        if self.moment_of_truth:
            play.aside("The Moment of Truth is unlocked: /masks truth plays it.")


class MomentOfTruth(MasksCommand):
    actor: Who = None
    label: str
    say: str | None = None

    def run(self, play: MasksPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        label = find(self.label, LABELS, "Label")
        if not hero.sheet.moment_of_truth:
            raise Refusal(f"{hero.name}'s Moment of Truth is not unlocked. /masks advance can unlock it.")
        if label in hero.sheet.locked:
            raise Refusal(f"{label} is already locked. Choose another Label.")
        hero.sheet.moment_of_truth = False
        hero.sheet.locked = [each for each in LABELS if each in (label, *hero.sheet.locked)]
        play.narrate(self.say, hero.name)
        play.title(f"{hero.name}'s Moment of Truth", hero.id)
        play.fact(f"{label} is locked at {hero.label(label):+}, for good.", tone="good")


class SetBonus(MasksCommand):
    actor: Who = None
    forward: int | None = None
    against: str | None = None
    ongoing: int | None = None

    def run(self, play: MasksPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        if self.forward is None and (self.ongoing is None or self.against):
            raise Refusal("Give forward, for the next roll (against someone, if you like), or ongoing.")
        if self.ongoing is not None:
            hero.ongoing = require_range("Ongoing", self.ongoing, -MOST_BONUS, MOST_BONUS)
            play.fact(f"{hero.name} has {hero.ongoing:+} ongoing.", hero.id)
        if self.forward == 0:
            hero.forward = []
            play.fact(f"{hero.name} carries nothing forward.", hero.id)
        elif self.forward:
            value = require_range("Forward", self.forward, -MOST_BONUS, MOST_BONUS)
            give_forward(play, hero, play.state.someone(self.against) if self.against else None, value)
