"""The simulator, adapted through its private parts, which is why its version is pinned."""

import time
from datetime import UTC, datetime

import discord
import simcord
from simcord._runtime import _CLOCK_SCOPE
from simcord._settlement import _next_virtual_timer
from simcord.actors import _autocomplete_result as autocomplete

from tests.support.limits import FILE_SIZE_LIMIT

__all__ = ["EmptySimulator", "Simulator", "autocomplete"]

POLL_SECONDS = 0.001
PATIENCE_SECONDS = 30
MOST_STOPS = 100


class Simulator(simcord.Env):
    """Quick, and independent of the wall clock."""

    def __init__(self, bot, **options):
        super().__init__(bot, shard_count=1, settle_timeout=PATIENCE_SECONDS, **options)
        self.backend.subscribers.append(_lower_file_size_limit)

    async def start(self):
        await super().start()
        _CLOCK_SCOPE.set(self)  # so that `discord.utils.utcnow()` in a test is simulated too

    async def run_timers(self, seconds):
        """Move the clock through the bot's timers that are due within `seconds`, and no further."""
        end = self.backend.clock.elapsed + seconds
        await self._settle_internal()
        while (due := _next_virtual_timer(self._settlement_state())) is not None and due <= end:
            await self._jump_to(due)

    async def pass_time(self, seconds):
        """Like `advance_time`, but a loop that polls runs at most MOST_STOPS times on the way."""
        end = self.backend.clock.elapsed + seconds
        await self._settle_internal()
        while (due := _next_virtual_timer(self._settlement_state())) is not None and due < end:
            await self._jump_to(min(end, max(due, self.backend.clock.elapsed + seconds / MOST_STOPS)))
        await self._jump_to(end)

    def tell_bot(self, event, *arguments):
        with self._bot_scope():
            self.bot.dispatch(event, *arguments)

    async def close_bot(self):
        with self._bot_scope():
            await self.bot.close()

    async def _jump_to(self, instant):
        self._move_clock(instant + 1e-6)  # past any rounding
        await self._settle_internal()

    async def _settle_internal(self, *, idle=None, timeout=None, **options):  # noqa: ASYNC109
        await super()._settle_internal(idle=POLL_SECONDS, **options)

    def _schedule_timer(self, record, *details):
        """Timers follow the simulated clock alone, so a slow machine changes no result."""

    def _capture_errors(self):
        """What reaches an error handler is the bot's to judge: it logs the bugs. Crashed tasks count."""


class EmptySimulator(simcord.Env):
    """For a bot in another process: it keeps real time, people act at once, and nothing waits for the bot."""

    def __init__(self):
        super().__init__(discord.Client(intents=discord.Intents.none()))
        self.backend.clock = WallClock()
        # A new application to the bot, which therefore syncs its commands even from an older database.
        self.backend.application_id = self.backend.snowflake()
        self.backend.subscribers.append(_lower_file_size_limit)

    async def _settle_internal(self, **options):
        pass

    def _begin_operation(self, label):
        pass


class WallClock:
    @property
    def elapsed(self):
        return time.monotonic()

    def now(self):
        return datetime.now(UTC)


def _lower_file_size_limit(event, payload):
    if event == "INTERACTION_CREATE":
        payload["attachment_size_limit"] = FILE_SIZE_LIMIT
