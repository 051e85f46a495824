"""A villain with an upgrade has one mastery: a kind of Overcome that it never fails (p. 238)."""

from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.catalogue.shorthand import unrolled
from longbox_rules.sentinel.effects.conditions import StoryFact
from longbox_rules.sentinel.effects.dice.rolling import Succeed
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever


def _mastery(name: str, fact: str, task: str) -> Entry:
    when = StoryFact(f"{fact} and it is an Overcome {task}")
    return Entry(name, "I", unrolled(Whenever((Trigger("overcome", ME, when=when),), (Succeed(),))))


NEEDS_A_D12_POWER = "Master of Superiority"

MASTERIES = (
    _mastery("Master of Annihilation", "you care nothing for the wreckage", "by sheer force"),
    _mastery("Master Behind the Curtain", "you stay out of the fight", "by pulling strings"),
    _mastery("Master of Conquest", "you lead your own troops", "to seize ground or captives"),
    _mastery("Master of Enforced Order", "the place is wholly yours", "to put a crowd to work"),
    _mastery("Master of Mad Science", "you have parts to hand", "by science or invention"),
    _mastery("Master Mercenary", "you are under contract", "that your fee depends on"),
    _mastery("Master of Mysticism", "you have what the rite needs", "by magic"),
    _mastery("Master of Profitability", "you can draw on a fortune", "to grow richer"),
    _mastery("Master of Superiority", "you wield your greatest power", "by that power"),
    _mastery("Master of Total Chaos", "nobody is in control", "by breaking the rules"),
    _mastery(
        "Master of the Unfathomable", "uncanny forces are at work", "in the service of an inhuman being"
    ),
)
