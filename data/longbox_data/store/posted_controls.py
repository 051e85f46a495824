"""Which public messages still carry buttons or menus, and for what."""

import json
from dataclasses import dataclass

from longbox_data.store.database import Database


@dataclass(frozen=True)
class Posted:
    campaign: int
    channel: int
    message: int
    keys: list[str]  # of the waits that its controls answer
    entry: int | None = None  # of a card; a notice has none


class PostedControls:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def in_channel(self, campaign: int, channel: int) -> list[Posted]:
        rows = await self._database.fetch(
            "SELECT * FROM posted_controls WHERE campaign = ? AND channel = ?", campaign, channel
        )
        return [Posted(**{**dict(row), "keys": json.loads(row["keys"])}) for row in rows]

    async def put(self, posted: Posted) -> None:
        """A message with no keys left is forgotten."""
        where = posted.campaign, posted.channel, posted.message
        if posted.keys:
            await self._database.execute(
                "INSERT OR REPLACE INTO posted_controls"
                " SELECT id, ?2, ?3, ?4, ?5 FROM campaigns WHERE id = ?1",
                *where,
                json.dumps(posted.keys),
                posted.entry,
            )
        else:
            await self._database.execute(
                "DELETE FROM posted_controls WHERE campaign = ? AND channel = ? AND message = ?", *where
            )
