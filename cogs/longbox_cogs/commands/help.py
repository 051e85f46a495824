"""/help"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.pages import text_pages
from longbox_rules.core.state import CampaignState


class Help(commands.Cog):
    @app_commands.command(description="How to make your first roll")
    async def help(self, interaction: discord.Interaction) -> None:
        state = await look(interaction, CampaignState)
        lesson = services_of(interaction.client).games[state.game].help
        await reply(interaction, text_pages([lesson]), private=True)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Help())
