"""Which of a campaign's channels someone may view. Where Discord won't say, they may not."""

from collections.abc import Collection, Iterable
from contextlib import suppress

import discord

from longbox_cogs.interactions.replies import FAILED_CALL
from longbox_cogs.interactions.services import channel_of, services_of
from longbox_data.store.campaigns import Campaign
from longbox_data.store.deleted_channels import close_channel
from longbox_data.store.known_channels import KnownChannel
from longbox_data.transfer.discord_ids import SMALLEST_REAL, is_placeholder

UNKNOWN_CHANNEL = 10003

Viewer = discord.Member | discord.Role


async def viewable(interaction: discord.Interaction, campaign: Campaign, channels: Iterable[int]) -> set[int]:
    """Those of the channels that this user may view. It may call Discord, so be ready to defer."""
    asked, here = set(channels), {channel_of(interaction)}
    guild = interaction.client.get_guild(campaign.guild or 0)
    if guild is None or asked <= here:
        return asked & here
    user = interaction.user
    member = (
        user if isinstance(user, discord.Member) and user.guild == guild else await _member(guild, user.id)
    )
    if member is None:
        return asked & here
    channels_of = await _Channels.of(interaction.client, guild, campaign, asked - here)
    return asked & here | await channels_of.viewed_by(member)


async def restricted(client: discord.Client, campaign: Campaign, channels: Collection[int]) -> set[int]:
    """Those that some who can follow the campaign may not view, such as a GM's channel."""
    guild = client.get_guild(campaign.guild or 0)
    if guild is None or len(channels) < 2:
        return set()
    channels_of = await _Channels.of(client, guild, campaign, channels)
    roles = [await channels_of.viewed_by(role) for role in guild.roles if not role.managed]
    members = [await _member(guild, user) for user in campaign.state.names if user >= SMALLEST_REAL]
    people = [await channels_of.viewed_by(member) for member in members if member]
    audiences = {each: {role for role, seen in enumerate(roles) if each in seen} for each in channels}
    return {
        each
        for each in channels
        if any(seen and each not in seen for seen in people)
        or any(audiences[each] < other for other in audiences.values())
    }


async def _member(guild: discord.Guild, user: int) -> discord.Member | None:
    """Never from the cache: without the members intent, it would not follow changes of role."""
    with suppress(*FAILED_CALL):
        return await guild.fetch_member(user)
    return None


async def look_up(client: discord.Client, channel: int) -> KnownChannel | None:
    """None if Discord won't say. A channel that turns out to be deleted is closed."""
    try:
        found = client.get_channel(channel) or await client.fetch_channel(channel)
    except FAILED_CALL as failure:
        if not (isinstance(failure, discord.NotFound) and failure.code == UNKNOWN_CHANNEL):
            return None
        await channel_deleted(client, channel)
        return KnownChannel(channel, deleted=True)
    if isinstance(found, discord.Thread):
        return KnownChannel(channel, found.parent_id, found.is_private())
    return KnownChannel(channel)


async def channel_deleted(client: discord.Client, channel: int, thread: KnownChannel | None = None) -> None:
    services = services_of(client)
    for receipt in await close_channel(services.ledger, channel, thread):
        services.outbox_worker.wake(*receipt.channels)
        services.timer_loop.wake_by(receipt.next_due)


class _Channels:
    """Some of a campaign's channels, looked up once for any number of viewers."""

    def __init__(self, client: discord.Client, guild: discord.Guild, campaign: Campaign) -> None:
        self._client = client
        self._ledger = services_of(client).ledger
        self._guild = guild
        self._campaign = campaign
        self._known: dict[int, KnownChannel] = {}
        self._asked: Collection[int] = ()

    @classmethod
    async def of(
        cls, client: discord.Client, guild: discord.Guild, campaign: Campaign, channels: Collection[int]
    ) -> "_Channels":
        self = cls(client, guild, campaign)
        self._asked, self._known = channels, await self._ledger.known_channels.of(campaign.id)
        for channel in channels:
            await self._learn(channel)
            if parent := self._known.get(channel, KnownChannel(channel)).parent:
                await self._learn(parent)
        return self

    async def _learn(self, channel: int) -> None:
        """A thread is stored, since an archived one costs a call and a deleted one can't be asked about."""
        if channel in self._known or self._guild.get_channel(channel):
            return
        if is_placeholder(channel):
            self._known[channel] = KnownChannel(channel, deleted=True)
        elif found := await look_up(self._client, channel):
            self._known[channel] = found
            if found.parent or found.deleted:
                await self._ledger.known_channels.put(self._campaign.id, found)

    async def viewed_by(self, viewer: Viewer) -> set[int]:
        return {each for each in self._asked if await self._may_view(viewer, each)}

    async def _may_view(self, viewer: Viewer, channel: int) -> bool:
        if found := self._guild.get_channel(channel):
            return found.permissions_for(viewer).view_channel
        known = self._known.get(channel)
        if known is None:
            return False
        parent = self._guild.get_channel(known.parent or 0)
        if parent is None:
            was_deleted = self._known.get(known.parent or channel, known).deleted
            return was_deleted and await self._had_a_part(viewer, known)
        allowed = parent.permissions_for(viewer)
        if not allowed.view_channel or not known.private or allowed.manage_threads:
            return allowed.view_channel
        if known.deleted:
            return await self._had_a_part(viewer, known)
        return isinstance(viewer, discord.Member) and await self._is_in_thread(viewer, channel)

    async def _had_a_part(self, viewer: Viewer, deleted: KnownChannel) -> bool:
        """A deleted channel is for those who played there and, but for a private thread, the GMs."""
        if viewer.id in self._campaign.state.gms and not deleted.private:
            return True
        places = [deleted.channel, *filter(None, [deleted.open_to])]
        return await self._ledger.journal.has_played_in(self._campaign.id, viewer.id, places)

    async def _is_in_thread(self, member: discord.Member, thread: int) -> bool:
        # Thread.fetch_member is the same call, but an archived thread would have to be fetched first.
        with suppress(*FAILED_CALL):
            await self._client.http.get_thread_member(thread, member.id)
            return True
        return False
