"""/privacy: see what Longbox keeps about me, and erase it."""

import asyncio
import io
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands.deletion import warning
from longbox_cogs.interactions.channel_access import viewable
from longbox_cogs.interactions.replies import defer, reply, whisper
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import listing, with_views
from longbox_data.privacy.erasure import GRACE_DAYS, scrub
from longbox_data.privacy.personal import data_of, erase
from longbox_data.transfer.export import as_json, zipped
from longbox_rules.core.english import counted
from longbox_rules.core.state import Document

RECORDS = "If a campaign announces that it records messages, I also keep what you type in its scenes."
WHAT_ERASING_DOES = [
    "In every campaign, on every server, this erases your id, your name, your posts and actions, "
    "your recorded messages and portraits, "
    "what you were told in private, your drafts, unconfirmed commands and notice settings.",
    "Your characters stay with their tables for the GM to play, without their notes and portraits. "
    "If you are a campaign's only GM, anyone there can take the seat and see its secrets: "
    "hand it over first with /campaign gm. A campaign that only you have played in is deleted.",
]


@route("privacy.ask")
async def ask(interaction: discord.Interaction) -> None:
    pages = warning("Erase your data?", WHAT_ERASING_DOES, "Erase it for good", "privacy.erase")
    await reply(interaction, pages, private=True)


@route("privacy.erase")
async def erase_me(interaction: discord.Interaction) -> None:
    services = services_of(interaction.client)
    with services.admission.admit(interaction.id), services.admission.heavy_job():
        await defer(interaction, private=True)
        services.waiting_parts.forget(interaction.user.id)
        for receipt in await erase(services.ledger, interaction.user.id):
            services.outbox_worker.wake(*receipt.channels)
            services.timer_loop.wake_by(receipt.next_due)
        await scrub(services.ledger.database)
        await whisper(interaction, "Your data is erased. If you play again, I start afresh.")


def _as_file(document: Document, largest: int) -> discord.File | None:
    """Zipped if need be. None if Discord would not take even that."""
    name, data = "my-data.json", as_json(document)
    if len(data) > largest:
        name, data = "my-data.zip", zipped(name, data)
    return discord.File(io.BytesIO(data), name) if len(data) <= largest else None


class Privacy(commands.Cog):
    @app_commands.command(description="See what Longbox keeps about you, or erase it")
    async def privacy(self, interaction: discord.Interaction) -> None:
        await defer(interaction, private=True)
        services = services_of(interaction.client)
        with services.admission.heavy_job():
            data = await data_of(services.ledger, interaction.user.id, partial(viewable, interaction))
            file = await asyncio.to_thread(_as_file, data, interaction.filesize_limit)
        lines = [
            "I keep your Discord id and display name, your notice settings, and what you play or post "
            "through me or add to a story. "
            + (
                RECORDS if interaction.client.intents.message_content else "I can't read your other messages."
            ),
            f"You are in {counted(len(data['campaigns']), 'campaign')}. "
            + (
                "The file has it all."
                if file
                else "It is too much for one file: use /campaign export in each."
            ),
            f"A server's campaigns are deleted {GRACE_DAYS} days after it removes me.",
        ]
        pages = listing("Your data", {"": lines})
        pages[0].files = [file] if file else []
        await reply(
            interaction,
            with_views(pages, [view_of([[button("Erase my data…", "privacy.ask")]])]),
            private=True,
        )


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Privacy())
