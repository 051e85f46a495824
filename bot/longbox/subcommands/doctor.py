"""`longbox doctor`: what would stop the bot, found without changing anything.

It works offline, unless it is given a channel to try (live_check.py).
"""

import argparse
import asyncio
import json
import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
from pydantic import ValidationError

from longbox.app import create_bot
from longbox.settings import Settings, load_settings
from longbox.subcommands.live_check import check_channel
from longbox_data.store.campaigns import WHOLE_ROWS, state_of, upgraded
from longbox_data.store.database import UnusableDatabase, migrations
from longbox_data.store.inspection import read_only, require_intact, usable_version
from longbox_rules.core.english import counted, listed
from longbox_rules.core.refusal import Refusal

MOST_COMMANDS, MOST_CHARACTERS, MOST_CHILDREN, LONGEST_DESCRIPTION = 100, 8000, 25, 100
OLDEST_SQLITE = (3, 35)  # for RETURNING
# An id, a mention, or a link to the channel or to a message in it.
_CHANNEL = re.compile(r"(?:<?#|https://[\w.]+/channels/[0-9]+/)?([0-9]{15,20})(?:>|/[0-9]*)?")

Payload = dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also post one of each kind of message in this channel (its id or link), then remove them",
    )


def _channel_id(typed: str) -> int:
    if found := _CHANNEL.fullmatch(typed.strip()):
        return int(found[1])
    raise argparse.ArgumentTypeError("right-click the channel in Discord, choose Copy Link, and give that")


def main(arguments: argparse.Namespace) -> int:
    settings = load_settings()
    problems: list[str] = []

    def report(name: str, found: str | Exception) -> None:
        if isinstance(found, Exception):
            problems.append(name)
        print(f"{'PROBLEM' if name in problems else 'ok':<8} {name}: {found}", flush=True)

    checks: dict[str, Callable[[Settings], str]] = {
        "Token": _token,
        "Database": _database,
        "Disk": _disk,
        "Backups": _backups,
        "Commands": _commands,
    }
    for name, check in checks.items():
        try:
            report(name, check(settings))
        except (Refusal, UnusableDatabase, OSError) as problem:
            report(name, problem)
    if arguments.channel and "Token" not in problems:
        asyncio.run(check_channel(settings.token(), arguments.channel, report))
    return 1 if problems else 0


def _token(settings: Settings) -> str:
    settings.token()
    return "it has the form of a bot token; only Discord can say whether it is current"


def _database(settings: Settings) -> str:
    path = settings.database
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(f"This Python has SQLite {sqlite3.sqlite_version}, and Longbox needs 3.35 or newer.")
    try:
        if not (version := usable_version(path)):
            return f"{path} will be made at the first run"
        require_intact(path)
        with read_only(path) as connection:
            if connection.execute("PRAGMA foreign_key_check").fetchone():
                raise sqlite3.DatabaseError("it has rows that belong to no campaign")
            has_apart = connection.execute("PRAGMA table_info(fields_apart)").fetchall()
            whole = WHOLE_ROWS if has_apart else "SELECT *, '{}' AS apart FROM campaigns"
            rows = connection.execute(f"SELECT id, version, state, apart FROM ({whole}) WHERE entries > 0")
            loads = {key: _loads(*stored) for key, *stored in rows}
    except sqlite3.Error as error:
        raise Refusal(f"{path} can't be used: {error}. `longbox restore` lists the backups.") from None
    if broken := [str(key) for key, loaded in loads.items() if not loaded]:
        raise Refusal(f"This Longbox can't read campaign {listed(broken)}. Upgrade it, or restore a backup.")
    pending = "; the next run will back it up and migrate it" * (version < len(migrations()))
    return f"{path} is intact, with {counted(len(loads), 'campaign')}{pending}"


def _loads(version: int, state: str, apart: str) -> bool:
    try:
        state_of(upgraded(json.loads(state) | json.loads(apart), version))
    except (Refusal, ValidationError, ValueError, LookupError, TypeError):
        return False
    return True


def _disk(settings: Settings) -> str:
    path = settings.database
    _require_writable(path)
    free = shutil.disk_usage(_require_writable(path.parent)).free
    if path.exists() and free < 2 * path.stat().st_size:
        raise Refusal(f"Only {free // 2**20} MiB are free. An erasure needs twice the database's size.")
    return f"{free // 2**20} MiB free"


def _require_writable(path: Path) -> Path:
    """Returns the path, or else the folder in which it would be made."""
    nearest = next(each for each in (path, *path.parents) if each.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        raise Refusal(f"This user can't write to {path}.")
    return nearest


def _backups(settings: Settings) -> str:
    backups = settings.backups()
    _require_writable(backups.folder)
    schedule = f"every {counted(settings.backup_hours, 'hour')}" if backups.every else "none scheduled"
    if not (found := backups.all()):
        return f"{schedule}; none yet in {backups.folder}"
    hours = int((datetime.now(UTC) - found[0].made).total_seconds() // 3600)
    return f"{schedule}; {len(found)} in {backups.folder}, the newest {counted(hours, 'hour')} old"


def _commands(settings: Settings) -> str:
    with TemporaryDirectory() as scratch:
        commands = asyncio.run(_as_sent_to_discord(Path(scratch, "empty.sqlite3")))
    if breaches := list(limit_breaches(commands)):
        raise Refusal(f"Discord would reject them: {listed(breaches)}.")
    largest = max(commands, key=_characters)
    return (
        f"{len(commands)} of {MOST_COMMANDS}; the largest, /{largest['name']}, "
        f"has {_characters(largest)} of {MOST_CHARACTERS} characters"
    )


async def _as_sent_to_discord(database: Path) -> list[Payload]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with create_bot(database) as bot:
        await bot.assemble()
        return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]


def limit_breaches(commands: list[Payload]) -> Iterator[str]:
    """discord.py itself refuses bad names and a 101st command, but not these."""
    for command in commands:
        if _characters(command) > MOST_CHARACTERS:
            yield f"/{command['name']} has over {MOST_CHARACTERS} characters"
        yield from _breaches_in(command, f"/{command['name']}")


def _breaches_in(node: Payload, where: str) -> Iterator[str]:
    if len(_children(node)) > MOST_CHILDREN:
        yield f"{where} has over {MOST_CHILDREN} options or choices"
    if any(len(str(node.get(key, ""))) > LONGEST_DESCRIPTION for key in ("name", "description", "value")):
        yield f"{where} has a text of over {LONGEST_DESCRIPTION} characters"
    for child in _children(node):
        yield from _breaches_in(child, f"{where} {child['name']}")


def _children(node: Payload) -> list[Payload]:
    return [*node.get("options", ()), *node.get("choices", ())]


def _characters(node: Payload) -> int:
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_characters, _children(node)))
