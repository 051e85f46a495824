"""The catalogue's entries as topics."""

from collections.abc import Iterable, Iterator

from longbox_rules.core.english import listed
from longbox_rules.sentinel.catalogue.heroes import rows
from longbox_rules.sentinel.catalogue.heroes.abilities import ABILITIES, principles
from longbox_rules.sentinel.catalogue.tables import Row
from longbox_rules.sentinel.catalogue.trait_meanings import MEANINGS
from longbox_rules.sentinel.catalogue.traits import POWERS, QUALITIES
from longbox_rules.sentinel.dice.pool import dice_text
from longbox_rules.sentinel.reference.foe_entries import foe_topics
from longbox_rules.sentinel.reference.topic import Topic

TRAITS_PAGE = 47


def catalogue_topics() -> Iterator[Topic]:
    yield from _steps()
    yield from _abilities()
    for row in rows.PRINCIPLES:
        text = f"{row.category}. {principles.ability_of(row).summary}"
        yield _topic(row, "Principle", text).model_copy(update={"name": principles.title_of(row)})
    for sort, categories in ("Powers", POWERS), ("Qualities", QUALITIES):
        for category, names in categories.items():
            lines = (f"{name}: {MEANINGS[name]}." for name in names)
            topic = _topic(Row(name=category, page=TRAITS_PAGE), sort, *lines)
            yield topic.model_copy(update={"also": list(names)})
    yield from foe_topics()


def _topic(row: Row, sort: str, *lines: str) -> Topic:
    return Topic(
        name=row.name, page=row.page, sort=sort, text="\n".join(filter(None, lines)), command="/hero build"
    )


def _traits(assign: rows.Assignment) -> str:
    needed = f"Needs {listed(assign.required, 'or')}. " * bool(assign.required)
    others = [*assign.powers, *assign.qualities]
    return needed + f"Dice can go to {listed(others, most=30)}." * bool(others)


def _grants(grants: Iterable[rows.Grant]) -> Iterator[str]:
    for grant in grants:
        names = listed((ABILITIES[key].name for key in grant.among), "or", most=20)
        yield f"{grant.count} {grant.zone.title()} from {names}."


def _steps() -> Iterator[Topic]:
    for background in rows.BACKGROUNDS:
        gives = f"Assign {dice_text(background.dice)}, and take a principle of {background.principle}."
        then = f"Then {dice_text(background.next_dice)} for the power source."
        yield _topic(background, "Background", gives, _traits(background.assign), then)
    for source in rows.POWER_SOURCES:
        then = f"Then {dice_text(source.next_dice)} for the archetype."
        yield _topic(source, "Power source", _traits(source.assign), *_grants(source.grants), then)
    for archetype in rows.ARCHETYPES:
        yield _topic(
            archetype, "Archetype", archetype.gives, _traits(archetype.assign), *_grants(archetype.grants)
        )
    for personality in rows.PERSONALITIES:
        status = f"Status dice from Green to Red: {dice_text(personality.status)}."
        yield _topic(personality, "Personality", status, f"Out: {ABILITIES[personality.out].summary}")


def _abilities() -> Iterator[Topic]:
    """Each with the page of the first table that offers it."""
    offers: list[tuple[Row, Iterable[str]]] = [
        *((row, (key for grant in row.grants for key in grant.among)) for row in rows.POWER_SOURCES),
        *(
            (row, [*(key for grant in row.grants for key in grant.among), *row.red_abilities])
            for row in rows.ARCHETYPES
        ),
        *((row, row.abilities) for row in rows.RED_ABILITIES),
        *(
            (row, [row.name])
            for row in (*rows.MODES, *rows.FORMS, *rows.MINION_FORMS)
            if row.name in ABILITIES
        ),
    ]
    first: dict[str, Row] = {}
    for row, keys in offers:
        first = dict.fromkeys(keys, row) | first
    for key, row in first.items():
        entry = ABILITIES[key]
        yield _topic(Row(name=entry.name, page=row.page), f"Ability ({entry.type})", entry.summary)
