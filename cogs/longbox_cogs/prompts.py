"""What happens when a prompt's button or menu is used."""

import re

import discord
from discord.ext import commands

from longbox_cogs.desk import act
from longbox_cogs.routes import NOT_ONE_OF_MINE, follow, picked, route
from longbox_rules.core.play import Answer
from longbox_rules.core.refusal import Refusal


@route("answer")
async def press(interaction: discord.Interaction, campaign: int, prompt: int, choice: int) -> None:
    await act(interaction, Answer(prompt=prompt, choice=choice), campaign=campaign)


@route("menu")
async def pick(interaction: discord.Interaction, campaign: int, _prompt: int, _first_choice: int) -> None:
    """A menu may hold several prompts' options, so the value says which was meant."""
    value = re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,4})", "".join(picked(interaction)))
    if value is None:
        raise Refusal(NOT_ONE_OF_MINE)
    await press(interaction, campaign, int(value[1]), int(value[2]))


async def setup(bot: commands.Bot) -> None:
    # This starts the router for every route, not only the two above.
    bot.add_listener(follow, "on_interaction")
