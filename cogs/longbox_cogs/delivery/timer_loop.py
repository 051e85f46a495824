"""Sleeps until the next stored timer is due, then sweeps."""

import asyncio
import logging
import math

from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_data.reminders.due_timers import sweep_one

log = logging.getLogger(__name__)

LONGEST_SLEEP = 7 * 86400.0  # seconds
AFTER_A_FAULT = 60.0


class TimerLoop:
    def __init__(self, courier: OutboxWorker) -> None:
        self._courier = courier
        self._task: asyncio.Task[None] | None = None
        self._asleep_until = -math.inf  # while awake, it will see any new timer by itself

    async def on_shard_back(self, shard: int) -> None:
        """A sleep stands still while the machine is suspended, and a suspension ends in a reconnection."""
        self.wake_by(self._courier.ledger.clock())

    def start(self) -> None:
        self._asleep_until = -math.inf
        self._task = asyncio.create_task(self._keep_time())

    def wake_by(self, due: float | None) -> None:
        if self._task and due is not None and due < self._asleep_until:
            self._task.cancel()
            self.start()

    async def close(self) -> None:
        task, self._task = self._task, None
        if task:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def _keep_time(self) -> None:
        while True:
            try:
                delay = await self._sweep()
            except Exception:
                log.exception("The timers could not be swept")
                delay = AFTER_A_FAULT
            self._asleep_until = self._courier.ledger.clock() + delay
            await asyncio.sleep(delay)
            self._asleep_until = -math.inf

    async def _sweep(self) -> float:
        """Returns how long it can then sleep."""
        ledger = self._courier.ledger
        while (channels := await sweep_one(ledger)) is not None:
            self._courier.wake(*channels)
        soonest = await ledger.chase.timers.soonest()
        return min(max(soonest[1] - ledger.clock(), 0), LONGEST_SLEEP) if soonest else LONGEST_SLEEP
