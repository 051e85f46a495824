"""Another table, which goes on playing while the bot does something heavy."""

import asyncio
import itertools
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from tests.bench.fight import set_the_scene
from tests.bench.report import ms

EVERY = 0.1  # seconds between interactions. None waits for the one before
SLOWEST_ACKNOWLEDGEMENT = 0.25


@dataclass
class Waits:
    """Seconds, for each interaction."""

    acknowledged: list = field(default_factory=list)
    answered: list = field(default_factory=list)
    read: list = field(default_factory=list)

    @property
    def are_short(self):
        return max(self.acknowledged) <= SLOWEST_ACKNOWLEDGEMENT

    def __str__(self):
        return f"others acknowledged in {ms(max(self.acknowledged))}, answered in {ms(max(self.answered))}"


class Neighbour:
    def __init__(self, table, channel):
        self._table, self._channel = table, channel
        self._reads = [self._suggest, self._recap]
        self._all = [self._post, self._roll, self._open_the_panel, *self._reads]

    @classmethod
    async def at(cls, table, channel=None):
        """In a channel that has the measured fight, or else a new one."""
        if channel is None:
            await set_the_scene(table, channel := table.new_channel("next-door"))
        neighbour = cls(table, channel)
        for step in neighbour._all:
            await step()
        return neighbour

    @asynccontextmanager
    async def playing(self, *, only_reading=False):
        waits, steps = Waits(), []

        async def take(step):
            began = asyncio.get_running_loop().time()
            seconds = self._table.seconds_to_answer(await step())
            waits.answered.append(asyncio.get_running_loop().time() - began)
            waits.acknowledged.append(seconds)
            waits.read += [seconds] * (step in self._reads)

        async def keep_playing():
            for step in itertools.cycle(self._reads if only_reading else self._all):
                steps.append(asyncio.create_task(take(step)))
                await asyncio.sleep(EVERY)

        playing = asyncio.create_task(keep_playing())
        try:
            yield waits
        finally:
            playing.cancel()
        await asyncio.gather(*steps)

    async def _post(self):
        reply = await self._table.ann.run("say", text="Meanwhile, next door.", channel=self._channel)
        assert "Meanwhile" in reply.text or reply.text == "…", reply
        return reply

    def _roll(self):
        return self._table.bo.run("roll pool", dice="d10 d8 d6", channel=self._channel)

    def _open_the_panel(self):
        return self._table.ann.run("turn panel", channel=self._channel)

    async def _suggest(self):
        offer = await self._table.bo.autocomplete("roll attack", "target", "Bo", channel=self._channel)
        assert offer.interaction.autocomplete_choices
        return offer

    def _recap(self):
        return self._table.ann.run("recap", channel=self._channel)
