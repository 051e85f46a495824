"""The Green ability of each principle (pp. 123-141). All but two differ only in when they can be used."""

from functools import cache

from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.catalogue.heroes.rows import PrincipleRow
from longbox_rules.sentinel.catalogue.shorthand import MAX, MIN, rolled, unrolled
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Compare
from longbox_rules.sentinel.effects.flow import Choose
from longbox_rules.sentinel.effects.riders import InSituation
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import GainHeroPoints, Relocate
from longbox_rules.sentinel.effects.values import MID, Number, TriggerTotal
from longbox_rules.sentinel.reader.phrases.triggers import LEAST_SUCCESS


def title_of(row: PrincipleRow) -> str:
    return f"Principle of {row.name}"


def ability_of(row: PrincipleRow) -> Entry:
    return _ability(title_of(row), row.when)


@cache
def _ability(title: str, when: str) -> Entry:
    situation = (InSituation(f"when {when}"),)
    best = Act("overcome", amount=MAX, riders=situation)
    if title == "Principle of Speed":
        success = Trigger("overcome", ME, when=Compare(TriggerTotal(), "at least", Number(LEAST_SUCCESS)))
        return Entry(
            title, "I", unrolled(Whenever((success,), (Relocate(ME), GainHeroPoints()), optional=True))
        )
    if title == "Principle of the Defender":
        guarded = (Act("overcome", amount=MID, riders=situation), Act("defend", amount=MIN))
        return Entry(title, "A", rolled("", Choose(((best,), guarded)), GainHeroPoints()))
    return Entry(title, "A", rolled("", best, GainHeroPoints()))
