"""Noticing deleted channels, and reaching a campaign that has none left."""

import asyncio

import discord
from discord.ext import commands

from longbox_cogs.commands.deletion import ask_to_delete
from longbox_cogs.commands.transfer import send_export
from longbox_cogs.interactions.acting import transact
from longbox_cogs.interactions.channel_access import channel_deleted, look_up
from longbox_cogs.interactions.replies import defer, patiently, reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import Page, listing, with_views
from longbox_data.store.campaigns import Campaign
from longbox_data.store.deleted_channels import channels_of_member, channels_with_boards, stranded
from longbox_data.store.known_channels import KnownChannel
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_rules.core.english import counted
from longbox_rules.core.refusal import Refusal

MOST_OFFERED = 5
CHECK_AFTER = 60.0  # seconds from connecting, in which waiting cards and pings go first


async def _mine(interaction: discord.Interaction) -> list[Campaign]:
    campaigns = await stranded(services_of(interaction.client).ledger, interaction.guild_id)
    user, manages = interaction.user.id, interaction.permissions.manage_guild
    return [
        each
        for each in campaigns
        if manages or user in (each.state.gms or each.state.names)  # with no GM, whoever played
    ]


async def _named(interaction: discord.Interaction, campaign_id: int) -> Campaign:
    campaign = next((each for each in await _mine(interaction) if each.id == campaign_id), None)
    if campaign is None:
        raise Refusal("That campaign has a channel again, or was deleted. Nothing changed.")
    return campaign


async def _catch_up(interaction: discord.Interaction) -> list[Campaign]:
    """A channel may have been deleted while the bot was off."""
    ledger = services_of(interaction.client).ledger
    for channel in await channels_of_member(ledger, interaction.guild_id, interaction.user.id):
        await look_up(interaction.client, channel)
    return await _mine(interaction)


async def stranded_pages(interaction: discord.Interaction) -> list[Page]:
    """A message for each of this user's campaigns that has no channel, with what they can do about it."""
    pages: list[Page] = []
    for campaign in (await patiently(interaction, _catch_up(interaction), private=True))[:MOST_OFFERED]:
        state = campaign.state
        lines = [
            f"{state.TITLE}, with {counted(campaign.entries, 'action')}. Its channel was deleted or given "
            "to another campaign, but its characters and history are kept."
        ]
        row = [
            button("Continue it here", "stranded.link", campaign.id, main=True),
            button("Export it", "stranded.export", campaign.id),
            button("Delete it…", "stranded.delete", campaign.id),
        ]
        title = f"{state.name or 'A campaign'} has no channel"
        pages += with_views(listing(title, {"": lines}), [view_of([row])])
    return pages


async def offer(interaction: discord.Interaction, otherwise: str) -> None:
    """Show the user's stranded campaigns; or refuse, if they have none."""
    pages = await stranded_pages(interaction)
    if not pages:
        raise Refusal(otherwise)
    await reply(interaction, pages, private=True)


@route("stranded.link")
async def link(interaction: discord.Interaction, campaign_id: int) -> None:
    async def recover(ledger: Ledger, request: Request) -> Receipt:
        async with ledger.database.turn():
            return await ledger.join(request, await _named(interaction, campaign_id))

    await transact(interaction, recover)


@route("stranded.export")
async def export(interaction: discord.Interaction, campaign_id: int) -> None:
    await defer(interaction, private=True)
    await send_export(interaction, await _named(interaction, campaign_id))


@route("stranded.delete")
async def delete(interaction: discord.Interaction, campaign_id: int) -> None:
    await ask_to_delete(interaction, (await _named(interaction, campaign_id)).id)


class DeletedChannels(commands.Cog):
    def __init__(self, bot: commands.Bot) -> None:
        self._bot = bot
        self._checking: asyncio.Task[None] | None = None

    async def cog_unload(self) -> None:
        if self._checking:
            self._checking.cancel()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        private = event.thread_type == discord.ChannelType.private_thread
        thread = KnownChannel(event.thread_id, event.parent_id, private)
        await channel_deleted(self._bot, event.thread_id, thread)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await channel_deleted(self._bot, channel.id)
        # Its archived threads go too, with no events of their own.
        await self._check_scenes(channel.guild)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check_every_server())

    async def _check_every_server(self) -> None:
        await asyncio.sleep(CHECK_AFTER)
        for guild in self._bot.guilds:
            await self._check_scenes(guild)

    async def _check_scenes(self, guild: discord.Guild) -> None:
        """End the scenes whose channels went unnoticed. Only one that is not in the cache costs a call."""
        for channel in await channels_with_boards(services_of(self._bot).ledger, guild.id):
            await look_up(self._bot, channel)
