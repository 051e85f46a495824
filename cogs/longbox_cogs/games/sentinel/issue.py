"""/issue"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands.transcripts import send_transcript
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act
from longbox_rules.sentinel.scenes.issues import CollectIssues, EndIssue, LimitCollections


class Issues(commands.GroupCog, name="issue", description="Issues and collections"):
    @app_commands.command(description="End the issue: Health returns, and hero points become bonuses")
    @options(title="Its title, for the back issues", anyway="Even if choices are still open")
    async def end(
        self, interaction: discord.Interaction, title: str | None = None, anyway: bool = False
    ) -> None:
        await act(interaction, EndIssue(title=title, anyway=anyway))

    @app_commands.command(
        description="An issue as a transcript to read and share, in Markdown and HTML. Any game"
    )
    @options(number="Which, if not the latest")
    async def export(self, interaction: discord.Interaction, number: int | None = None) -> None:
        await send_transcript(interaction, number)

    @app_commands.command(description="Bind everyone's back issues into a collection")
    @options(name="The collection's title")
    async def collect(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, CollectIssues(name=name))

    @app_commands.command(description="Give every hero the same number of collection uses this issue")
    @options(uses="How many; left out, each has their own again")
    async def limit(self, interaction: discord.Interaction, uses: int | None = None) -> None:
        await act(interaction, LimitCollections(uses=uses))
