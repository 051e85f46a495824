"""The entries of the foes' catalogue as topics."""

from collections.abc import Iterator, Sequence

from longbox_rules.core.english import listed
from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.catalogue.foes import rows, twists
from longbox_rules.sentinel.catalogue.foes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.foes.abilities.groups import FOR_LIEUTENANTS, FOR_MINIONS, FOR_VEHICLES
from longbox_rules.sentinel.catalogue.foes.abilities.masteries import MASTERIES
from longbox_rules.sentinel.dice.pool import dice_text
from longbox_rules.sentinel.foes.party_size import HEALTH_A_HERO
from longbox_rules.sentinel.model.sheet import ZONES
from longbox_rules.sentinel.reference.topic import Topic
from longbox_rules.sentinel.sheets.pasted import status_text

# With the page that each list is on.
_OTHER_ABILITIES = (
    ("Mastery", 238, MASTERIES),
    ("Minion ability", 206, FOR_MINIONS),
    ("Lieutenant ability", 207, FOR_LIEUTENANTS),
    ("Vehicle ability", 236, FOR_VEHICLES),
)


def foe_topics() -> Iterator[Topic]:
    yield from (_topic(row.name, row.page, "Villain approach", *_approach(row)) for row in rows.APPROACHES)
    yield from (_topic(row.name, row.page, "Villain archetype", *_archetype(row)) for row in rows.ARCHETYPES)
    yield from (_topic(row.name, row.page, "Upgrade", *_upgrade(row)) for row in rows.UPGRADES)
    yield from _overviews()
    yield from _abilities()
    for zone in ZONES:
        for severity in ("minor", "major"):
            options = (each.label for each in twists.twist_options(zone, severity))
            yield _topic(f"{zone.title()} {severity} twists", twists.PAGE, "Environment", *options)


def _topic(name: str, page: int, sort: str, *lines: str) -> Topic:
    return Topic(name=name, page=page, sort=sort, text="\n".join(lines), command="/foe build")


def _approach(row: rows.Approach) -> Iterator[str]:
    yield f"{row.gives}. Health {row.health}."
    for sort, given in ("Powers", row.powers), ("Qualities", row.qualities):
        yield f"{sort} {dice_text(given.dice)}, such as {listed(given.suggested, 'or')}."
    yield f"A d{rows.OWN_QUALITY_DIE} roleplaying quality."
    yield _offer(row.count, row) + rows.TRAIT_RULES[row.traits]


def _archetype(row: rows.Archetype) -> Iterator[str]:
    yield f"{row.gives}. Health {row.health:+}. Suits {listed(row.pairs_with, 'or')}."
    dice = [f"{when} d{size}" for when, size in row.statuses.items()]
    yield f"Status: {status_text(row.status) or '; '.join(dice)}."
    if row.challenge:
        yield f"Its challenge takes {row.challenge} successes."
    yield _offer(row.count, row) + "".join(f" Also {key}." for key in row.always)


def _upgrade(row: rows.Upgrade) -> Iterator[str]:
    yield f"{row.gives}. Health {row.health:+}."
    if row.raises:
        source = "archetype" if row.raises == "powers" else "approach"
        yield f"A d12 stays as it is, and gives one more ability from the {source}."
    elif row.brings == "vehicle":
        sizes = listed((f"{count} at d{size}" for size, count in rows.VEHICLE_ABILITIES.items()), "or")
        yield f"Its abilities, {sizes}, are from {_names(FOR_VEHICLES)}."
    else:
        yield from (f"{key}: {ABILITIES[key].summary}" for key in row.abilities)


def _overviews() -> Iterator[Topic]:
    """For someone who knows no entry's name yet."""
    health = f"The approach's, the archetype's and each upgrade's, plus {HEALTH_A_HERO} for each hero."
    yield _topic("Villain Health", 239, "Foe building", health)
    lists = (
        ("Villain approaches", 208, "Each gives powers, qualities and abilities", rows.APPROACHES),
        ("Villain archetypes", 220, "Each gives status dice and abilities", rows.ARCHETYPES),
        ("Upgrades", 235, "Each makes a villain a match for one more hero", rows.UPGRADES),
        ("Masteries", 238, "A villain with any upgrade has one", MASTERIES),
        ("Minion abilities", 206, "Minions have up to two", FOR_MINIONS),
        ("Lieutenant abilities", 207, "A lieutenant has a minion's, or these", FOR_LIEUTENANTS),
    )
    for name, page, use, entries in lists:
        yield _topic(name, page, "Foe building", f"{use}: {_names(entries)}.")


def _names(entries: Sequence[Entry] | Sequence[rows.VillainRow]) -> str:
    return listed((each.name for each in entries), "or", most=len(entries))


def _offer(count: int, row: rows.VillainRow) -> str:
    return f"{count} from {listed((ABILITIES[key].name for key in row.abilities), 'or')}."


def _abilities() -> Iterator[Topic]:
    sources: dict[str, rows.VillainRow] = {key: row for row in rows.ARCHETYPES for key in row.always}
    for row in (*rows.APPROACHES, *rows.ARCHETYPES, *rows.UPGRADES):
        sources |= {key: row for key in row.abilities if key != row.name}
    for key, row in sources.items():
        yield _ability(ABILITIES[key], row.page, f"{row.name} ability ({ABILITIES[key].type})")
    for sort, page, entries in _OTHER_ABILITIES:
        yield from (_ability(each, page, sort) for each in entries)


def _ability(entry: Entry, page: int, sort: str) -> Topic:
    first, *others = entry.texts
    instead = [f"In place of {first}: {listed(others, 'or')}."] if others else []
    return _topic(entry.name, page, sort, entry.texts[first], *instead)
