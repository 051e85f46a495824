"""How long the Playtest button's work takes, from starting its process to the last fight."""

from time import perf_counter

from longbox_data import starter
from longbox_data.playtests.job import Job
from longbox_data.playtests.runner import Playtests


async def report_playtest(report):
    async def no_progress(_line):
        pass

    job, began = Job(plan=starter.scenes()[1], party=starter.heroes(), seed=1), perf_counter()
    fights = await Playtests().run(job, 1, no_progress)
    seconds = perf_counter() - began
    measure = "A playtest of the starter's finale: 100 fights of four heroes"
    report.row(measure, f"{seconds:.1f} s", "at most 30 s", seconds <= 30 and len(fights) == job.fights)
