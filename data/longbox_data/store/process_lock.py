"""One process to a database. A second would answer from its own stale copy of each campaign."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from longbox_data.store.database import UnusableDatabase


def claim(database: Path) -> ExitStack:
    """Hold the database for this process until the result is closed, or the process ends in any way."""
    # SQLite's own lock on an empty file beside it works on every system, and a crash leaves none behind.
    lock_file = Path(f"{database.resolve()}.lock")
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        lock = held.enter_context(closing(sqlite3.connect(lock_file, timeout=0, isolation_level=None)))
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise UnusableDatabase(
                f"Another Longbox is already running on {database}. Stop it first."
            ) from None
        return held.pop_all()
