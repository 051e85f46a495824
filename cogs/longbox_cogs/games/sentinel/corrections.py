"""/health, /trait and /move: what is on a character, changed by hand."""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.dice.powers_and_qualities import AlterTrait, Duration
from longbox_rules.sentinel.foes.commands import MoveTo


class Corrections(commands.Cog):
    @app_commands.command(description="Correct Health, a minion's die, or damage reduction")
    @options(
        target=("Whose", suggestions.standing_or_fallen),
        change="Like -3 or 5",
        to="The new Health, or a minion's die size, even if it has fallen",
        reduction="Taken off all damage until the issue ends; 0 ends it",
    )
    async def health(
        self,
        interaction: discord.Interaction,
        target: str,
        change: int | None = None,
        to: int | None = None,
        reduction: int | None = None,
    ) -> None:
        await act(interaction, CorrectHealth(target=target, to=to, change=change, reduction=reduction))

    @app_commands.command(description="Reduce, raise or lose a power, quality or ability for a while")
    @options(
        target=("Whose", suggestions.characters),
        trait=("Which, or all powers", suggestions.traits_of_target),
        change=("down, up, a die, lost or restored", suggestions.trait_changes),
        until="The end of the scene, unless you say",
    )
    async def trait(
        self,
        interaction: discord.Interaction,
        target: str,
        trait: str,
        change: str,
        until: Duration = "scene",
    ) -> None:
        await act(interaction, AlterTrait(target=target, trait=trait, change=change, until=until))

    @app_commands.command(description="Say where someone is")
    @options(
        location=("Where; left out, nowhere in particular", suggestions.locations),
        target=("Who, if not your hero", suggestions.friends),
    )
    async def move(
        self, interaction: discord.Interaction, location: str | None = None, target: str | None = None
    ) -> None:
        await act(interaction, MoveTo(location=location, target=target))
