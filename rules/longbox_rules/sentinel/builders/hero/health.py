"""Step 7: a hero's maximum Health (p. 113)."""

from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.dice import Dice
from longbox_rules.sentinel.builders.hero.plan import OWN_QUALITY, HeroPlan
from longbox_rules.sentinel.catalogue.traits import traits_in

BASE_HEALTH = 8
NO_TRAIT = 4  # counts towards Health for a hero with no trait that does
UNROLLED = 4  # or the roll of a d8


def choose_health(hero: HeroPlan, dice: Dice) -> Steps[None]:
    counting = {*traits_in(hero.health_from), *[OWN_QUALITY] * ("Qualities" in hero.health_from)}
    best = max((name for name in hero.dice if name in counting), key=hero.dice.__getitem__, default="")
    red, trait = hero.head.status["red"], hero.dice.get(best, NO_TRAIT)
    health = BASE_HEALTH + red + trait
    text = (
        f"Step 7 of 8. Health is {BASE_HEALTH}, plus {red} for your Red status die, plus {trait}"
        f" for {best or 'having no Athletic power or Mental quality'}: {health} so far."
        f" Add {UNROLLED}, or a d8? A roll can't be taken back."
    )
    rolls = yield from pick(
        "Health", text, [Choice(f"Add {UNROLLED}", False), Choice("Roll a d8", True, final=True)]
    )
    hero.head.health = health + (dice.roll(8) if rolls else UNROLLED)
