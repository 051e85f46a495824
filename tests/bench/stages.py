"""Where the time goes between an attack and its answer."""

import asyncio
from collections import defaultdict
from statistics import median

from tests.bench.fight import attack, is_full_attack, set_the_scene
from tests.bench.measures import PAUSE, WARM_UP
from tests.support.loopback import open_loopback


async def report_stages(report, folder, size):
    async with open_loopback(folder / "timed.db", command=["tests.bench.timed_bot", "run"]) as table:
        await set_the_scene(table)
        took = defaultdict(dict)
        for _ in range(WARM_UP + size.rounds):
            reply = await attack(table)
            assert is_full_attack(reply), reply
            took[reply.interaction.id]["all"] = table.seconds_to_answer(reply)
            await asyncio.sleep(PAUSE)
            await table.gm.run("undo")
            await asyncio.sleep(PAUSE)
        attacks = list(took.values())[WARM_UP:]
        for line in table.log.splitlines():
            if line.startswith("stage "):
                _, interaction, stage, seconds = line.split()
                took[int(interaction)].setdefault(stage, float(seconds))
    stages = {
        "copying the state": lambda each: each["copy"],
        "the rules": lambda each: each["rules"],
        "making the document, the undo image and the timers": lambda each: each["store"] - each["sqlite"],
        "SQLite and the sync": lambda each: each["sqlite"],
        "the card": lambda each: each["card"],
        "discord.py and the sockets": lambda each: (
            each["all"] - sum(each[stage] for stage in ("copy", "rules", "store", "card"))
        ),
    }
    for name, seconds in stages.items():
        report.row(f"An attack's time in {name}", f"{1000 * median(map(seconds, attacks)):.2f} ms")
