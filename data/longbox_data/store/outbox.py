"""What has been stored but not yet shown. A row is written with its action and removed once delivered."""

import hashlib
import json
import secrets
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from sqlite3 import Row
from typing import Any

from longbox_data.store.database import Database
from longbox_data.store.journal import Entry


@dataclass(frozen=True)
class Outgoing:
    campaign: int
    channel: int
    kind: str
    payload: dict[str, Any] = field(default_factory=dict)
    due: float = 0
    attempts: int = 0
    id: int = 0

    def nonce(self, part: object) -> str:
        """The same each time this part is sent. It is salted, since a restored database reuses ids."""
        return hashlib.sha256(f"{self.id}.{self.payload.get('salt')}.{part}".encode()).hexdigest()[:24]


def _outgoing(row: Row) -> Outgoing:
    return Outgoing(**{**dict(row), "payload": json.loads(row["payload"])})


@dataclass(eq=False)
class Handover:
    """An action's public card, on its way to being an interaction's answer. Meanwhile its row is not sent."""

    card: Entry | None = None  # set by the ledger
    is_shown: bool = False  # set by whoever answers, with the messages if Discord names them
    messages: list[int] = field(default_factory=list)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, outgoing: Outgoing) -> None:
        """An update of a board or of old controls is left out where one is already waiting."""
        await self._database.execute(
            "INSERT OR IGNORE INTO outbox (campaign, channel, kind, payload, due) VALUES (?, ?, ?, ?, ?)",
            outgoing.campaign,
            outgoing.channel,
            outgoing.kind,
            json.dumps(outgoing.payload | {"salt": secrets.token_hex(8)}),
            outgoing.due,
        )

    async def add_note(self, campaign: int, channel: int, text: str, topic: str, now: float) -> None:
        """Unless the channel has been told of that topic before."""
        given = "SELECT 1 FROM notes_given WHERE campaign = ? AND channel = ? AND topic = ?"
        if await self._database.fetch_one(given, campaign, channel, topic):
            return
        async with self._database.transaction():
            if await self._database.fetch(
                "INSERT OR IGNORE INTO notes_given SELECT id, ?2, ?3 FROM campaigns WHERE id = ?1"
                " RETURNING 1",
                *(campaign, channel, topic),
            ):
                await self.add(Outgoing(campaign, channel, "note", {"text": text}, now))

    async def next_in(self, channel: int, but_not: Collection[str] = ()) -> Outgoing | None:
        """The channel's outgoing that is due soonest, whether or not its time has come."""
        # Not while its action is still committing: the campaign in memory would be the one from before.
        async with self._database.turn():
            row = await self._database.fetch_one(
                "SELECT * FROM outbox WHERE channel = ? AND due IS NOT NULL"
                " AND kind NOT IN (SELECT value FROM json_each(?)) ORDER BY due, id LIMIT 1",
                channel,
                json.dumps(list(but_not)),
            )
            if row is None or row["kind"] != "card":
                return _outgoing(row) if row else None
            # Cards keep their order: one that was put off is tried again ahead of a new one.
            [oldest] = await self._database.fetch(
                "SELECT * FROM outbox WHERE channel = ? AND kind = 'card' AND due IS NOT NULL"
                " ORDER BY id LIMIT 1",
                channel,
            )
        return replace(_outgoing(oldest), due=row["due"])

    async def channels(self) -> list[int]:
        rows = await self._database.fetch("SELECT DISTINCT channel FROM outbox WHERE due IS NOT NULL")
        return [row["channel"] for row in rows]

    async def is_held_up(self, channel: int) -> bool:
        """Whether something waits for the bot to be let in."""
        query = "SELECT 1 FROM outbox WHERE channel = ? AND due IS NULL"
        return await self._database.fetch_one(query, channel) is not None

    async def held_up_in(self, guild: int) -> list[int]:
        rows = await self._database.fetch(
            "SELECT DISTINCT channel FROM outbox JOIN campaigns ON campaigns.id = campaign"
            " WHERE guild = ? AND due IS NULL",
            guild,
        )
        return [row["channel"] for row in rows]

    async def card_of(self, entry: Entry) -> Outgoing | None:
        row = await self._database.fetch_one(
            "SELECT * FROM outbox WHERE channel = ? AND campaign = ? AND kind = 'card'"
            " AND json_extract(payload, '$.entry') = ?",
            entry.channel,
            entry.campaign,
            entry.number,
        )
        return _outgoing(row) if row else None

    async def delivered(self, outgoing: Outgoing, entries_seen: int) -> None:
        """An update's row stays if an action came while it was being made, since that action added none."""
        await self._database.execute(
            "DELETE FROM outbox WHERE id = ? AND (kind NOT IN ('board', 'controls')"
            " OR ? = (SELECT entries FROM campaigns WHERE id = campaign))",
            outgoing.id,
            entries_seen,
        )

    async def put_off(self, outgoing: Outgoing, until: float | None, now: float) -> None:
        """Try again then; or, with no time, once someone plays in its channel.

        The rows of its kind that are queued behind it wait too: they would fail alike, or overtake it.
        """
        await self._database.execute(
            "UPDATE outbox SET due = ?1, attempts = attempts + (id = ?2)"
            " WHERE channel = ?3 AND kind = ?4 AND (due <= ?5 OR id = ?2)",
            until,
            outgoing.id,
            outgoing.channel,
            outgoing.kind,
            max(now, outgoing.due),
        )

    async def set_aside(self, outgoing: Outgoing) -> None:
        """This one alone waits until someone plays in its channel."""
        await self._database.execute("UPDATE outbox SET due = NULL WHERE id = ?", outgoing.id)

    async def revive(self, channel: int) -> None:
        await self._database.execute("UPDATE outbox SET due = 0 WHERE channel = ? AND due IS NULL", channel)
