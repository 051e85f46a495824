"""Everything on a sheet that is played as an ability."""

from functools import lru_cache

from longbox_rules.sentinel.model.sheet import Ability, EnvironmentTwist, Sheet

OUT_ABILITY = "Out ability"


def on_sheet(sheet: Sheet) -> list[Ability]:
    return sheet.abilities + sheet.upgrades + ([_out_ability(sheet.out)] if sheet.out else [])


@lru_cache(maxsize=256)
def _out_ability(text: str) -> Ability:
    return Ability(name=OUT_ABILITY, text=text)


def twist_as_ability(twist: EnvironmentTwist) -> Ability:
    return Ability(name=twist.name, zone=twist.zone, text=twist.text)
