"""Use, give and retire behave alike in all five games."""

import pytest

from longbox_rules.games import GAMES
from longbox_rules.sentinel.heroes import roster
from tests.cogs.games.tables import lay, state_of


async def group_with_wren(table, game):
    """The command group that holds use, give and retire, at a table where Ann plays Wren."""
    if game == "sentinel":
        await table.gm.run("campaign start")
        await table.ann.run("hero create", name="Wren")
        return "hero"
    await lay(table, game)
    return f"{game} character"


@pytest.mark.parametrize("game", GAMES)
async def test_a_stand_in_can_neither_give_away_nor_retire(table, game):
    group = await group_with_wren(table, game)
    await table.ann.run("away", until="3 days", stand_in=table.bo)
    assert "only takes Wren's turns" in await table.bo.refused(f"{group} retire", name="Wren")
    assert "only takes Wren's turns" in await table.bo.refused(f"{group} give", name="Wren", user=table.bo)
    await table.gm.run(f"{group} give", name="Wren", user=table.bo)
    assert f"/{group} use brings them back" in (await table.bo.run(f"{group} retire", name="Wren")).text
    assert "Wren returns" in (await table.bo.run(f"{group} use", name="Wren")).text
    wren = next(each for each in (await state_of(table)).characters.values() if each.name == "Wren")
    assert (wren.owner, wren.retired) == (table.bo.id, False)


async def test_a_hero_cannot_return_to_a_full_team(table, monkeypatch):
    monkeypatch.setattr(roster, "MOST_HEROES", 1)
    await group_with_wren(table, "sentinel")
    await table.ann.run("hero retire")
    await table.bo.run("hero create", name="Moth")
    assert "Make room" in await table.ann.refused("hero use", name="Wren")
