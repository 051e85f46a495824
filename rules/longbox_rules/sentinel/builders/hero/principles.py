"""Taking a principle, with its Green ability (pp. 45, 123-141)."""

from collections.abc import Collection

from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.names import fold
from longbox_rules.sentinel.builders.hero.abilities import complete
from longbox_rules.sentinel.builders.hero.plan import Taken
from longbox_rules.sentinel.catalogue.entries import ELEMENT, filled
from longbox_rules.sentinel.catalogue.heroes.abilities.principles import ability_of, title_of
from longbox_rules.sentinel.catalogue.heroes.rows import PRINCIPLES, PrincipleCategory
from longbox_rules.sentinel.catalogue.traits import ELEMENTS
from longbox_rules.sentinel.model.sheet import Ability, Principle


def is_ability_of(principle: Principle, ability: Ability) -> bool:
    """Sheets differ on whether either name begins with `Principle of`."""
    one, other = (
        fold(each.name).removeprefix("principle of ").removeprefix("the ") for each in (principle, ability)
    )
    return one == other


def choose_principle(
    held: Collection[str], category: PrincipleCategory | None
) -> Steps[tuple[Principle, Taken]]:
    """One of this category, or of any. `held` are the names of those that the hero has."""
    choices = [
        Choice(filled(title_of(row), {ELEMENT: "an element"}), row, f"When {row.when}", row.category)
        for row in PRINCIPLES
        if category in (None, row.category)
        if not any(filled(title_of(row), {ELEMENT: element}) in held for element in ELEMENTS)
    ]
    text = "What does your hero stand by? Acting on it earns the whole team hero points."
    row = yield from pick(f"{category or 'New'} principle", text, choices)
    taken = yield from complete(Taken(ability_of(row), "green"), {})
    reminder = filled(f"It helps when {row.when} (p. {row.page}).", taken.fills)
    return Principle(name=taken.name, roleplaying=reminder), taken
