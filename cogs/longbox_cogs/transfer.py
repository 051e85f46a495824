"""A campaign out to a file, and in from one."""

import asyncio
import io
import re
from contextlib import suppress

import discord

from longbox_cogs.desk import transact
from longbox_cogs.replies import FAILED_CALL, reply
from longbox_cogs.services import campaign_of, channel_of, request_of, services_of
from longbox_cogs.ui.pages import Page
from longbox_data.campaigns import UNSAVED
from longbox_data.export import journal_rows, too_large, write_export, zipped
from longbox_data.export_reader import AGAIN, Save, read_export, require_size
from longbox_data.importing import channels_needed, import_campaign, require_vacant
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal, counted

A_GMS_FILE = (
    "This file holds the campaign with the GM's secrets, so don't share it. /campaign import continues it "
    "elsewhere. What players keep from you stays behind: hands, queued turns and secret orders."
)
A_PLAYERS_FILE = "This file holds all that you may see of the campaign. Only a GM's export can be imported."


async def json_file(interaction: discord.Interaction, name: str, data: bytes) -> discord.File | None:
    """Zipped if need be. None if Discord would not take even that."""
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(name))) or "campaign"
    filename = f"{stem}.json"
    if len(data) > interaction.filesize_limit:
        filename, data = f"{stem}.zip", await asyncio.to_thread(zipped, filename, data)
    return discord.File(io.BytesIO(data), filename) if len(data) <= interaction.filesize_limit else None


async def send_export(interaction: discord.Interaction, *, history: bool) -> None:
    ledger, campaign = services_of(interaction.client).ledger, await campaign_of(interaction)
    if campaign.id == UNSAVED:
        raise Refusal("Nothing has been played here, so there is nothing to export.")
    rows = [row async for row in journal_rows(ledger.database, campaign)] if history else []
    export = await asyncio.to_thread(
        write_export, campaign, rows, interaction.user.id, channel_of(interaction), ledger.clock()
    )
    file = await json_file(interaction, campaign.state.name, export.data)
    if file is None:
        raise too_large("Discord lets me upload here, even zipped")
    note = A_GMS_FILE if export.has_save else A_PLAYERS_FILE
    await reply(interaction, [Page(content=note, files=[file])], private=True)


async def check_import(interaction: discord.Interaction, file: discord.Attachment) -> None:
    """What can be refused before the download."""
    require_size(file.size)
    await require_vacant(services_of(interaction.client).ledger, request_of(interaction))


async def receive_import(interaction: discord.Interaction, file: discord.Attachment) -> None:
    save = await asyncio.to_thread(read_export, await file.read())
    if any(map(interaction.client.get_channel, save.state.names)):
        raise Refusal(f"That file gives a channel's id as a person's. {AGAIN}")
    first, *others = channels_needed(save)
    homes, threads = {first: channel_of(interaction)}, []
    try:
        for channel in others:
            threads.append(await _open_thread(interaction, save, channel, len(others)))
            homes[channel] = threads[-1].id
        await transact(interaction, lambda ledger, request: import_campaign(ledger, request, save, homes))
    except Exception:
        for thread in threads:
            with suppress(*FAILED_CALL):
                await thread.delete()
        raise


async def _open_thread(
    interaction: discord.Interaction, save: Save, channel: int, needed: int
) -> discord.Thread:
    here, allowed = interaction.channel, interaction.permissions & interaction.app_permissions
    if not isinstance(here, discord.TextChannel) or not allowed.create_public_threads:
        raise Refusal(
            f"That campaign is under way in several places, so it needs {counted(needed, 'thread')}. "
            "Import it in a text channel where you and I both have Create Public Threads. "
            "Or end the other scenes, and export it again."
        )
    board = save.state.view_for(None).board(channel)
    name = (board.title if board else "Open choices")[:100]
    return await here.create_thread(name=name, type=discord.ChannelType.public_thread)
