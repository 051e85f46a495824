"""When the bot may have been let in somewhere, what was waiting for that is tried again."""

import discord
from discord.ext import commands

from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_data.store.outbox import Outgoing


class Access(commands.Cog):
    def __init__(self, outbox_worker: OutboxWorker) -> None:
        self._outbox_worker = outbox_worker

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        if await self._outbox_worker.ledger.outbox.is_held_up(thread.id):
            self._outbox_worker.wake(thread.id, playing_in=thread.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if after.permissions.value & ~before.permissions.value and after in after.guild.me.roles:
            await self._try_again(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        me = after.guild.me
        if after.permissions_for(me).value & ~before.permissions_for(me).value:
            await self._try_again(after.guild.id)

    async def _try_again(self, guild: int) -> None:
        ledger = self._outbox_worker.ledger
        async with ledger.database.transaction():
            unpinned = await ledger.boards.unpinned_in(guild)
            for board in unpinned:
                await ledger.outbox.add(Outgoing(board.campaign, board.channel, "board"))
        for channel in {*await ledger.outbox.held_up_in(guild), *(board.channel for board in unpinned)}:
            self._outbox_worker.wake(channel, playing_in=channel)
