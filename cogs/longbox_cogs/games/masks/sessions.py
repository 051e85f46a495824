"""/masks session"""

import discord
from discord import app_commands

from longbox_cogs.interactions.acting import act
from longbox_rules.masks.sessions import BeginSession, EndSession


class Sessions(app_commands.Group, name="session", description="By post, the GM says where sessions fall"):
    @app_commands.command(description="GM: begin a session, for +1 Team")
    async def begin(self, interaction: discord.Interaction) -> None:
        await act(interaction, BeginSession())

    @app_commands.command(description="GM: end the session. Each hero chooses how they have grown")
    async def end(self, interaction: discord.Interaction) -> None:
        await act(interaction, EndSession())
