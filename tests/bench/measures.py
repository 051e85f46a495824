"""Each measurement, taken from outside the bot's process except for the sweep."""

import asyncio
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

from longbox_data.reminders.due_timers import sweep_one
from longbox_data.store.ledger import Ledger
from tests.bench.crowd import NEVER
from tests.bench.fight import ORDER, attack, is_full_attack
from tests.faults.moves import ANSWERS, query
from tests.support.dice import LoadedDice

WARM_UP = 10  # rounds
PAUSE = 0.02  # seconds, so that what follows one bot's answer does not slow the next sample
TURNS = len(ORDER) - 1


async def until_quiet(table):
    while query(table, "SELECT 1 FROM outbox LIMIT 1"):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def latencies(floor, empty, full, rounds):
    """Seconds to each answer. The bots take turns, so that a busy machine slows them all alike."""
    samples = defaultdict(list)

    async def note(name, table, reply):
        samples[name].append(table.seconds_to_answer(reply))
        await asyncio.sleep(PAUSE)

    for _ in range(WARM_UP + rounds):
        for name, table in ("empty", empty), ("full", full):
            await note("floor", floor, await floor.ann.run("note", text="I leap"))
            reply = await attack(table)
            assert is_full_attack(reply), reply
            await note(name, table, reply)
            # The first keystroke after an action, when nothing is left over from an earlier one.
            offer = await table.bo.autocomplete("roll attack", "target", "Bo")
            assert offer.interaction.autocomplete_choices
            await note("autocomplete", table, offer)
            await note("undo", table, await table.gm.run("undo"))
    return {name: each[len(each) * WARM_UP // (WARM_UP + rounds) :] for name, each in samples.items()}


def _commits(table):
    """SQLite's own count of transactions, from the header of the WAL index."""
    return int.from_bytes(Path(f"{table.database}-shm").read_bytes()[8:12], sys.byteorder)


async def costs(table):
    """The most commits and calls for an action, and the mean CPU time, with a board edit for each."""
    commits, calls = [], []
    await until_quiet(table)
    cpu = cpu_seconds(table)
    for turn in range(TURNS):
        table.forget()
        before, answer = _commits(table), table.stall(*ANSWERS)
        playing = asyncio.create_task(attack(table, turn))
        await answer.reached.wait()
        commits.append(_commits(table) - before)
        answer.released.set()
        assert (await playing).public_text
        await until_quiet(table)
        assert any(call.method == "PATCH" for call in table.calls), "The board was not edited"
        calls.append(len(table.calls))
    return max(commits), max(calls), (cpu_seconds(table) - cpu) / TURNS


async def burst(table, channels):
    """Five attacks in each channel, all at once. Times run from the first one's sending."""
    await asyncio.gather(*(table.gm.run("scene advance", channel=each) for each in channels))
    await until_quiet(table)
    assert all(any(message.pinned for message in table.messages(each)) for each in channels)
    cpu = cpu_seconds(table)
    with table.gateway.holding():
        playing = [
            asyncio.create_task(attack(table, turn, each)) for turn in range(TURNS) for each in channels
        ]
        await asyncio.sleep(0)
    began = time.perf_counter()
    replies = await asyncio.gather(*playing)
    shown = time.perf_counter() - began
    await until_quiet(table)
    stored = {each for (each,) in query(table, "SELECT interaction FROM journal")}
    return {
        "slowest": max(table.stand_in.answered_at[reply.interaction.id] for reply in replies) - began,
        "lost": sum(reply.interaction.id not in stored or not reply.public_text for reply in replies),
        "shown": shown,
        "cpu": cpu_seconds(table) - cpu,
    }


async def touch(table, channels):
    """Post in each campaign, one after another. Gives the seconds to each answer."""
    seconds = []
    for channel in channels:
        reply = await table.ann.run("say", text="Still here.", channel=channel)
        assert "Squall" in reply.public_text, reply
        seconds.append(table.seconds_to_answer(reply))
    return seconds


def megabytes(table, measure="VmRSS"):
    lines = Path(f"/proc/{table.process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(measure)) / 1024


def cpu_seconds(table):
    threads = Path(f"/proc/{table.process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


async def sweep_seconds(databases, due, rounds=15):
    """The median time that each database takes to sweep with this many campaigns due a reminder."""
    ledgers = [await Ledger.open(path, LoadedDice(), time.time) for path in databases]
    samples = [[] for _ in ledgers]
    for _ in range(rounds):
        for ledger, seconds in zip(ledgers, samples, strict=True):
            await ledger.database.execute("UPDATE timers SET due = ? WHERE due < ?", NEVER, NEVER)
            await ledger.database.execute(
                "UPDATE timers SET stage = 1, due = 0 WHERE campaign BETWEEN 2 AND ?", due + 1
            )
            began, swept = time.perf_counter(), 0
            while await sweep_one(ledger) is not None:
                swept += 1
            seconds.append(time.perf_counter() - began)
            assert swept == due
    for ledger in ledgers:
        await ledger.close()
    return [statistics.median(each) for each in samples]
