"""/mod"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import channel_of
from longbox_cogs.ui.pages import listing
from longbox_rules.sentinel.actions.mods import AddMod, CounterMod, RemoveMod
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.board import mod_lines

_HOLDER = ("Whose it is", suggestions.friends)
_WHICH = ("Which, if there are several", suggestions.mods_of_target)


class Mods(commands.GroupCog, name="mod", description="Bonuses and penalties, by hand"):
    @app_commands.command(description="Put a bonus or penalty on anyone")
    @options(
        target=("Who gets it. A new name is tracked from now on", suggestions.friends),
        value="Like 2 or -3",
        name="What to call it",
        uses="How many rolls it lasts",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        target: str,
        value: int,
        name: str | None = None,
        persistent: bool = False,
        exclusive: bool = False,
        uses: int | None = None,
    ) -> None:
        await act(
            interaction,
            AddMod(
                target=target, value=value, name=name, persistent=persistent, exclusive=exclusive, uses=uses
            ),
        )

    @app_commands.command(name="list", description="Every mod and Defend in play here")
    async def list_(self, interaction: discord.Interaction) -> None:
        lines = mod_lines(await look(interaction, SentinelState), channel_of(interaction))
        await reply(
            interaction, listing("Mods", {"": lines or ["None. A Boost or Hinder makes one."]}), private=True
        )

    @app_commands.command(description="Take a mod away")
    @options(target=_HOLDER, name=_WHICH)
    async def remove(self, interaction: discord.Interaction, target: str, name: str | None = None) -> None:
        await act(interaction, RemoveMod(target=target, name=name))

    @app_commands.command(description="Wear a mod down with an opposing one")
    @options(target=_HOLDER, value="The opposing mod, like 2", name=_WHICH)
    async def counter(
        self, interaction: discord.Interaction, target: str, value: int, name: str | None = None
    ) -> None:
        await act(interaction, CounterMod(target=target, value=value, name=name))
