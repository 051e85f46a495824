"""A sheet in a few lines, to stand above each question of a build."""

from longbox_rules.sentinel.model.sheet import ZONES, Sheet
from longbox_rules.sentinel.sheets.pasted import group_text, status_text
from longbox_rules.sentinel.sheets.text import health_text, traits_line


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
        "Dice": group_text(sheet.dice, sheet.count),
        "Traits" if sheet.kind == "environment" else "Powers": traits_line(sheet.powers),
        "Qualities": traits_line(sheet.qualities),
        "Status": status_text(sheet.status) or traits_line(sheet.statuses),
        "Health": health_text(sheet),
        **_by_zone(sheet),
        "Upgrades": ", ".join(each.name for each in sheet.upgrades),
        **{form.name: traits_line(form.powers | form.qualities) for form in sheet.forms},
        "Minion forms": ", ".join(each.name for each in sheet.minion_forms),
    }
    return {"": [f"{label}: {text}" for label, text in lines.items() if text]}


def _by_zone(sheet: Sheet) -> dict[str, str]:
    """Only a hero's abilities and an environment's twists go by zone."""
    if sheet.kind not in ("hero", "environment"):
        return {"Abilities": ", ".join(each.name for each in sheet.abilities)}
    named = sheet.abilities or sheet.twists
    return {zone.title(): ", ".join(each.name for each in named if each.zone == zone) for zone in ZONES}
