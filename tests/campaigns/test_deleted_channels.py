"""A channel or thread is deleted while a campaign plays in it."""

import pytest

from longbox_rules.games import GAMES
from tests.campaigns.kit import exported, rows, state_in
from tests.cogs.sentinel.tables import set_the_table
from tests.support.scripts import play_demo


async def test_a_deleted_threads_scene_ends_and_frees_its_heroes(table):
    thread = table.new_thread("docks")
    await set_the_table(table, channel=thread)
    await table.ann.run("xcard", channel=thread)
    await table.delete(thread)
    assert "Docks has ended" in table.messages()[-1].text
    state = await state_in(table)
    assert (state.scenes, state.waits(), state.x_carded) == ({}, [], [])
    assert "another scene" not in (await table.gm.run("scene start", name="Next", first="Tide")).text


async def test_a_deletion_while_the_bot_was_off_is_noticed_at_start(table):
    thread = table.new_thread("docks")
    await set_the_table(table, channel=thread)
    await table.env.close_bot()
    table.env.backend.delete_channel(thread.id)
    await table.restart()
    await table.wait(minutes=2)
    assert (await state_in(table)).scenes == {}


@pytest.mark.parametrize("game", GAMES)
async def test_a_gm_exports_and_recovers_a_campaign_whose_channel_was_deleted(table, game):
    await play_demo(table, game)
    cast = {each.name for each in (await state_in(table)).personas() if each.owner}
    await table.delete(table.channel)
    there, other = table.new_channel("new home"), table.new_channel("other")
    assert "Go there" not in (await table.ann.run("waiting", channel=there)).text
    assert "Choose the channel" in await table.ann.refused("campaign link", channel=there)

    offer = await table.gm.run("campaign link", channel=there)
    [file] = (await table.gm.press(offer, "Export it")).files.items()
    assert "continues here" in (await table.gm.run("campaign import", file=file, channel=other)).text
    assert "now part of" in (await table.gm.press(offer, "Continue it here")).public_text
    state = await state_in(table, there)
    assert cast <= {each.name for each in state.personas()}
    assert (state.scenes_running(), state.waits()) == ({}, [])
    assert "has a channel again" in (await table.gm.press(offer, "Delete it")).text
    assert b'"narration"' in (await exported(table.ann, channel=there))[1]


async def test_a_stranded_campaign_can_be_deleted_from_elsewhere(table):
    await table.gm.run("campaign start", name="Harbour")
    lobby = table.new_channel("lobby")
    await table.env.close_bot()
    table.env.backend.delete_channel(table.channel.id)
    await table.restart()
    question = await table.gm.press(await table.gm.run("campaign delete", channel=lobby), "Delete it")
    assert "Harbour is deleted" in (await table.gm.press(question, "for good")).text
    assert rows(table.database, "SELECT count(*) FROM campaigns") == [(0,)]


async def test_a_linked_channels_threads_go_with_it(table):
    await table.gm.run("campaign start")
    annex = table.new_channel("annex")
    await table.gm.run("campaign link", channel_=table.channel, channel=annex)
    await set_the_table(table, channel=table.new_thread("docks", parent=annex))
    await table.delete(annex)
    assert (await state_in(table)).scenes == {}
    assert "A scene has ended" in table.messages()[-1].text
