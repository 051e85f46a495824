"""Which actions are let in: each interaction once, and none while the bot is stopping."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from longbox_data.store.journal import RepeatedInteraction
from longbox_rules.core.refusal import Refusal

INTERACTIONS_REMEMBERED = 4096
LONGEST_GOODBYE = 5.0  # seconds; Docker allows ten before it kills


class Admission:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._inside: set[asyncio.Future[None]] = set()
        self._closed = False
        self.heavy_jobs = 0
        self.being_exported: list[int] = []  # campaigns, once for each export or transcript

    @property
    def actions_inside(self) -> int:
        return len(self._inside)

    @contextmanager
    def admit(self, interaction: int) -> Iterator[None]:
        # The journal stops a repeat too, but not one that was refused the first time or would be the second.
        if interaction in self._seen:
            raise RepeatedInteraction
        self._seen[interaction] = None
        if len(self._seen) > INTERACTIONS_REMEMBERED:
            self._seen.popitem(last=False)
        if self._closed:
            raise Refusal("I'm shutting down, so nothing changed. Try again when I'm back.")
        left: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._inside.add(left)
        try:
            yield
        finally:
            self._inside.remove(left)
            left.set_result(None)

    @contextmanager
    def heavy_job(self) -> Iterator[None]:
        """Goes round work that may slow other tables' moves, so that those are acknowledged sooner."""
        self.heavy_jobs += 1
        try:
            yield
        finally:
            self.heavy_jobs -= 1

    @contextmanager
    def exporting(self, campaign: int) -> Iterator[None]:
        """A journal is read a little at a time, so deleting it meanwhile would cut the copy short."""
        self.being_exported.append(campaign)
        try:
            yield
        finally:
            self.being_exported.remove(campaign)

    async def close(self) -> None:
        """Let the actions that are under way be stored and answered."""
        self._closed = True
        if self._inside:
            await asyncio.wait(self._inside, timeout=LONGEST_GOODBYE)
