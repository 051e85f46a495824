"""`longbox demo`: the real bot on a simulated Discord, with no account or token.

Each game has a script: the module here that has its name in games.py. Nothing else registers it.

    SUGGESTIONS = ["As Ann: /roll attack dice:d10 d8 d6 target:Bots"]   # printed beside the page's address

    async def opening(stage: Stage) -> None:
        '''Leave a scene under way, with a player to act. The page starts from here.'''
        await stage.ann.run("hero create", name="Squall")
        await stage.gm.run("scene start", name="The Runaway Tram")

    async def sample_round(stage: Stage) -> None:
        '''What --print plays after the opening.'''
        stage.dice.load(7, 5, 2)
        await stage.ann.run("roll attack", dice="d10 d8 d6", target="Bots")
        await stage.ann.press("Bollard")

The GM has already run /campaign start for the game. A script has `stage.gm`, `ann`, `bo` and `cy`, who
can each `run` a command, `press` a button or menu option, and `fill` in a form; or `type` a message and
`use` a message command (stage.py). `stage.dice.load` fixes the next faces; all other dice are seeded.
A step that the bot refuses stops the demo with an error.
tests/bot/test_demo.py plays every game's script.
"""

import argparse
import asyncio
from importlib.util import find_spec

from longbox_rules.core.english import listed
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import DEFAULT_GAME, GAMES

HOW_TO_INSTALL = """The demo needs the simulated Discord, which is an extra. In Longbox's folder, run one of:

    make demo
    pip install ".[demo]"
    pipx install --force ".[demo]"
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--print", action="store_true", help="play a sample round in the terminal, and exit")
    parser.add_argument("--game", metavar="NAME", default=DEFAULT_GAME, help=listed(GAMES, "or"))
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--seed", type=int, help="roll the same dice in the page every time")


def main(arguments: argparse.Namespace) -> None:
    game = find(arguments.game, GAMES, "game")
    if find_spec("simcord") is None:
        raise Refusal(HOW_TO_INSTALL.rstrip())
    from longbox.demo.show import print_round, serve_page

    if arguments.print:
        asyncio.run(print_round(game))
    else:
        asyncio.run(serve_page(game, seed=arguments.seed, open_browser=not arguments.no_browser))
