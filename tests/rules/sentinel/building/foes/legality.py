"""Whether a villain's sheet is legal by pp. 208-239. It shares no code or table with the builder.

The numbers are written out again here. Only the names of abilities come from the catalogue's lists, and the
names of the powers and qualities.
"""

import re

from longbox_rules.sentinel.catalogue.foes import rows
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, ALL_QUALITIES

# Health, how many abilities, power dice and quality dice.
APPROACHES = {
    "Adaptive": (15, 3, [10, 8, 8, 6], [10, 8, 8]),
    "Ancient": (30, 2, [12, 10, 10, 8], [12, 12, 10, 8]),
    "Bully": (25, 2, [10, 8, 8], [8, 8]),
    "Creator": (15, 2, [10, 8, 8, 6], [10, 8, 8, 8]),
    "Dampening": (25, 2, [10, 8, 8], [10, 8, 8]),
    "Disruptive": (20, 2, [10, 10, 8, 8], [10, 8, 8]),
    "Focused": (15, 3, [12, 8], [10, 8]),
    "Generalist": (25, 3, [10, 8, 8, 6], [10, 8, 6]),
    "Leech": (15, 2, [10, 8, 6], [8, 8, 8]),
    "Mastermind": (20, 2, [12, 10, 8], [10, 8, 8, 8, 8]),
    "Ninja": (20, 2, [10, 10, 8, 8, 6], [10, 10, 8, 8]),
    "Overpowered": (35, 2, [12, 10, 10], [8, 6]),
    "Prideful": (25, 2, [10, 10, 10, 8], [10, 10, 8, 8]),
    "Relentless": (20, 2, [10, 8, 6], [10, 8, 6]),
    "Skilled": (15, 2, [10, 8, 6], [10, 10, 8, 8, 8]),
    "Specialized": (20, 3, [10, 8], [12, 8]),
    "Tactician": (20, 2, [8, 8, 6, 6], [10, 8, 6]),
    "Underpowered": (10, 3, [8, 6, 6, 6], [10, 8, 6]),
}
# Health, how many abilities, and status dice from Green or from the lowest count.
ARCHETYPES = {
    "Bruiser": (20, 2, [6, 8, 10]),
    "Domain": (30, 3, [6, 8, 10]),
    "Formidable": (25, 2, [12, 8, 4]),
    "Fragile": (-5, 2, [10, 8, 6]),
    "Guerrilla": (20, 2, [6, 8, 10]),
    "Indomitable": (20, 2, [8]),
    "Inhibitor": (10, 2, [6, 8, 10]),
    "Inventor": (10, 2, [6, 8, 10, 12]),
    "Legion": (-5, 2, [12, 10, 8, 6, 4]),
    "Loner": (10, 2, [10, 8, 6]),
    "Overlord": (15, 3, [4, 6, 8, 10, 12]),
    "Predator": (15, 2, [10, 8, 6]),
    "Squad": (5, 2, [6, 8, 10]),
    "Titan": (30, 3, [12, 10, 8]),
}
# Health, by the name on the sheet.
UPGRADES = {
    "Alert!": 0,
    "Empower Minions": 5,
    "Extra Attack": 20,
    "Villainous Vehicle": 15,
    "Power Upgrade": 20,
    "Quality Upgrade": 20,
    "Defense Shield": 0,
    "Calming Aura": 10,
    "Power Dampening Field": 10,
    "Brainwashing Zone": 10,
}
MAKE_MINIONS = {"Summon Mob", "Divide and Conquer", "Parts of the Whole", "Split Up", "Alert!"}
LISTS = {row.name: row.abilities for row in (*rows.APPROACHES, *rows.ARCHETYPES)}


def faults(sheet, heroes, followers=()):
    base, from_approach, powers, qualities = APPROACHES[sheet.approach]
    more, from_archetype, status = ARCHETYPES[sheet.archetype]
    upgrades = [each.name for each in sheet.upgrades if each.name in UPGRADES]
    masteries = [each.name for each in sheet.upgrades if each.name not in UPGRADES]
    if "Power Upgrade" in upgrades:
        from_archetype, powers = from_archetype + (12 in powers), _raised(powers)
    if "Quality Upgrade" in upgrades:
        from_approach, qualities = from_approach + (12 in qualities), _raised(qualities)
    names = [each.name for each in sheet.abilities]
    own = [each for each in sheet.abilities if each.name in LISTS[sheet.approach]]
    others = {name for name in names if name not in LISTS[sheet.approach] + LISTS[sheet.archetype]}
    besides = {
        "Uncoordinated Actions": sheet.archetype == "Legion",
        "Reestablish Shield": "Defense Shield" in upgrades,
    }
    vehicles = [(each.dice, len(each.abilities)) for each in followers if each.kind == "lieutenant"]
    tests = {
        "powers": _dice(sheet.powers, ALL_POWERS) == (powers, []),
        "qualities": _dice(sheet.qualities, ALL_QUALITIES) == (qualities, [8]),
        "status": list((sheet.status or sheet.statuses).values()) == status,
        "Health": sheet.health == base + more + 5 * heroes + sum(map(UPGRADES.get, upgrades)),
        "repeats": len({*names, *upgrades}) == len(names + upgrades),
        "approach abilities": len(own) == from_approach,
        "archetype abilities": sum(name in LISTS[sheet.archetype] for name in names) == from_archetype,
        "other abilities": others == {name for name, is_due in besides.items() if is_due},
        "traits used": _uses_its_traits_well(sheet, own[: APPROACHES[sheet.approach][1]]),
        "blanks": not any("[" in each.text for each in sheet.abilities + sheet.upgrades),
        "mastery": len(masteries) == bool(upgrades) and all(each.startswith("Master") for each in masteries),
        "superiority": "Master of Superiority" not in masteries or 12 in powers,
        "minions": sheet.archetype != "Legion" or bool(MAKE_MINIONS & {*names, *upgrades}),
        "squad": ("Alert!" in upgrades) == any(each.kind == "minion" for each in followers),
        "vehicle": vehicles in ([([8], 4)], [([10], 3)], [([12], 2)])
        if "Villainous Vehicle" in upgrades
        else not vehicles,
    }
    return [fault for fault, is_met in tests.items() if not is_met]


def _raised(dice):
    return [min(each + 2, 12) for each in dice]


def _dice(traits, known):
    """Those of the book's traits, and those of any others."""
    return tuple(
        sorted((size for name, size in traits.items() if (name in known) == wanted), reverse=True)
        for wanted in (True, False)
    )


def _uses_its_traits_well(sheet, abilities):
    names = "|".join(map(re.escape, {**sheet.powers, **sheet.qualities}))
    used = [found[0] for each in abilities if (found := re.search(rf"\b({names})\b", each.text))]
    if sheet.approach in ("Prideful", "Underpowered"):
        return len(set(used)) == len(used)
    if sheet.approach == "Focused":
        return len(used) == 3 and len(set(used)) == 2 and set(used) <= set(sheet.powers)
    if sheet.approach == "Specialized":
        return set(used) <= set(sheet.qualities) and (len(used) < 3 or len(set(used)) == 2)
    return True
