"""How hard a scene is by the book's chart (pp. 185-187).

The book trades two easy elements for a moderate one, and two moderate for a difficult one, so they weigh 1, 2
and 4. A moderate scene has one moderate element for each hero; one less is easy, and one more is difficult.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from longbox_rules.core.english import counted, listed
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.on_sheet import twist_as_ability
from longbox_rules.sentinel.effects.filters import OfKind
from longbox_rules.sentinel.foes.party_size import dice_for
from longbox_rules.sentinel.model.sheet import ChallengePlan, ScenePlan, Sheet

Difficulty = Literal["easy", "moderate", "difficult"]

EASY, MODERATE, DIFFICULT = Fraction(1), Fraction(2), Fraction(4)
# Of H minions, or half as many lieutenants. The chart gives three sizes of each; the others go on from those.
_GROUPS = {
    "minion": {4: EASY / 2, 6: EASY, 8: MODERATE, 10: DIFFICULT, 12: DIFFICULT + MODERATE},
    "lieutenant": {4: EASY / 4, 6: EASY / 2, 8: EASY, 10: MODERATE, 12: DIFFICULT},
}


@dataclass(frozen=True)
class Rating:
    heroes: int
    weights: dict[str, Fraction]  # by the element's name
    has_a_difficult_element: bool

    @property
    def total(self) -> Fraction:
        return sum(self.weights.values(), Fraction())

    @property
    def difficulty(self) -> Difficulty:
        if self.total >= MODERATE * (self.heroes + 1):
            return "difficult"
        is_light = self.total <= max(MODERATE * (self.heroes - 1), EASY * self.heroes)
        return "easy" if is_light and not self.has_a_difficult_element else "moderate"

    def describe(self) -> str:
        worth = _in_elements(self.total)
        return (
            f"{self.difficulty.title()} for {counted(self.heroes, 'hero', 'heroes')} (p. 186): "
            f"worth {worth} moderate element{'s' * (worth != '1')}, where a moderate scene has {self.heroes}."
        )

    def working(self) -> str:
        return listed((f"{name} {_in_elements(weight)}" for name, weight in self.weights.items()), most=12)


def _in_elements(weight: Fraction) -> str:
    return f"{round(float(weight / MODERATE), 1):g}"


def rate(plan: ScenePlan, heroes: int) -> Rating:
    """Hidden foes and reserves count. Allies do not, nor do an environment's threats or a count of 0."""
    foes = [each.sheet for each in plan.foes if not (each.ally or each.threat)]
    weights = {each.name: foe_weight(each, heroes) for each in foes}
    weights |= {each.name: challenge_weight(each) for each in plan.challenges}
    groups = {each.name: each for each in foes if each.kind in _GROUPS}
    is_difficult = (
        weight >= DIFFICULT
        and (name not in groups or _GROUPS[groups[name].kind][max(groups[name].dice)] >= DIFFICULT)
        for name, weight in weights.items()
    )
    return Rating(heroes, {name: weight for name, weight in weights.items() if weight}, any(is_difficult))


def foe_weight(sheet: Sheet, heroes: int) -> Fraction:
    if sheet.kind in _GROUPS:
        in_an_element = heroes if sheet.kind == "minion" else (heroes + 1) // 2
        return sum((_GROUPS[sheet.kind][die] for die in dice_for(sheet, heroes)), Fraction()) / in_an_element
    if sheet.kind == "villain":
        masteries = [each for each in sheet.upgrades if each.name.lower().startswith("master")]
        return MODERATE * (1 + max(len(sheet.upgrades) - len(masteries), bool(masteries)))
    if sheet.kind == "environment" and sheet.powers:
        return DIFFICULT if _is_hostile(sheet) else MODERATE
    return Fraction()


def _is_hostile(environment: Sheet) -> bool:
    """Whether all that its twists do is to harm heroes."""
    readings = (reading_of(environment, twist_as_ability(each)) for each in environment.twists)
    acts = [act for reading in readings for act in reading.acts]
    return bool(acts) and all(act.harms and OfKind("hero") in act.target.walk() for act in acts)


def challenge_weight(plan: ChallengePlan) -> Fraction:
    successes = min(plan.solutions.values(), default=plan.steps)
    is_advanced = plan.timer is not None or plan.doomsday is not None
    if successes >= (3 if is_advanced else 5):
        return DIFFICULT
    return MODERATE if successes >= (2 if is_advanced else 3) else EASY
