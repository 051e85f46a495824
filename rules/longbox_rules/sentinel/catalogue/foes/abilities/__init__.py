"""Every ability that a villain's tables name, by key."""

from longbox_rules.sentinel.catalogue.foes.abilities import (
    approach_actions,
    approach_inherents,
    approach_reactions,
    archetype_actions,
    archetype_inherents,
    archetype_reactions,
    upgrades,
)

ABILITIES = {
    entry.key: entry
    for module in (
        approach_actions,
        approach_reactions,
        approach_inherents,
        archetype_actions,
        archetype_reactions,
        archetype_inherents,
        upgrades,
    )
    for entry in module.ENTRIES
}
