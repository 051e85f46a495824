"""The least that a bot which loses nothing could do: one command, one synced commit, one line in answer."""

import os

import aiosqlite
import discord


class Floor(discord.Client):
    async def setup_hook(self):
        database = await aiosqlite.connect(os.environ["LONGBOX_DATABASE"], isolation_level=None)
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE notes (text)"
        )
        tree = discord.app_commands.CommandTree(self)

        @tree.command(description="Store a line")
        async def note(interaction: discord.Interaction, text: str):
            await database.execute("INSERT INTO notes VALUES (?)", (text,))
            await interaction.response.send_message(text, allowed_mentions=discord.AllowedMentions.none())

        await tree.sync()


if __name__ == "__main__":
    Floor(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])
