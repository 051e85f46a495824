"""The chores: deleting the data of servers that have left, finishing erasures, and backing up."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from longbox_data.privacy.erasure import GRACE_DAYS, Departures, clear_unfinished, scrub
from longbox_data.store.backups import Backups
from longbox_data.store.ledger import Ledger

log = logging.getLogger(__name__)

HOUR = 3600.0
DAY = 24 * HOUR


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await chore()
        except Exception:
            log.exception("A chore failed, and will be tried again in an hour")
            await asyncio.sleep(HOUR)
        else:
            await asyncio.sleep(seconds)


class Maintenance:
    def __init__(self, bot: commands.AutoShardedBot, ledger: Ledger, backups: Backups) -> None:
        self._bot = bot
        self._ledger = ledger
        self._backups = backups
        self._departures = Departures(ledger)
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await clear_unfinished(self._ledger)
        for listener in self.on_ready, self.on_guild_join, self.on_guild_remove:
            self._bot.add_listener(listener)
        self._tasks = [
            asyncio.create_task(_repeat(self._forget_servers, DAY)),
            asyncio.create_task(_repeat(self._finish_erasures, DAY)),
            # With no schedule to keep, there are only old backups to rotate out.
            asyncio.create_task(_repeat(self._back_up, HOUR if self._backups.every else DAY)),
        ]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def on_ready(self) -> None:
        await self._departures.compare_with({guild.id for guild in self._bot.guilds})
        if deleted := await self._departures.delete_overdue():
            log.info("Deleted the data of these servers: %s", deleted)
            await self._finish_erasures()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._departures.returned(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, which nothing here listens to."""
        log.info("Removed from server %s. Its data goes in %s days", guild.id, GRACE_DAYS)
        await self._departures.left(guild.id)

    async def _forget_servers(self) -> None:
        # Without Discord, there is no telling whether a server has come back.
        if self._bot.is_ready() and not any(shard.is_closed() for shard in self._bot.shards.values()):
            await self.on_ready()

    async def _finish_erasures(self) -> None:
        await scrub(self._ledger.database, largest=math.inf)

    async def _back_up(self) -> None:
        if path := await asyncio.to_thread(self._backups.keep_up, discord.utils.utcnow()):
            log.info("Backed up to %s", path)
