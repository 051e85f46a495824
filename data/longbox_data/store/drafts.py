"""A turn that someone has half filled in. It is no part of the game: never journalled, never undone."""

from longbox_data.store.database import Database


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, campaign: int, user: int, character: int) -> str | None:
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
        await self._database.execute(
            "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", campaign, user, character, draft
        )
