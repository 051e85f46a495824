"""Step 6: one change to anything that came before (p. 112)."""

from collections.abc import Sequence

from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.sentinel.builders.hero.abilities import take_red
from longbox_rules.sentinel.builders.hero.forms import give_to_one_self
from longbox_rules.sentinel.builders.hero.plan import HeroPlan, Taken
from longbox_rules.sentinel.builders.hero.principles import choose_principle
from longbox_rules.sentinel.builders.hero.traits import add_trait, own_choices
from longbox_rules.sentinel.catalogue.entries import ELEMENT, POWER, QUALITY, TRAIT
from longbox_rules.sentinel.catalogue.traits import CATEGORY_OF, ELEMENTS
from longbox_rules.sentinel.dice.pool import stepped

TOPIC = "Retcon"


def retcon(hero: HeroPlan, red_of_the_archetype: Sequence[str]) -> Steps[None]:
    # No part of a step runs until it is chosen.
    choices = [
        Choice("Another Red ability", take_red(hero, "A third Red ability.", red_of_the_archetype)),
        Choice("A new power or quality", _add_trait(hero), "Any at all, at d6"),
        Choice("Change what an ability uses", _change_trait(hero), "To another of your powers or qualities"),
        Choice("Change a principle", _change_principle(hero), "To one of any category"),
    ]
    if (red := hero.head.status["red"]) < 12:
        choices.append(Choice("A larger Red status die", _raise_red(hero), f"d{red} to d{stepped(red, 1)}"))
    for kind, names in (("powers", hero.powers), ("qualities", hero.qualities)):
        if len({hero.dice[name] for name in names}) > 1:
            choices.append(Choice(f"Swap the dice of two {kind}", _swap(hero, names)))
    yield from (yield from pick(TOPIC, "Step 6 of 8. Make one last change.", choices))


def _add_trait(hero: HeroPlan) -> Steps[None]:
    trait = yield from add_trait(hero, TOPIC, 6, CATEGORY_OF)
    if hero.is_split:
        yield from give_to_one_self(hero, trait)


def _raise_red(hero: HeroPlan) -> Steps[None]:
    hero.head.status["red"] = stepped(hero.head.status["red"], 1)
    yield from ()


def _swap(hero: HeroPlan, names: list[str]) -> Steps[None]:
    dice = hero.dice
    one = yield from pick(TOPIC, "Swap which die?", own_choices(hero, names))
    other = yield from pick(
        TOPIC, "With which?", own_choices(hero, (n for n in names if dice[n] != dice[one]))
    )
    dice[one], dice[other] = dice[other], dice[one]


def _other_traits(hero: HeroPlan, taken: Taken) -> list[Choice[str]]:
    form = next((each for each in hero.forms if each.form.name == taken.form), None)
    dice = hero.dice_in(form) if form else hero.dice
    powers = [name for name in dice if name not in hero.only_civilian] if form else hero.powers
    elements = [name for name in powers if name in ELEMENTS]
    names = {POWER: powers, QUALITY: hero.qualities, TRAIT: list(dice), ELEMENT: elements}
    others = (name for name in names.get(taken.entry.trait_blank, ()) if name != taken.trait)
    return [Choice(f"{name} d{dice[name]}", name) for name in others]


def _change_trait(hero: HeroPlan) -> Steps[None]:
    named = {each.name: each for each in hero.abilities} | ({"Out ability": hero.out} if hero.out else {})
    choices = [Choice(name, each, each.text({})) for name, each in named.items() if _other_traits(hero, each)]
    taken = yield from pick(TOPIC, "Which ability?", choices)
    taken.fills[taken.entry.trait_blank] = yield from pick(
        TOPIC, f"What does it use instead of {taken.trait}?", _other_traits(hero, taken)
    )


def _change_principle(hero: HeroPlan) -> Steps[None]:
    names = [principle.name for principle, _ in hero.principles]
    place = yield from pick(TOPIC, "Which goes?", (Choice(name, place) for place, name in enumerate(names)))
    hero.principles[place] = yield from choose_principle(names, None)
