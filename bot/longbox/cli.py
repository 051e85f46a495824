"""The `longbox` command.

A subcommand is a module with `main(arguments)` and, if it takes any, `add_arguments(parser)`. Only the chosen
one is imported, so `longbox roll` starts at once and works without the demo's packages.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from longbox_rules.core.refusal import Refusal

SUBCOMMANDS = {
    "run": ("longbox.subcommands.run", "connect the bot to Discord"),
    "invite": ("longbox.subcommands.invite", "print the link that adds the bot to a server"),
    "doctor": (
        "longbox.subcommands.doctor",
        "check the settings, the database and the commands, or try a channel",
    ),
    "backup": ("longbox.subcommands.backup", "copy the database, even while the bot runs"),
    "restore": ("longbox.subcommands.restore", "list the backups, or go back to one"),
    "demo": ("longbox.demo", "try the bot in a local page, with no Discord account"),
    "roll": ("longbox.subcommands.roll", "roll a Sentinel Comics pool in the terminal"),
    "sheet": ("longbox.subcommands.sheet", "check a sheet or scene file, and print it as read"),
    "build": ("longbox.build", "make a character by the book, and print its file"),
    "playtest": ("longbox.subcommands.playtest", "play a scene many times, to see how hard it is"),
    "abilities": ("longbox.subcommands.abilities", "show how ability texts are read"),
}
INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # on Windows, redirected output could not hold a card
    parser = _parser(chosen=words[0] if words else None)
    arguments = parser.parse_args(words or ["--help"])
    try:
        return arguments.main(arguments) or 0
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="longbox", description="A Discord bot for play-by-post superhero roleplaying."
    )
    parser.add_argument("--version", action="version", version=f"longbox {version('longbox')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (module_name, summary) in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = import_module(module_name)
            subparser.set_defaults(main=module.main)
            if hasattr(module, "add_arguments"):
                module.add_arguments(subparser)
    return parser
