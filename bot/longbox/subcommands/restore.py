"""`longbox restore`: go back to a backup, keeping what it replaces."""

import argparse
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from longbox.settings import load_settings
from longbox_data.store.backups import Backups
from longbox_data.store.database import UnusableDatabase
from longbox_rules.core.refusal import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help="a path, or a name from the list of backups")


def main(arguments: argparse.Namespace) -> None:
    backups = load_settings().backups()
    if arguments.file is None:
        _list(backups)
        return
    places = (arguments.file.expanduser(), backups.folder / arguments.file)
    backup = next((path for path in places if path.is_file()), None)
    if backup is None:
        raise Refusal(f"There is no file {arguments.file}. `longbox restore` lists the backups.")
    try:
        kept = backups.restore(backup, datetime.now(UTC))
    except UnusableDatabase as unusable:
        raise Refusal(str(unusable)) from None
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"{backup} was not restored: {error}.") from None
    print(f"Restored {backups.database} from {backup}.")
    if kept:
        print(f"What it replaced is kept as {kept}.")


def _list(backups: Backups) -> None:
    if not (found := backups.all()):
        raise Refusal(f"There are no backups in {backups.folder}. To restore from elsewhere, name the file.")
    print(f"In {backups.folder}, newest first:")
    for each in found:
        print(f"  {each.path.name}  {each.path.stat().st_size / 2**20:.1f} MiB")
    print("Stop the bot, then run: longbox restore NAME")
