"""A bot whose one command does whatever a test says, for testing the test support."""

import os

import discord
from discord.ext import commands


class ToyBot(commands.AutoShardedBot):
    description_of_do = "Do it"

    def __init__(self, database, *, dice):
        super().__init__(
            commands.when_mentioned,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions(everyone=False),
        )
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


async def echo(interaction):
    file = interaction.namespace.file
    await interaction.response.send_message(
        interaction.namespace["as"], files=[await file.to_file()] if file else []
    )


if __name__ == "__main__":
    bot = ToyBot(None, dice=None)
    bot.script = echo
    bot.run(os.environ["DISCORD_TOKEN"])
