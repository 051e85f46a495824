"""A host with 10,000 campaigns: an attack, memory, a burst, the VACUUM and the reminder sweep."""

from contextlib import AsyncExitStack
from statistics import median

from tests.bench import measures
from tests.bench.crowd import copy_campaign, lengthen_journal, make_sheets_unique
from tests.bench.fight import attack, is_full_attack, set_the_scene
from tests.bench.neighbour import SLOWEST_ACKNOWLEDGEMENT, Neighbour
from tests.bench.report import ms, spread
from tests.faults.moves import query
from tests.support.loopback import open_loopback

DUE = 100
UNIQUE = 20  # campaigns with sheets of their own


async def _fill(table, campaigns, entries=0):
    """Play one campaign, then copy it. Gives the copies' channels."""
    await set_the_scene(table)
    await measures.until_quiet(table)
    await table.stop()
    channels = [table.new_channel(f"game-{number}") for number in range(campaigns - 1)]
    copy_campaign(table.database, [each.id for each in channels])
    if entries:
        lengthen_journal(table.database, entries)
    return channels


async def _report_latency(report, floor, empty, full, size):
    took = await measures.latencies(floor, {"empty": empty, "full": full}, size.rounds // 2)
    measure = f"A full attack with {size.campaigns:,} campaigns, {size.entries:,} entries in this one"
    ratio = median(took["full"]) / median(took["empty"])
    report.ratio(measure, spread(took["full"]), ratio, 1.2, "an empty database")


async def _report_unread(report, full, channels):
    replies = [await attack(full, channel=each) for each in channels]
    assert all(map(is_full_attack, replies))
    took = spread(list(map(full.seconds_to_answer, replies)))
    report.row("The same where neither the campaign nor its abilities are in memory", took)


async def _report_memory(report, floor, full, channels):
    posts = await measures.touch(full, [full.channel, *channels])
    report.row("A post in a campaign that is not in memory, p50", spread(posts))
    ours, least = measures.megabytes(full), measures.megabytes(floor)
    measure = f"Memory after posting in {len(posts):,} campaigns"
    report.ratio(measure, f"{ours:.0f} MB to {least:.0f} MB", ours / least, 2.38, "the floor's process")


async def _report_burst(report, full, channels):
    actions = measures.TURNS * len(channels)
    rush = await measures.burst(full, channels, await Neighbour.at(full, full.channel))
    report.row(
        f"{actions:,} attacks at once over {len(channels)} channels, boards on",
        f"last acknowledged after {rush['slowest']:.2f} s, {rush['lost']} lost",
        "all within 3 s, none lost",
        rush["slowest"] <= 3 and not rush["lost"],
    )
    reads = rush["reads"]
    result = f"p50 {ms(median(reads))}, the slowest {ms(max(reads))}"
    report.row("Reads and autocomplete meanwhile", result, "never wait for a write", max(reads) <= 3)
    cost, peak = rush["cpu"] / actions, measures.megabytes(full, "VmHWM")
    result = f"after {rush['shown']:.1f} s, with {ms(cost)} of CPU an action and {peak:.0f} MB at the peak"
    report.row("The last of its cards", result)


async def _report_vacuum(report, full):
    """A server that left long ago has its data deleted, and the file rewritten, once the bot is ready."""
    query(full, "INSERT INTO departures VALUES (1, 0)")
    megabytes = full.database.stat().st_size / 2**20
    await full.start()
    neighbour = await Neighbour.at(full, full.channel)
    assert query(full, "SELECT 1 FROM departures"), "It began too soon to be measured"
    async with neighbour.playing() as waits:
        await full.until(lambda: "Deleted the data" in full.log)
        await full.until(lambda: not query(full, "SELECT 1 FROM marks WHERE key = 'rewrite owed'"))
    result = f"{waits}; reads in {ms(max(waits.read))}"
    report.row(f"The VACUUM of {megabytes:.0f} MB", result, ms(SLOWEST_ACKNOWLEDGEMENT), waits.are_short)
    await full.stop()


async def _report_sweep(report, few, many, campaigns):
    for due in 0, DUE:
        small, large = await measures.sweep_seconds([few, many], due)
        report.row(
            f"Reminder sweep, {due} due",
            f"{1000 * large:.2f} ms among {campaigns:,} campaigns, {1000 * small:.2f} ms among {DUE + 1}",
            "follows what is due (under 2 ×)",
            large < 2 * small,
        )


async def report_many_campaigns(report, folder, size):
    async with AsyncExitStack() as tables:
        floor = await tables.enter_async_context(measures.open_floor(folder))
        empty, few, full = [
            await tables.enter_async_context(open_loopback(folder / f"{name}.db"))
            for name in ("empty", "few", "full")
        ]
        await set_the_scene(empty)
        await _fill(few, DUE + 1)
        channels = await _fill(full, size.campaigns, size.entries)
        make_sheets_unique(full.database, [each.id for each in channels[:UNIQUE]])
        await _report_vacuum(report, full)
        await full.start()
        await _report_latency(report, floor, empty, full, size)
        await _report_unread(report, full, channels[:UNIQUE])
        await _report_memory(report, floor, full, channels)
        await _report_burst(report, full, channels[-size.burst // measures.TURNS :])
        await full.stop()
        await _report_sweep(report, few.database, full.database, size.campaigns)
