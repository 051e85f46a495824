"""A turn that someone has half filled in. It is no part of the game: never journalled, never undone."""

from longbox_data.store.database import Database


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A read does not wait for a write, but the next press must see what the last one chose.
        self._unwritten: dict[tuple[int, int, int], str] = {}

    async def get(self, campaign: int, user: int, character: int) -> str | None:
        if unwritten := self._unwritten.get((campaign, user, character)):
            return unwritten
        row = await self._database.fetch_one(
            "SELECT draft FROM drafts WHERE campaign = ? AND user = ? AND character = ?",
            campaign,
            user,
            character,
        )
        return row["draft"] if row else None

    async def of(self, campaign: int, user: int) -> dict[int, str]:
        """All of a user's, by character."""
        rows = await self._database.fetch(
            "SELECT character, draft FROM drafts WHERE campaign = ? AND user = ?", campaign, user
        )
        return {row["character"]: row["draft"] for row in rows}

    async def remove(self, campaign: int, user: int, character: int) -> None:
        await self._database.execute(
            "DELETE FROM drafts WHERE campaign = ? AND user = ? AND character = ?", campaign, user, character
        )

    async def put(self, campaign: int, user: int, character: int, draft: str) -> None:
        key = campaign, user, character
        self._unwritten[key] = draft
        try:
            await self._database.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", *key, draft)
        finally:
            if self._unwritten.get(key) is draft:
                del self._unwritten[key]
