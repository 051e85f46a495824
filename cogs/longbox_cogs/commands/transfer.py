"""A campaign out to a file, and in from one."""

import asyncio
import io
import re

import discord

from longbox_cogs.commands.import_channels import open_threads, require_threads
from longbox_cogs.interactions.acting import transact
from longbox_cogs.interactions.channel_access import restricted, viewable
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import channel_of, request_of, services_of
from longbox_cogs.ui.pages import Page
from longbox_data.store.campaigns import Campaign
from longbox_data.transfer.discord_ids import channels_in
from longbox_data.transfer.export import Exporter, journal_rows, too_large, write_export, zipped
from longbox_data.transfer.export_reader import AGAIN, read_export, require_size
from longbox_data.transfer.importing import channels_needed, homes_for, import_campaign, require_vacant
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal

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


async def send_export(interaction: discord.Interaction, campaign: Campaign, *, history: bool = True) -> None:
    ledger, user = services_of(interaction.client).ledger, interaction.user.id
    channels = await ledger.journal.channels(campaign.id) | channels_in(campaign.state)
    viewed = await viewable(interaction, campaign, channels)
    may_save = campaign.state.controls(user, None)
    closed = await restricted(interaction.client, campaign, viewed) if may_save else set()
    exporter = Exporter(user, channel_of(interaction), viewed, closed)
    async with ledger.transferring:
        rows = [row async for row in journal_rows(ledger.database, campaign)] if history else []
        export = await asyncio.to_thread(write_export, campaign, rows, exporter, ledger.clock())
    file = await json_file(interaction, campaign.state.name, export.data)
    if file is None:
        raise too_large("Discord lets me upload here, even zipped")
    note = A_GMS_FILE if export.has_save else A_PLAYERS_FILE
    if export.has_save and viewed != channels:
        note += " It leaves out the channels and threads that you can't view."
    await reply(interaction, [Page(content=note, files=[file])], private=True)


async def check_import(interaction: discord.Interaction, file: discord.Attachment) -> None:
    """What can be refused before the download."""
    require_size(file.size)
    await require_vacant(services_of(interaction.client).ledger, request_of(interaction))


async def receive_import(interaction: discord.Interaction, file: discord.Attachment) -> None:
    async with services_of(interaction.client).ledger.transferring:
        save = await asyncio.to_thread(read_export, await file.read())
        if any(map(interaction.client.get_channel, save.state.names)):
            raise Refusal(f"That file gives a channel's id as a person's. {AGAIN}")
        others = channels_needed(save)[1:]
        require_threads(interaction, len(others))
        save, homes = await asyncio.to_thread(homes_for, save, channel_of(interaction))
        receipt = await transact(
            interaction, lambda ledger, request: import_campaign(ledger, request, save, homes)
        )
    await open_threads(interaction, receipt.campaign, [homes[each] for each in others])
