"""A bot whose one command does whatever a test says, for testing the test support."""

import discord
from discord.ext import commands


class ToyBot(commands.AutoShardedBot):
    description_of_do = "Do it"

    def __init__(self, database, *, dice):
        super().__init__(commands.when_mentioned, intents=discord.Intents(guilds=True))
        self.script = None
        self.offers = []

    async def setup_hook(self):
        @self.tree.command(description=self.description_of_do)
        @discord.app_commands.rename(as_="as")
        async def do(interaction, as_: str = "", file: discord.Attachment | None = None):
            await self.script(interaction)

        @do.autocomplete("as_")
        async def offer(interaction, typed):
            return [discord.app_commands.Choice(name=name, value=name) for name in self.offers]

        await self.tree.sync()
