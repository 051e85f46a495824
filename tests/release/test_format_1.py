"""What the first release stored and posted. Every later version has to keep passing this."""

import json
import shutil

import pytest

from tests.campaigns.kit import exported
from tests.fixtures.remake import DATABASE, FOLDER, MANIFEST, regulars, with_id
from tests.support.reply import Reply
from tests.support.table import open_table

PLAYED = json.loads(MANIFEST.read_text())


async def press_old(table, person, channel, custom_id):
    backend = table.env.backend
    row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Old", "custom_id": custom_id}]}
    message = backend.create_message(channel.id, backend.bot_user.id, "An old card", components=[row])
    return await person.press(Reply.of(backend, message), "Old")


@pytest.mark.parametrize("game", PLAYED)
async def test_an_old_database_plays_on(tmp_path, game):
    old = PLAYED[game]
    async with open_table(shutil.copy(DATABASE, tmp_path / "longbox.db")) as table:
        gm, _, _ = regulars(table)
        channel = with_id(table, old["channel"], table.new_channel, game)
        await table.wait(hours=1)  # past the ids of the old interactions
        now = json.loads((await exported(gm, channel=channel))[1])
        then = json.loads((FOLDER / f"{game}.json").read_text(encoding="utf-8"))
        assert now["history"] == then["history"]
        for entry, released in zip(now["characters"], then["characters"], strict=True):
            # A field that sheets have gained since is empty.
            assert {key: value for key, value in entry.items() if value or key in released} == released
        assert "Play resumes" in (await press_old(table, gm, channel, old["resume"])).public_text
        for custom_id in old["buttons"][:1]:
            assert (await press_old(table, gm, channel, custom_id)).public_text
        assert "3 days a turn" in (await gm.run("campaign settings", channel=channel)).text
        undone = await gm.run("undo", action=f"#{then['history'][-2]['number']}", channel=channel)
        assert "Undone: The settings change" in undone.public_text
        assert "3 days a turn" not in (await gm.run("campaign settings", channel=channel)).text


@pytest.mark.parametrize("game", PLAYED)
async def test_an_old_export_plays_on(table, game):
    card = await table.gm.run("campaign import", file=FOLDER / f"{game}.json")
    assert f"Tales of {game} continues here" in card.public_text
    assert "Play resumes" in (await table.gm.press(await table.gm.run("waiting"), "Resume")).text
    names = [each["name"] for each in json.loads((await exported(table.gm))[1])["characters"]]
    assert set(PLAYED[game]["characters"]) <= set(names)
