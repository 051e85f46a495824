"""/react"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.character import StandingOrder
from longbox_rules.sentinel.reactions.offers import SetStandingOrder
from longbox_rules.sentinel.reactions.react import React


class Reactions(commands.Cog):
    @app_commands.command(description="React to what happened since you last acted, or set a standing order")
    @options(
        ability=("Which reaction", suggestions.reactions),
        standing="Don't react now: say when it should fire by itself",
        target=("Whom, if its text leaves that open", suggestions.aims),
    )
    async def react(
        self,
        interaction: discord.Interaction,
        ability: str | None = None,
        standing: StandingOrder | None = None,
        target: str | None = None,
        power: str | None = None,
        quality: str | None = None,
        bonuses: str | None = None,
        choice: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        if standing is None:
            await act(
                interaction,
                React(
                    ability=ability,
                    target=target,
                    power=power,
                    quality=quality,
                    bonuses=bonuses,
                    choice=choice,
                    say=say,
                    actor=as_,
                ),
            )
        elif ability is None:
            raise Refusal("Which reaction is the standing order for? Name it in the ability option.")
        else:
            await act(interaction, SetStandingOrder(ability=ability, when=standing, actor=as_))
