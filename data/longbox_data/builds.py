"""Private drafts of heroes and the like. One is deleted by the transaction that puts it in play."""

from dataclasses import dataclass
from sqlite3 import Row

from longbox_data.store.campaigns import Place
from longbox_data.store.ledger import Ledger
from longbox_rules.core.building.progress import BuildDraft

KEPT_FOR = 365 * 24 * 3600.0  # seconds


@dataclass
class StoredBuild:
    id: int
    campaign: int | None
    builder: str
    begun_by: int
    draft: BuildDraft

    @classmethod
    def from_row(cls, row: Row) -> "StoredBuild":
        draft = BuildDraft.model_validate_json(row["draft"])
        return cls(row["id"], row["campaign"], row["builder"], row["begun_by"], draft)


class Builds:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._database = ledger.database

    async def resume_or_begin(
        self, place: Place, user: int, builder: str, subject: str, interaction: int, seed: int
    ) -> StoredBuild:
        """The user's unfinished build of this kind in the place's campaign, or else a new one."""
        campaign = (await self._ledger.campaigns.at(place)).id or None
        whose = (campaign, place.parent or place.channel, user, builder, subject)
        now = self._ledger.clock()
        async with self._database.transaction():
            rows = await self._database.fetch(
                "UPDATE builds SET campaign = ?1 WHERE user = ?3 AND builder = ?4 AND subject = ?5"
                " AND (campaign = ?1 OR campaign IS NULL AND channel = ?2) RETURNING *",
                *whose,
            )
            if not rows:
                await self._database.execute("DELETE FROM builds WHERE changed < ?", now - KEPT_FOR)
                rows = await self._database.fetch(
                    "INSERT INTO builds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
                    *whose,
                    interaction,
                    now,
                    BuildDraft(seed=seed).model_dump_json(),
                )
        return StoredBuild.from_row(rows[0])

    async def get(self, key: int, user: int) -> StoredBuild | None:
        row = await self._database.fetch_one("SELECT * FROM builds WHERE id = ? AND user = ?", key, user)
        return StoredBuild.from_row(row) if row else None

    async def keep(self, key: int, draft: BuildDraft) -> None:
        await self._database.execute(
            "UPDATE builds SET draft = ?, changed = ? WHERE id = ?",
            draft.model_dump_json(),
            self._ledger.clock(),
            key,
        )
