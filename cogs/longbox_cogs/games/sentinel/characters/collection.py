"""/collection"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act
from longbox_rules.sentinel.dice.changing_a_die import ChangeDie
from longbox_rules.sentinel.heroes.collections import EstablishFact

_WHICH = ("Which collection", suggestions.collections)


class Collections(
    commands.GroupCog, name="collection", description="Call on a collection, once an issue each"
):
    @app_commands.command(description="Change one die of your latest roll")
    @options(
        die=("Which; left out, the one that helps most", suggestions.dice_of_latest_roll),
        face="Its new number; left out, its highest",
        collection=_WHICH,
    )
    async def die(
        self,
        interaction: discord.Interaction,
        die: str | None = None,
        face: int | None = None,
        collection: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, ChangeDie(hero=as_, die=die, face=face, collection=collection, say=say))

    @app_commands.command(description="Establish a fact about the scene")
    @options(fact="What is true, and which back issue shows it", collection=_WHICH)
    async def fact(
        self,
        interaction: discord.Interaction,
        fact: str,
        collection: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, EstablishFact(fact=fact, hero=as_, collection=collection))
