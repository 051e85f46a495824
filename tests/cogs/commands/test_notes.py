import json

import pytest

from tests.campaigns.kit import exported
from tests.cogs.games.tables import lay
from tests.cogs.sentinel.tables import set_the_table, stored

SECRET = "The mayor is the mole, @everyone."


async def write(person, title="Suspects", text=SECRET):
    form = await person.press(await person.run("notes"), "New note")
    return await person.submit(form, {"Title": title, "Note": text})


async def read(person, title="Suspects"):
    return await person.press(await person.run("notes"), title)


async def tag(person, name, answers):
    return await person.submit(await person.pick(await person.run("notes"), "Tag a character", name), answers)


async def test_a_note_is_private_even_from_the_gm_until_it_is_shared(table):
    await table.gm.run("campaign start")
    assert (await write(table.ann)).private
    assert (await table.gm.run("notes")).choices == []
    assert b"mole" not in (await exported(table.gm))[1]
    await table.restart()
    page = await read(table.ann)
    assert "Ann shares a note: Suspects" in (await table.ann.press(page, "Share")).public_text
    assert "already shared" in (await table.ann.press(page, "Share")).text
    theirs = await read(table.bo)
    assert (SECRET in theirs.text, theirs.buttons, table.pinged) == (True, [], [])
    assert (await table.bo.run("notes", search="MOLE mayor")).choices == ["Suspects"]
    assert (await table.bo.run("notes", search="butler")).choices == []


async def test_an_edit_that_would_overwrite_another_is_handed_back(table):
    await table.gm.run("campaign start")
    await write(table.ann)
    await table.ann.press(await read(table.ann), "Share")
    slow = await table.ann.press(await read(table.ann), "Edit")
    await table.gm.submit(await table.gm.press(await read(table.gm), "Edit"), {"Note": "It was the butler."})
    refused = await table.ann.submit(slow, {"Note": "An hour of new theories."})
    assert "has changed since" in refused.text
    assert "An hour of new theories." in refused.text
    assert "butler" in (await read(table.ann)).text


async def test_deleting_asks_and_can_be_undone(table):
    await write(table.ann, title="")
    page = await read(table.ann, "The mayor")
    await table.ann.press(await table.ann.press(page, "Delete"), "Delete it")
    assert "has been deleted" in (await table.ann.press(page, "Edit")).text
    await table.ann.run("undo")
    assert SECRET in (await read(table.ann, "The mayor")).text


async def test_notes_are_in_their_authors_data_and_go_with_it(table):
    await table.gm.run("campaign start")
    await write(table.ann)
    await table.ann.press(await read(table.ann), "Share")
    privacy = await table.ann.run("privacy")
    [data] = privacy.files.values()
    assert json.loads(data)["campaigns"][0]["notes"] == [
        {"title": "Suspects", "text": SECRET, "shared": True}
    ]
    asked = await table.ann.press(privacy, "Erase my data")
    await table.ann.press(asked, asked.buttons[0])
    assert (await stored(table)).notes == {}


async def test_a_foes_tags_outlast_its_scene_and_the_gms_own_stay_secret(table):
    await set_the_table(table)
    card = await tag(table.gm, "Tank", {"Tags": "Rusty;  #owes Tide\n", "Only GMs see": "Really a spy"})
    assert "Tank: Rusty and owes Tide" in card.public_text
    assert "spy" not in card.public_text + (await table.ann.run("notes")).text
    await table.gm.run("scene end", anyway=True)
    await table.gm.run("foe add", name="tank", kind="lieutenant", die="d8")
    sheet = await table.gm.run("foe show", name="Tank")
    assert "Rusty, owes Tide" in sheet.text
    assert "GM only: Really a spy" in sheet.text


async def test_a_hidden_foes_tags_name_nobody_in_public(table):
    await table.gm.run("campaign start")
    await table.gm.run("foe add", name="Lurker", kind="villain", hidden=True)
    assert (await tag(table.gm, "Lurker", {"Tags": "Patient"})).private
    assert "Lurker" not in (await table.ann.run("notes")).text


async def test_a_player_tags_from_their_sheet_and_leaves_the_gms_tags_alone(table):
    await set_the_table(table)
    await tag(table.gm, "Tide", {"Only GMs see": "Cursed"})
    form = await table.ann.press(await table.ann.run("hero show"), "Tags")
    assert form.form == {"Tags": ""}
    await table.ann.submit(form, {"Tags": "Soaked"})
    assert "Cursed" not in (await table.ann.run("hero show")).text
    assert "Tide: Soaked. GM only: Cursed" in (await table.gm.run("notes")).text


@pytest.mark.parametrize(("game", "show"), [("masks", "character show"), ("smallville", "sheet")])
async def test_tags_show_on_other_games_sheets(table, game, show):
    await lay(table, game)
    await tag(table.ann, "Wren", {"Tags": "Grounded"})
    assert "Grounded" in (await table.bo.run(f"{game} {show}", name="Wren")).text


async def test_a_shared_note_keeps_its_spoilers(table):
    text = "It was ||the mayor|| **all along**."
    await write(table.ann, title="", text=text)
    card = await table.ann.press(await read(table.ann, "It was"), "Share")
    assert "mayor" not in card.public_text
    assert text in (await read(table.bo, "It was")).raw
    assert "No note or tag has “butler”" in (await table.bo.run("notes", search="butler")).text
