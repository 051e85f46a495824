import re
from pathlib import Path

import pytest

from longbox_data.sheets.toml import read_toml, write_toml
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.characters.traits import SetTrait
from longbox_rules.smallville.sheets.sheet import Sheet
from longbox_rules.smallville.story.cast import CreateCharacter
from tests.support.random_play import ANN, CY

MANUAL = Path(__file__).parents[3] / "docs" / "smallville.md"


def test_the_manuals_sheet_is_read_and_comes_back_the_same():
    sheet = read_toml(
        re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1].encode(), Sheet
    )
    assert [value.die for value in sheet.values] == [4, 4, 4, 8, 4, 10]
    assert (sheet.assets[0].triggers[1].unlocks, sheet.resources[0].die) == (8, 8)
    assert read_toml(write_toml(sheet).encode(), Sheet) == sheet


@pytest.mark.parametrize("die", ['"d8"', '" D8 "', "8", '"1d8"'])
def test_a_die_is_read_however_it_is_spelt(die):
    sheet = read_toml(f'Name = "Z"\n[[Values]]\nname = "LOVE"\ndie = {die}'.encode(), Sheet)
    assert (sheet.values[3].name, sheet.values[3].die) == ("Love", 8)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('values = [{name = "Luck", die = "d8"}]', "“Luck” is not a Value"),
        ('values = [{name = "Love", die = "d7"}]', "values 1 (Love) › die: “d7” is not a rating"),
        ('assets = [{name = "Van", die = "2d8"}]', "“2d8” is not a rating"),
        ('relationships = [{name = "love", die = "d8"}]', "Two traits are called love"),
        ('relationships = [{name = "Mom, Dad", die = "d8"}]', "holds a comma"),
        ('relationships = [{name = "Mom"}]', "has no die"),
    ],
)
def test_a_fault_in_a_file_is_named(text, said):
    with pytest.raises(Refusal) as refusal:
        read_toml(f'name = "Z"\n{text}'.encode(), Sheet)
    assert said in str(refusal.value)


@pytest.mark.parametrize("typed", ["duty d8, love d10", "Duty: D8,Love=10,", "duty (d8), LOVE d 10"])
def test_typed_values(town, typed):
    town.do(CY, CreateCharacter(name="Pia", values=typed))
    assert [value.die for value in town["Pia"].sheet.values] == [8, 4, 4, 10, 4, 4]


@pytest.mark.parametrize("typed", ["Theo d8 Mom d6", "Theo d8; Mom d6", "Theo (D8) and Mom: d6"])
def test_a_list_needs_no_commas_between_its_dice(town, typed):
    town.do(CY, CreateCharacter(name="Pia", relationships=typed))
    assert [(each.name, each.die) for each in town.state.cast[-1].sheet.relationships] == [
        ("Theo", 8),
        ("Mom", 6),
        ("Mara", 4),
    ]


@pytest.mark.parametrize(
    "typed", ["Theo", "d8", "Theo 8 Mom 6", "Theo d8 Mom", "Theo d8 d6", "d8 Theo d6 Mom"]
)
def test_a_list_that_lacks_a_name_or_a_die_is_not_misread(town, typed):
    assert "can't read" in town.refused(CY, CreateCharacter(name="Pia", relationships=typed))


def test_a_new_name_never_overwrites_a_trait_that_starts_alike(town):
    assert "give its kind" in town.refused(ANN, SetTrait(name="The", die="d12"))
