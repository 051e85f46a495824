"""Three weeks of a slow game, in a thread, with every ping accounted for.

Ann is in London. Bo is in Tokyo, and sleeps through the London afternoon. Cy, in Chicago, queues every turn.
Di, in Sydney, takes one turn and vanishes. The pace is two days a turn.
"""

from datetime import timedelta

from tests.cogs.sentinel.tables import TRAITS, last, sheet_file, stored


class Calendar:
    """Days are counted from the first midnight, UTC."""

    def __init__(self, table):
        self.table = table
        self.start = table.now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
        self.log = []

    async def go_to(self, day, hour):
        self.note()
        goal = self.start + timedelta(days=day, hours=hour, minutes=10)
        while self.table.now < goal:
            await self.table.wait(seconds=min((goal - self.table.now).total_seconds(), 3600) + 0.001)
            self.note()

    def note(self):
        elapsed = self.table.now - self.start
        self.log += [(elapsed.days, person.name) for person in self.table.pinged]
        self.table.forget()


async def test_a_three_week_campaign_pings_exactly_as_expected(table):
    gm, ann, bo, cy, di = table.gm, table.ann, table.bo, table.person("Cy"), table.person("Di")
    here, calendar = {"channel": table.new_thread("issue one")}, Calendar(table)
    homes = {ann: "London", bo: "Tokyo", cy: "Chicago", di: "Sydney"}
    for (player, city), hero in zip(homes.items(), ("Tide", "Moth", "Rivet", "Kite"), strict=True):
        await player.run("hero import", file=sheet_file(hero))
        await player.run("notify", timezone=city, quiet="11pm-7am")
    await gm.run("campaign settings", pace="2 days")
    await gm.run("foe add", name="Baroness", kind="villain", health=200, die="d6", **here)

    async def attack(player, then=None):
        assert not (await player.run("roll attack", target="Baroness", next_=then, **TRAITS, **here)).private

    async def cy_queues(then):
        await cy.run("turn queue", action="attack", target="Baroness", next_=then, **TRAITS, **here)

    async def baroness_acts(then):
        await gm.run("roll attack", dice="3d4", target="Tide", next_=then, **here)

    # Round 1: everyone is keen.
    await calendar.go_to(0, 12)
    await gm.run("scene start", name="The Long Night", first="Tide", **here)
    await cy_queues("Kite")
    await calendar.go_to(0, 16)
    await attack(ann, "Moth")  # one in the morning in Tokyo
    await calendar.go_to(0, 21)
    assert calendar.log == [(0, "Ann")]
    await calendar.go_to(1, 3)
    await attack(bo, "Rivet")
    await calendar.go_to(1, 9)
    await attack(di, "Baroness")
    await calendar.go_to(2, 12)
    await table.restart()
    await baroness_acts(None)
    await gm.run("turn next", to="Tide", **here)

    # Round 2: Ann forgets to hand off, and Di has gone.
    await cy_queues("Kite")
    await calendar.go_to(3, 12)
    await attack(ann)
    await calendar.go_to(4, 8)
    await attack(bo, "Rivet")
    await table.archive(here["channel"])
    await calendar.go_to(8, 12)
    await gm.press(last(table, "Di has not answered", **here), "Skip")
    await gm.run("campaign settings", auto_pass=True)
    await baroness_acts(None)
    await gm.run("turn next", to="Kite", **here)

    # Round 3: the bot is down for three days, and then Di's turn plays itself.
    await cy_queues("Baroness")
    await calendar.go_to(9, 9)
    await table.restart(days=3)
    await calendar.go_to(16, 12)
    await attack(ann, "Moth")
    await calendar.go_to(17, 3)
    await attack(bo, "Rivet")
    await calendar.go_to(20, 0)
    await baroness_acts(None)
    await calendar.go_to(21, 12)
    await gm.run("issue end", title="The Long Night", **here)
    await calendar.go_to(30, 0)

    assert calendar.log == [
        (0, "Ann"),
        (0, "Bo"),  # held until seven in Tokyo
        (1, "Di"),  # Cy's queued turn played in between
        (1, "Gem"),
        (2, "Ann"),
        (4, "Bo"),  # the hand-off's default, half a day on
        (4, "Di"),
        (6, "Di"),  # the reminder, into an archived thread
        (7, "Gem"),  # the note with Skip
        (8, "Di"),
        (13, "Di"),  # the reminder, put back by the downtime
        (14, "Gem"),
        (15, "Ann"),  # Kite has Defended and passed
        (16, "Bo"),
        (17, "Gem"),
        (19, "Gem"),  # a GM is chased too
        (20, "Di"),  # the tracker's unanswered hand-off
    ]
    assert (await stored(table)).issue == 2
