"""/campaign delete, /privacy, and servers that remove the bot."""

import json

import pytest

from longbox_rules.games import GAMES
from tests.campaigns.kit import exported, on_disk, rows, state_in
from tests.cogs.sentinel.tables import TRAITS, set_the_table
from tests.support.scripts import play_demo

TABLES = "campaigns channels journal undo_images outbox boards timers players members drafts departures"


def rows_left(table):
    counts = {name: rows(table.database, f"SELECT count(*) FROM {name}")[0][0] for name in TABLES.split()}
    return {name for name, count in counts.items() if count}


def traces_of(person, table):
    """An id is text within a document, and eight bytes in a column."""
    marks = (person.name.encode(), str(person.id).encode(), person.id.to_bytes(8, "big"))
    return [mark for mark in marks if mark in on_disk(table.database)]


async def erase(person):
    question = await person.press(await person.run("privacy"), "Erase my data")
    assert "is erased" in (await person.press(question, "Erase it for good")).text


async def test_the_turn_of_an_erased_players_hero_waits_on_the_gm(table):
    await set_the_table(table)
    await erase(table.ann)
    assert "waits for you: Tide's turn" in (await table.gm.run("help")).text
    assert "Nothing waits on you" in (await table.bo.run("waiting")).text
    panel = await table.gm.press(await table.gm.run("waiting"), "Tide's turn")
    assert "Basic Attack" in panel.choices


async def test_a_deleted_campaign_is_gone_from_every_table_and_from_the_file(table):
    await play_demo(table, "sentinel", sample_round=False)
    await table.ann.run("notify", timezone="Europe/Oslo")
    await table.ann.press(await table.ann.run("turn panel"), "Basic Attack")
    table.fail("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await table.bo.run("xcard", channel=table.new_thread("side"))  # its card stays in the outbox
    card = await table.ann.run("roll attack", dice="d10 d8 d6", target="Grandfather")
    question = await table.gm.run("campaign delete")
    assert question.private
    assert rows_left(table) == set(TABLES.split()) - {"departures"}
    assert b"Mind the wires" in on_disk(table.database)
    assert "is deleted" in (await table.gm.press(question, "Delete")).public_text
    assert rows_left(table) == set()
    assert not any(text in on_disk(table.database) for text in (b"Mind the wires", b"Squall", b"Oslo"))
    assert traces_of(table.ann, table) == []
    assert not any(message.pinned for message in table.messages())
    await table.ann.run("campaign start")
    assert "no longer played here" in (await table.ann.press(card, "Cuckoos")).text
    assert "no longer played here" in (await table.gm.press(question, "Delete")).text


async def test_only_a_gm_or_manage_server_deletes_and_only_that_campaign(table):
    assert "nothing to delete" in await table.admin.refused("campaign delete")
    other = table.new_channel("other")
    for channel in table.channel, other:
        await table.gm.run("campaign start", name="Kept", channel=channel)
    await table.gm.run("notify", timezone="Europe/Oslo")
    assert "Only the GM" in await table.ann.refused("campaign delete")
    question = await table.gm.run("campaign delete")
    await table.gm.run("campaign gm", user=table.ann, change="hand over")
    assert "Only the GM" in (await table.gm.press(question, "Delete")).text
    await table.admin.press(await table.admin.run("campaign delete"), "Delete")
    assert [(await state_in(table, each)).name for each in (table.channel, other)] == ["", "Kept"]
    assert "Oslo" in (await table.gm.run("notify")).text


async def test_privacy_shows_my_data_and_nobody_elses(table):
    await play_demo(table, "sentinel")
    await table.ann.run("notify", timezone="Europe/Oslo")
    reply = await table.ann.run("privacy")
    assert reply.private
    text = reply.files["my-data.json"].decode()
    [campaign] = json.loads(text)["campaigns"]
    assert [each["sheet"]["name"] for each in campaign["characters"]] == ["Squall"]
    assert "Europe/Oslo" in text
    assert "lightning, heavy at times" in text
    assert "Mind the wires" not in text


@pytest.mark.parametrize("game", GAMES)
async def test_erasure_leaves_no_trace_and_a_game_that_goes_on(table, game):
    leaver = table.person("Zenobia")
    await play_demo(table, game, people=(table.gm, leaver, table.bo))
    await leaver.run("notify", timezone="Europe/Oslo")
    await leaver.run("say", text="My own purple prose")
    await table.gm.run("undo")
    await leaver.run("say", text="More purple prose")
    await table.bo.run("away", until="3 days", stand_in=leaver)
    await table.bo.run("say", text=f"Over to {leaver.mention}, and good luck")
    before = await state_in(table)
    assert len(traces_of(leaver, table)) == 3
    await erase(leaver)
    assert traces_of(leaver, table) == []
    assert b"purple prose" not in on_disk(table.database)
    assert b"Oslo" not in on_disk(table.database)
    assert any("give away or retire" in message.text for message in table.messages())
    await table.restart()
    after = await state_in(table)
    assert [each.name for each in after.personas()] == [each.name for each in before.personas()]
    assert "and good luck" in (await table.gm.run("recap", since="the scene began")).text
    table.forget()
    await table.wait(days=4)
    assert set(table.pinged) <= {table.gm, table.bo}
    moved = await table.gm.run(
        "campaign import", file=await exported(table.gm), channel=table.new_channel("c")
    )
    assert "continues here" in moved.text


async def test_the_turn_of_someone_erased_goes_to_the_gm(table):
    await play_demo(table, "sentinel", sample_round=False)
    await table.ann.press(await table.ann.run("turn panel"), "Basic Attack")
    table.forget()
    await erase(table.ann)
    assert table.pinged == [table.gm]
    assert "drafts" not in rows_left(table)
    assert "nothing to undo" in await table.gm.refused("undo")
    attack = await table.gm.run("roll attack", as_="Squall", dice="d10 d8 d6", target="Grandfather")
    assert not (await table.gm.press(attack, "Cuckoos")).private


@pytest.mark.parametrize("is_played", [False, True])
async def test_a_queued_post_is_erased_whether_or_not_it_has_been_played(table, is_played):
    await table.ann.run("hero create", name="Tidewright", health=30)
    await table.bo.run("hero create", name="Gantry", health=30)
    await table.gm.run("foe add", name="Baron", kind="villain")
    await table.gm.run("scene start", name="Docks", first="Gantry")
    await table.ann.run("turn queue", action="attack", dice="d6 d6 d6", target="Baron", say="purple prose")
    if is_played:
        card = await table.bo.run("roll attack", dice="d6 d6 d6", target="Baron", next_="Tidewright")
        assert "purple prose" in card.text
    assert b"purple prose" in on_disk(table.database)
    await erase(table.ann)
    assert b"purple prose" not in on_disk(table.database)
    assert traces_of(table.ann, table) == []


async def test_erasing_a_gm_frees_the_seat_and_a_campaign_of_one_goes_whole(table):
    await play_demo(table, "masks")
    await table.gm.run("say", text="Talking to myself", channel=table.new_channel("alone"))
    await erase(table.gm)
    assert traces_of(table.gm, table) == []
    assert rows(table.database, "SELECT count(*) FROM campaigns") == [(1,)]
    assert any("Nobody is the GM now" in message.text for message in table.messages())
    assert "is now the GM" in (await table.ann.run("campaign start")).text


async def test_a_large_file_is_rewritten_within_a_day(table):
    await table.gm.run("campaign start")
    rows(table.database, "INSERT INTO marks VALUES ('ballast', zeroblob(33 * 1024 * 1024))")
    rows(table.database, "DELETE FROM marks WHERE key = 'ballast'")
    await table.gm.press(await table.gm.run("campaign delete"), "Delete")
    assert rows(table.database, "PRAGMA freelist_count") != [(0,)]
    await table.wait(days=1)
    assert rows(table.database, "PRAGMA freelist_count") == [(0,)]


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(table):
    await table.gm.run("say", text="purple prose")
    await table.remove_bot()
    await table.wait(days=29, hours=22)
    assert "campaigns" in rows_left(table)
    await table.wait(days=1, hours=3)
    assert rows_left(table) == set()
    assert b"purple prose" not in on_disk(table.database)


async def test_a_removal_while_the_bot_was_off_counts_from_its_return(table):
    await table.gm.run("campaign start")
    await table.env.close_bot()
    table.env.backend.guilds.pop(table.server.id)
    await table.restart(days=100)
    await table.wait(days=29)
    assert "campaigns" in rows_left(table)
    await table.wait(days=2)
    assert rows_left(table) == set()


async def test_an_outage_deletes_nothing(table):
    await table.gm.run("campaign start", name="Kept")
    await table.remove_bot(outage=True)
    await table.wait(days=60)
    await table.return_bot(outage=True)
    assert "Kept" in (await table.gm.run("campaign settings")).text


@pytest.mark.parametrize("while_off", [False, True])
async def test_a_server_that_comes_back_keeps_its_data(table, while_off):
    await table.gm.run("campaign start", name="Kept")
    await table.remove_bot()
    await table.wait(days=20)
    await (table.restart(days=20) if while_off else table.return_bot())
    await table.wait(days=40)
    assert "Kept" in (await table.gm.run("campaign settings")).text


async def test_a_command_awaiting_confirmation_is_shown_and_erased(table):
    await set_the_table(table)
    asked = await table.ann.run("roll attack", say="A half-made plan", **TRAITS)
    assert "Cancel" in asked.buttons
    [data] = (await table.ann.run("privacy")).files.values()
    assert "A half-made plan" in str(json.loads(data)["awaiting_confirmation"])
    await erase(table.ann)
    assert b"A half-made plan" not in on_disk(table.database)
