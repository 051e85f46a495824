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


Statement = tuple[str, Sequence[object]]


class _AfterOthers(list[object]):
    """A statement's parameters, with the statements to run before it."""

    def __init__(self, parameters: Iterable[object], others: list[Statement]) -> None:
        super().__init__(parameters)
        self.others = others


class _Writer(sqlite3.Connection):
    """It takes many statements in one trip to its thread. The trip costs more than most statements do."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        for other in parameters.others if isinstance(parameters, _AfterOthers) else ():
            super().execute(*other).fetchall()
        return super().execute(sql, parameters)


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
        self._unsent: list[Statement] | None = None  # a list only within a transaction

    @classmethod
    async def open(cls, path: Path) -> "Database":
        path.parent.mkdir(parents=True, exist_ok=True)
        writer = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_TIMEOUT, factory=_Writer)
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

        What it `execute`s is sent with its next `fetch`, or with the commit, and any error is raised there.
        A statement still runs when the task that sent it is cancelled. The rollback queues behind it, so it
        covers even a BEGIN that was never awaited to its end.
        """
        async with self.turn():
            assert self._unsent is None, "transactions do not nest"
            self._unsent = [("BEGIN IMMEDIATE", ())]
            try:
                yield
                await self.fetch("COMMIT")
            except BaseException:
                await self._connection.rollback()
                raise
            finally:
                self._unsent = None

    async def fetch(self, sql: str, *parameters: object) -> list[Row]:
        """Run one statement and return its rows. Outside a transaction, a write commits by itself.

        Outside a turn, a SELECT waits for no write: it sees what was last committed.
        """
        if sql.startswith("SELECT") and not self.has_turn():
            return list(await self._reader.execute_fetchall(sql, parameters))
        async with self.turn():
            others: list[Statement] = []
            if self._unsent:
                others, self._unsent = self._unsent, []
            return list(await self._connection.execute_fetchall(sql, _AfterOthers(parameters, others)))

    async def fetch_one(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(await self.fetch(sql, *parameters)), None)

    async def execute(self, sql: str, *parameters: object) -> None:
        if self._unsent is not None and self.has_turn():
            self._unsent.append((sql, parameters))
        else:
            await self.fetch(sql, *parameters)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        async with self.turn():
            if self._unsent:
                await self.fetch("SELECT 1")  # takes them along
            await self._connection.executemany(sql, rows)

    async def mark(self, key: str) -> str | None:
        row = await self.fetch_one("SELECT value FROM marks WHERE key = ?", key)
        return row["value"] if row else None

    async def set_mark(self, key: str, value: str) -> None:
        await self.execute("INSERT OR REPLACE INTO marks VALUES (?, ?)", key, value)
