"""A campaign of state version 1 is upgraded once, and undo still reaches what was played before."""

import gzip

from tests.campaigns.kit import state_in
from tests.fixtures.remake import FOLDER
from tests.release.test_format_1 import press_old
from tests.release.test_open_choices import GM, seat_everyone
from tests.support.table import open_table

DEFEND_INSTEAD = "lb1:answer:1:8:1"


async def standing(table, channel):
    """Gale's Health, the mods, and the Defends."""
    state = await state_in(table, channel)
    gale = next(each for each in state.characters.values() if each.name == "Gale")
    return gale.health, *([each.value for each in kept.values()] for kept in (state.mods, state.defends))


async def test_undo_goes_back_through_an_ability_that_the_release_played(tmp_path):
    path = tmp_path / "longbox.db"
    path.write_bytes(gzip.decompress((FOLDER / "answered-ability.db.gz").read_bytes()))
    async with open_table(path) as table:
        people, channel = seat_everyone(table)
        await table.wait(hours=1)  # past the ids of the old interactions
        assert await standing(table, channel) == (35, [-3], [])
        ledger = table.bot.services.ledger
        async with ledger.database.turn():  # a reader stores nothing
            await state_in(table, channel)
        [(version,)] = await ledger.database.fetch("SELECT version FROM campaigns")
        assert version > 1
        await table.restart()

        # The release's undo image holds the ability as it was paused, in the old shape.
        await people[GM].run("undo", channel=channel)
        assert await standing(table, channel) == (35, [], [])
        await press_old(table, people[GM + 1], channel, DEFEND_INSTEAD)
        assert await standing(table, channel) == (35, [], [2])

        await people[GM].run("undo", channel=channel)
        await people[GM].run("undo", channel=channel)
        assert await standing(table, channel) == (40, [], [])
