"""The SQLite file: opening it, migrating it, taking turns to write, and reading beside the writer."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from importlib.resources import files
from pathlib import Path
from sqlite3 import Row
from typing import Any

import aiosqlite

BUSY_TIMEOUT = 1.0  # seconds; longer would leave no time to tell the player
READER_CACHE = 256  # KiB. Every commit empties it anyway


class UnusableDatabase(Exception):
    """The file can't be opened safely. The message is for the host."""


def migrations() -> list[str]:
    scripts = [
        path for path in files("longbox_data").joinpath("migrations").iterdir() if path.name.endswith(".sql")
    ]
    return [path.read_text(encoding="utf-8") for path in sorted(scripts, key=lambda path: path.name)]


_ONLY_READ = f"PRAGMA query_only = ON; PRAGMA cache_size = -{READER_CACHE};"


class Database:
    def __init__(self, path: Path, connection: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.path = path
        self._connection = connection
        self._reader = reader
        self._turns_taken = 0
        self._long_turns = 0
        # Two tasks that share a connection would otherwise commit, or read, each other's half-done work.
        self._lock = asyncio.Lock()
        self._holder: asyncio.Task[Any] | None = None
        self._in_transaction = False

    @classmethod
    async def open(cls, path: Path) -> "Database":
        path.parent.mkdir(parents=True, exist_ok=True)
        writer = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_TIMEOUT)
        database = cls(path, writer, await aiosqlite.connect(path, timeout=BUSY_TIMEOUT))
        try:
            await database._prepare()
        except BaseException:
            await database.close()
            raise
        return database

    async def _prepare(self) -> None:
        self._connection.row_factory = self._reader.row_factory = Row
        scripts = migrations()
        [(version,)] = await self.fetch("PRAGMA user_version")
        if version > len(scripts):
            raise UnusableDatabase(f"{self.path} was written by a newer Longbox. Upgrade Longbox to open it.")
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            " PRAGMA secure_delete = ON;"
            " PRAGMA fullfsync = ON;"  # on macOS, a plain fsync leaves the data in the drive's cache
        )
        for number, script in enumerate(scripts[version:], start=version + 1):
            await self._connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
        await self._reader.executescript(_ONLY_READ)

    async def close(self) -> None:
        async with self.turn():
            await self._reader.close()
            await self._connection.close()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Have the writing connection to oneself. A task that already has it goes straight on."""
        if self.has_turn():
            yield
            return
        async with self._lock:
            self._holder = asyncio.current_task()
            self._turns_taken += 1
            try:
                yield
            finally:
                self._holder = None

    def has_turn(self) -> bool:
        return self._holder is asyncio.current_task()

    @asynccontextmanager
    async def long_turn(self) -> AsyncIterator[None]:
        """A turn that may last seconds. Those who would write can see it coming, by `is_held_up`."""
        self._long_turns += 1
        try:
            async with self.turn():
                yield
        finally:
            self._long_turns -= 1

    @property
    def is_held_up(self) -> bool:
        return self._long_turns > 0

    def watch(self) -> Callable[[], bool]:
        """Gives a check that no other task can have written since now, so that a read is safe to cache."""
        turns, was_free = self._turns_taken, self._holder is None
        return lambda: self.has_turn() or (was_free and turns == self._turns_taken)

    @contextmanager
    def reading_in_a_thread(self) -> Iterator[sqlite3.Connection]:
        """A blocking connection, for a long job. Keep each query short: it holds back the log's reuse."""
        with closing(sqlite3.connect(self.path, timeout=BUSY_TIMEOUT)) as connection:
            connection.row_factory = Row
            connection.executescript(_ONLY_READ)
            yield connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """All or nothing, and on the disk once it ends.

        A statement still runs when the task that sent it is cancelled. The rollback queues behind it, so it
        covers even a BEGIN that was never awaited to its end.
        """
        async with self.turn():
            assert not self._in_transaction, "transactions do not nest"
            self._in_transaction = True
            try:
                await self.execute("BEGIN IMMEDIATE")
                yield
                await self.execute("COMMIT")
            except BaseException:
                await self._connection.rollback()
                raise
            finally:
                self._in_transaction = False

    async def fetch(self, sql: str, *parameters: object) -> list[Row]:
        """Run one statement and return its rows. Outside a transaction, a write commits by itself.

        Outside a turn, a SELECT waits for no write: it sees what was last committed.
        """
        if sql.startswith("SELECT") and not self.has_turn():
            return list(await self._reader.execute_fetchall(sql, parameters))
        async with self.turn():
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def fetch_one(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(await self.fetch(sql, *parameters)), None)

    async def execute(self, sql: str, *parameters: object) -> None:
        await self.fetch(sql, *parameters)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        async with self.turn():
            await self._connection.executemany(sql, rows)

    async def mark(self, key: str) -> str | None:
        row = await self.fetch_one("SELECT value FROM marks WHERE key = ?", key)
        return row["value"] if row else None

    async def set_mark(self, key: str, value: str) -> None:
        await self.execute("INSERT OR REPLACE INTO marks VALUES (?, ?)", key, value)
