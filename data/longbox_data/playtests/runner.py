"""Runs playtests one at a time, each in a process of its own and within a time limit."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from longbox_data.playtests.job import Job
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.tactics.playtest import Fight

SECONDS_TO_PLAY = 60.0
MOST_WAITING = 10  # so that the last still ends within the 15 minutes that Discord gives an answer
PROGRESS_EVERY = 20  # fights


class Playtests:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._users: set[int] = set()

    async def run(self, job: Job, user: int, progress: Callable[[str], Awaitable[object]]) -> list[Fight]:
        """The fights that were played in time. `progress` is given a line to show now and then."""
        if user in self._users:
            raise Refusal("Your playtest is still running. Its result will replace its progress line.")
        if len(self._users) >= MOST_WAITING:
            raise Refusal("Too many playtests are waiting. Try again in a few minutes.")
        ahead = len(self._users)
        self._users.add(user)
        try:
            await progress(f"Waiting for {ahead} to finish first…" if ahead else "Playing the first fights…")
            async with self._turn:
                fights = await _play(job, progress)
        finally:
            self._users.remove(user)
        if not fights:
            raise Refusal("Not one fight of that scene could be finished. Try it with fewer foes.")
        return fights


async def _play(job: Job, progress: Callable[[str], Awaitable[object]]) -> list[Fight]:
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        Job.__module__,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    assert process.stdin
    assert process.stdout
    fights: list[Fight] = []
    try:
        process.stdin.write(job.model_dump_json().encode())
        process.stdin.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_PLAY):
                async for line in process.stdout:
                    fights.append(Fight.model_validate_json(line))
                    if len(fights) % PROGRESS_EVERY == 0 and len(fights) < job.fights:
                        await progress(f"Played {len(fights)} of {job.fights} fights…")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    return fights
