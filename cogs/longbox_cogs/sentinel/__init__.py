"""The commands of Sentinel Comics."""

from discord.ext import commands

from longbox_cogs.services import GameExtras, services_of


async def setup(bot: commands.Bot) -> None:
    services_of(bot).games["sentinel"] = GameExtras(help="Roll with /roll.")
