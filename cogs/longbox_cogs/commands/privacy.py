"""/privacy: see what Longbox keeps about me, and erase it."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands.deletion import warning
from longbox_cogs.interactions.channel_access import viewable
from longbox_cogs.interactions.long_jobs import attachment, new_job, showing_progress
from longbox_cogs.interactions.replies import defer, reply, whisper
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import listing, with_views
from longbox_data.privacy.erasure import GRACE_DAYS, scrub
from longbox_data.privacy.personal import erase
from longbox_data.privacy.personal_file import personal_file
from longbox_data.transfer.jobs import Download, size_of
from longbox_rules.core.english import counted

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


async def _show(interaction: discord.Interaction, campaigns: int, file: Download | None) -> None:
    lines = [
        "I keep your Discord id and display name, your notice settings, and what you play or post "
        "through me or add to a story. "
        + (RECORDS if interaction.client.intents.message_content else "I can't read your other messages."),
        f"You are in {counted(campaigns, 'campaign')}. "
        + ("The file has it all." if file else "It is too much for one file: use /campaign export in each."),
        f"A server's campaigns are deleted {GRACE_DAYS} days after it removes me.",
    ]
    pages = listing("Your data", {"": lines})
    pages[0].files = [attachment(file)] if file else []
    await reply(
        interaction,
        with_views(pages, [view_of([[button("Erase my data…", "privacy.ask")]])]),
        private=True,
    )


class Privacy(commands.Cog):
    @app_commands.command(description="See what Longbox keeps about you, or erase it")
    async def privacy(self, interaction: discord.Interaction) -> None:
        await defer(interaction, private=True)
        services = services_of(interaction.client)
        ledger, user, largest = services.ledger, interaction.user.id, interaction.filesize_limit
        with new_job(interaction) as job:
            async with showing_progress(interaction, job, "Gathering it"):
                file = await personal_file(job, ledger, user, partial(viewable, interaction), largest)
            campaigns = len(await ledger.reminders.players.campaigns_of(user))
            await _show(interaction, campaigns, file if size_of(file.file) <= largest else None)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Privacy())
