"""Powers and qualities that an ability's text names, and that its owner lacks."""

import re
from collections.abc import Iterable

from longbox_rules.core.names import fold
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.on_sheet import on_sheet
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.model.sheet import ZONES, Sheet
from longbox_rules.sentinel.reader import Reading

_NOT_A_TRAIT = re.compile(rf"|\[.*|d[0-9]+|own|minion|status|{'|'.join(ZONES)}")


def parts_of(trait: str) -> list[str]:
    """`Fire or Ice` names two."""
    return re.split(r",? (?:and|or) |, |/", trait, flags=re.IGNORECASE)


def traits_lacked(reading: Reading, own: Iterable[str]) -> list[str]:
    """Those named for the pool, or for a single die, that are not among `own`."""
    named = [reading.trait, *(each.die for each in reading.find(SingleDie))]
    held = set(map(fold, own))
    wanted = [each for each in named if not (_NOT_A_TRAIT.fullmatch(each) or fold(each) in held)]
    return list(dict.fromkeys(part for each in wanted for part in parts_of(each) if fold(part) not in held))


def unmatched_traits(sheet: Sheet) -> list[tuple[str, str]]:
    """Each ability's name, with a trait that its text names and that no form of the sheet has."""
    if sheet.kind not in ("hero", "villain"):
        return []
    own = [*sheet.powers, *sheet.qualities]
    own += [name for form in sheet.forms for name in (*form.powers, *form.qualities)]
    return [
        (ability.name, trait)
        for ability in on_sheet(sheet)
        for trait in traits_lacked(reading_of(sheet, ability), own)
    ]
