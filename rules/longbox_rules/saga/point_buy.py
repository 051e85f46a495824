"""Making a Marvel hero by point buy. Only what the points can pay for is ever offered."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command
from longbox_rules.core.roster.heroes import MOST_TRAITS
from longbox_rules.core.roster.menus import Detour, SheetBuilder, ask_for_a_name
from longbox_rules.saga.cards import MARVEL_SUITS
from longbox_rules.saga.sheet import (
    EDGE_COST,
    HIGHEST_BOUGHT_ABILITY,
    HIGHEST_SCORE,
    HINDRANCE_POINTS,
    LIMIT_SAVING,
    MOST_HINDRANCES,
    SKILL_COSTS,
    Ability,
    Power,
    Sheet,
)
from longbox_rules.saga.sheet_entry import BuyHero, RebuyHero

HIGHEST_BOUGHT_EDGE = 4
SKILLS_FOR_AN_ABILITY = 4
_LIKELY_SCORES = range(4, 11)  # for someone who leaves the choice to the builder


class Budget(Model):
    points: int
    sheet: Sheet | None = None  # of a hero who is in play


class PointBuy(SheetBuilder[Sheet]):
    KEY = "saga.hero"

    def steps(self) -> Steps[None]:
        self.points = Budget.model_validate(self.given).points
        self.sheet = Sheet(name="", edge=1)
        yield from self._edge(kept=len(MARVEL_SUITS))
        for place, ability in enumerate(MARVEL_SUITS, 1):
            yield from self._score(ability, kept=len(MARVEL_SUITS) - place)
        yield from self._spend()
        blanks = [Blank("Name"), Blank("Calling", hint="From your Game Book. It can wait")]
        text = "Who is your hero?"
        self.sheet.name, self.sheet.calling = yield from write("Name", text, blanks, personal=True)
        self.sheet = self.sheet.checked()

    @property
    def left(self) -> int:
        return self.points - self.sheet.point_cost

    def _spend(self) -> Steps[None]:
        while detour := (yield from pick("Spending", "What next?", self._offers())):
            yield from detour

    def _offers(self) -> list[Detour]:
        sheet, left = self.sheet, self.left
        most_skills = MOST_TRAITS if sheet.masteries else SKILLS_FOR_AN_ABILITY * len(MARVEL_SUITS)
        stunted = [each for each in sheet.powers if len(each.stunts) < MOST_TRAITS]
        limited = [each for each in sheet.powers if len(each.limits) < MOST_TRAITS]
        powers, skills = len(sheet.powers) < MOST_TRAITS, len(sheet.skills) < most_skills
        masteries, hindrances = len(sheet.masteries) < MOST_TRAITS, len(sheet.hindrances) < MOST_HINDRANCES
        offers = [
            ("A power", "1 a point of intensity", left and powers, self._power()),
            ("A stunt", "Costs 1", left and stunted, self._stunt(stunted)),
            ("A limit", f"A power costs {LIMIT_SAVING} less, but at least 1", limited, self._limit(limited)),
            ("A skill", "Costs 1, 4 or 8", left and skills, self._skill()),
            ("Genius or Mastery", "Costs 1. Allows more skills", left and masteries, self._mastery()),
            ("A hindrance", f"Gives {HINDRANCE_POINTS}", hindrances, self._hindrance()),
            ("Change Edge", f"{EDGE_COST} a point", True, self._edge()),
            ("Change an intensity", "", sheet.powers, self._change_intensity()),
            ("Remove something", "", self._removable(), self._remove()),
        ]
        to_raise = left > 0 and any(map(self._can_rise, MARVEL_SUITS))
        # Left to chance, what remains goes on abilities.
        choices: list[Detour] = [
            *(Choice(label, steps, cost, weight=0) for label, cost, possible, steps in offers if possible),
            Choice("Change an ability", self._change_ability(), "1 a point", weight=to_raise),
        ]
        done: Detour = Choice("That is all", None, f"{left} unspent" * bool(left), weight=not to_raise)
        return [*choices, done]

    def _can_rise(self, ability: Ability) -> bool:
        return self.sheet.abilities.get(ability, 0) < HIGHEST_BOUGHT_ABILITY

    def _edge(self, kept: int = 0) -> Steps[None]:
        """`kept` is the points that later questions need."""
        most = (self.sheet.edge or 1) + (self.left - kept) // EDGE_COST
        choices = [
            Choice(
                f"Edge {edge}",
                edge,
                f"{edge + 2} cards, for {EDGE_COST * (edge - 1)} points",
                weight=edge < 3,
            )
            for edge in range(1, min(most, HIGHEST_BOUGHT_EDGE) + 1)
        ]
        text = "Cards up to your Edge can be added to any play. Most heroes begin with 1 or 2."
        self.sheet.edge = yield from pick("Edge", text, choices)

    def _score(self, ability: Ability, kept: int = 0) -> Steps[None]:
        old = self.sheet.abilities.get(ability, 0)
        most = min(old + self.left - kept, HIGHEST_BOUGHT_ABILITY)
        likely = range(old + 1, old + 3) if old else _LIKELY_SCORES
        choices = [
            Choice(str(score), score, weight=score in likely) for score in range(min(most, 1), most + 1)
        ]
        self.sheet.abilities[ability] = yield from pick(ability, "Each point costs 1.", choices)

    def _change_ability(self) -> Steps[None]:
        choices = [Choice(each, each, weight=self._can_rise(each)) for each in MARVEL_SUITS]
        yield from self._score((yield from pick("Ability", "Which?", choices)))

    def _power(self) -> Steps[None]:
        taken = [*MARVEL_SUITS, *self.sheet.scores]
        name = yield from ask_for_a_name("Power", "What is the power?", "Like: Flight", taken)
        power = Power(name=name, intensity=1)
        self.sheet.powers.append(power)
        yield from self._intensity(power)
        suits = [Choice(each, each) for each in MARVEL_SUITS]
        power.suit = yield from pick("Trump", f"Which suit is trump for {name}?", suits)

    def _intensity(self, power: Power) -> Steps[None]:
        affordable = power.cost + self.left
        scores = [
            score
            for score in range(1, HIGHEST_SCORE + 1)
            if power.model_copy(update={"intensity": score}).cost <= affordable
        ]
        choices = [Choice(str(each), each, weight=each in _LIKELY_SCORES) for each in scores]
        power.intensity = yield from pick("Intensity", f"How strong is {power.name}?", choices)

    def _which(self, powers: list[Power]) -> Steps[Power]:
        return pick("Power", "Of which power?", [Choice(each.name, each) for each in powers])

    def _change_intensity(self) -> Steps[None]:
        yield from self._intensity((yield from self._which(self.sheet.powers)))

    def _stunt(self, powers: list[Power]) -> Steps[None]:
        power = yield from self._which(powers)
        text = f"What else can {power.name} do?"
        power.stunts.append((yield from ask_for_a_name("Stunt", text, taken=power.stunts)))

    def _limit(self, powers: list[Power]) -> Steps[None]:
        power = yield from self._which(powers)
        text = f"What holds {power.name} back?"
        power.limits.append((yield from ask_for_a_name("Limit", text, taken=power.limits)))

    def _skill(self) -> Steps[None]:
        text = f"Which skill? Each ability may have {SKILLS_FOR_AN_ABILITY}."
        name = yield from ask_for_a_name("Skill", text, "Like: Piloting", self.sheet.skills)
        levels = [
            Choice(level.capitalize(), level, f"costs {cost}", weight=cost == 1)
            for level, cost in SKILL_COSTS.items()
            if cost <= self.left
        ]
        self.sheet.skills[name] = yield from pick("Level", f"How good at {name}?", levels)

    def _mastery(self) -> Steps[None]:
        masteries = self.sheet.masteries
        masteries.append((yield from ask_for_a_name("Genius or Mastery", "In what?", taken=masteries)))

    def _hindrance(self) -> Steps[None]:
        hindrances = self.sheet.hindrances
        hindrances.append((yield from ask_for_a_name("Hindrance", "What is it?", taken=hindrances)))

    def _removable(self) -> dict[str, Callable[[], object]]:
        """What removes each thing, by its label. A drawback goes only if its points can be paid back."""
        sheet = self.sheet
        lists = {"Mastery": sheet.masteries}
        if self.left >= HINDRANCE_POINTS:
            lists["Hindrance"] = sheet.hindrances
        for power in sheet.powers:
            lists[f"{power.name} stunt"] = power.stunts
            if self.left >= LIMIT_SAVING:
                lists[f"{power.name} limit"] = power.limits
        return {
            **{f"Power: {each.name}": partial(sheet.powers.remove, each) for each in sheet.powers},
            **{f"Skill: {each}": partial(sheet.skills.pop, each) for each in sheet.skills},
            **{
                f"{kind}: {each}": partial(names.remove, each)
                for kind, names in lists.items()
                for each in names
            },
        }

    def _remove(self) -> Steps[None]:
        choices = [Choice(label, remove) for label, remove in self._removable().items()]
        remove = yield from pick("Remove", "What goes?", choices)
        remove()

    def so_far(self) -> Mapping[str, Sequence[str]]:
        left = f"{self.left} of {self.points} left"
        return {"": [*filter(None, [self.sheet.name]), *self.sheet.lines()], "Hero Points": [left]}

    def command(self) -> Command:
        return BuyHero(sheet=self.sheet)


class PointBuyAgain(PointBuy):
    KEY, TITLE, FINISH = "saga.changes", "Changes to a hero", "Save"

    def steps(self) -> Steps[None]:
        budget = Budget.model_validate(self.given)
        assert budget.sheet
        self.old = budget.sheet.model_copy(deep=True)
        # A hero who is already over the budget may still trade one thing for another.
        self.sheet, self.points = budget.sheet, max(budget.points, budget.sheet.point_cost)
        yield from self._spend()

    def command(self) -> Command:
        return RebuyHero(old=self.old, sheet=self.sheet)
