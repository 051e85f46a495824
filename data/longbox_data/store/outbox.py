"""What has been stored but not yet shown. A row is written with its action and removed once delivered."""

import json
from dataclasses import dataclass, field
from sqlite3 import Row
from typing import Any

from longbox_data.store.database import Database
from longbox_data.store.journal import Entry


@dataclass(frozen=True)
class Parcel:
    campaign: int
    channel: int
    kind: str
    payload: dict[str, Any] = field(default_factory=dict)
    due: float = 0
    attempts: int = 0
    id: int = 0


def _parcel(row: Row) -> Parcel:
    return Parcel(**{**dict(row), "payload": json.loads(row["payload"])})


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Cards that are going out as the answer to an interaction. Only a failure or a restart frees them.
        self._in_hand: set[tuple[int, int]] = set()

    def take_in_hand(self, entry: Entry) -> None:
        self._in_hand.add((entry.campaign, entry.number))

    def let_go(self, entry: Entry) -> None:
        self._in_hand.discard((entry.campaign, entry.number))

    def is_in_hand(self, parcel: Parcel) -> bool:
        return parcel.kind == "card" and (parcel.campaign, parcel.payload["entry"]) in self._in_hand

    async def add(self, parcel: Parcel) -> None:
        """A board update is left out where one is already waiting."""
        await self._database.execute(
            "INSERT OR IGNORE INTO outbox (campaign, channel, kind, payload, due) VALUES (?, ?, ?, ?, ?)",
            parcel.campaign,
            parcel.channel,
            parcel.kind,
            json.dumps(parcel.payload),
            parcel.due,
        )

    async def next_in(self, channel: int) -> Parcel | None:
        """The channel's parcel that is due soonest, whether or not its time has come."""
        row = await self._database.fetch_one(
            "SELECT * FROM outbox WHERE channel = ? AND due IS NOT NULL ORDER BY due, id LIMIT 1", channel
        )
        return _parcel(row) if row else None

    async def channels(self) -> list[int]:
        rows = await self._database.fetch("SELECT DISTINCT channel FROM outbox WHERE due IS NOT NULL")
        return [row["channel"] for row in rows]

    async def remove_card(self, entry: Entry) -> None:
        await self._database.execute(
            "DELETE FROM outbox WHERE channel = ? AND campaign = ? AND kind = 'card'"
            " AND json_extract(payload, '$.entry') = ?",
            entry.channel,
            entry.campaign,
            entry.number,
        )

    async def delivered(self, parcel: Parcel, entries_seen: int) -> None:
        """A board's row stays if an action came while it was being drawn, since that action added none."""
        await self._database.execute(
            "DELETE FROM outbox WHERE id = ?"
            " AND (kind != 'board' OR ? = (SELECT entries FROM campaigns WHERE id = campaign))",
            parcel.id,
            entries_seen,
        )

    async def put_off(self, parcel: Parcel, until: float | None, now: float) -> None:
        """Try again then; or, with no time, once someone plays in its channel.

        The parcels of its kind that are queued behind it wait too: they would fail alike, or overtake it.
        """
        await self._database.execute(
            "UPDATE outbox SET due = ?, attempts = attempts + (id = ?)"
            " WHERE channel = ? AND kind = ? AND due <= ?",
            until,
            parcel.id,
            parcel.channel,
            parcel.kind,
            max(now, parcel.due),
        )

    async def revive(self, channel: int) -> None:
        await self._database.execute("UPDATE outbox SET due = 0 WHERE channel = ? AND due IS NULL", channel)
