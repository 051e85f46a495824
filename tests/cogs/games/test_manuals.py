import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize("game", ["masks", "faserip", "saga"])
async def test_the_manuals_sheet_imports_and_its_commands_exist(table, game):
    manual = (DOCS / f"{game}.md").read_text()
    [sheet] = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    await table.gm.run("campaign start", game=game)
    assert "joins the team" in (await table.ann.run(f"{game} character import", file=("a.toml", sheet))).text
    commands = [each.qualified_name for each in table.bot.tree.get_command(game).walk_commands()]
    told = manual + (await table.ann.run("help")).text
    assert set(re.findall(rf"/({game}(?: [a-z]+\b(?!:))+)", told)) - set(commands) == set()
