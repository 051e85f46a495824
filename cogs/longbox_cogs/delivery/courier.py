"""Works through the outbox: one task for each channel with something to send, so none holds up another."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence

import aiohttp
import discord

from longbox_cogs.ui.cards import Page
from longbox_data.campaigns import Campaign
from longbox_data.ledger import Ledger
from longbox_data.outbox import Parcel

log = logging.getLogger(__name__)

FIRST_RETRY = 5.0  # seconds, doubling
LONGEST_RETRY = 3600.0

LOCKED_OR_ARCHIVED = {50083, 160005, 160006}
TRY_LATER = {20016, 20028, 30046, 40062}

Handler = Callable[["Courier", Campaign, Parcel], Awaitable[None]]


class Courier:
    def __init__(self, client: discord.Client, ledger: Ledger, handlers: dict[str, Handler]) -> None:
        self.client = client
        self.ledger = ledger
        self._handlers = handlers
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._alarms: dict[int, asyncio.Task[None]] = {}
        self._to_revive: set[int] = set()
        self._closed = False
        self._storage_failed = False

    async def start(self) -> None:
        """Deliver whatever the last run left behind."""
        self.wake(*await self.ledger.outbox.channels())

    async def close(self) -> None:
        self._closed = True
        tasks = [*self._rounds.values(), *self._alarms.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def wake(self, *channels: int, playing_in: int | None = None) -> None:
        """There is work in these channels. Someone `playing_in` one is a sign that it is open again."""
        if playing_in is not None:
            self._to_revive.add(playing_in)
        for channel in () if self._closed else channels:
            self._woken.add(channel)
            if channel not in self._rounds:
                self._rounds[channel] = asyncio.create_task(self._make_round(channel))

    async def _make_round(self, channel: int) -> None:
        try:
            while channel in self._woken:
                self._woken.remove(channel)
                await self._deliver_what_is_due(channel)
        except sqlite3.Error as error:
            log.warning("The outbox is out of reach: %s", error)
            self._storage_failed = True
            self._set_alarm(channel, FIRST_RETRY)
        finally:
            del self._rounds[channel]

    async def _deliver_what_is_due(self, channel: int) -> None:
        outbox = self.ledger.outbox
        if self._storage_failed:
            # Send nothing until a write works again: what can't be crossed off would be sent over and over.
            await self.ledger.database.set_mark("writable", str(self.ledger.clock()))
            self._storage_failed = False
        if channel in self._to_revive:
            await outbox.revive(channel)
            self._to_revive.remove(channel)
        # Stop at a card that is going out as an answer: what follows it should be read after it.
        while (parcel := await outbox.next_in(channel)) and parcel.id not in outbox.in_hand:
            if (delay := parcel.due - self.ledger.clock()) > 0:
                self._set_alarm(channel, delay)
                return
            await self._deliver(parcel)

    def _set_alarm(self, channel: int, delay: float) -> None:
        async def ring() -> None:
            await asyncio.sleep(delay)
            del self._alarms[channel]
            self.wake(channel)

        if channel in self._alarms:
            self._alarms[channel].cancel()
        self._alarms[channel] = asyncio.create_task(ring())

    async def _deliver(self, parcel: Parcel) -> None:
        outbox = self.ledger.outbox
        campaign = await self.ledger.campaigns.get(parcel.campaign)
        try:
            if campaign:
                await self._handlers[parcel.kind](self, campaign, parcel)
        except discord.HTTPException as error:
            log.warning("Could not deliver a %s to channel %s: %s", parcel.kind, parcel.channel, error)
            if error.status == 403 or error.code in LOCKED_OR_ARCHIVED:
                await outbox.put_off(parcel, None, self.ledger.clock())
                return
            if error.status >= 500 or error.status == 429 or error.code in TRY_LATER:
                await outbox.put_off(parcel, self._retry_time(parcel), self.ledger.clock())
                return
        except (aiohttp.ClientError, OSError) as error:
            log.warning("Could not reach Discord: %s", error)
            await outbox.put_off(parcel, self._retry_time(parcel), self.ledger.clock())
            return
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("Dropped a %s that could not be rendered", parcel.kind)
        await outbox.delivered(parcel, campaign.entries if campaign else 0)

    def _retry_time(self, parcel: Parcel) -> float:
        return self.ledger.clock() + min(FIRST_RETRY * (1 << min(parcel.attempts, 20)), LONGEST_RETRY)

    def channel(self, channel: int) -> discord.PartialMessageable:
        # Partial, because an archived thread is not in the cache.
        return self.client.get_partial_messageable(channel)

    async def send(self, parcel: Parcel, pages: Sequence[Page]) -> list[discord.Message]:
        """The nonce makes Discord drop a copy that is sent again after a crash."""
        return [
            await self.channel(parcel.channel).send(**page.arguments(), nonce=f"lb{parcel.id}.{number}")
            for number, page in enumerate(pages)
        ]
