"""/masks clock"""

import discord
from discord import app_commands

from longbox_cogs.games.masks.options import clocks
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.options import Options
from longbox_cogs.interactions.replies import reply
from longbox_cogs.ui.pages import listing
from longbox_rules.masks.clocks import AddClock, RemoveClock, RevealClock, TickClock
from longbox_rules.masks.state import MasksState

options = Options(name=("Which clock", clocks))


class Clocks(app_commands.Group, name="clock", description="Countdown clocks, open or hidden"):
    @app_commands.command(description="GM: add a clock")
    @options(name="What it counts", segments="6, unless you say", hidden="Only GMs see it")
    async def add(
        self, interaction: discord.Interaction, name: str, segments: int = 6, hidden: bool = False
    ) -> None:
        await act(interaction, AddClock(name=name, segments=segments, hidden=hidden), secret=hidden)

    @app_commands.command(description="GM: fill a segment")
    @options(by="How many. A negative number erases")
    async def tick(self, interaction: discord.Interaction, name: str, by: int = 1) -> None:
        await act(interaction, TickClock(name=name, by=by))

    @app_commands.command(description="GM: show a hidden clock to everyone")
    @options()
    async def reveal(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, RevealClock(name=name))

    @app_commands.command(description="GM: remove a clock")
    @options()
    async def remove(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, RemoveClock(name=name))

    @app_commands.command(description="The clocks that you may see")
    async def list(self, interaction: discord.Interaction) -> None:
        lines = [str(each) for each in (await look(interaction, MasksState)).clocks.values()]
        await reply(interaction, listing("Clocks", {"": lines or ["None to see."]}), private=True)
