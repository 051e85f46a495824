from functools import partial

import pytest

from longbox.app import create_bot
from longbox_rules.games import GAMES
from tests.cogs.sentinel.tables import set_the_table
from tests.support.table import open_table


async def next_step(person):
    return (await person.run("help")).text.splitlines()[0]


async def test_the_next_step_follows_the_table(table):
    assert "/campaign start" in await next_step(table.ann)
    await table.gm.run("campaign start")
    assert "make your character with `/hero build`" in await next_step(table.ann)
    assert "begin a scene" in await next_step(table.gm)
    await table.gm.run("scene prepare", name="The Vault")
    assert "open The Vault with `/scene prepare`, and press Start" in await next_step(table.gm)
    assert "Vault" not in await next_step(table.ann)
    await set_the_table(table)
    assert "waits for you: Tide's turn" in await next_step(table.ann)
    assert "The table waits for Ann" in await next_step(table.bo)
    elsewhere = await table.ann.run("help", channel=table.new_thread("Chatter"))
    assert "waits for you in another channel" in elsewhere.text


@pytest.mark.parametrize("game", GAMES)
async def test_each_role_gets_its_own_page_and_can_read_the_other(table, game):
    await table.gm.run("campaign start", game=game)
    for_gm, for_player = await table.gm.run("help"), await table.ann.run("help")
    assert ("Keeping it moving" in for_gm.text, "Keeping it moving" in for_player.text) == (True, False)
    assert GAMES[game].SCENE in for_gm.text
    assert "Keeping it moving" in (await table.ann.press(for_player, "Help for the GM")).text


async def test_a_host_registers_only_some_games(tmp_path):
    async with open_table(
        tmp_path / "a.db", create_bot=partial(create_bot, games=["saga", "masks"])
    ) as table:
        tree = table.bot.tree
        assert {"saga", "masks", "campaign", "say"} <= (names := {each.name for each in tree.get_commands()})
        assert not names & {"roll", "hero", "smallville", "faserip"}
        choices = tree.get_command("campaign").get_command("start").get_parameter("game").choices
        assert [each.value for each in choices] == ["saga", "masks"]
        assert "has not switched on Sentinel" in (await table.ann.run("help")).text
        assert "Play with /saga" in (await table.gm.run("campaign start")).text
