"""The eight steps, in the book's order (p. 46)."""

from collections.abc import Callable, Mapping, Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.dice import Dice
from longbox_rules.core.english import listed
from longbox_rules.core.play import Command
from longbox_rules.core.state import Document
from longbox_rules.sentinel.builders.hero import forms
from longbox_rules.sentinel.builders.hero.abilities import complete, take_grant, take_red
from longbox_rules.sentinel.builders.hero.health import choose_health
from longbox_rules.sentinel.builders.hero.joining import JoinTeam
from longbox_rules.sentinel.builders.hero.naming import finishing_touches, name_hero
from longbox_rules.sentinel.builders.hero.plan import OWN_QUALITY, HeroPlan, Taken
from longbox_rules.sentinel.builders.hero.principles import choose_principle
from longbox_rules.sentinel.builders.hero.retcons import retcon
from longbox_rules.sentinel.builders.hero.rolling import choose_row
from longbox_rules.sentinel.builders.hero.traits import (
    add_extra,
    add_trait,
    assign,
    resize,
    resize_for,
    sizes_text,
)
from longbox_rules.sentinel.builders.summary import summary
from longbox_rules.sentinel.catalogue.heroes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.heroes.rows import (
    ARCHETYPES,
    BACKGROUNDS,
    PERSONALITIES,
    POWER_SOURCES,
    Archetype,
    Background,
    Personality,
    PowerSource,
    PrincipleCategory,
)
from longbox_rules.sentinel.catalogue.tables import R
from longbox_rules.sentinel.catalogue.traits import traits_in
from longbox_rules.sentinel.dice.pool import dice_text
from longbox_rules.sentinel.model.sheet import ZONES, Sheet, Zone

TWO_D10 = (10, 10)


class HeroSteps:
    """From a blank sheet to a named hero. The guided method rolls `dice` for each table."""

    def __init__(self, dice: Dice) -> None:
        self.hero = HeroPlan()
        self._dice = dice
        self._guided = False

    def run(self, *, guided: bool, taken: Sequence[str], old: Sheet | None = None) -> Steps[None]:
        """`taken` are other characters' names. `old` is the sheet that this one replaces."""
        self._guided = guided
        background = yield from self._background()
        source = yield from self._power_source(background.next_dice)
        red = yield from self._archetype(source)
        yield from self._personality()
        for number in (1, 2):
            yield from take_red(self.hero, f"Step 5 of 8. Choose {number} of 2.", red)
        yield from retcon(self.hero, red)
        yield from choose_health(self.hero, self._dice)
        yield from name_hero(self.hero, self._dice, taken, old)
        yield from finishing_touches(self.hero)

    def _row(
        self, topic: str, text: str, rows: Sequence[R], gives: Callable[[R], str], sizes: Sequence[int]
    ) -> Steps[R]:
        return choose_row(topic, text, rows, gives, self._dice if self._guided else None, sizes)

    def _principle(self, category: PrincipleCategory | None) -> Steps[None]:
        held = [principle.name for principle, _ in self.hero.principles]
        self.hero.principles.append((yield from choose_principle(held, category)))

    def _background(self) -> Steps[Background]:
        text = "Step 1 of 8. Where does your hero come from? It gives them qualities and a principle."
        row = yield from self._row("Background", text, BACKGROUNDS, _background_gives, TWO_D10)
        self.hero.head.background = row.name
        yield from assign(self.hero, "Qualities", row.assign, row.dice)
        yield from self._principle(row.principle)
        return row

    def _power_source(self, sizes: list[int]) -> Steps[PowerSource]:
        hero = self.hero
        text = (
            f"Step 2 of 8. What made them super? It gives them abilities, and powers at {sizes_text(sizes)}."
        )
        row = yield from self._row("Power source", text, POWER_SOURCES, _source_gives, sizes)
        hero.head.power_source = row.name
        yield from assign(hero, "Powers", row.assign, sizes)
        if row.extra:
            yield from add_extra(hero, row.extra, row.assign)
        yield from resize_for(hero, row)
        for grant in row.grants:
            yield from take_grant(hero, grant, row.assign.listed)
        return row

    def _archetype(self, source: PowerSource) -> Steps[list[str]]:
        """Returns the Red abilities that it adds to the usual lists."""
        hero, sizes = self.hero, source.next_dice
        text = f"Step 3 of 8. How do they fight? It gives them abilities, and {sizes_text(sizes)} to place."
        base = row = yield from self._row("Archetype", text, ARCHETYPES, lambda each: each.gives, sizes)
        hero.head.archetype = row.name
        if row.special in ("divided", "modes"):
            others = [each for each in ARCHETYPES if each.special not in ("divided", "modes")]
            text = f"{row.name} builds on another archetype. Which?"
            base = yield from self._row("Other archetype", text, others, lambda each: each.gives, sizes)
            hero.head.archetype += f" {base.name}"
        if base.extra:
            yield from add_extra(hero, base.extra, base.assign)
        yield from assign(hero, "Powers and qualities", base.assign, sizes)
        if source.archetype_quality:
            yield from add_trait(
                hero, source.name, source.archetype_quality, traits_in(base.assign.qualities)
            )
        own = [row] if row is base or row.special == "modes" else [base, row]
        for each in own:
            yield from self._archetype_abilities(each, base)
        yield from self._principle(row.principle or base.principle)
        return [key for each in own for key in each.red_abilities]

    def _archetype_abilities(self, row: Archetype, base: Archetype) -> Steps[None]:
        hero = self.hero
        hero.health_from += row.health_from
        if row.special == "modes":
            yield from forms.fill_out_powers(hero)
        for grant in row.grants:
            yield from take_grant(hero, grant, base.assign.listed)
        match row.special:
            case "minions":
                yield from forms.choose_minion_forms(hero)
            case "forms":
                yield from forms.make_forms(hero, row)
            case "modes":
                yield from forms.make_modes(hero)
            case "divided":
                yield from forms.divide(hero)

    def _personality(self) -> Steps[None]:
        hero = self.hero
        text = "Step 4 of 8. How do they take pressure? It sets their status dice, from Green to Red."
        row = yield from self._row("Personality", text, PERSONALITIES, _personality_gives, TWO_D10)
        hero.head.personality, hero.head.status = row.name, _status(row)
        hero.dice[OWN_QUALITY] = 8
        hero.health_from += row.health_from
        if row.raises_a_die:
            yield from resize(hero, row.name, hero.dice, 1)
        hero.out = yield from complete(Taken(ABILITIES[row.out], "green", new_name="Out ability"), hero.dice)
        text, choices = (
            "Is their civilian self another sort of person?",
            [Choice("No", False), Choice("Yes", True)],
        )
        if hero.civilian and (yield from pick("Second personality", text, choices)):
            text = "It sets their status dice as a civilian."
            other = yield from self._row("Civilian personality", text, PERSONALITIES, _status_text, TWO_D10)
            hero.civilian.status = _status(other)
            hero.head.personality += f", {other.name} as a civilian"


def _background_gives(row: Background) -> str:
    sizes = dice_text(row.dice)
    return f"{sizes} among {listed(row.assign.required + row.assign.qualities)}; {row.principle} principle"


def _source_gives(row: PowerSource) -> str:
    names = row.assign.required + row.assign.powers
    return listed(
        sorted(names, key=lambda name: len(traits_in([name])) == 1 and name not in row.assign.required),
        most=4,
    )


def _status(row: Personality) -> dict[Zone, int]:
    return dict(zip(ZONES, row.status, strict=True))


def _status_text(row: Personality) -> str:
    return dice_text(row.status)


def _personality_gives(row: Personality) -> str:
    extras = ["a die goes up"] * row.raises_a_die + ["any die counts for Health"] * bool(row.health_from)
    return "; ".join([_status_text(row), *extras, f"when Out, {ABILITIES[row.out].name.lower()}"])


class HeroBuilder(Builder):
    """`given` lists the names that are `taken`, and may have the `name` of a blank hero to fill in."""

    KEY, TITLE, FINISH = "sentinel.hero", "A new hero", "Join the team"

    def __init__(self, dice: Dice, given: Document) -> None:
        super().__init__(dice, given)
        self._steps = HeroSteps(dice)

    def steps(self) -> Steps[None]:
        methods = [
            Choice("Guided", True, "Dice offer a few choices at each step. Best for a first hero."),
            Choice("Constructed", False, "Choose freely from every table."),
        ]
        text = "Only you see this, and it is kept until you finish. How would you like to build?"
        guided = yield from pick("Method", text, methods)
        blank = Sheet(name=self.given["name"]) if self.given.get("name") else None
        yield from self._steps.run(guided=guided, taken=self.given.get("taken", []), old=blank)

    def sheet(self) -> Sheet:
        return self._steps.hero.sheet()

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return summary(self.sheet())

    def command(self) -> Command:
        return JoinTeam(sheet=self.sheet())
