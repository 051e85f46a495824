"""Exports, imports, transcripts and erasures of a long campaign, each while another table plays."""

import asyncio
import resource
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from longbox_cogs.interactions.services import LONG_JOBS_AT_ONCE
from longbox_rules.core.english import counted
from tests.bench import large_files
from tests.bench.fight import attack, set_the_scene
from tests.bench.measures import TURNS, megabytes, until_quiet
from tests.bench.neighbour import SLOWEST_ACKNOWLEDGEMENT, Neighbour
from tests.bench.report import ms
from tests.faults.moves import locked, query
from tests.support.loopback import open_loopback

MOST_MEMORY = 60  # MB above idle
LARGE_SCENES = 12
TARGET = f"{MOST_MEMORY} MB; {ms(SLOWEST_ACKNOWLEDGEMENT)}"


class Watch:
    def __init__(self, report, table, neighbour):
        self.report, self.table, self.neighbour = report, table, neighbour
        self.idle = megabytes(table)
        self.seconds = 0

    @asynccontextmanager
    async def over(self, measure):
        """Reports the block. What it adds to the list that it is given goes first."""
        table, notes = self.table, []
        Path(f"/proc/{table.process.pid}/clear_refs").write_text("5")  # noqa: ASYNC240 (resets the peak)
        async with self.neighbour.playing() as waits:
            began = time.perf_counter()
            yield notes
            self.seconds = time.perf_counter() - began
        peak = megabytes(table, "VmHWM") - self.idle
        result = ", ".join([*notes, f"{self.seconds:.1f} s", f"{peak:.0f} MB above idle; {waits}"])
        self.report.row(measure, result, TARGET, peak <= MOST_MEMORY and waits.are_short)


async def _finished(table, running, is_done):
    """The answer once it is final: until then it only shows progress."""
    answering = asyncio.create_task(running)
    await table.until(answering.done)  # which fails at once if the bot has died
    first = answering.result()

    def final():
        reply = table.latest_answer(first)
        return reply.messages and "…" not in reply.text and is_done(reply) and reply

    return await table.until(final)


async def _files_of(table, running):
    def has_all(reply):
        names = [each["filename"] for message in reply.messages for each in message.attachments]
        return names and (
            "-of-" not in names[0] or int(names[0].split("-of-")[1].split(".")[0]) == len(names)
        )

    return (await _finished(table, running, has_all)).files


async def _import(table, file, channel):
    return await _finished(table, table.gm.run("campaign import", file=file, channel=channel), bool)


async def _report_transfers(watch, channel, moves):
    """Gives the seconds that they took together."""
    table, seconds = watch.table, 0
    async with watch.over(f"Export of {moves:,} moves") as notes:
        parts = await _files_of(table, table.gm.run("campaign export", channel=channel))
        notes.append(counted(len(parts), "part"))
    seconds, home = watch.seconds, table.new_channel("new-home")
    async with watch.over("Its import"):
        answers = [await _import(table, part, home) for part in parts.items()]
    assert f"{moves} actions" in answers[-1].text, answers
    seconds += watch.seconds
    async with watch.over("Its transcript") as notes:
        files = await _files_of(table, table.gm.run("issue export", channel=channel))
        notes.append(counted(len(files), "file"))
    return seconds + watch.seconds


@contextmanager
def _memory_cap(table):
    """An allocation past it fails, which the bot would log as an error."""
    pid, unlimited = table.process.pid, resource.RLIM_INFINITY
    cap = int(megabytes(table, "VmData") + MOST_MEMORY) * 2**20
    resource.prlimit(pid, resource.RLIMIT_DATA, (cap, unlimited))
    yield
    resource.prlimit(pid, resource.RLIMIT_DATA, (unlimited, unlimited))


async def _report_junk(watch):
    table = watch.table
    [small] = (await _files_of(table, table.gm.run("campaign export", history=False))).values()
    files, empty = large_files.junk_files(small), table.new_channel("empty")
    async with watch.over(f"{len(files)} kinds of junk to import, under a memory cap") as notes:
        with _memory_cap(table):
            for kind, file in files.items():
                answer = await _import(table, file, empty)
                assert answer.private, (kind, answer)
                assert "went wrong" not in answer.text, kind
        notes.append("all refused")


async def _report_hung_upload(watch, channel):
    table, upload = watch.table, watch.table.stall("PATCH", "/webhooks/*")
    hung = asyncio.create_task(table.gm.run("campaign export", history=False, channel=channel))
    await upload.reached.wait()
    began = time.perf_counter()
    for _ in range(LONG_JOBS_AT_ONCE):
        await _files_of(table, table.gm.run("campaign export", history=False))
    result, is_hung = ms((time.perf_counter() - began) / LONG_JOBS_AT_ONCE), not hung.done()
    watch.report.row("An export while another's upload hangs", result, "does not wait for it", is_hung)
    upload.released.set()
    await hung


async def _report_large_scene(watch, file):
    table = watch.table
    channel = table.new_channel("vast")
    await table.ann.run("hero create", name="Tide", channel=channel)
    async with watch.over(f"A scene file of {len(file[1]) // 1024} KiB, loaded and started"):
        assert "is prepared" in (await table.gm.run("scene load", file=file, channel=channel)).text
        assert (await table.gm.run("scene start", name="Vast", first="Tide", channel=channel)).public_text


async def _report_large_state(watch, scene):
    table = watch.table
    channel, home = table.new_channel("prepared"), table.new_channel("prepared-anew")
    await table.gm.run("campaign start", channel=channel)
    for number in range(LARGE_SCENES):
        act = scene.replace(b'"Vast"', b'"Act %d"' % number)
        await table.gm.run("scene load", file=("act.toml", act), channel=channel)
    [(size,)] = query(table, "SELECT max(length(value)) FROM fields_apart")
    async with watch.over(f"Export of {size / 1e6:.1f} MB of prepared scenes"):
        [file] = (await _files_of(table, table.gm.run("campaign export", channel=channel))).items()
    async with watch.over("Its import"):
        assert "continues here" in (await _import(table, file, home)).text


async def _report_erasures(watch, moves):
    table, cy = watch.table, watch.table.person("Cy")
    async with watch.over(f"/privacy and erasure for a player of {moves:,} moves"):
        question = await cy.press(await _finished(table, cy.run("privacy"), bool), "Erase my data")
        assert "is erased" in (await cy.press(question, "Erase it for good")).text
    async with watch.over("Deleting that campaign"):
        assert "is deleted" in (await table.gm.press(await table.gm.run("campaign delete"), "for good")).text


async def _report_locked(watch):
    table = watch.table
    with locked(table):
        async with watch.neighbour.playing(only_reading=True) as waits:
            await asyncio.gather(*(table.bo.run("say", text="Anyone?") for _ in range(5)))
    table.errors_expected = True  # each of the five is logged
    result = f"the slowest of {len(waits.read)} took {ms(max(waits.read))}"
    target = "never wait for a write"
    watch.report.row("Reads behind a locked database and five moves", result, target, waits.are_short)


async def report_heavy_jobs(report, folder, size):
    async with open_loopback(folder / "long.db") as table:
        lengths = {table.new_channel("shorter"): size.moves // 5, table.channel: size.moves}
        for channel in lengths:
            await set_the_scene(table, channel)
            for turn in range(TURNS):
                await attack(table, turn, channel)
        await until_quiet(table)
        await table.stop()
        for channel, moves in lengths.items():
            large_files.add_history(table.database, channel, moves)
        await table.start()
        neighbour = await Neighbour.at(table)
        await until_quiet(table)
        watch = Watch(report, table, neighbour)
        short, long = [await _report_transfers(watch, *each) for each in lengths.items()]
        report.ratio(
            "Time for five times the moves", f"{long:.1f} s to {short:.1f} s", long / short, 6, "as long"
        )
        await _report_hung_upload(watch, next(iter(lengths)))
        await _report_junk(watch)
        scene = large_files.scene_file("Vast", 24, 100)
        await _report_large_scene(watch, scene)
        await _report_erasures(watch, size.moves)
        await _report_large_state(watch, scene[1])
        table.check()
        await _report_locked(watch)
