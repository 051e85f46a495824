"""/challenge"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import channel_of
from longbox_cogs.ui.pages import listing
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.board import challenge_line
from longbox_rules.sentinel.scenes.challenges import (
    AddChallenge,
    MarkChallenge,
    RemoveChallenge,
    RevealChallenge,
)

_WHICH = ("Which", suggestions.challenges)


class Challenges(commands.GroupCog, name="challenge", description="Obstacles that an Overcome marks"):
    @app_commands.command(description="Add a challenge to the scene")
    @options(
        name="What it is",
        steps="How many successes it takes",
        solutions="Alternative ways, like: hack it, smash it x2",
        timer="How many of its own turns until it is triggered",
        doomsday="Its turn advances the tracker: 1, 2, zone or red",
        after=("The challenge that unlocks it", suggestions.challenges),
        consequence="What happens if it is triggered, or time runs out. Secret until then",
        location=("Where it is", suggestions.locations),
        hidden="Only the GM knows, until it is revealed or unlocked",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: str,
        steps: int = 1,
        solutions: str | None = None,
        timer: int | None = None,
        doomsday: str | None = None,
        after: str | None = None,
        consequence: str | None = None,
        location: str | None = None,
        hidden: bool = False,
    ) -> None:
        await act(
            interaction,
            AddChallenge(
                name=name,
                steps=steps,
                solutions=solutions,
                timer=timer,
                doomsday=doomsday,
                after=after,
                consequence=consequence,
                location=location,
                hidden=hidden,
            ),
            secret=hidden,
        )

    @app_commands.command(description="Mark successes or timer boxes by hand")
    @options(
        name=_WHICH, successes="How many; a negative number rubs out", timer="Timer boxes to mark or rub out"
    )
    async def mark(
        self,
        interaction: discord.Interaction,
        name: str,
        successes: int | None = None,
        timer: int | None = None,
    ) -> None:
        await act(interaction, MarkChallenge(name=name, successes=successes, timer=timer))

    @app_commands.command(description="Show the table a hidden challenge")
    @options(name=_WHICH)
    async def reveal(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, RevealChallenge(name=name))

    @app_commands.command(description="Take a challenge out of the scene")
    @options(name=_WHICH)
    async def remove(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, RemoveChallenge(name=name))

    @app_commands.command(name="list", description="The challenges here")
    async def list_(self, interaction: discord.Interaction) -> None:
        state = await look(interaction, SentinelState)
        lines = [challenge_line(state, each) for each in state.challenges_in(channel_of(interaction))]
        await reply(interaction, listing("Challenges", {"": lines or ["None."]}), private=True)
