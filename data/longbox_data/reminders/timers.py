"""When each thing that a table waits for is next due for attention."""

from dataclasses import dataclass
from enum import IntEnum

from longbox_data.store.database import Database


class Stage(IntEnum):
    ANNOUNCE = 0
    REMIND = 1
    TELL_THE_GM = 2
    DEFAULT = 3
    DONE = 4


@dataclass(frozen=True)
class Timer:
    campaign: int
    key: str
    since: float
    stage: Stage
    due: float | None  # None while nothing is chased


class Timers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, campaign: int) -> dict[str, Timer]:
        rows = await self._database.fetch(
            "SELECT * FROM timers WHERE campaign = ? ORDER BY since, key", campaign
        )
        return {row["key"]: Timer(**{**dict(row), "stage": Stage(row["stage"])}) for row in rows}

    async def put(self, timer: Timer) -> None:
        await self._database.execute(
            "INSERT OR REPLACE INTO timers VALUES (?, ?, ?, ?, ?)", *vars(timer).values()
        )

    async def remove(self, campaign: int, key: str) -> None:
        await self._database.execute("DELETE FROM timers WHERE campaign = ? AND key = ?", campaign, key)

    async def put_off(self, campaign: int, until: float) -> None:
        await self._database.execute(
            "UPDATE timers SET due = ?2 WHERE campaign = ?1 AND due < ?2", campaign, until
        )

    async def extend_deadlines(self, since: float, now: float, but_not: str) -> None:
        """Give back the time between these two, except to announcements and keys that start `but_not`."""
        await self._database.execute(
            "UPDATE timers SET due = due + ?2 - max(?1, since)"
            " WHERE stage != ?3 AND due IS NOT NULL AND since < ?2 AND instr(key, ?4) != 1",
            since,
            now,
            Stage.ANNOUNCE,
            but_not,
        )

    async def soonest(self) -> tuple[int, float] | None:
        """A campaign and a time. The index makes it as quick however many are stored."""
        row = await self._database.fetch_one(
            "SELECT campaign, due FROM timers WHERE due IS NOT NULL ORDER BY due LIMIT 1"
        )
        return (row["campaign"], row["due"]) if row else None
