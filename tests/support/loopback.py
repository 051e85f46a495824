"""A bot as a real process, talking HTTP and WebSocket to a stand-in for Discord on loopback.

    async with open_loopback(tmp_path / "longbox.db") as table:
        replies = await asyncio.gather(*(table.ann.run("roll pool", dice="d6 d6 d6") for _ in range(50)))
        slowest = max(map(table.seconds_to_answer, replies))

People, channels, replies and injected errors are those of the `table` fixture. What differs:
    open_loopback(database, command=("longbox", "run"))     any module and its arguments can be the bot. It
                                finds DISCORD_TOKEN and LONGBOX_DATABASE in its environment
    open_loopback(database, command=FORKING)                the same bot, for very many restarts
    Time and dice are real, people can act at once, and a step returns as soon as it is answered. To wait for
    what follows (a board, a follow-up): await until(lambda: ...). The 3 s limit is measured, not enforced.
    seconds_to_answer(reply)    from the gateway's write to the arrival of the first response
    process.pid, log; await start(), stop(), kill(), launch()
    with gateway.holding(): ...     what is sent meanwhile reaches the bot all at once
    await drop_gateway(resumable=), repeat(reply), stall(method, path, after_effect=)
"""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.forking import ForkedProcess
from tests.support.reply import Reply
from tests.support.server import Server
from tests.support.simulator import EmptySimulator
from tests.support.standin import TOKEN, Stall, StandIn

CHECKOUT = Path(__file__).parents[2]
SOURCE_ROOTS = [CHECKOUT / root for root in (".", "bot", "cogs", "data", "rules")]
PATIENCE_SECONDS = 120  # only a hang takes this long
FORKING = "tests.support.forking", "run"


@asynccontextmanager
async def open_loopback(database, *, command=("longbox", "run"), start=True):
    table = LoopbackTable(database, command)
    await table.stand_in.start()
    try:
        if start:
            await table.start()
        yield table
        table.check()
    except BaseException as failure:
        failure.add_note(f"The bot's log ends:\n{table.log[-4000:]}")
        raise
    finally:
        for process in reversed(table.launched):
            if process.returncode is None:
                process.kill()
                await process.wait()
        await table.stand_in.close()


class LoopbackTable(Server):
    def __init__(self, database, command):
        super().__init__(EmptySimulator())
        self.database = database
        self.stand_in = StandIn(self.discord)
        self.gateway = self.stand_in.gateway
        self.process = None
        self.launched = []
        self.errors_expected = False
        self._command = command
        self._log_file = database.with_suffix(".log")

    @property
    def log(self):
        return self._log_file.read_text() if self._log_file.exists() else ""

    async def launch(self, **environment):
        """Start a bot's process, and do not wait for it."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("LONGBOX_")}
        settings = {
            "DISCORD_TOKEN": TOKEN,
            "LONGBOX_DATABASE": str(self.database),
            "PYTHONPATH": os.pathsep.join(map(str, SOURCE_ROOTS)),
        }
        pipe = asyncio.subprocess.PIPE if self._command == FORKING else None
        with self._log_file.open("a") as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.support.launcher", self.stand_in.url, *self._command),
                env=inherited | settings | environment,
                cwd=self.database.parent,
                stdin=pipe,
                stdout=pipe or log,
                stderr=log,
            )
        self.launched.append(process)
        return process

    async def start(self, **environment):
        self.gateway.connected.clear()
        if self._command == FORKING:
            self.process = await ForkedProcess.of(self.launched[0] if self.launched else await self.launch())
            self.launched.append(self.process)
        else:
            self.process = await self.launch(**environment)
        await self.until(self.gateway.connected.is_set)

    async def stop(self):
        """SIGTERM. Gives the exit status."""
        self.process.terminate()
        return await asyncio.wait_for(self.process.wait(), PATIENCE_SECONDS)

    async def kill(self):
        self.process.kill()
        await self.process.wait()

    async def drop_gateway(self, **how):
        await self.gateway.drop(**how)

    def repeat(self, reply):
        """Deliver the interaction again, as Discord sometimes does."""
        self.gateway.repeat(reply.interaction.id)

    def stall(self, method, path, *, after_effect=False):
        """Leave the next matching call unanswered. The result has the events `reached` and `released`."""
        self.stand_in.stalls.append(Stall(method, path, after_effect))
        return self.stand_in.stalls[-1]

    def seconds_to_answer(self, reply):
        return self.stand_in.answered_at[reply.interaction.id] - self.gateway.sent_at[reply.interaction.id]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (result := condition()):
                assert self.process.returncode is None, "The bot's process has ended"
                await asyncio.sleep(0.01)
        return result

    async def settle(self):
        """Events reach the bot in order, so there is nothing to wait for."""

    async def answer_to(self, action):
        interaction = (await action)._interaction
        interaction.initial_response_deadline = None
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not self._is_answered(interaction):
                await self.stand_in.next_call_for(interaction)
        return Reply.to(self._backend, interaction)

    def check(self):
        super().check()
        assert self.errors_expected or not (" ERROR " in self.log or "Traceback" in self.log), (
            "The bot logged an error"
        )

    def latest_answer(self, reply):
        """With the follow-ups that have come since."""
        return Reply.to(self._backend, reply.interaction)

    def is_answered(self, interaction_id):
        """A placeholder is no answer, and nor is a press that is only acknowledged."""
        interaction = self._backend.interactions[interaction_id]
        is_only_acknowledged = interaction.response_kind == "deferred_update" and not interaction.followup_ids
        return self._is_answered(interaction) and not is_only_acknowledged

    def _is_answered(self, interaction):
        first = self._backend.messages[interaction.channel_id].get(interaction.message_id)
        is_placeholder = first is not None and (interaction.loading or first.content == "…")
        return interaction.responded and not is_placeholder
