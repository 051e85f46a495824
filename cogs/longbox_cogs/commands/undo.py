"""/undo"""

import re

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import transact
from longbox_cogs.interactions.autocomplete import MOST_SUGGESTIONS, VALUE_LENGTH, Suggestions
from longbox_cogs.interactions.channel_access import viewable
from longbox_cogs.interactions.services import campaign_of, channel_of, services_of
from longbox_cogs.ui.text import clip
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_data.store.undo import undoable_here
from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal


async def recent_actions(interaction: discord.Interaction, typed: str) -> Suggestions:
    ledger, user = services_of(interaction.client).ledger, interaction.user.id
    campaign = await campaign_of(interaction)
    images = undoable_here(
        await ledger.images.standing(campaign), campaign.state, user, channel_of(interaction)
    )
    labels = [f"#{image.entry.number} {image.entry.headline(user, campaign.state)}" for image in images]
    return [
        app_commands.Choice(name=clip(label, VALUE_LENGTH), value=label.split()[0])
        for label in labels
        if typed.casefold() in label.casefold()
    ][:MOST_SUGGESTIONS]


def entry_number(typed: str) -> int:
    number = re.match(r"\s*#?([0-9]{1,9})\b", typed)
    if number is None:
        raise Refusal(
            f"{quoted(typed)} is not an action's number. Each card has one at its foot, such as #12."
        )
    return int(number[1])


class Undo(commands.Cog):
    @app_commands.command(description="Take back the last action here. Repeat it to go further back")
    @app_commands.describe(action="An earlier action instead, by the number on its card")
    @app_commands.autocomplete(action=recent_actions)
    async def undo(self, interaction: discord.Interaction, action: str | None = None) -> None:
        number = entry_number(action) if action else None

        async def take_back(ledger: Ledger, request: Request) -> Receipt:
            campaign = await campaign_of(interaction)
            channels = {image.entry.channel for image in await ledger.images.standing(campaign)}
            return await ledger.undo(request, number, await viewable(interaction, campaign, channels))

        await transact(interaction, take_back)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Undo())
