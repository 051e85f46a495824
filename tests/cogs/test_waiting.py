"""What /waiting leaves out."""

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.cogs.sentinel.tables import set_the_table


async def test_waiting_shows_nothing_from_a_channel_that_one_cannot_view(table):
    vault = table.new_channel("vault")
    await table.gm.run("campaign start")
    await table.gm.run("campaign link", channel=vault, channel_=table.channel)
    await set_the_table(table, channel=vault)
    elsewhere = table.new_channel("other game")
    places = ((table.ann, None), (table.ann, elsewhere), (table.bo, None))
    for person, channel in places:
        assert "Tide's turn" in (await person.run("waiting", channel=channel)).text

    view = discord.Permissions(view_channel=True).value
    for person in (table.ann, table.bo):
        table.env.backend.set_overwrite(vault.id, Overwrite(person.id, OverwriteType.MEMBER, 0, view))
    await table.settle()
    for person, channel in places:
        waiting = await person.run("waiting", channel=channel)
        assert ("Tide" in waiting.text, waiting.buttons) == (False, [])
    assert "Tide's turn" in (await table.gm.run("waiting")).text
