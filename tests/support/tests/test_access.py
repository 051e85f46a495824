"""Private threads and restricted channels are as closed as on Discord."""

import discord
import pytest


async def test_the_bot_is_shut_out_of_a_private_thread_until_it_is_mentioned(table):
    thread = table.new_thread("aside", private=True, members=[table.ann])
    await table.restart()
    assert table.bot.get_channel(thread.id) is None
    with pytest.raises(discord.Forbidden, match="50001"):
        await table.bot.fetch_channel(thread.id)

    await table.ann.say(table.bot.user.mention, channel=thread)
    members = await table.bot.get_channel(thread.id).fetch_members()
    assert {each.id for each in members} == {table.gm.id, table.ann.id, table.bot.user.id}


async def test_only_its_viewers_can_view_a_restricted_channel(table):
    made = table.new_channel("screen", viewers=[table.gm])
    await table.settle()
    channel = table.bot.get_channel(made.id)
    members = [await channel.guild.fetch_member(each.id) for each in (table.gm, table.ann)]
    assert [channel.permissions_for(each).view_channel for each in members] == [True, False]
