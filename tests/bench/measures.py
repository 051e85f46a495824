"""Each measurement, taken from outside the bot's process except for the sweep."""

import asyncio
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from longbox_data.reminders.due_timers import sweep_one
from longbox_data.reminders.schedule import CONTROLS_DELAY
from longbox_data.store.ledger import BOARD_DELAY, Ledger
from tests.bench.crowd import NEVER
from tests.bench.fight import HEROES, ORDER, attack, is_full_attack
from tests.faults.moves import ANSWERS, all_delivered, query
from tests.support.dice import LoadedDice
from tests.support.loopback import open_loopback

WARM_UP = 10  # rounds
PAUSE = 0.02  # seconds, so that what follows one bot's answer does not slow the next sample
SOON = 10  # seconds
TURNS = len(ORDER) - 1


def open_floor(folder):
    return open_loopback(folder / "floor.db", command=["tests.bench.floor"])


async def until_quiet(table):
    """Until all is sent but the edits that take old buttons off, which wait a minute."""
    while query(table, "SELECT 1 FROM outbox WHERE due < ? LIMIT 1", time.time() + SOON):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


def hurry_old_buttons(table):
    """From now on they come off just after the board's edit, so that their cost can be counted."""
    query(table, "DELETE FROM outbox WHERE kind = 'controls'")
    query(
        table,
        "CREATE TRIGGER hurry AFTER INSERT ON outbox WHEN new.kind = 'controls' BEGIN"
        f" UPDATE outbox SET due = due - {CONTROLS_DELAY - 1.3 * BOARD_DELAY} WHERE id = new.id; END",
    )


async def latencies(floor, tables, rounds):
    """Seconds to each answer. The bots take turns, so that a busy machine slows them all alike."""
    samples = defaultdict(list)

    async def note(name, table, reply):
        samples[name].append(table.seconds_to_answer(reply))
        await asyncio.sleep(PAUSE)

    for _ in range(WARM_UP + rounds):
        for name, table in tables.items():
            await note("floor", floor, await floor.ann.run("note", text="I leap"))
            reply = await attack(table)
            assert is_full_attack(reply), reply
            await note(name, table, reply)
            # The first keystroke after an action, when nothing is left over from an earlier one.
            offer = await table.bo.autocomplete("roll attack", "target", "Bo")
            assert offer.interaction.autocomplete_choices
            await note(f"{name} autocomplete", table, offer)
            await note(f"{name} undo", table, await table.gm.run("undo"))
    return {name: each[len(each) * WARM_UP // (WARM_UP + rounds) :] for name, each in samples.items()}


async def _held_at_its_answer(table, playing, measure):
    """How much a measure grows between an interaction and its answer."""
    before, answer = measure(table), table.stall(*ANSWERS)
    task = asyncio.create_task(playing)
    await answer.reached.wait()
    await asyncio.sleep(0.002)  # a thread's CPU time is brought up to date when it sleeps
    grown = measure(table) - before
    answer.released.set()
    assert (await task).public_text
    return grown


async def cpu_before_answers(floor, *tables, rounds=50):
    """The median for the floor, then for an attack at each table. A slow disk adds nothing to it."""
    samples = defaultdict(list)
    for _ in range(rounds):
        for table in floor, *tables:
            playing = floor.ann.run("note", text="I leap") if table is floor else attack(table)
            samples[table].append(await _held_at_its_answer(table, playing, cpu_seconds))
            await asyncio.sleep(PAUSE)
            if table is not floor:
                await table.gm.run("undo")
    return [statistics.median(each) for each in samples.values()]


def _commits(table):
    """SQLite's own count of transactions, from the header of the WAL index."""
    return int.from_bytes(Path(f"{table.database}-shm").read_bytes()[8:12], sys.byteorder)


@dataclass
class Costs:
    commits: int = 0  # the most for an action
    calls: int = 0  # likewise
    cpu: float = 0  # the mean


async def costs(tables, rounds):
    """Each turn is left until all that follows it has gone out. The tables take it side by side."""
    for table in tables:
        hurry_old_buttons(table)
    for number in range(1 + rounds):
        if number <= 1:  # the first round also clears the buttons that earlier measures left
            found = [Costs() for _ in tables]
        for table, hero in product(tables, HEROES):  # or the last round's pictures would serve again
            assert (await table.gm.run("health", target=hero, to=25 - number)).public_text
        await asyncio.gather(*map(until_quiet, tables))
        for turn in range(TURNS):
            await asyncio.gather(*map(_add_a_turn, tables, found, [turn] * len(tables)))
        for table in tables * TURNS:
            await table.gm.run("undo")
    return [Costs(each.commits, each.calls, each.cpu / rounds / TURNS) for each in found]


async def _add_a_turn(table, costs, turn):
    table.forget()
    cpu = cpu_seconds(table)
    costs.commits = max(costs.commits, await _held_at_its_answer(table, attack(table, turn), _commits))
    await until_quiet(table)
    assert any(call.method == "PATCH" for call in table.calls), "The board was not edited"
    costs.calls = max(costs.calls, len(table.calls))
    costs.cpu += cpu_seconds(table) - cpu


async def burst(table, channels, neighbour):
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
    async with neighbour.playing(only_reading=True) as waits:
        replies = await asyncio.gather(*playing)
        shown = time.perf_counter() - began
    await table.until(lambda: all(reply.public_text for reply in replies) or all_delivered(table))
    stored = {each for (each,) in query(table, "SELECT interaction FROM journal")}
    return {
        "slowest": max(table.stand_in.answered_at[reply.interaction.id] for reply in replies) - began,
        "lost": sum(reply.interaction.id not in stored or not reply.public_text for reply in replies),
        "shown": shown,
        "reads": waits.read,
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
