"""Lines that were once misread in silence, and those that are now asked about."""

import pytest

from longbox_rules.sentinel.model.sheet import Ability, Form, Sheet
from longbox_rules.sentinel.sheets.parts import PARTS, WHOLE_SHEET, edited
from longbox_rules.sentinel.sheets.pasted_abilities import read_abilities
from longbox_rules.sentinel.sheets.pasted_sheet import sheet_text

TIDE = Sheet(name="Tide")


@pytest.mark.parametrize("name", ["Updraft", "On Guard", "Special Delivery", "Mr. Fixit", "Take A Bow"])
@pytest.mark.parametrize("ending", ["", ".", " (starting pick)"])
def test_a_name_and_a_colon_start_an_ability(name, ending):
    first, second = read_abilities(f"Smoke Screen: Hinder using Fire{ending}\n{name}: Boost using Flight")
    assert (first.text, second.name, second.text) == (
        f"Hinder using Fire{ending}",
        name,
        "Boost using Flight",
    )


@pytest.mark.parametrize("heading", ["Yellow (d8)", "YELLOW ZONE (22-12)", "[Yellow]", "--- Yellow ---"])
def test_a_heading_changes_the_zone(heading):
    text = f"Jab (A): Attack using Fire\n{heading}\nHook (A): Attack using Ice\nOUT:\nBoost an ally"
    sheet = edited(TIDE, {"abilities green": text})
    assert [(each.text, each.zone) for each in sheet.abilities] == [
        ("Attack using Fire", "green"),
        ("Attack using Ice", "yellow"),
    ]
    assert sheet.out == "Boost an ally"


def test_a_label_sends_its_line_to_its_own_part():
    sheet = edited(
        TIDE, {"powers": "Fire d10\nQualities: Wit d8", "principles": "Principle of Fire, Principle of Speed"}
    )
    assert (sheet.powers, sheet.qualities) == ({"Fire": 10}, {"Wit": 8})
    assert [each.name for each in sheet.principles] == ["Principle of Fire", "Principle of Speed"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Thick Hide: Reduce damage by 1.", "I took as inherent: Thick Hide"),
        ("Jab (A): Attack using Fire.\n\nIt is very hot.", "“It is very hot.” as part of Jab"),
    ],
)
def test_what_could_be_read_two_ways_is_reported(text, doubt):
    doubts = []
    read_abilities(text, doubts=doubts)
    assert doubt in " ".join(doubts)


def test_an_unchanged_form_changes_nothing():
    sheet = Sheet(
        name="Tide",
        abilities=[Ability(name="Surge", text="Attack using 2*Min.\n1. First\n2. **Second**")],
        collections=["1. First"],
    )
    for fields in PARTS["hero"].values():
        assert edited(sheet, {field.key: field.text(sheet) for field in fields}) == sheet
    stronger = edited(sheet, {WHOLE_SHEET: sheet_text(sheet) + "\nHealth: 31"})
    assert stronger == sheet.model_copy(update={"health": 31})


def test_a_form_keeps_the_rules_that_its_text_does_not_show():
    sheet = Sheet(name="Tide", forms=[Form(name="Mist", powers={"Fog": 8}, bans=["attack"])])
    [form] = edited(sheet, {"forms": "Mist\nFog d10"}).forms
    assert (form.powers, form.bans) == ({"Fog": 10}, ["attack"])
