"""/campaign"""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.desk import act, transact
from longbox_data.campaigns import Place
from longbox_rules.campaign import ChangeGms, StartCampaign
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import GAMES

GAME_CHOICES = [app_commands.Choice(name=state.TITLE, value=name) for name, state in GAMES.items()]


class Campaigns(commands.GroupCog, name="campaign", description="The campaign that this channel plays"):
    @app_commands.command(description="Become the GM. In a thread, start a campaign apart from its channel's")
    @app_commands.describe(name="What to call it", game="Sentinel Comics, unless you choose another")
    @app_commands.choices(game=GAME_CHOICES)
    async def start(
        self, interaction: discord.Interaction, name: str | None = None, game: str | None = None
    ) -> None:
        command = StartCampaign(name=name, game=game)
        await transact(interaction, lambda ledger, request: ledger.start(request, command))

    @app_commands.command(description="Add a GM, hand the campaign over, or remove a GM")
    @app_commands.describe(user="Who", change="Add them, unless you choose otherwise")
    async def gm(
        self,
        interaction: discord.Interaction,
        user: discord.User,
        change: Literal["add", "hand over", "remove"] = "add",
    ) -> None:
        if user.bot:
            raise Refusal("A bot can't be the GM. Choose a person.")
        await act(interaction, ChangeGms(user=user.id, name=user.display_name, change=change))

    @app_commands.command(description="Join this channel to the campaign that is played in another")
    @app_commands.describe(channel="Where that campaign is played")
    async def link(self, interaction: discord.Interaction, channel: app_commands.AppCommandChannel) -> None:
        there = Place(interaction.guild_id, channel.id)
        await transact(interaction, lambda ledger, request: ledger.link(request, there))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Campaigns())
