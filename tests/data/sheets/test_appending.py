"""An export with more written at its end, as the manuals show."""

import pytest

from longbox_data.sheets.files import read_file
from longbox_data.sheets.native import write_sheet
from longbox_data.sheets.toml import read_toml, write_toml
from longbox_rules.core.refusal import Refusal
from longbox_rules.faserip import sheet as faserip
from longbox_rules.saga import sheet as saga
from longbox_rules.sentinel.model.sheet import Ability, Form, Principle, Sheet
from longbox_rules.smallville.sheets import sheet as smallville

TIDE = Sheet(
    name="Tide",
    powers={"Water": 10},
    forms=[Form(name="Mist", powers={"Sea Fog": 8})],
    principles=[Principle(name="Harbour")],
    abilities=[Ability(name="Ebb")],
)


@pytest.mark.parametrize("sheet", [TIDE, Sheet(name="Tide")])
@pytest.mark.parametrize("table", ["forms", "principles", "abilities"])
def test_an_entry_can_be_added_to_a_hero(sheet, table):
    imported = read_file(f'{write_sheet(sheet)}\n[[{table}]]\nname = "New"\n'.encode())
    names = [entry.name for entry in getattr(imported.sheets[0], table)]
    assert (names, imported.unread) == ([*(entry.name for entry in getattr(sheet, table)), "New"], [])


@pytest.mark.parametrize(
    ("model", "table", "rest"),
    [
        (smallville.Sheet, "assets", 'die = "d8"'),
        (smallville.Sheet, "resources", 'die = "d8"'),
        (saga.Sheet, "powers", "intensity = 9"),
    ],
)
def test_entries_can_be_added_in_other_games_one_export_after_another(model, table, rest):
    sheet = model(name="Tide")
    for name in "First", "Second":
        sheet = read_toml(f'{write_toml(sheet)}\n[[{table}]]\nname = "{name}"\n{rest}\n'.encode(), model)
    assert [entry.name for entry in getattr(sheet, table)] == ["First", "Second"]


def test_a_list_that_an_older_export_closed_gets_advice():
    with pytest.raises(Refusal, match=r"Line 3.*`forms = …` above. Delete that line"):
        read_file(b'name = "Tide"\nforms = [{ name = "Mist" }]\n[[forms]]\nname = "Ice"')


@pytest.mark.parametrize("heading", ["[powers]", "[status]", "[bonuses]"])
@pytest.mark.parametrize(
    "line", ["health = 30", "health = 8", "Health = 30", 'out = "Hide."', 'kind = "hero"']
)
def test_a_key_below_a_heading_is_told_to_move_up(heading, line):
    with pytest.raises(Refusal, match="Move it up"):
        read_file(f'name = "Tide"\n{heading}\n{line}'.encode())


def test_a_number_below_a_heading_is_not_taken_for_a_power():
    with pytest.raises(Refusal, match=r"powers can't have karma = 50\. Move it up"):
        read_toml(b'name = "Tide"\n[powers]\nFlight = 20\nkarma = 50', faserip.Sheet)
    assert read_file(b'name = "T"\n[powers]\nhealth = "d8"').sheets[0].powers == {"health": 8}


@pytest.mark.parametrize(
    ("table", "meant"),
    [
        ('[[abilites]]\nname = "Ebb"', "abilities"),
        ('[[ability]]\nname = "Ebb"', "abilities"),
        ('[power]\nWater = "d8"', "powers"),
        ('[quality]\nWit = "d8"', "qualities"),
        ('[[principals]]\nname = "Sea"', "principles"),
        ('[[foe]]\nname = "Rats"', "foes"),
        ('[[challange]]\nname = "Fire"', "challenges"),
    ],
)
def test_a_misspelt_table_is_named_with_what_it_held(table, meant):
    [said] = read_file(f'name = "Tide"\n{table}'.encode()).unread
    assert said.endswith(f"with 1 entry that can't be used. Did you mean {meant}?")
