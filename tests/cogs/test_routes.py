"""Custom ids come back from clients, so any of them must get an answer and never a crash."""

import random
from types import SimpleNamespace
from unittest import mock

import discord

from longbox_cogs.interactions import routes
from tests.cogs.sentinel.tables import set_the_table, stored


def pressed(table, custom_id, values):
    """The simulator presses only buttons that exist."""
    return SimpleNamespace(
        type=discord.InteractionType.component,
        id=random.getrandbits(60),
        data={"custom_id": custom_id, "values": values, "components": []},
        client=table.bot,
        user=SimpleNamespace(id=table.admin.id, display_name="A stranger"),
        channel=None,
        message=None,
        channel_id=table.channel.id,
        guild_id=None,
        permissions=discord.Permissions.none(),
        response=mock.AsyncMock(is_done=lambda: False),
        extras={},
    )


async def test_any_id_from_a_stranger_is_answered_in_private_and_changes_nothing(table):
    await set_the_table(table)
    before, chance = await stored(table), random.Random(0)
    for _ in range(400):
        numbers = chance.choices(
            ["1", "1", "1", "2", "0", "7", "9" * 18, "9" * 30, "-1", "x", "", "٣"], k=chance.randrange(5)
        )
        custom_id = ":".join(
            [chance.choice(["lb1"] * 9 + ["lb2"]), chance.choice([*routes._HANDLERS, "gone"]), *numbers]
        )
        interaction = pressed(table, custom_id, chance.choice([[], ["1.0"], ["x"], ["9" * 40]]))
        await routes.follow(interaction)
        response = interaction.response
        if response.edit_message.called:  # these close the private message that they are on
            assert custom_id.split(":")[1] in ("panel.discard", "confirm", "cancel")
        elif not response.send_modal.called:
            assert response.send_message.call_args.kwargs["ephemeral"], custom_id
    assert await stored(table) is before
