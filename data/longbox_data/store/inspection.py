"""Looking at a database file without changing a byte of it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from longbox_data.store.database import UnusableDatabase, migrations


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """An ordinary connection would fold the write-ahead log into the file as it closed."""
    # With no log, nobody has the file open, and `immutable` keeps SQLite from making one beside it.
    how = "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1"
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True))


def usable_version(path: Path) -> int:
    """How many migrations the file has had: 0 if it is new. Refuses one that this Longbox can't open."""
    if not path.exists():
        return 0
    with read_only(path) as connection:
        [(version,)] = connection.execute("PRAGMA user_version")
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if version > len(migrations()):
        raise UnusableDatabase(f"{path} was written by a newer Longbox. Upgrade Longbox to open it.")
    if (tables or version) and not (version and "campaigns" in tables):
        raise UnusableDatabase(f"{path} is some other program's database, not Longbox's.")
    return int(version)


def require_intact(path: Path) -> None:
    with read_only(path) as connection:
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"it fails its integrity check ({' '.join(verdict.split())})")
