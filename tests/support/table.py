"""The real bot, run inside the test, on a simulated clock."""

import logging
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from unittest import mock

from longbox_data.store.ledger import Ledger
from tests.support.dice import LoadedDice
from tests.support.reply import Reply
from tests.support.server import Server
from tests.support.simulator import Simulator

PAUSE_SECONDS = 5  # nobody types the next command sooner


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.entries = []

    def emit(self, record):
        self.entries.append(self.format(record))


async def _run_leaving_the_campaign_alone(ledger, campaign, request, command, run_in=Ledger.run_in):
    """A working copy shares its sheets with the committed state, so every test checks that none changed."""
    try:
        return await run_in(ledger, campaign, request, command)
    finally:
        assert campaign.state.model_dump(mode="json") == campaign.document, f"{command!r} changed its past"


@asynccontextmanager
async def open_table(database, *, create_bot=None):
    """A table whose bot keeps its games in `database`, which may already exist."""
    if create_bot is None:
        from longbox.app import create_bot

    table = Table(database, create_bot)
    logging.getLogger().addHandler(table.error_log)
    try:
        with (
            mock.patch("simcord.http.router.dispatch", table.discord.dispatch),
            mock.patch.object(Ledger, "run_in", _run_leaving_the_campaign_alone),
        ):
            try:
                await table.env.start()
                await table.settle()
                yield table
            finally:
                await table.env.close_bot()
                await table.env.shutdown()
                table.check()
    finally:
        logging.getLogger().removeHandler(table.error_log)


class Table(Server):
    def __init__(self, database, create_bot):
        self.database = database
        self.dice = LoadedDice()
        self.error_log = ErrorLog()
        self._create_bot = create_bot
        # A database from elsewhere remembers a command sync that this Discord never saw.
        super().__init__(Simulator(create_bot(database, dice=self.dice), strict_sync=not database.exists()))
        self._errors_seen = 0
        self._expected_errors = None

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        return self.env.now()

    async def wait(self, **duration):
        await self.env.pass_time(timedelta(**duration).total_seconds())
        await self.settle()

    async def restart(self, **downtime):
        await self.env.close_bot()
        await self.env.shutdown()
        self._backend.advance_clock(timedelta(**downtime).total_seconds())
        self.env.bot = self._create_bot(self.database, dice=self.dice)
        await self.env.start()
        await self.settle()

    # Guards

    @contextmanager
    def expect_errors(self):
        """The bot must log an error within this block. Gives the list of what it logged."""
        self._expected_errors = logged = []
        try:
            yield logged
            self.check()
        finally:
            self._expected_errors = None
        assert logged, "The bot was expected to log an error"

    def check(self):
        crashes = self.env.errors_since(self._errors_seen)
        self._errors_seen += len(crashes)
        logged, self.error_log.entries = self.error_log.entries, []
        if self._expected_errors is not None:
            self._expected_errors += logged
            logged = []
        super().check()
        if crashes:
            raise AssertionError("One of the bot's tasks crashed") from crashes[0]
        assert not logged, "The bot logged an error:\n" + "\n".join(logged)

    async def settle(self):
        """Let the bot finish what it is doing, then fail if it did anything wrong."""
        await self.env.run_timers(PAUSE_SECONDS)
        self.check()

    async def answer_to(self, action):
        first_call = len(self.calls)
        interaction = (await action)._interaction
        await self.settle()
        if all(call.status == 200 for call in self.calls[first_call:]):
            assert interaction.responded, "The bot never answered"
            placeholder = self._backend.messages[interaction.channel_id].get(interaction.message_id)
            assert not (interaction.loading and placeholder), "The bot is still thinking"
        return Reply.to(self._backend, interaction)
