"""A sheet in a few lines, to stand above each question of a build."""

from collections.abc import Mapping

from longbox_rules.sentinel.model.sheet import ZONES, Sheet
from longbox_rules.sentinel.sheets.pasted import status_text


def summary(sheet: Sheet) -> dict[str, list[str]]:
    """Its name, if it has one, comes first. Abilities are only named."""
    lines = {
        "Name": sheet.name + f" ({sheet.alias})" * bool(sheet.alias),
        "Origin": " · ".join(
            filter(
                None,
                (sheet.background, sheet.power_source, sheet.approach, sheet.archetype, sheet.personality),
            )
        ),
        "Powers": _dice(sheet.powers),
        "Qualities": _dice(sheet.qualities),
        "Status": status_text(sheet.status) or _dice(sheet.statuses),
        "Health": str(sheet.health or ""),
        **{
            zone.title(): ", ".join(each.name for each in sheet.abilities if each.zone == zone)
            for zone in ZONES
        },
        **{form.name: _dice(form.powers | form.qualities) for form in sheet.forms},
        "Minion forms": ", ".join(each.name for each in sheet.minion_forms),
    }
    return {"": [f"{label}: {text}" for label, text in lines.items() if text]}


def _dice(dice: Mapping[str, int]) -> str:
    return ", ".join(f"{name} d{size}" for name, size in dice.items())
