"""`create_bot` as anyone would use it: on the simulator as it comes, without our test kit."""

import simcord

from longbox.app import create_bot
from tests.support.simulator import PATIENCE_SECONDS

DAY = 86400


async def test_a_game_goes_on_across_a_restart_and_a_fortnight(tmp_path):
    database = tmp_path / "games.db"
    async with simcord.run(create_bot(database), settle_timeout=PATIENCE_SECONDS) as env:
        server = env.create_guild()
        channel = server.create_text_channel("game")
        gm, ann = (server.add_member(env.create_user(name)) for name in ("gm", "ann"))
        await ann.slash(channel, "hero create", name="Tide")
        await gm.slash(channel, "scene start", name="The Docks", first="Tide")
        first_bot = env.bot
        await env.restart_bot(create_bot(database))
        await env.advance_time(14 * DAY)
        reminders = [each for each in channel.history() if each.content.startswith(f"<@{ann.id}> Still")]
        await first_bot.services.ledger.close()
        await env.bot.services.ledger.close()
    assert len(reminders) == 1
