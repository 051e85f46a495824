"""Foundry actors with every slot filled in, as Foundry writes them."""

import json

import pytest

from longbox_data.sheets.files import read_file
from tests.data.sheets.samples import actor, foundry_hero, item

SLOTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def minions(*items, names=(), **system):
    unnamed = {slot: f"Group {number}" for number, slot in enumerate(SLOTS, 1)}
    system |= {
        "groupName": unnamed | dict(zip(SLOTS, names, strict=False)),
        "typicalDie": dict.fromkeys(SLOTS, "d4") | {"one": "d8"},
        "firstDie": "d4",
        "firstDieName": "N/A",
    }
    imported = read_file(actor("minion", "Vermin", *items, **system))
    return [(sheet.name, sheet.dice) for sheet in imported.sheets], " ".join(imported.unread)


@pytest.mark.parametrize("count", [{"groups": "1"}, {"groups": 1}, {"groups": "0"}, {"groups": ""}, {}])
@pytest.mark.parametrize("names", [(), ("Vermin",)])
def test_slots_that_nobody_filled_in_are_not_groups(count, names):
    assert minions(names=names, **count) == ([("Vermin", [8])], "")


def test_the_count_of_groups_says_which_are_in_use():
    groups, report = minions(names=("Rats", "Group 2", "Gulls"), groups="2")
    assert groups == [("Rats", [8]), ("Vermin 2", [4])]
    assert "left out: “Gulls”" in report


def test_a_member_is_kept_beyond_the_count_and_a_stray_ability_is_named():
    gull = item("heroMinion", "Old Tom", dieType="d6", group="3")
    peck = item("minionForm", "Peck", description="Ow.", group="5")
    groups, report = minions(gull, peck, names=("Rats", "", "Gulls"), groups="1")
    assert groups == [("Rats", [8]), ("Gulls", [6])]
    assert "“Old Tom”" in report
    assert "“Peck” belongs to a group that isn't in use" in report


def test_a_lone_group_s_own_name_is_reported():
    assert "“Rats” goes by the actor's name" in minions(names=("Rats",), groups="1")[1]


def test_fields_with_no_place_are_named_and_blank_ones_are_not():
    hero = json.loads(foundry_hero()) | {"effects": [{"name": "Wet"}], "img": "worlds/a/kiln.png"}
    hero["system"] |= {"eyes": "Amber", "hair": "", "costume": "<p></p>", "looks": {"build": "Stout"}}
    hero["system"]["wounds"]["value"] = 12
    hero["system"]["firstPrinciple"]["motto"] = "Hold your shape"
    hero["system"]["heroPoints"]["plusTwo"] = {"one": True}
    hero["items"][0]["system"]["description"] = "Hot"
    report = "\n".join(read_file(json.dumps(hero).encode()).unread)
    for named in "eyes", "looks", "effects", "firstPrinciple.motto", "heroPoints.plusTwo", "modeName.main":
        assert f"“{named}”" in report
    for said in "“description” (of Fire)", "“12” Health", "picture is on the Foundry server":
        assert said in report
    for unsaid in "hair", "costume", "alias", "firstDie", "_id", "yellow1", "collections":
        assert unsaid not in report


@pytest.mark.parametrize("sort", ["hero", "villain", "minion", "environment"])
def test_any_actor_keeps_its_description_and_names_what_is_new(sort):
    imported = read_file(
        actor(sort, "X", description="<p>Tall.</p>", tactics="Runs.", luck=3, typicalDie="d6")
    )
    assert imported.sheets[0].notes == "Tall.\nRuns."
    assert "“luck”" in imported.unread[-1]


def test_a_civilian_s_quality_goes_to_that_form():
    qualities = [
        item("quality", "Pottery", dieType=die, aux=aux) for die, aux in (("d8", ""), ("d6", "civilian"))
    ]
    [sheet] = read_file(actor("hero", "Kiln", *qualities)).sheets
    assert (sheet.qualities, sheet.forms[0].qualities) == ({"Pottery": 8}, {"Pottery": 6})
