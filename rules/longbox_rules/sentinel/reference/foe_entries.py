"""The entries of the foes' catalogue as topics."""

from collections.abc import Iterator

from longbox_rules.core.english import listed
from longbox_rules.sentinel.builders.foes.abilities import as_it_comes
from longbox_rules.sentinel.catalogue.entries import Entry
from longbox_rules.sentinel.catalogue.foes import rows, twists
from longbox_rules.sentinel.catalogue.foes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.foes.abilities.groups import FOR_LIEUTENANTS, FOR_MINIONS, FOR_VEHICLES
from longbox_rules.sentinel.catalogue.foes.abilities.masteries import MASTERIES
from longbox_rules.sentinel.model.sheet import ZONES
from longbox_rules.sentinel.reference.topic import Topic, dice_text
from longbox_rules.sentinel.sheets.pasted import status_text, traits_text

# With the page that each list is on.
_OTHER_ABILITIES = (
    ("Mastery", 238, MASTERIES),
    ("Minion ability", 206, FOR_MINIONS),
    ("Lieutenant ability", 207, FOR_LIEUTENANTS),
    ("Vehicle ability", 236, FOR_VEHICLES),
)


def foe_topics() -> Iterator[Topic]:
    for approach in rows.APPROACHES:
        dice = f"Powers {dice_text(approach.powers.dice)}. Qualities {dice_text(approach.qualities.dice)}."
        lines = f"{approach.gives}. Health {approach.health}.", dice, _offer(approach.count, approach)
        yield _topic(approach.name, approach.page, "Villain approach", *lines)
    for archetype in rows.ARCHETYPES:
        status = f"Status: {status_text(archetype.status) or traits_text(archetype.statuses)}."
        lines = f"{archetype.gives}. Health {archetype.health:+}.", status, _offer(archetype.count, archetype)
        yield _topic(archetype.name, archetype.page, "Villain archetype", *lines)
    for upgrade in rows.UPGRADES:
        texts = (ABILITIES[key].summary for key in upgrade.abilities)
        yield _topic(
            upgrade.name, upgrade.page, "Upgrade", f"{upgrade.gives}. Health {upgrade.health:+}.", *texts
        )
    yield from _abilities()
    for zone in ZONES:
        for severity in ("minor", "major"):
            options = (each.label for each in twists.twist_options(zone, severity))
            yield _topic(f"{zone.title()} {severity} twists", twists.PAGE, "Environment", *options)


def _topic(name: str, page: int, sort: str, *lines: str) -> Topic:
    return Topic(name=name, page=page, sort=sort, text="\n".join(lines), command="/foe build")


def _offer(count: int, row: rows.VillainRow) -> str:
    return f"{count} from {listed((ABILITIES[key].name for key in row.abilities), 'or')}."


def _abilities() -> Iterator[Topic]:
    pages = {key: row.page for row in rows.ARCHETYPES for key in row.always}
    pages |= {key: row.page for row in (*rows.APPROACHES, *rows.ARCHETYPES) for key in row.abilities}
    pages |= {key: row.page for row in rows.UPGRADES for key in row.abilities if key != row.name}
    for key, page in pages.items():
        yield _ability(ABILITIES[key], page, f"Villain ability ({ABILITIES[key].type})")
    for sort, page, entries in _OTHER_ABILITIES:
        yield from (_ability(each, page, sort) for each in entries)


def _ability(entry: Entry, page: int, sort: str) -> Topic:
    return _topic(entry.name, page, sort, as_it_comes(entry).ability().text)
