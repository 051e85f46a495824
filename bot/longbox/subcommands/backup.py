"""`longbox backup`: a checked copy of the database, whether or not the bot is running."""

import argparse
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from longbox.settings import load_settings
from longbox_data.store.backups import copy
from longbox_rules.core.refusal import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, help="if left out, it joins the rotation in the backup folder"
    )


def main(arguments: argparse.Namespace) -> None:
    backups, target = load_settings().backups(), arguments.file and arguments.file.expanduser()
    if not backups.database.exists():
        raise Refusal(f"There is no database at {backups.database}. Check LONGBOX_DATABASE.")
    if target and target.exists():
        raise Refusal(f"{target} already exists. Name a new file.")
    try:
        if target:
            copy(backups.database, target)
        print(target or backups.make("manual", datetime.now(UTC)))
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"No backup of {backups.database} was made: {error}.") from None
