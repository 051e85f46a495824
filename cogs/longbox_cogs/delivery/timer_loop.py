"""Sleeps until the next stored timer is due, then acts on all that are due."""

import asyncio
import logging
import math
import sqlite3
from contextlib import suppress

from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_data.reminders.due_timers import discount_outage, note_online, sweep_one

log = logging.getLogger(__name__)

LONGEST_SLEEP = 7 * 86400.0  # seconds
AFTER_A_FAULT = 60.0
HEARTBEAT = 3600.0  # while there are timers; after a crash, the outage is counted from the last one


class TimerLoop:
    def __init__(self, outbox_worker: OutboxWorker) -> None:
        self._outbox_worker = outbox_worker
        self._task: asyncio.Task[None] | None = None
        self._asleep_until = -math.inf  # while awake, it will see any new timer by itself
        self._closed = False
        self._shards_down: set[int] = set()
        self._noted_online: float | None = None  # None until the latest outage has been discounted

    async def on_shard_disconnect(self, shard: int) -> None:
        """Time stands still while players can't reach the bot."""
        self._shards_down.add(shard)
        await self._stop()

    async def on_shard_back(self, shard: int) -> None:
        if shard in self._shards_down:
            self._shards_down.remove(shard)
            if not self._shards_down and not self._closed:
                self.start()
        else:
            self.wake_by(self._outbox_worker.ledger.clock())

    def start(self) -> None:
        self._asleep_until = -math.inf
        self._task = asyncio.create_task(self._keep_time())

    def wake_by(self, due: float | None) -> None:
        if self._task and due is not None and due < self._asleep_until:
            self._task.cancel()
            self.start()

    async def close(self) -> None:
        self._closed = True
        await self._stop()

    async def _stop(self) -> None:
        task, self._task = self._task, None
        if task is None:
            return
        task.cancel()
        ledger, was_online, self._noted_online = self._outbox_worker.ledger, self._noted_online, None
        if was_online is not None:
            # A sleep that has overrun means that the machine was suspended.
            last_online = min(ledger.clock(), max(self._asleep_until, was_online))
            with suppress(sqlite3.Error):  # the last heartbeat will do
                await note_online(ledger, last_online)
        await asyncio.gather(task, return_exceptions=True)

    async def _keep_time(self) -> None:
        while True:
            try:
                delay = await self._sweep()
            except Exception:
                log.exception("The timers could not be swept")
                delay = AFTER_A_FAULT
            self._asleep_until = self._outbox_worker.ledger.clock() + delay
            await asyncio.sleep(delay)
            self._asleep_until = -math.inf

    async def _sweep(self) -> float:
        """Returns how long it can then sleep."""
        ledger = self._outbox_worker.ledger
        if self._noted_online is None:
            await discount_outage(ledger)
            self._noted_online = ledger.clock()
        while (channels := await sweep_one(ledger)) is not None:
            self._outbox_worker.wake(*channels)
        soonest = await ledger.reminders.timers.soonest()
        if soonest is None:
            return LONGEST_SLEEP
        now = ledger.clock()
        if now - self._noted_online >= HEARTBEAT:
            await note_online(ledger, now)
            self._noted_online = now
        beat = self._noted_online + HEARTBEAT
        # No heartbeat is needed just ahead of a timer.
        return max((soonest[1] if soonest[1] < beat + HEARTBEAT / 2 else beat) - now, 0)
