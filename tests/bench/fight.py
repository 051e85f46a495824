"""The game that is measured: the starter adventure's first scene, with four heroes and a mob."""

import re
from functools import partial

# Each hero's player, power and quality, in turn order.
HEROES = {
    "Squall": ("Ann", "Lightning", "Ranged Combat"),
    "Bollard": ("Bo", "Strength", "Close Combat"),
    "Encore": ("Cy", "Ghost Orchestra", "Showmanship"),
    "Papercut": ("Di", "Razor Edge", "Acrobatics"),
}
ORDER = [*HEROES, "Grandfather", "Cuckoos"]
SAY = "I plant my feet on the roof of the tram, wait for the bend, and let all three of them have it. " * 3


async def set_the_scene(table, channel=None):
    gm = partial(table.gm.run, channel=channel)
    steps = [
        await gm("campaign start", name="Port Meridian"),
        await gm("scene load", starter=True),
        *[
            await table.person(who).run("hero use", name=hero, channel=channel)
            for hero, (who, *_) in HEROES.items()
        ],
        await gm("scene start", name="The Runaway Tram", first=ORDER[0]),
        await gm("foe add", name="Bots", kind="minion", die="d8", count=12),
        await gm("mod add", target="all heroes", value=2, name="Aim"),
        await gm("mod add", target="all heroes", value=-1, name="Dazzled"),
    ]
    assert all(step.public_text for step in steps), steps


async def attack(table, turn=0, channel=None):
    """A bonus and a penalty, three saves and a hand-off. The fifth turn is a lieutenant's."""
    who, common = ORDER[turn], {"say": SAY, "next_": ORDER[turn + 1], "channel": channel}
    if who not in HEROES:
        return await table.gm.run("roll attack", as_=who, target="Squall, Bollard, Encore", **common)
    player, power, quality = HEROES[who]
    bots = ", ".join(f"Bots#{3 * turn + number}" for number in (1, 2, 3))
    return await table.person(player).run(
        "roll attack", power=power, quality=quality, target=bots, bonuses="Aim", **common
    )


def is_full_attack(reply):
    """So that a refusal, which is quick, is never timed in its place."""
    text = reply.public_text
    saves = len(re.findall(r"Bots#\d", text))
    return saves >= 3 and all(part in text for part in ("Aim +2", "Dazzled -1", "Bollard's turn"))
