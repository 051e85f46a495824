"""Nobody gets history from a channel that they can't view."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

from longbox_rules.games import GAMES
from tests.campaigns.kit import everything_in, exported, state_in

SECRET = "The mayor is the Mask"


async def all_fetched_by(person, channel=None):
    recap, waiting = [await person.run(each, channel=channel) for each in ("recap", "waiting")]
    files = [(await person.run(each, channel=channel)).files for each in ("issue export", "privacy")]
    export = everything_in((await exported(person, channel=channel))[1])
    texts = [data.decode() for each in files for data in each.values()]
    return "\n".join([recap.text, waiting.text, export, *texts])


def new_private_thread(table, name, members, parent=None):
    thread = table.env.backend.create_thread((parent or table.channel).id, name, members[0].id, type=12)
    for each in *members, table.bot.user:
        thread.thread_members[each.id] = table.env.backend.now_iso()
    return ChannelHandle(table.env, table.server, thread)


async def gms_channel(table):
    channel, view = table.new_channel("prep"), discord.Permissions(view_channel=True).value
    for role, allow, deny in (table.server.id, 0, view), (table._bot_role.id, view, 0):
        table.env.backend.set_overwrite(channel.id, Overwrite(role, OverwriteType.ROLE, allow, deny))
    table.env.backend.set_overwrite(channel.id, Overwrite(table.gm.id, OverwriteType.MEMBER, view, 0))
    await table.settle()
    await table.gm.run("campaign link", channel_=table.channel, channel=channel)
    return channel


async def private_thread(table):
    return new_private_thread(table, "prep", members=[table.gm])


@pytest.mark.parametrize(
    ("game", "place"), [*((game, gms_channel) for game in GAMES), ("sentinel", private_thread)]
)
async def test_a_closed_channel_is_only_in_its_viewers_history(table, game, place):
    await table.gm.run("campaign start", game=game)
    closed = await place(table)
    await table.gm.run(
        "scene start" if game == "sentinel" else f"{game} scene start", name="Unmasking", channel=closed
    )
    await table.gm.run("say", text=SECRET, channel=closed)
    anns = await all_fetched_by(table.ann)
    assert SECRET not in anns
    assert "Unmasking" not in anns
    assert SECRET in await all_fetched_by(table.gm)


async def test_foes_set_out_in_a_closed_channel_are_not_named(table):
    await table.gm.run("campaign start")
    await table.gm.run("foe add", name="Basilisk", kind="villain", channel=await gms_channel(table))
    assert "Basilisk" not in await all_fetched_by(table.ann)
    assert "Basilisk" not in (await table.ann.run("say", text="Hm.", as_="Basilisc")).text


async def test_a_gm_gets_nothing_from_a_players_private_thread(table):
    await table.gm.run("campaign start")
    thread = new_private_thread(table, "plot", members=[table.ann, table.bo])
    await table.ann.run("say", text=SECRET, channel=thread)
    assert SECRET in await all_fetched_by(table.bo)
    assert SECRET not in await all_fetched_by(table.gm)
    await table.delete(thread)
    assert SECRET not in await all_fetched_by(table.gm)
    assert SECRET in everything_in((await exported(table.ann))[1])


async def test_history_is_withheld_when_discord_will_not_say(table):
    await table.gm.run("campaign start")
    thread = new_private_thread(table, "plot", members=[table.ann, table.bo])
    await table.ann.run("say", text=SECRET, channel=thread)
    table.fail("GET", "/channels/*/thread-members/*", status=403, code=50001, times=None)
    assert SECRET not in await all_fetched_by(table.bo)


async def test_an_archived_or_deleted_public_thread_is_still_everyones(table):
    await table.gm.run("campaign start")
    old, gone = table.new_thread("old"), table.new_thread("gone")
    await table.gm.run("say", text="Long ago", channel=old)
    await table.gm.run("say", text="Far away", channel=gone)
    await table.archive(old)
    await table.delete(gone)
    await table.restart()
    recap = (await table.ann.run("recap")).text
    assert "Long ago" in recap
    assert "Far away" in recap


async def test_an_import_keeps_a_closed_channel_closed(table):
    await table.gm.run("campaign start")
    await table.ann.run("say", text="In the open")
    closed = await gms_channel(table)
    await table.gm.run("scene start", name="Unmasking", kind="social", channel=closed)
    await table.gm.run("say", text=SECRET, channel=closed)
    there = table.new_channel("new home")
    file = await exported(table.gm, channel=closed)
    assert "Unmasking" not in (await table.gm.run("campaign import", file=file, channel=there)).public_text
    bos = await all_fetched_by(table.bo, there)
    assert ("In the open" in bos, SECRET in bos, "Unmasking" in bos) == (True, False, False)
    assert SECRET in await all_fetched_by(table.gm, there)

    thread = new_private_thread(table, "prep", parent=there, members=[table.gm])
    settings = await table.gm.run("campaign settings", channel=thread)
    assert "continues here" in (await table.gm.press(settings, "Unmasking")).text
    assert list((await state_in(table, there)).scenes) == [thread.id]
    assert "already has a channel" in (await table.gm.press(settings, "Unmasking")).text
    assert SECRET not in await all_fetched_by(table.bo, there)


async def test_a_refused_undo_does_not_quote_a_closed_channel(table):
    await table.gm.run("campaign start")
    await table.ann.run("hero create", name="Tide", health=30)
    await table.gm.run("mod add", target="Tide", value=-2, name="Cursed", channel=await gms_channel(table))
    refusal = await table.ann.refused("undo")
    assert "#4, in another channel" in refusal
