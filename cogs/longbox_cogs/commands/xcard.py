"""/xcard"""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import is_posted_soon, transact
from longbox_cogs.interactions.replies import defer, whisper
from longbox_cogs.interactions.services import services_of
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_rules.core.play import NOBODY, Sender
from longbox_rules.pace import TapXCard

NOT_SHOWN = (
    "But I could not post the X-card here, so the table has not seen it. "
    "Tell the GM or the table yourself if you can."
)


class XCard(commands.Cog):
    @app_commands.command(
        description="Pause the scene and its timers. Nobody is told, or can find out, that it was you"
    )
    async def xcard(self, interaction: discord.Interaction) -> None:
        # A public answer, even a deferred one, would show who asked. The card goes as an ordinary message.
        await defer(interaction, private=True)

        async def anonymously(ledger: Ledger, request: Request) -> Receipt:
            nobody = Sender(NOBODY, "", request.sender.channel)
            return await ledger.run(replace(request, sender=nobody, interaction=None), TapXCard())

        receipt = await transact(
            interaction, anonymously, done="The scene is paused. Nothing anywhere says that it was you."
        )
        if not await is_posted_soon(services_of(interaction.client), receipt.entry):
            await whisper(interaction, NOT_SHOWN)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(XCard())
