"""Every ability of chapter 3, by key. The tables say who may take each, and in which zone."""

from longbox_rules.sentinel.catalogue.heroes.abilities import (
    archetypes,
    forms,
    minions,
    out,
    power_sources,
    red,
)

ABILITIES = {
    entry.key: entry
    for module in (power_sources, archetypes, minions, forms, out, red)
    for entry in module.ENTRIES
}
