"""Works through the outbox: one task for each channel with something to send, so none holds up another."""

import asyncio
import hashlib
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import aiohttp
import discord

from longbox_cogs.delivery.failures import Failure, TryLaterError, failure_of
from longbox_cogs.delivery.webhooks import Webhooks
from longbox_cogs.ui.pages import Page
from longbox_data.store.campaigns import Campaign
from longbox_data.store.deleted_channels import close_channel
from longbox_data.store.journal import Entry
from longbox_data.store.ledger import Ledger
from longbox_data.store.outbox import Handover, Outgoing
from longbox_data.store.posted_controls import Posted, PostedControls
from longbox_data.story.card_messages import WHOLE, CardMessage, CardMessages
from longbox_rules.core.prompts import prompt_key

log = logging.getLogger(__name__)

FIRST_RETRY = 5.0  # seconds, doubling
LONGEST_RETRY = 3600.0

MOST_RETRIES_OF_UNKNOWN = 8

# Discord allows a bot 50 requests a second. This leaves room for the rest of the bot.
REQUESTS_A_SECOND, BURST = 32, 8

# Discord may keep an edit waiting for minutes. Messages wait behind one for only so many seconds.
EDITS, EDIT_PATIENCE = ("board", "controls", "revise", "strike"), 2.0

Handler = Callable[["OutboxWorker", Campaign, Outgoing], Awaitable[None]]


class OutboxWorker:
    def __init__(self, client: discord.Client, ledger: Ledger, handlers: dict[str, Handler]) -> None:
        self.client = client
        self.ledger = ledger
        self.controls = PostedControls(ledger.database)
        self.card_messages = CardMessages(ledger.database)
        self.webhooks = Webhooks(client, self.wait_for_a_slot)
        self._handlers = handlers
        self._last_slot = 0.0
        self._edits: dict[int, asyncio.Task[None]] = {}
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._alarms: dict[int, asyncio.Task[None]] = {}
        self._to_revive: set[int] = set()
        self._answering: defaultdict[int, list[Handover]] = defaultdict(list)
        self._shown: defaultdict[int, list[tuple[Entry, list[int]]]] = defaultdict(list)
        self._closed = False
        self._storage_failed = False

    async def start(self) -> None:
        """Deliver whatever the last run left behind."""
        self.wake(*await self.ledger.outbox.channels())

    async def close(self) -> None:
        self._closed = True
        tasks = [*self._rounds.values(), *self._edits.values(), *self._alarms.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(sqlite3.Error):  # the next run will find those cards in their channels
            for channel in list(self._shown):
                await self._tidy(channel)

    @contextmanager
    def handover(self, channel: int) -> Iterator[Handover]:
        """Goes round an action and its answer. However that ends, its card was shown or is posted from here.

        The channel's next round crosses a shown card off, so that no player waits for that write.
        """
        handover = Handover()
        self._answering[channel].append(handover)
        try:
            yield handover
        finally:
            self._answering[channel].remove(handover)
            if not self._answering[channel]:
                del self._answering[channel]
            if handover.card:
                if handover.is_shown:
                    self._shown[channel].append((handover.card, handover.messages))
                self.wake(channel)

    def _is_an_answer(self, outgoing: Outgoing) -> bool:
        under_way = [each.card for each in self._answering.get(outgoing.channel, ()) if each.card]
        shown = [entry for entry, _ in self._shown.get(outgoing.channel, ())]
        return outgoing.kind == "card" and any(
            (entry.campaign, entry.number) == (outgoing.campaign, outgoing.payload["entry"])
            for entry in under_way + shown
        )

    def wake(self, *channels: int, playing_in: int | None = None) -> None:
        """There is work in these channels. Someone `playing_in` one is a sign that it is open again."""
        if playing_in is not None:
            self._to_revive.add(playing_in)
        for channel in () if self._closed else channels:
            self._woken.add(channel)
            if channel not in self._rounds:
                self._rounds[channel] = asyncio.create_task(self._make_round(channel))

    async def tell_once(self, campaign: int, channel: int, text: str, topic: str = "") -> None:
        """Post a note, unless the channel has had one on that topic or, with none, in those words."""
        topic = topic or hashlib.sha256(text.encode()).hexdigest()[:16]
        await self.ledger.outbox.add_note(campaign, channel, text, topic, self.ledger.clock())
        self.wake(channel)

    async def wait_for(self, channel: int, seconds: float) -> None:
        """Until what is due in the channel has been tried."""
        if channel in self._rounds:
            await asyncio.wait([self._rounds[channel]], timeout=seconds)

    async def _make_round(self, channel: int) -> None:
        try:
            with self._minding_storage(channel):
                while channel in self._woken:
                    await self._deliver_what_is_due(channel)
        finally:
            del self._rounds[channel]

    @contextmanager
    def _minding_storage(self, channel: int) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            log.warning("The outbox is out of reach: %s", error)
            self._storage_failed = True
            self._set_alarm(channel, FIRST_RETRY)

    async def _deliver_what_is_due(self, channel: int) -> None:
        outbox = self.ledger.outbox
        if self._storage_failed:
            # Send nothing until a write works again: what can't be crossed off would be sent over and over.
            await self.ledger.database.set_mark("writable", str(self.ledger.clock()))
            self._storage_failed = False
        while not self._storage_failed:
            self._woken.discard(channel)
            if channel in self._to_revive or channel in self._shown:
                await self._tidy(channel)
            outgoing = await outbox.next_in(channel, but_not=EDITS if channel in self._edits else ())
            # Stop at a card that is going out as an answer: what follows it should be read after it.
            if outgoing is None or self._is_an_answer(outgoing):
                return
            if (delay := outgoing.due - self.ledger.clock()) > 0:
                self._set_alarm(channel, delay)
                return
            if outgoing.kind in EDITS:
                self._edits[channel] = asyncio.create_task(self._edit(outgoing))
                await asyncio.wait([self._edits[channel]], timeout=EDIT_PATIENCE)
            else:
                await self._deliver(outgoing)
        self._set_alarm(channel, FIRST_RETRY)

    async def _edit(self, outgoing: Outgoing) -> None:
        try:
            with self._minding_storage(outgoing.channel):
                await self._deliver(outgoing)
                self.wake(outgoing.channel)
        finally:
            del self._edits[outgoing.channel]

    async def _tidy(self, channel: int) -> None:
        """Cross off the cards that were shown as answers, and revive what waited for someone to play here."""
        outbox = self.ledger.outbox
        async with self.ledger.database.transaction():
            shown = list(self._shown[channel])
            for entry, messages in shown:
                if outgoing := await outbox.card_of(entry):
                    await outbox.delivered(outgoing, entry.number)
                    if messages:
                        await self.note_card(outgoing, entry, messages)
                    for part, message in enumerate(messages if len(messages) > 1 else ()):
                        await self.card_messages.put(
                            CardMessage(entry.campaign, entry.number, WHOLE, part, message)
                        )
            if reviving := channel in self._to_revive:
                await outbox.revive(channel)
        if reviving:
            self._to_revive.remove(channel)
        if shown_meanwhile := self._shown.pop(channel)[len(shown) :]:
            self._shown[channel] = shown_meanwhile

    async def note_card(self, outgoing: Outgoing, entry: Entry, messages: Sequence[int]) -> None:
        """The last of the messages has the card's controls."""
        await self.ledger.journal.set_message(entry, messages[0])
        if outgoing.payload["prompts"] and (campaign := await self.ledger.campaigns.get(entry.campaign)):
            prompts = campaign.state.prompts
            keys = [
                prompt_key(key)
                for key in outgoing.payload["prompts"]
                if key not in prompts or prompts[key].audience == "all"
            ]
            await self.controls.put(Posted(entry.campaign, entry.channel, messages[-1], keys, entry.number))

    def _set_alarm(self, channel: int, delay: float) -> None:
        async def ring() -> None:
            await asyncio.sleep(delay)
            del self._alarms[channel]
            self.wake(channel)

        if channel in self._alarms:
            self._alarms[channel].cancel()
        self._alarms[channel] = asyncio.create_task(ring())

    async def _deliver(self, outgoing: Outgoing) -> None:
        outbox = self.ledger.outbox
        campaign = None
        try:
            if campaign := await self.ledger.campaigns.get(outgoing.campaign):
                await self._handlers[outgoing.kind](self, campaign, outgoing)
        except discord.HTTPException as error:
            log.warning("Could not deliver a %s to channel %s: %s", outgoing.kind, outgoing.channel, error)
            if (failure := failure_of(error)) is not Failure.HOPELESS:
                await self._recover(outgoing, failure)
                return
        except (aiohttp.ClientError, OSError, TryLaterError) as error:
            log.warning("Could not reach Discord: %s", error)
            await outbox.put_off(outgoing, self._retry_time(outgoing), self.ledger.clock())
            return
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("Could not render a %s of campaign %s", outgoing.kind, outgoing.campaign)
            if campaign is None:
                # It can't be read. What it holds is kept for when the host has seen to that.
                await outbox.put_off(outgoing, None, self.ledger.clock())
                return
        await outbox.delivered(outgoing, campaign.entries if campaign else 0)

    async def _recover(self, outgoing: Outgoing, failure: Failure) -> None:
        outbox, now = self.ledger.outbox, self.ledger.clock()
        if failure is Failure.CHANNEL_GONE:
            for receipt in await close_channel(self.ledger, outgoing.channel):
                self.wake(*receipt.channels)
        elif failure is Failure.SHUT_OUT:
            await outbox.put_off(outgoing, None, now)
        elif failure is Failure.UNKNOWN and outgoing.attempts >= MOST_RETRIES_OF_UNKNOWN:
            await outbox.set_aside(outgoing)  # the fault may be its own, so the others go ahead
        else:
            await outbox.put_off(outgoing, self._retry_time(outgoing), now)

    def _retry_time(self, outgoing: Outgoing) -> float:
        return self.ledger.clock() + min(FIRST_RETRY * (1 << min(outgoing.attempts, 20)), LONGEST_RETRY)

    async def wait_for_a_slot(self) -> None:
        """Call this before each request."""
        now = asyncio.get_running_loop().time()
        self._last_slot = max(self._last_slot, now - BURST / REQUESTS_A_SECOND) + 1 / REQUESTS_A_SECOND
        if self._last_slot > now:
            await asyncio.sleep(self._last_slot - now)

    async def reach(self, channel: int) -> discord.PartialMessageable:
        """The channel, for one request. Partial, because an archived thread is not in the cache."""
        await self.wait_for_a_slot()
        return self.client.get_partial_messageable(channel)

    async def send(self, outgoing: Outgoing, pages: Sequence[Page], part: str = "") -> list[discord.Message]:
        """The nonce makes Discord drop a copy that is sent again after a crash."""
        messages = []
        for number, page in enumerate(pages):
            channel = await self.reach(outgoing.channel)
            messages.append(await channel.send(**page.arguments(), nonce=outgoing.nonce(f"{part}{number}")))
        return messages


async def post_note(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    await outbox_worker.send(outgoing, [Page(content=outgoing.payload["text"])])
