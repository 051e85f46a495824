"""/masks influence"""

from typing import Literal

import discord
from discord import app_commands

from longbox_cogs.games.masks.options import names, options
from longbox_cogs.interactions.acting import act
from longbox_rules.masks.influence import Define, GiveInfluence, RemoveInfluence, Wound
from longbox_rules.masks.spends import PressInfluence, Undermine

_SPENDS = {"+1 on my roll": PressInfluence, "-2 on their roll": Undermine, "a condition": Wound}


class Influence(app_commands.Group, name="influence", description="Whose words matter to whom"):
    @app_commands.command(description="Give someone Influence over you")
    @options(to=("Who gets it", names.anyone))
    async def give(self, interaction: discord.Interaction, to: str, as_: str | None = None) -> None:
        await act(interaction, GiveInfluence(to=to, actor=as_))

    @app_commands.command(description="Take away someone's Influence over you")
    @options(holder=("Who has it", names.anyone))
    async def remove(self, interaction: discord.Interaction, holder: str, as_: str | None = None) -> None:
        await act(interaction, RemoveInfluence(holder=holder, actor=as_))

    @app_commands.command(description="Give up your Influence over someone, for an advantage")
    @options(for_="What it buys")
    async def spend(
        self,
        interaction: discord.Interaction,
        over: str,
        for_: Literal["+1 on my roll", "-2 on their roll", "a condition"],
        as_: str | None = None,
    ) -> None:
        await act(interaction, _SPENDS[for_](actor=as_, over=over))

    @app_commands.command(description="GM: someone tells a hero who they are, to accept or reject")
    @options(hero=("Who is told", names.heroes), by=("Who has the Influence", names.anyone))
    async def define(
        self, interaction: discord.Interaction, hero: str, by: str, up: str, down: str, say: str | None = None
    ) -> None:
        await act(interaction, Define(hero=hero, by=by, up=up, down=down, say=say))
