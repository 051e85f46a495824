"""The catalogue's entries, and the writer that words them."""

import json
from dataclasses import replace

from longbox_rules.sentinel.catalogue.entries import filled
from longbox_rules.sentinel.catalogue.heroes import rows
from longbox_rules.sentinel.catalogue.heroes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.heroes.abilities.principles import ability_of
from longbox_rules.sentinel.catalogue.trait_meanings import MEANINGS
from longbox_rules.sentinel.catalogue.traits import CATEGORY_OF
from longbox_rules.sentinel.effects.node import restored, stored
from longbox_rules.sentinel.effects.standing.other_dice import UnstatedDie
from longbox_rules.sentinel.reader import read_ability

ENTRIES = [*ABILITIES.values(), *map(ability_of, rows.PRINCIPLES)]


FILLS = {"[power]": "Odd Knack", "[quality]": "Born Haggler", "[power/quality]": "Fire", "[element]": "Cold"}


def with_fills(reading):
    text = json.dumps(stored(reading.effects)).replace('"[element]"', '"cold"')
    return replace(
        reading, effects=restored(json.loads(filled(text, FILLS))), trait=filled(reading.trait, FILLS)
    )


def test_the_tables_name_every_entry_and_no_other():
    named = [
        key for row in (*rows.POWER_SOURCES, *rows.ARCHETYPES) for each in row.grants for key in each.among
    ]
    named += [key for row in rows.ARCHETYPES for key in row.red_abilities]
    named += [key for row in rows.RED_ABILITIES for key in row.abilities]
    named += [row.out for row in rows.PERSONALITIES] + [row.name for row in (*rows.MODES, *rows.FORMS)]
    named += [f"{row.name} (minion)" for row in rows.MINION_FORMS]
    named += [each.comes_with for each in ENTRIES if each.comes_with]
    assert set(named) == set(ABILITIES)
    tables = (rows.BACKGROUNDS, rows.POWER_SOURCES, rows.ARCHETYPES, rows.PERSONALITIES)
    assert list(map(len, tables)) == [20] * 4


def test_the_wording_of_every_entry_reads_back_as_the_same_effects():
    misread = {
        entry.key: text
        for entry in ENTRIES
        for label, reading in entry.variants.items()
        if read_ability(text := entry.text(FILLS, label), entry.type) != with_fills(reading)
    }
    assert misread == {}


def test_no_entry_asks_its_player_for_the_size_of_a_die():
    assert not [each.key for each in ENTRIES for one in each.variants.values() if list(one.find(UnstatedDie))]
    assert "d6" in ABILITIES["Heroic Interruption"].summary


def test_every_power_and_quality_is_explained():
    assert MEANINGS.keys() == CATEGORY_OF.keys()


def test_a_wording_names_its_blanks_and_is_filled_in():
    entry = ABILITIES["Inflict"]
    assert entry.blanks == ("[power]",)
    assert entry.text({"[power]": "Fire"}) == (
        "Roll using Fire. Attack with your Mid die. Hinder that target with your Min die."
    )
