"""/points"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.ui.pages import listing
from longbox_rules.sentinel.heroes.hero_points import AwardPoints, ConvertPoints
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.board import point_lines


class Points(commands.GroupCog, name="points", description="Hero points"):
    @app_commands.command(description="Give every hero points, up to five an issue")
    @options(
        amount="Usually 1; a negative number takes them away",
        heroes=("Who drove the social scene: the same set earns one only once", suggestions.several_heroes),
    )
    async def award(self, interaction: discord.Interaction, amount: int, heroes: str | None = None) -> None:
        await act(interaction, AwardPoints(amount=amount, heroes=heroes))

    @app_commands.command(description="Turn the last issue's hero points into bonuses")
    @options(split="The size of each bonus, like 3 2")
    async def convert(self, interaction: discord.Interaction, split: str, as_: str | None = None) -> None:
        await act(interaction, ConvertPoints(split=split, hero=as_))

    @app_commands.command(description="Everyone's hero points and the bonuses made from them")
    async def show(self, interaction: discord.Interaction) -> None:
        lines = point_lines(await look(interaction, SentinelState)) or [
            "No heroes yet: /hero create makes one."
        ]
        await reply(interaction, listing("Hero points", {"": lines}), private=True)
