"""Filling a prepared scene with foes and challenges, to a difficulty on the book's chart (pp. 185-187)."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Literal, get_args

from longbox_rules.core.building.progress import SEEDS, build_by_chance
from longbox_rules.core.dice import Dice
from longbox_rules.core.english import listed
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.builders.foes.builder import FoeBuilder, Setting
from longbox_rules.sentinel.builders.foes.environment import EnvironmentBuilder
from longbox_rules.sentinel.builders.foes.groups import GroupBuilder, LieutenantBuilder, MinionBuilder
from longbox_rules.sentinel.builders.foes.villain import VillainBuilder
from longbox_rules.sentinel.builders.names import one_of
from longbox_rules.sentinel.model.sheet import ChallengePlan, FoePlan, ScenePlan
from longbox_rules.sentinel.model.state import SentinelPlay
from longbox_rules.sentinel.preparing.edits import SceneEdit
from longbox_rules.sentinel.preparing.overview import expected_party
from longbox_rules.sentinel.preparing.plans import free_name, parts_of
from longbox_rules.sentinel.scenes.difficulty import DIFFICULT, EASY, MODERATE, Difficulty, rate

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

Element = Literal["villain", "minion", "environment", "challenge", "lieutenant"]

_WEIGHTS = dict(zip(DIFFICULTIES, (EASY, MODERATE, DIFFICULT), strict=True))
_STEPS = dict(zip(DIFFICULTIES, (2, 3, 5), strict=True))
_CHALLENGES = (
    "Clear Out the Bystanders", "Shut Down the Machine", "Free the Hostages", "Stop the Runaway Truck",
    "Put Out the Fires", "Shore Up the Roof", "Crack the Vault Codes", "Cut Off the Escape",
)  # fmt: skip
_MOST_TRIES = 40


class FillScene(SceneEdit):
    """What is there already stays, and counts."""

    difficulty: Difficulty

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        heroes, before = expected_party(play.state), parts_of(plan)
        fill(plan, self.difficulty, heroes, play)
        added = [each.name for each in parts_of(plan) if each not in before]
        if not added:
            raise Refusal(
                f"{plan.name} has no room for more, as {self.difficulty} scenes go. "
                "Take something out first, or ask for a harder one."
            )
        play.title(f"Added to {plan.name}: {listed(added, most=12)}")
        play.aside("/undo takes them out again.")


def fill(plan: ScenePlan, difficulty: Difficulty, heroes: int, dice: Dice) -> None:
    """Add elements of that difficulty, or easier ones where there is room for no more."""
    goal = MODERATE * (heroes + 1) if difficulty == "difficult" else _WEIGHTS[difficulty] * heroes
    for element in islice(_elements_for(plan), _MOST_TRIES):
        room = goal - rate(plan, heroes).total
        fitting = [each for each in DIFFICULTIES if _WEIGHTS[each] <= min(room, _WEIGHTS[difficulty])]
        if room <= 0 or (not fitting and difficulty != "difficult"):
            return
        level = fitting[-1] if fitting[1:] or difficulty != "difficult" else "moderate"
        if level == "easy" and element in ("villain", "environment"):
            continue
        larger = _with(plan, element, level, heroes, dice)
        if difficulty == "difficult" or rate(larger, heroes).total <= goal:
            plan.foes, plan.challenges = larger.foes, larger.challenges


def _elements_for(plan: ScenePlan) -> Iterator[Element]:
    """First each kind that the scene lacks. It gets no second villain or environment."""
    present = {each.sheet.kind for each in plan.foes if not each.ally} | {
        "challenge" for _ in plan.challenges
    }
    yield from (each for each in get_args(Element) if each not in present)
    again: tuple[Element, ...] = ("minion", "lieutenant", "challenge")
    yield from cycle(again)


def _with(plan: ScenePlan, element: Element, level: Difficulty, heroes: int, dice: Dice) -> ScenePlan:
    taken = [each.name for each in parts_of(plan)]
    if element == "challenge":
        name = free_name(one_of(_CHALLENGES, dice), taken)
        return plan.model_copy(
            update={"challenges": [*plan.challenges, ChallengePlan(name=name, steps=_STEPS[level])]}
        )
    setting = Setting(
        heroes=heroes,
        taken=taken,
        upgrades=int(level == "difficult"),
        lacks_environment=all(each.sheet.kind != "environment" for each in plan.foes),
    )
    kind, wanted = _builder_for(element, level)
    built = build_by_chance(kind, dice.roll(SEEDS), wanted, setting.model_dump())
    foes = [*plan.foes, *(FoePlan(sheet=each) for each in built.sheets())]
    return plan.model_copy(update={"foes": foes, "challenges": plan.challenges + built.challenges()})


def _builder_for(element: Element, level: Difficulty) -> tuple[type[FoeBuilder], dict[str, str]]:
    """With the answers that make it one element of the chart."""
    if element in ("villain", "environment"):
        return VillainBuilder if element == "villain" else EnvironmentBuilder, {}
    group: type[GroupBuilder] = MinionBuilder if element == "minion" else LieutenantBuilder
    [size] = (size for size, rating in group.DICE.items() if rating.lower() == level)
    return group, {"Die": f"d{size}", "Count": "H" if element == "minion" else "H/2"}
