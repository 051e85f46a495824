"""`make reference` writes docs/commands.md from the real command tree. A test keeps the two alike."""

import asyncio
import tempfile
from pathlib import Path

from discord import AppCommandType, app_commands

from longbox.app import create_bot
from longbox_rules.games import DEFAULT_GAME, GAMES

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
INTRO = """# Commands

Options in **bold** are required; Discord describes each one as you type. A name can be typed in any case,
or as just enough of its start. `make reference` writes this page from the bot's own commands.
"""
ON_A_MESSAGE = """
## On a message

Hold or right-click the message, then choose **Apps**.

| Command | Does |
|---|---|
"""


def reference(tree):
    sections = {"Every game": [], **{state.TITLE: [] for state in GAMES.values()}}
    for top in sorted(tree.get_commands(type=AppCommandType.chat_input), key=lambda each: each.name):
        game = top.name if top.name in GAMES else DEFAULT_GAME if DEFAULT_GAME in top.module else None
        commands = top.walk_commands() if isinstance(top, app_commands.Group) else [top]
        sections[GAMES[game].TITLE if game else "Every game"] += [
            _row(each) for each in commands if isinstance(each, app_commands.Command)
        ]
    header = "| Command | Does | Options |\n|---|---|---|\n"
    tables = "".join(f"\n## {title}\n\n{header}{''.join(rows)}" for title, rows in sections.items())
    menus = sorted(tree.get_commands(type=AppCommandType.message), key=lambda each: each.name)
    return (
        INTRO
        + tables
        + ON_A_MESSAGE
        + "".join(f"| {each.name} | {each.callback.__doc__} |\n" for each in menus)
    )


def _row(command):
    names = (
        f"**{each.display_name}**" if each.required else each.display_name for each in command.parameters
    )
    return f"| `/{command.qualified_name}` | {command.description} | {', '.join(names)} |\n"


async def main(folder):
    bot = create_bot(Path(folder) / "longbox.db")
    await bot.assemble()
    await bot.services.ledger.close()
    return reference(bot.tree)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        PAGE.write_text(asyncio.run(main(scratch)), encoding="utf-8")
