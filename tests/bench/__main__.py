"""`python -m tests.bench` prints the table in docs/performance.md, and fails if a target is missed."""

import argparse
import asyncio
import gc
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.actions import report_actions
from tests.bench.heavy_jobs import report_heavy_jobs
from tests.bench.many_campaigns import report_many_campaigns
from tests.bench.playtest import report_playtest
from tests.bench.report import Report
from tests.bench.stages import report_stages
from tests.support import loopback

SECTIONS = {
    "actions": report_actions,
    "stages": report_stages,
    "heavy": report_heavy_jobs,
    "many": report_many_campaigns,
    "playtest": lambda report, *_: report_playtest(report),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("--only", choices=SECTIONS)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--moves", type=int, default=50_000, help="in the campaign that is exported")
    parser.add_argument("--campaigns", type=int, default=10_000, help="over 100, and a fifth of the burst")
    parser.add_argument("--entries", type=int, default=100_000, help="in one of those")
    parser.add_argument("--burst", type=int, default=3000)
    size, report = parser.parse_args(), Report()
    # The stand-in keeps all that it ever saw. Its pauses to look through that would count as the bot's.
    gc.disable()
    loopback.PATIENCE_SECONDS = 900  # the last card of the burst waits for all the others
    for section in [size.only] if size.only else SECTIONS:
        # Not in /tmp, which is often held in memory, where a sync costs nothing.
        with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as scratch:
            asyncio.run(SECTIONS[section](report, Path(scratch), size))
        gc.collect()
    sys.exit(report.missed > 0)
