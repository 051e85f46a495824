"""/hero"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.desk import act
from longbox_cogs.sentinel import suggestions
from longbox_cogs.sentinel.options import options
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.heroes import CreateHero, GiveHero, RetireHero, UseHero

_OWN = ("Which, if not your usual one", suggestions.own_heroes)


class Heroes(commands.GroupCog, name="hero", description="Heroes and their sheets"):
    @app_commands.command(description="Make a hero. A name is enough")
    @options(name="Their name", health="Their maximum Health")
    async def create(self, interaction: discord.Interaction, name: str, health: int | None = None) -> None:
        await act(interaction, CreateHero(name=name, health=health))

    @app_commands.command(description="Choose the hero that you roll as, or take up one that nobody plays")
    @options(name=("Which", suggestions.own_heroes))
    async def use(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, UseHero(name=name))

    @app_commands.command(description="Hand a hero to another player for good")
    @options(name=("Which", suggestions.own_heroes), user="Their new player")
    async def give(self, interaction: discord.Interaction, name: str, user: discord.User) -> None:
        if user.bot:
            raise Refusal("A bot can't play a hero. Choose a person.")
        await act(interaction, GiveHero(name=name, user=user.id, user_name=user.display_name))

    @app_commands.command(description="Take a hero out of play. The sheet is kept")
    @options(name=_OWN)
    async def retire(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await act(interaction, RetireHero(name=name))
