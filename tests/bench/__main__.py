"""`python -m tests.bench` prints the table in docs/performance.md, and fails if a target is missed."""

import argparse
import asyncio
import gc
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.bench import measures
from tests.bench.crowd import copy_campaign, lengthen_journal
from tests.bench.fight import set_the_scene
from tests.support.loopback import open_loopback

BUSY_CHANNELS = 200
DUE = 100


class Report:
    def __init__(self):
        self.missed = 0
        print("| Measure | Result | Target | Met |\n|---|---|---|---|", flush=True)

    def row(self, measure, result, target="", met=None):
        self.missed += met is False
        verdict = {True: "yes", False: "**no**", None: ""}[met]
        print(f"| {measure} | {result} | {target} | {verdict} |", flush=True)

    def ratio(self, measure, result, ratio, most, of):
        self.row(measure, f"{result}: {ratio:.2f} ×", f"at most {most} × {of}", ratio <= most)


def spread(seconds):
    return f"{1000 * median(seconds):.2f} ms (p95 {1000 * quantiles(seconds, n=20)[-1]:.1f})"


async def fill(table, campaigns, entries=0):
    """Play one campaign, then copy it. Gives the copies' channels."""
    await set_the_scene(table)
    await measures.until_quiet(table)
    await table.stop()
    channels = [table.new_channel(f"game-{number}") for number in range(campaigns - 1)]
    copy_campaign(table.database, [each.id for each in channels])
    if entries:
        lengthen_journal(table.database, entries)
    return channels


async def report_latencies(report, floor, empty, full, size):
    took = await measures.latencies(floor, empty, full, size.rounds)
    p50 = {name: median(seconds) for name, seconds in took.items()}
    stored = f"{size.campaigns:,} campaigns, {size.entries:,} entries in this one"
    report.row("The floor, p50", spread(took["floor"]))
    report.ratio("A full attack, p50", spread(took["empty"]), p50["empty"] / p50["floor"], 3, "the floor")
    report.ratio(
        f"The same with {stored}", spread(took["full"]), p50["full"] / p50["empty"], 1.2, "the empty database"
    )
    suggesting = p50["autocomplete"] / p50["floor"]
    report.ratio("Autocomplete, p50", spread(took["autocomplete"]), suggesting, 1, "the floor")
    report.row("An undo, p50", spread(took["undo"]))
    commits, calls, cpu = await measures.costs(empty)
    report.row("Commits before the answer", commits, "1", commits == 1)
    report.row("Discord calls per action, the board included", calls, "at most 4", calls <= 4)
    report.row("CPU for an action, with its notice and board", f"{1000 * cpu:.0f} ms")


async def report_memory(report, floor, full, channels):
    posts = await measures.touch(full, [full.channel, *channels])
    report.row("A post in a campaign that is not in memory, p50", spread(posts))
    ours, least = measures.megabytes(full), measures.megabytes(floor)
    measure = f"Memory after posting in {len(posts):,} campaigns"
    report.ratio(measure, f"{ours:.0f} MB to {least:.0f} MB", ours / least, 2.5, "the floor's process")


async def report_burst(report, full, channels):
    actions = measures.TURNS * len(channels)
    rush = await measures.burst(full, channels)
    report.row(
        f"{actions:,} attacks at once over {len(channels)} channels, boards on",
        f"last acknowledged after {rush['slowest']:.2f} s, {rush['lost']} lost",
        "all within 3 s, none lost",
        rush["slowest"] <= 3 and not rush["lost"],
    )
    cost, peak = 1000 * rush["cpu"] / actions, measures.megabytes(full, "VmHWM")
    report.row(
        "The same, to the end",
        f"last card after {rush['shown']:.1f} s, {cost:.1f} ms of CPU an action, {peak:.0f} MB at the peak",
    )


async def report_sweep(report, few, many, campaigns):
    for due in 0, DUE:
        small, large = await measures.sweep_seconds([few, many], due)
        report.row(
            f"Reminder sweep, {due} due",
            f"{1000 * large:.2f} ms among {campaigns:,} campaigns, {1000 * small:.2f} ms among {DUE + 1}",
            "follows what is due (under 2 ×)",
            large < 2 * small,
        )


async def run(folder, size):
    async with AsyncExitStack() as tables:
        floor = await tables.enter_async_context(
            open_loopback(folder / "floor.db", command=["tests.bench.floor"])
        )
        empty, few, full = [
            await tables.enter_async_context(open_loopback(folder / f"{name}.db"))
            for name in ("empty", "few", "full")
        ]
        await set_the_scene(empty)
        await fill(few, DUE + 1)
        channels = await fill(full, size.campaigns, size.entries)
        await full.start()
        # The stand-in keeps all that it ever saw. Its pauses to look through that would count as the bot's.
        gc.disable()
        report = Report()
        await report_latencies(report, floor, empty, full, size)
        await report_memory(report, floor, full, channels)
        await report_burst(report, full, channels[:BUSY_CHANNELS])
        await full.stop()
        report.row("The big database, at the end", f"{full.database.stat().st_size / 2**20:.0f} MB")
        await report_sweep(report, few.database, full.database, size.campaigns)
        return report.missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--campaigns", type=int, default=10_000, help=f"more than {BUSY_CHANNELS}")
    parser.add_argument("--entries", type=int, default=100_000)
    # Not in /tmp, which is often held in memory, where a sync costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as scratch:
        sys.exit(asyncio.run(run(Path(scratch), parser.parse_args())) > 0)
