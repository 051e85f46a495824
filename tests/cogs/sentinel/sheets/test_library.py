"""A person's heroes, foes and scenes follow them, and nobody else sees them."""

import json

import pytest

from longbox_data import library
from tests.cogs.sentinel.tables import sheet_file


@pytest.fixture
async def elsewhere(table):
    """A second campaign. In the first, Ann plays Tide and the GM has the starter's scenes."""
    await table.gm.run("scene load", starter=True)
    await table.ann.run("hero import", file=sheet_file("Tide"))
    return table.new_channel("elsewhere")


async def test_a_hero_follows_their_player(table, elsewhere):
    found = await table.ann.run("library", search="water hero", channel=elsewhere)
    assert found.private
    await table.ann.press(found, "Play them here")
    assert "Water d12" in (await table.ann.run("hero show", channel=elsewhere)).text
    assert await table.ann.suggest("library", "search", "tyde") == ["Tide"]


async def test_only_a_gm_finds_the_foes_and_scenes(table, elsewhere):
    assert "Madam" in (await table.gm.run("library")).text
    assert "Madam" not in (await table.ann.run("library")).text
    assert f"Tide (hero), in {table.bot.guilds[0].name}" in (await table.ann.run("library")).text
    assert "Nothing yet" in (await table.bo.run("library")).text


async def test_foes_and_scenes_are_used_in_another_campaign(table, elsewhere):
    gm = table.gm
    editor = await gm.run("scene prepare", name="Again", channel=elsewhere)
    await gm.press(editor, "From my library")
    await gm.press(editor, "Cuckoos", "Second Hands")
    assert "Second Hands (minion)" in editor.text
    found = await gm.run("library", search="runaway scene", channel=elsewhere)
    await gm.press(found, "Prepare it here")
    assert "Cuckoos" in (await gm.press(found, "Start")).public_text


async def test_a_kept_copy_outlasts_its_campaign_but_not_erasure(table, elsewhere):
    ann = table.ann
    found = await ann.run("library", search="Tide")
    await ann.press(found, "Keep a copy")
    assert "already has" in (await ann.press(found, "Keep a copy")).text
    await table.gm.press(await table.gm.run("campaign delete"), "Delete")
    assert "no longer in your library" in (await ann.press(found, "Export")).text
    privacy = await ann.run("privacy")
    [data] = privacy.files.values()
    assert [each["name"] for each in json.loads(data)["library"]] == ["Tide"]
    await ann.press(await ann.press(privacy, "Erase my data"), "Erase")
    assert "Nothing yet" in (await ann.run("library")).text


async def test_a_full_library_refuses_and_evicts_nothing(table, elsewhere, monkeypatch):
    monkeypatch.setattr(library, "MOST_KEPT", 1)
    gm = table.gm
    await gm.press(await gm.run("library", search="runaway scene"), "Keep a copy")
    second = await gm.run("library", search="five to midnight scene")
    assert "Yours is full" in (await gm.press(second, "Keep a copy")).text
    deleted = await gm.press(await gm.run("library", search="kept"), "Delete")
    assert list(deleted.files) == ["the-runaway-tram.toml"]
    assert "is in your /library" in (await gm.press(second, "Keep a copy")).text
