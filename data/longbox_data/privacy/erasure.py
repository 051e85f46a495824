"""Deleting campaigns for good, down to the bytes in the file: on request, or once their server has left."""

import logging
import sqlite3
from collections.abc import Collection, Iterable

from longbox_data.store.database import Database
from longbox_data.store.ledger import Ledger

log = logging.getLogger(__name__)

GRACE_DAYS = 30  # after the bot is removed from a server
REWRITTEN_AT_ONCE = 32 * 2**20  # bytes; rewriting a larger file holds up moves, so it is done once a day

_OWED = "rewrite owed"


async def delete_campaigns(ledger: Ledger, campaigns: Iterable[int]) -> None:
    """Every table that refers to a campaign follows it, by its foreign key."""
    database = ledger.database
    for campaign in campaigns:
        async with database.long_turn(), database.transaction():
            await database.execute(
                "DELETE FROM players WHERE user IN (SELECT user FROM members WHERE campaign = ?1)"
                " AND NOT EXISTS (SELECT 1 FROM members WHERE user = players.user AND campaign != ?1)",
                campaign,
            )
            await database.execute(
                "DELETE FROM marks"
                " WHERE key IN (SELECT 'missing:' || channel FROM journal WHERE campaign = ?)",
                campaign,
            )
            await database.execute("DELETE FROM campaigns WHERE id = ?", campaign)
            await owe_a_rewrite(database)
            ledger.campaigns.forget(campaign)


async def clear_unfinished(ledger: Ledger) -> None:
    """At start-up, remove what an import had written when the process died."""
    rows = await ledger.database.fetch("SELECT id FROM campaigns WHERE entries = 0")
    await delete_campaigns(ledger, [row["id"] for row in rows])


async def owe_a_rewrite(database: Database) -> None:
    await database.set_mark(_OWED, "yes")


async def scrub(database: Database, *, largest: float = REWRITTEN_AT_ONCE) -> None:
    """Clear deleted data out of the file and its write-ahead log.

    SQLite zeroes what it deletes, but not the copies left from moving rows between pages: that takes VACUUM.
    What is left undone here, the file being large or a backup reading it, stays owed.
    """
    if not await database.mark(_OWED):
        return
    async with database.long_turn():
        [(size,)] = await database.fetch(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        try:
            if size <= largest:
                await database.execute("VACUUM")
            [(busy, _, _)] = await database.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
            if size <= largest and not busy:
                await database.execute("DELETE FROM marks WHERE key = ?", _OWED)
        except sqlite3.OperationalError as error:  # such as a full disk; the deletion itself stands
            log.warning("Deleted data could not be cleared out of the file yet: %s", error)


class Departures:
    """The servers that have removed the bot, and since when."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._database = ledger.database

    async def left(self, guild: int) -> None:
        await self._database.execute(
            "INSERT OR IGNORE INTO departures VALUES (?, ?)", guild, self._ledger.clock()
        )

    async def returned(self, guild: int) -> None:
        await self._database.execute("DELETE FROM departures WHERE guild = ?", guild)

    async def compare_with(self, present: Collection[int]) -> None:
        """Catch up with what happened while the bot was off. A server in an outage counts as present."""
        known = {row["guild"] for row in await self._database.fetch("SELECT DISTINCT guild FROM campaigns")}
        gone = {row["guild"] for row in await self._database.fetch("SELECT guild FROM departures")}
        for guild in gone.intersection(present):
            await self.returned(guild)
        for guild in known.difference(gone, present, [None]):
            await self.left(guild)

    async def delete_overdue(self) -> list[int]:
        """Returns the servers whose data has gone."""
        # Where only its commands were installed, the bot is no member, and yet people play.
        overdue = await self._database.fetch(
            "SELECT guild FROM departures WHERE since <= ?1 AND NOT EXISTS"
            " (SELECT 1 FROM campaigns WHERE guild = departures.guild AND played > ?1)",
            self._ledger.clock() - GRACE_DAYS * 24 * 3600,
        )
        for (guild,) in overdue:
            rows = await self._database.fetch("SELECT id FROM campaigns WHERE guild = ?", guild)
            await delete_campaigns(self._ledger, [row["id"] for row in rows])
            await self._database.execute("DELETE FROM departures WHERE guild = ?", guild)
            await owe_a_rewrite(self._database)
        return [guild for (guild,) in overdue]
