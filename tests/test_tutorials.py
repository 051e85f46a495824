"""The code in the manual runs as it is printed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from longbox_rules import api

ROOT = Path(__file__).parents[1]
PLAY_CAPES = """
import asyncio, pathlib
from tests.support.table import open_table

async def play():
    async with open_table(pathlib.Path("capes.db")) as table:
        await table.gm.run("campaign start", game="capes")
        await table.ann.run("capes create", name="Kite")
        await table.gm.run("capes scene start", name="Parade")
        table.dice.load(4, 2, 1)
        await table.ann.run("capes pose")
        await table.restart()
        await table.ann.run("capes pose")
        await table.gm.run("undo")
        print((await table.ann.run("capes pose")).text)

asyncio.run(play())
"""


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_capes_tutorial_adds_a_game(tmp_path):
    for top in "rules", "cogs":
        shutil.copytree(ROOT / top, tmp_path / top)
    steps = re.findall(
        r"^## \d\. [^\n]*`(\S+)`\n.*?```python\n(.*?)```", page("adding-a-game.md"), re.M | re.S
    )
    for path, code in steps:
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(code, encoding="utf-8")
    games = tmp_path / "rules/longbox_rules/games.py"
    games.write_text(games.read_text().replace('"saga",', '"saga", "capes",'))
    roots = tmp_path / "rules", tmp_path / "cogs", ROOT / "data", ROOT / "bot", ROOT
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, roots))}
    printed = subprocess.check_output(
        [sys.executable, "-c", PLAY_CAPES], cwd=tmp_path, env=environment, text=True
    )
    assert "Kite's fame is 5." in printed


def test_the_api_example_prints_what_the_page_says(capsys):
    code, printed = re.findall(r"```\w+\n(.*?)```", page("python-api.md"), re.S)
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_the_api_page_lists_the_exported_names():
    cells = re.findall(r"^\| (`.+?) \|", page("python-api.md"), re.M)
    assert sorted(re.findall(r"`(\w+)`", " ".join(cells))) == sorted(api.__all__)
