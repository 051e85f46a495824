"""Chapter 5's entries: their tables and wording, and that they play. With SEEDS set, all are played."""

import os

from longbox_rules.sentinel.abilities.ability_rolls import SpringEnvironmentTwist
from longbox_rules.sentinel.builders.foes.abilities import FoeAbility
from longbox_rules.sentinel.catalogue.foes import rows
from longbox_rules.sentinel.catalogue.foes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.foes.abilities.groups import FOR_LIEUTENANTS, FOR_MINIONS, FOR_VEHICLES
from longbox_rules.sentinel.catalogue.foes.abilities.masteries import MASTERIES
from longbox_rules.sentinel.catalogue.foes.twists import twist_options
from longbox_rules.sentinel.model.sheet import ZONES, EnvironmentTwist, Sheet
from longbox_rules.sentinel.reader import read_ability
from tests.rules.sentinel.building.foes.playing import FOE, FoeTrial, not_played, stage_for
from tests.rules.sentinel.building.test_catalogue import FILLS, with_fills

STRIDE = 1 if "SEEDS" in os.environ else 8

OF_VILLAINS = [*ABILITIES.values(), *MASTERIES]
OF_GROUPS = [*FOR_MINIONS, *FOR_LIEUTENANTS, *FOR_VEHICLES]
TWISTS = {
    each.text: each
    for zone in ZONES
    for severity in ("minor", "major")
    for each in twist_options(zone, severity)
}


def test_the_tables_name_every_entry_once_and_no_other():
    named = [key for row in (*rows.APPROACHES, *rows.ARCHETYPES, *rows.UPGRADES) for key in row.abilities]
    assert sorted(named + [key for row in rows.ARCHETYPES for key in row.always]) == sorted(ABILITIES)
    assert list(map(len, (rows.APPROACHES, rows.ARCHETYPES, rows.UPGRADES, MASTERIES))) == [18, 14, 10, 11]
    assert {len(row.abilities) for row in (*rows.APPROACHES, *rows.ARCHETYPES)} == {6}


def test_the_wording_of_every_entry_reads_back_as_the_same_effects():
    letters = [(each, each.type) for each in OF_VILLAINS]
    letters += [(each, "MR" if each.type == "R" else "M") for each in OF_GROUPS]
    misread = [
        text
        for entry, letter in letters
        for label, reading in entry.variants.items()
        if read_ability(text := entry.text(FILLS, label), letter) != with_fills(reading)
    ]
    assert misread + [text for text, each in TWISTS.items() if read_ability(text, "T") != each.reading] == []


def test_villain_abilities_play_with_no_hand():
    fills = {"[quality]": "Banter", "": ""}
    abilities = [FoeAbility(each, "", fills.get(each.trait_blank, "Fire")).ability() for each in OF_VILLAINS]
    shield = [each for each in abilities if each.name == "Defense Shield"]
    found = {}
    for ability in abilities[::STRIDE]:
        upgrades = shield * (ability.name == "Reestablish Shield")
        traits = {"powers": {"Fire": 10}, "qualities": {"Banter": 8}}
        found |= not_played(
            Sheet(kind="villain", name=FOE, health=50, abilities=[ability], upgrades=upgrades, **traits)
        )
    assert found == {}


def test_abilities_of_groups_play_with_no_hand():
    abilities = [FoeAbility(each, next(iter(each.variants))).ability() for each in OF_GROUPS[::STRIDE]]
    assert not_played(Sheet(kind="lieutenant", name=FOE, dice=[10], abilities=abilities)) == {}


def test_twists_play_with_no_hand():
    stage = stage_for(Sheet(kind="environment", name=FOE, powers={"Surf": 8, "Fog": 8, "Rot": 8}))
    idle = {}
    for text in list(TWISTS)[::STRIDE]:
        twist = EnvironmentTwist(name="Surge", text=text)
        trial = FoeTrial(stage, None, has_it=False)
        trial.subject.amend_sheet(twists=[twist])
        before = trial.facts()
        if trial.play(SpringEnvironmentTwist(ability="Surge"), 5, 6, 7).facts() == before:
            idle[text] = trial.told
    assert idle == {}
