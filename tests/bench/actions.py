"""What one attack costs, beside the floor and beside the first release."""

import subprocess
from contextlib import AsyncExitStack
from statistics import median

from tests.bench import measures
from tests.bench.fight import set_the_scene
from tests.bench.large_files import stock_up
from tests.bench.report import ms, spread
from tests.faults.moves import query
from tests.support.loopback import CHECKOUT, open_loopback

RELEASE = "b4b84e8"
ROUNDS_OF_TURNS = 3


def _unpack_release(folder):
    """Gives its import path."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=CHECKOUT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return ":".join(str(folder / root) for root in (".", "bot", "cogs", "data", "rules"))


async def report_actions(report, folder, size):
    async with AsyncExitStack() as tables:
        floor = await tables.enter_async_context(measures.open_floor(folder))
        empty, stocked, release = [
            await tables.enter_async_context(open_loopback(folder / f"{name}.db", start=name != "release"))
            for name in ("empty", "stocked", "release")
        ]
        await release.start(PYTHONPATH=_unpack_release(folder / "release"))
        await stock_up(stocked)
        for table in empty, release:
            await set_the_scene(table)
        kept = dict(
            query(
                stocked, "SELECT name, count(*) FROM fields_apart, json_each(fields_apart.value) GROUP BY 1"
            )
        )
        assert kept == {"archive": 200, "prepared": 20}, kept
        await _report_answers(report, floor, {"now": empty, "stocked": stocked, "release": release}, size)
        await _report_costs(report, empty, release)


async def _report_answers(report, floor, tables, size):
    took = await measures.latencies(floor, tables, size.rounds)
    p50 = {name: median(seconds) for name, seconds in took.items()}
    report.row("The floor, p50", spread(took["floor"]))
    report.ratio("A full attack, p50", spread(took["now"]), p50["now"] / p50["floor"], 2, "the floor")
    report.row("The same in the release", f"{spread(took['release'])}: {p50['release'] / p50['floor']:.2f} ×")
    cpu = await measures.cpu_before_answers(floor, tables["now"], tables["release"])
    report.row("CPU before its answer", f"{ms(cpu[1])}; the floor's {ms(cpu[0])}, the release's {ms(cpu[2])}")
    measure = "The same with 200 kept sheets and 20 prepared scenes"
    report.ratio(measure, spread(took["stocked"]), p50["stocked"] / p50["now"], 1.1, "without them")
    suggesting = took["now autocomplete"]
    report.ratio("Autocomplete, p50", spread(suggesting), median(suggesting) / p50["floor"], 1, "the floor")
    report.row("An undo, p50", spread(took["now undo"]))


async def _report_costs(report, now, release):
    ours, theirs = await measures.costs([now, release], ROUNDS_OF_TURNS)
    report.row("Commits before the answer", ours.commits, "1", ours.commits == 1)
    report.row("Discord calls per action, the board included", ours.calls, "at most 4", ours.calls <= 4)
    measure, result = "CPU for an action, with its notice and board", f"{ms(ours.cpu)} to {ms(theirs.cpu)}"
    report.ratio(measure, result, ours.cpu / theirs.cpu, 0.5, "the release's")
