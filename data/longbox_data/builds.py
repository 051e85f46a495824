"""Private drafts of heroes and the like. One is finished by the transaction that puts it in play."""

from dataclasses import dataclass
from sqlite3 import Row

from longbox_data.store.campaigns import Place
from longbox_data.store.ledger import Ledger
from longbox_rules.core.building.progress import BuildDraft

KEPT_FOR = 365 * 24 * 3600.0  # seconds

_IS_UNDONE = (
    "EXISTS (SELECT 1 FROM journal WHERE campaign = builds.campaign AND number = entry AND undone_by)"
)
_IS_PAST_UNDOING = (
    f"entry AND NOT {_IS_UNDONE}"
    " AND NOT EXISTS (SELECT 1 FROM undo_images WHERE campaign = builds.campaign AND number = entry)"
)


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
        """The user's unfinished build of this kind in the place's campaign, or else a new one.

        One that was finished and then undone counts as unfinished.
        """
        campaign = (await self._ledger.campaigns.at(place)).id or None
        whose = (campaign, place.parent or place.channel, user, builder, subject)
        now = self._ledger.clock()
        async with self._database.transaction():
            rows = await self._database.fetch(
                "UPDATE builds SET campaign = ?1, begun_by = iif(entry, ?6, begun_by), entry = NULL"
                " WHERE id = (SELECT id FROM builds WHERE user = ?3 AND builder = ?4 AND subject = ?5"
                " AND (campaign = ?1 OR campaign IS NULL AND channel = ?2)"
                f" AND (entry IS NULL OR {_IS_UNDONE})"
                " ORDER BY json_array_length(draft, '$.answers') > 0 DESC, id DESC LIMIT 1) RETURNING *",
                *whose,
                interaction,
            )
            if not rows:
                await self._database.execute(
                    f"DELETE FROM builds WHERE changed < ? OR campaign = ? AND {_IS_PAST_UNDOING}",
                    now - KEPT_FOR,
                    campaign,
                )
                rows = await self._database.fetch(
                    "INSERT INTO builds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL) RETURNING *",
                    *whose,
                    interaction,
                    now,
                    BuildDraft(seed=seed).model_dump_json(),
                )
        return StoredBuild.from_row(rows[0])

    async def get(self, key: int, user: int) -> StoredBuild | None:
        row = await self._database.fetch_one(
            "SELECT * FROM builds WHERE id = ? AND user = ? AND entry IS NULL", key, user
        )
        return StoredBuild.from_row(row) if row else None

    async def keep(self, key: int, draft: BuildDraft) -> None:
        await self._database.execute(
            "UPDATE builds SET draft = ?, changed = ? WHERE id = ?",
            draft.model_dump_json(),
            self._ledger.clock(),
            key,
        )
