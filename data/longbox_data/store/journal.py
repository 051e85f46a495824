"""The record of everything that was told at a table."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from longbox_data.store.database import Database
from longbox_data.transfer.discord_ids import SMALLEST_REAL
from longbox_rules.core.events import Event, Narration, Rolled, Title, plain_text
from longbox_rules.core.spoilers import without_spoilers
from longbox_rules.core.state import CampaignState

EVENTS = TypeAdapter(list[Event])
ROWS_AT_A_TIME = 250  # in a long job; other tables have their turn at the database in between


class RepeatedInteraction(Exception):
    """Discord delivered again something that has already been played."""


@contextmanager
def once_for_each_interaction() -> Iterator[None]:
    """Goes round the transaction that appends an entry."""
    try:
        yield
    except sqlite3.IntegrityError as error:
        if "journal.interaction" in str(error):
            raise RepeatedInteraction from None
        raise


@dataclass(frozen=True)
class Entry:
    campaign: int
    number: int
    channel: int
    scene: int | None
    issue: int
    user: int
    author: str
    at: float
    events: list[Event]
    message: int | None = None
    undone_by: int | None = None
    is_response: bool = False

    @classmethod
    def from_row(cls, row: sqlite3.Row) -> "Entry":
        columns = {name: row[name] for name in cls.__dataclass_fields__}
        return cls(**{**columns, "events": EVENTS.validate_json(row["events"])})

    def seen_by(self, viewer: int | None, state: CampaignState) -> list[Event]:
        """Less any post that was withdrawn."""
        told = (event for event in self.events if not isinstance(event, Narration) or event.text)
        return [event for event in told if state.can_see(viewer, event.audience)]

    def headline(self, viewer: int | None, state: CampaignState) -> str:
        events = self.seen_by(viewer, state)
        first = next((event for event in events if isinstance(event, Title)), events[0] if events else None)
        return " ".join(without_spoilers(plain_text(first)).split())[:200] if first else "something private"

    @property
    def is_post(self) -> bool:
        """A public post, roll or turn, as against a reaction or bookkeeping."""
        return not self.is_response and any(
            isinstance(event, Narration | Rolled) or (isinstance(event, Title) and event.is_turn)
            for event in self.events
            if event.audience == "all"
        )


def spans(first: int, last: int) -> list[tuple[int, int]]:
    """Entries' numbers in short runs, for `number BETWEEN ? AND ?`."""
    return [
        (start, min(start + ROWS_AT_A_TIME - 1, last)) for start in range(first, last + 1, ROWS_AT_A_TIME)
    ]


def entries_up_to(database: Database, campaign: int, last: int) -> Iterator[Entry]:
    """A whole journal, never all in memory. It blocks, so go through it in a thread."""
    query = "SELECT * FROM journal WHERE campaign = ? AND number BETWEEN ? AND ? ORDER BY number"
    with database.reading_in_a_thread() as connection:
        for span in spans(1, last):
            yield from map(Entry.from_row, connection.execute(query, (campaign, *span)).fetchall())


@dataclass(frozen=True)
class AlreadyShown:
    """Where an ordinary message belongs in the story. It is in the channel already, so it gets no card."""

    at: float
    scene: int | None
    issue: int
    is_late: bool  # others have played there since

    def placed(self, entry: Entry) -> Entry:
        # One that is added late is not its writer's latest post, for /recap.
        return replace(entry, at=self.at, scene=self.scene, issue=self.issue, is_response=self.is_late)


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def append(self, entry: Entry, interaction: int | None) -> None:
        await self._database.execute(
            "INSERT INTO journal"
            " (campaign, number, channel, scene, issue, user, author, at, events, interaction, is_response)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            entry.campaign,
            entry.number,
            entry.channel,
            entry.scene,
            entry.issue,
            entry.user,
            entry.author,
            entry.at,
            EVENTS.dump_json(entry.events).decode(),
            interaction,
            entry.is_response,
        )

    async def get(self, campaign: int, number: int) -> Entry | None:
        row = await self._database.fetch_one(
            "SELECT * FROM journal WHERE campaign = ? AND number = ?", campaign, number
        )
        return Entry.from_row(row) if row else None

    async def latest(self, campaign: int, channel: int, most: int) -> list[Entry]:
        """What stands in a channel, latest first."""
        return list(await self.going_back(campaign, channel, most))

    async def going_back(self, campaign: int, channel: int, most: int) -> Iterator[Entry]:
        """The same, for a caller who may stop early: an entry is parsed only when it is reached."""
        rows = await self._database.fetch(
            "SELECT * FROM journal WHERE campaign = ? AND channel = ? AND undone_by IS NULL"
            " ORDER BY number DESC LIMIT ?",
            campaign,
            channel,
            most,
        )
        return map(Entry.from_row, rows)

    async def before(self, campaign: int, number: int, channels: Collection[int], most: int) -> list[Entry]:
        """What stands in these channels, latest first."""
        rows = await self._database.fetch(
            "SELECT * FROM journal WHERE campaign = ? AND number < ? AND undone_by IS NULL"
            " AND +channel IN (SELECT value FROM json_each(?)) ORDER BY number DESC LIMIT ?",
            campaign,
            number,
            json.dumps(list(channels)),
            most,
        )
        return list(map(Entry.from_row, rows))

    async def channels(self, campaign: int) -> set[int]:
        """It steps from one to the next in the index, so a long journal takes no longer."""
        rows = await self._database.fetch(
            "SELECT channel FROM (WITH RECURSIVE found (channel) AS (SELECT -1 UNION ALL"
            " SELECT (SELECT min(channel) FROM journal WHERE campaign = ? AND channel > found.channel)"
            " FROM found WHERE channel IS NOT NULL) SELECT channel FROM found) WHERE channel >= 0",
            campaign,
        )
        return {row["channel"] for row in rows}

    async def has_played_in(self, campaign: int, user: int, channels: Collection[int]) -> bool:
        row = await self._database.fetch_one(
            "SELECT 1 FROM journal WHERE campaign = ? AND channel IN (SELECT value FROM json_each(?))"
            " AND user = ? LIMIT 1",
            campaign,
            json.dumps(list(channels)),
            user,
        )
        return row is not None

    async def last_channel_of(self, campaign: int, user: int) -> int:
        """Where a user last played, or else anyone did. A deleted channel comes last."""
        [(channel,)] = await self._database.fetch(
            "SELECT channel FROM journal WHERE campaign = ?1 ORDER BY channel < ?2"
            " OR channel IN (SELECT channel FROM known_channels WHERE campaign = ?1 AND deleted),"
            " user = ?3 DESC, number DESC LIMIT 1",
            campaign,
            SMALLEST_REAL,
            user,
        )
        return int(channel)

    async def set_message(self, entry: Entry, message: int) -> None:
        await self._database.execute(
            "UPDATE journal SET message = ? WHERE campaign = ? AND number = ?",
            message,
            entry.campaign,
            entry.number,
        )

    async def set_undone(self, entry: Entry, undone_by: int) -> None:
        """The undo is marked too, so that the story as told has neither."""
        await self._database.execute(
            "UPDATE journal SET undone_by = ? WHERE campaign = ? AND number IN (?, ?)",
            undone_by,
            entry.campaign,
            entry.number,
            undone_by,
        )
