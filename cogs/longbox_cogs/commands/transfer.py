"""A campaign out to a file, and in from one."""

import asyncio
import re
from typing import IO

import aiohttp
import discord

from longbox_cogs.commands.import_channels import open_threads, require_threads
from longbox_cogs.interactions.acting import transact
from longbox_cogs.interactions.channel_access import restricted, viewable
from longbox_cogs.interactions.long_jobs import in_a_thread, new_job, send_downloads, showing_progress
from longbox_cogs.interactions.replies import whisper
from longbox_cogs.interactions.services import channel_of, request_of, services_of
from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import entries_up_to
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_data.story.portraits import Portraits
from longbox_data.transfer.discord_ids import channels_in
from longbox_data.transfer.export import AGAIN, PartLabel, require_size
from longbox_data.transfer.export_reader import Save, join_parts, read_part
from longbox_data.transfer.export_writer import Exporter, write_export
from longbox_data.transfer.importing import channels_needed, homes_for, import_campaign, require_vacant
from longbox_data.transfer.jobs import FileJob
from longbox_data.transfer.json_stream import CHUNK
from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal

A_GMS_FILE = (
    "This file holds the campaign with the GM's secrets, so don't share it. /campaign import continues it "
    "elsewhere. What players keep from you stays behind: hands, queued turns and secret orders."
)
A_PLAYERS_FILE = "This file holds all that you may see of the campaign. Only a GM's export can be imported."

LARGEST_READ_WHOLE = 10 * 2**20  # of an attachment


async def send_export(interaction: discord.Interaction, campaign: Campaign, *, history: bool = True) -> None:
    with services_of(interaction.client).admission.exporting(campaign.id):
        await _export(interaction, campaign, history)


async def _export(interaction: discord.Interaction, campaign: Campaign, history: bool) -> None:
    ledger, user = services_of(interaction.client).ledger, interaction.user.id
    channels = await ledger.journal.channels(campaign.id) | channels_in(campaign.state)
    viewed = await viewable(interaction, campaign, channels)
    may_save = campaign.state.controls(user, None)
    closed = await restricted(interaction.client, campaign, viewed) if may_save else set()
    portraits = await Portraits(ledger.database).of(campaign.id)
    exporter = Exporter(user, channel_of(interaction), viewed, closed, interaction.filesize_limit, portraits)
    stem, now = "-".join(re.findall(r"[a-z0-9]+", fold(campaign.state.name))) or "campaign", ledger.clock()
    with new_job(interaction) as job:
        job.total = campaign.entries if history else 0
        entries = entries_up_to(ledger.database, campaign.id, job.total)
        export = await in_a_thread(
            interaction, job, "Exporting", lambda: write_export(job, campaign, entries, exporter, stem, now)
        )
        note = A_GMS_FILE if export.has_save else A_PLAYERS_FILE
        if export.has_save and viewed != channels:
            note += " It leaves out the channels and threads that you can't view."
        if len(export.files) > 1:
            note += f"\nIt comes in {len(export.files)} parts, one after another. Keep them all."
        await send_downloads(interaction, note, [[each] for each in export.files])


async def check_import(interaction: discord.Interaction, file: discord.Attachment) -> None:
    """What can be refused before the download."""
    require_size(file.size)
    await require_vacant(services_of(interaction.client).ledger, request_of(interaction))


async def receive_import(interaction: discord.Interaction, file: discord.Attachment) -> None:
    """An export in several parts is imported when the last of them has come, in whatever order."""
    waiting, user = services_of(interaction.client).waiting_parts, interaction.user.id
    with new_job(interaction) as job:
        with job.new_file() as upload:
            await _download(file, upload)
            part = await in_a_thread(interaction, job, "Reading the file", lambda: read_part(job, upload))
        label = part.label
        if missing := waiting.add(user, part, job):
            await whisper(interaction, _ask_for(missing, label, waiting.has_another_export(user, label)))
            return
        with waiting.all_of(user, label) as parts:
            save = await in_a_thread(interaction, job, "Checking it", lambda: join_parts(job, parts))
            try:
                await _import(interaction, job, save)
            except Refusal as refusal:
                if label.of == 1:
                    raise
                raise Refusal(f"{refusal}\nI have all {label.of} parts: next time, send just one.") from None


async def _download(attachment: discord.Attachment, file: IO[bytes]) -> None:
    """discord.py reads an attachment whole, which for a large one takes twice its size in memory."""
    if attachment.size <= LARGEST_READ_WHOLE:
        await asyncio.to_thread(file.write, await attachment.read())
        return
    async with aiohttp.ClientSession(raise_for_status=True) as session, session.get(attachment.url) as got:
        async for chunk in got.content.iter_chunked(CHUNK):
            file.write(chunk)


def _ask_for(missing: list[int], latest: PartLabel, has_another_export: bool) -> str:
    text = (
        f"I have part {latest.number} of {latest.of}. Run /campaign import again within an hour with "
        f"{'part' if len(missing) == 1 else 'each of parts'} {listed(map(str, missing))} of the same export."
    )
    if has_another_export:
        return f"{text}\nWhat you sent before is from another export, and the two can't be mixed."
    if len(missing) == latest.of - 1 and latest.number > 1:
        return f"{text}\nIf you sent others earlier, an hour has passed or I have restarted since."
    return text


async def _import(interaction: discord.Interaction, job: FileJob, save: Save) -> None:
    if any(map(interaction.client.get_channel, save.state.names)):
        raise Refusal(f"That file gives a channel's id as a person's. {AGAIN}")
    others = channels_needed(save)[1:]
    require_threads(interaction, len(others))
    save, homes = await asyncio.to_thread(homes_for, save, channel_of(interaction))

    async def store(ledger: Ledger, request: Request) -> Receipt:
        async with showing_progress(interaction, job, "Importing"):
            return await import_campaign(job, ledger, request, save, homes)

    receipt = await transact(interaction, store)
    await open_threads(interaction, receipt.campaign, [homes[each] for each in others])
