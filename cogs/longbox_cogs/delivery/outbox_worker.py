"""Works through the outbox: one task for each channel with something to send, so none holds up another."""

import asyncio
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import aiohttp
import discord

from longbox_cogs.ui.pages import Page
from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import Entry
from longbox_data.store.ledger import Ledger
from longbox_data.store.outbox import Parcel

log = logging.getLogger(__name__)

FIRST_RETRY = 5.0  # seconds, doubling
LONGEST_RETRY = 3600.0

LOCKED_OR_ARCHIVED = {50083, 160005, 160006}
TRY_LATER = {20016, 20028, 30046, 40062}

Handler = Callable[["OutboxWorker", Campaign, Parcel], Awaitable[None]]


class OutboxWorker:
    def __init__(self, client: discord.Client, ledger: Ledger, handlers: dict[str, Handler]) -> None:
        self.client = client
        self.ledger = ledger
        self._handlers = handlers
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._alarms: dict[int, asyncio.Task[None]] = {}
        self._to_revive: set[int] = set()
        self._shown: defaultdict[int, list[tuple[Entry, int | None]]] = defaultdict(list)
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
        with suppress(sqlite3.Error):  # the next run will find those cards in their channels
            for channel in list(self._shown):
                await self._tidy(channel)

    def cross_off(self, entry: Entry, message: int | None) -> None:
        """A card in hand was shown. The channel's next round records that, so that no player waits for it."""
        self._shown[entry.channel].append((entry, message))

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
        if channel in self._to_revive or channel in self._shown:
            await self._tidy(channel)
        # Stop at a card that is going out as an answer: what follows it should be read after it.
        while (parcel := await outbox.next_in(channel)) and not outbox.is_in_hand(parcel):
            if (delay := parcel.due - self.ledger.clock()) > 0:
                self._set_alarm(channel, delay)
                return
            await self._deliver(parcel)

    async def _tidy(self, channel: int) -> None:
        """Cross off the cards that were shown as answers, and revive what waited for someone to play here."""
        outbox = self.ledger.outbox
        async with self.ledger.database.transaction():
            shown = list(self._shown[channel])
            for entry, message in shown:
                await outbox.remove_card(entry)
                if message:
                    await self.ledger.journal.set_message(entry, message)
            if reviving := channel in self._to_revive:
                await outbox.revive(channel)
        if reviving:
            self._to_revive.remove(channel)
        for entry, _ in shown:
            outbox.let_go(entry)
        if shown_meanwhile := self._shown.pop(channel)[len(shown) :]:
            self._shown[channel] = shown_meanwhile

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
        campaign = None
        try:
            if campaign := await self.ledger.campaigns.get(parcel.campaign):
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
            log.exception("Could not render a %s of campaign %s", parcel.kind, parcel.campaign)
            if campaign is None:
                # It can't be read. What it holds is kept for when the host has seen to that.
                await outbox.put_off(parcel, None, self.ledger.clock())
                return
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
