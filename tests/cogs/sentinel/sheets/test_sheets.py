"""Sheets in and out: files, forms, and the starter adventure."""

import json

import pytest

from longbox_data import starter
from longbox_rules.sentinel.sheets.parts import PARTS, edited
from longbox_rules.sentinel.sheets.text import left_to_the_table
from tests.cogs.sentinel.tables import TRAITS, character, health, mods, sheet_file, stored

SCENE = """
kind = "scene"
name = "The Vault"
notes = "The butler did it."
[[foes]]
kind = "lieutenant"
name = "Butler"
die = "d10"
hidden = true
[[foes]]
kind = "minion"
name = "Guards"
die = "d6"
count = 2
"""


async def test_an_import_reports_what_was_read_and_can_be_undone(table):
    odd = ("Riddle", "A", "Attack using Water. The target must answer a riddle.")
    card = await table.ann.run("hero import", file=sheet_file("Tide", odd))
    assert "Health 30, 2 powers, 2 qualities, 3 status dice, 1 ability" in card.public_text
    assert "Partly left to the table: Riddle" in card.public_text
    assert (
        "↳ With Water: Attack [Mid]. Left to the table: “The target must"
        in (await table.bo.run("hero show", name="Tide")).text
    )
    await table.ann.run("undo")
    assert "no hero" in await table.ann.refused("hero show")


async def test_importing_again_keeps_health_mods_points_and_what_was_earned(fight):
    await fight.gm.run("health", target="Tide", to=12)
    await fight.gm.run("mod add", target="Tide", value=2)
    await fight.gm.run("points award", amount=1)
    asked = await fight.ann.run("hero import", file=sheet_file("tide", powers={"Ice": "d6"}))
    assert "would remove: Water (power)" in asked.text
    await fight.ann.press(asked, "Save it")
    assert await character(fight, "tide") == {
        "name": "tide",
        "kind": "hero",
        "health": 12,
        "hero_points": 1,
        "mods": [{"name": "Boost", "value": 2}],
    }
    assert await fight.ann.suggest("roll attack", "power") == ["Ice"]
    assert "Only Ann or the GM" in await fight.bo.refused("hero import", file=sheet_file("Tide"))


async def test_export_and_import_round_trip(fight):
    [(name, exported)] = (await fight.ann.run("hero export")).files.items()
    other = fight.new_channel("other")
    await fight.ann.run("hero import", file=(name, exported), channel=other)
    assert (await fight.ann.run("hero export", channel=other)).files == {"tide.toml": exported}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (("a.toml", 'name = "Tide"\nhealth = "lots"'), "health"),
        (("a.toml", 'name = "Tide\n'), "line 1"),
        (("a.json", "[" * 100_000), "nested"),
        (("a.toml", SCENE), "/scene load"),
        (("a.toml", 'kind = "villain"\nname = "Baroness"'), "/foe import"),
    ],
)
async def test_a_file_that_cannot_be_used_is_refused_in_private(table, file, cause):
    assert cause in (await table.ann.refused("hero import", file=file)).replace("Line", "line")


async def test_minions_of_no_stated_role_are_asked_about(table):
    items = [{"name": "Guard", "type": "heroMinion", "system": {"dieType": "d8"}}]
    actor = {"name": "Guards", "type": "minion", "system": {}, "items": items}
    question = await table.gm.run("foe import", file=("guards.json", json.dumps(actor)))
    assert question.private
    await table.gm.press(question, "Lieutenants")
    assert (await stored(table)).roster()[0]["kind"] == "lieutenant"


async def test_a_scene_is_loaded_in_private_and_started_with_one_press(table):
    await table.gm.run("campaign start")
    prepared = await table.gm.run("scene load", file=("vault.toml", SCENE))
    assert prepared.private
    assert await table.ann.suggest("scene start", "name") == []
    started = await table.gm.press(prepared, "Start The Vault")
    assert "Guards" in started.public_text
    everything = "\n".join(each.text for each in table.messages()) + (await table.ann.run("scene show")).text
    assert "utler" not in everything
    assert "The butler did it." in (await table.gm.run("scene show")).text
    assert "Only the GM" in await table.ann.refused("foe show", name="Guards")


async def test_a_hero_is_pasted_into_forms_that_survive_a_restart(table):
    ann = table.ann
    await ann.run("hero create", name="Tide")
    form = await ann.run("hero edit")
    await table.restart()
    dice = {
        "Health": "30",
        "Status": "d6 d8 d10",
        "Powers": "• **Water** (D12), d8 flight",
        "Qualities": "Banter d10",
    }
    saved = await ann.submit(form, dice)
    form = await ann.press(saved, "Edit abilities")
    await ann.submit(
        form,
        {
            "Green": (
                "Undertow (A): Attack using\nWater. Use your Max die.\nOut: Boost an ally by rolling "
                "your single d8."
            )
        },
    )
    assert "Out ability (A): Boost" in (await ann.run("hero show")).text
    table.dice.load(12, 2, 1)
    card = await ann.run("roll ability", ability="under", quality="banter", target="Guard")
    assert "12 damage" in card.text
    assert (table.dice.drawn, await health(table, "Tide")) == ([12, 10, 6], 30)
    assert (await ann.run("hero edit")).form["Powers"] == "Water d12\nflight d8"


async def test_a_refused_form_hands_back_what_was_written(fight):
    refusal = await fight.ann.submit(await fight.ann.run("hero edit"), {"Powers": "Water d12, Ice"})
    assert refusal.private
    assert "“Ice” has no die" in refusal.text
    assert "Water d12, Ice" in refusal.text
    assert "Only Ann" in await fight.bo.refused("hero edit", name="Tide")


async def test_forms_are_pasted_and_switched(fight):
    form = await fight.ann.run("hero edit", part="forms")
    await fight.ann.submit(
        form, {"Forms": "Ice\nWater d6\nQualities: Poise d4\n\nSteam (yellow)\nPowers: Heat d10"}
    )
    assert await fight.ann.suggest("hero form", "form") == ["Ice"]
    await fight.ann.run("hero form", form="ice")
    assert "Water d6" in (await fight.ann.run("roll boost", power="Water", quality="Poise")).text


async def test_a_foes_abilities_are_edited_in_private_and_played(fight):
    form = await fight.gm.run("foe edit", name="Tank")
    saved = await fight.gm.submit(
        form, {"Abilities": "Smoke (A): Hinder all heroes by rolling your single d8."}
    )
    assert saved.private
    fight.dice.load(8)
    await fight.gm.run("roll ability", ability="Smoke", as_="Tank")
    assert await mods(fight, "Moth") == [-3]
    assert b"Smoke" in (await fight.gm.run("foe export", name="Tank")).files["tank.toml"]


async def test_an_owner_corrects_a_reading(fight):
    card = await fight.ann.run("hero reading", ability="Undertow", wording="Boost yourself using Water.")
    assert "With Water: Boost yourself [Mid]." in card.text
    panel = await fight.ann.run("turn panel")
    await fight.ann.press(panel, "Undertow")
    assert "Boost yourself using Water." in panel.text
    await fight.ann.run("roll ability", ability="Undertow", **TRAITS)
    assert len(await mods(fight, "Tide")) == 1


async def test_the_starter_adventure_loads_with_one_command(table):
    card = await table.gm.run("scene load", starter=True)
    await table.ann.press(card, "Play Squall")
    assert (await table.bo.press(card, "Play Squall")).private
    assert "Runaway Tram" not in card.public_text
    assert "Squall" in (await table.gm.press(card, "Start The Runaway Tram")).buttons


async def test_a_prepared_scene_starts_by_the_start_of_its_name(table):
    await table.gm.run("scene load", starter=True)
    assert "Madam" not in (await table.gm.run("scene start", name="Five", kind="social")).text
    assert "Cuckoos" in (await table.gm.run("scene start", name="runaway")).text


STARTER_SHEETS = [*starter.heroes(), *(foe.sheet for scene in starter.scenes() for foe in scene.foes)]


@pytest.mark.parametrize("sheet", STARTER_SHEETS, ids=lambda sheet: sheet.name)
def test_the_starter_plays_itself_and_survives_its_forms(sheet):
    assert left_to_the_table(sheet) == []
    for fields in PARTS[sheet.kind].values():
        assert edited(sheet, {field.key: field.text(sheet) for field in fields}) == sheet
