"""Copies of the database: making them while it is in use, rotating them, and going back to one.

All of it blocks, so the bot calls it in a thread.
"""

import os
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from longbox_data.store.database import UnusableDatabase, migrations
from longbox_data.store.inspection import require_intact, usable_version
from longbox_data.store.process_lock import claim

Reason = Literal["scheduled", "manual", "migration", "restore"]

UNSCHEDULED_LIFE = timedelta(days=30)
# Buttons posted after a backup outlive a restore. Ids jump ahead, so that none means something new.
ID_JUMP = 10_000

_STAMP = "%Y%m%dT%H%M%S.%f"


@dataclass(frozen=True)
class Backup:
    made: datetime
    reason: str
    path: Path


@dataclass(frozen=True)
class Backups:
    database: Path
    folder: Path
    every: timedelta | None = None
    keep: int = 7  # of those made for each reason

    @classmethod
    def beside(cls, database: Path) -> "Backups":
        return cls(database, database.parent / "backups")

    def all(self) -> list[Backup]:
        """This database's own, newest first. Other files in the folder are never touched."""
        name = re.compile(rf"{re.escape(self.database.stem)}-(\d{{8}}T\d{{6}}\.\d{{3}})Z-([a-z]+)\.sqlite3")
        found = [
            Backup(datetime.strptime(parts[1], _STAMP).replace(tzinfo=UTC), parts[2], path)
            for path in self.folder.glob("*.sqlite3")
            if (parts := name.fullmatch(path.name))
        ]
        return sorted(found, key=lambda backup: backup.made, reverse=True)

    def make(self, reason: Reason, now: datetime) -> Path:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.folder / f"{self.database.stem}-{now.strftime(_STAMP)[:-3]}Z-{reason}.sqlite3"
        # One name for each reason, so that what a crash left behind is replaced by the next attempt.
        copy(self.database, path, by_way_of=self.folder / f"{self.database.stem}-{reason}.partial")
        self.rotate(now)
        return path

    def rotate(self, now: datetime) -> None:
        newer = Counter[str]()
        for backup in self.all():
            expired = backup.reason != "scheduled" and now - backup.made > UNSCHEDULED_LIFE
            if expired or newer[backup.reason] >= self.keep:
                backup.path.unlink(missing_ok=True)
            newer[backup.reason] += 1

    def keep_up(self, now: datetime) -> Path | None:
        """Make the scheduled backup, if it is due. It goes by the files, so restarts change nothing."""
        latest = next((each.made for each in self.all() if each.reason == "scheduled"), None)
        if self.every and (latest is None or now - latest >= self.every):
            return self.make("scheduled", now)
        self.rotate(now)
        return None

    def before_opening(self, now: datetime) -> Path | None:
        """Refuse a newer database, and back up an older one, which opening will migrate."""
        return self.make("migration", now) if 0 < usable_version(self.database) < len(migrations()) else None

    def restore(self, backup: Path, now: datetime) -> Path | None:
        """Put a backup in the database's place. Returns where what was there has been kept."""
        with claim(self.database):
            if not usable_version(backup):
                raise UnusableDatabase(f"{backup} is empty, so it is not a backup.")
            staged = Path(f"{self.database}.restoring")
            try:
                copy(backup, staged)
                _prepare_to_resume(staged)
                kept = self._set_aside(now) if self.database.exists() else None
                for ending in "-wal", "-shm":
                    Path(f"{self.database.resolve()}{ending}").unlink(missing_ok=True)
                staged.replace(self.database.resolve())
            finally:
                staged.unlink(missing_ok=True)
        return kept

    def _set_aside(self, now: datetime) -> Path:
        try:
            return self.make("restore", now)
        except sqlite3.OperationalError:
            raise  # such as a full disk, which says nothing against the database
        except sqlite3.DatabaseError:
            damaged = f"{self.database}.damaged-{now:%Y%m%dT%H%M%S}"
            for ending in "", "-wal":
                if (part := Path(f"{self.database.resolve()}{ending}")).exists():
                    shutil.copy(part, damaged + ending)
            return Path(damaged)


def copy(database: Path, target: Path, *, by_way_of: Path | None = None) -> None:
    """One moment of a database that may be in use, without its free pages. It appears whole or not at all."""
    partial = by_way_of or Path(f"{target}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as source:
            source.execute("VACUUM INTO ?", (str(partial),))
        require_intact(partial)
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _prepare_to_resume(restored: Path) -> None:
    with closing(sqlite3.connect(restored)) as connection, connection:
        connection.execute(
            "UPDATE campaigns SET state = json_set(state, '$.last_id', json_extract(state, '$.last_id') + ?)"
            " WHERE json_valid(state)",
            (ID_JUMP,),
        )
        connection.execute("UPDATE sqlite_sequence SET seq = seq + ?", (ID_JUMP,))
        # Discord may since have been given another version's commands.
        connection.execute("DELETE FROM marks WHERE key LIKE 'commands:%'")
