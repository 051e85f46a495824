"""Which messages are a channel's pins: its scene's board, and the campaign's map."""

from dataclasses import astuple, dataclass

from longbox_data.store.database import Database


@dataclass(frozen=True)
class PostedBoard:
    channel: int
    campaign: int
    scene: int
    message: int
    digest: str  # of what it shows, so that an edit that would change nothing is not sent
    pinned: bool = False


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all_in(self, channel: int) -> list[PostedBoard]:
        rows = await self._database.fetch("SELECT * FROM boards WHERE channel = ?", channel)
        return [PostedBoard(**dict(row)) for row in rows]

    async def put(self, board: PostedBoard) -> None:
        await self._database.execute(
            "INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?)", *astuple(board)
        )

    async def unpinned_in(self, guild: int) -> list[PostedBoard]:
        rows = await self._database.fetch(
            "SELECT boards.* FROM boards JOIN campaigns ON id = campaign WHERE guild = ? AND NOT pinned",
            guild,
        )
        return [PostedBoard(**dict(row)) for row in rows]

    async def remove(self, channel: int, scene: int | None = None) -> None:
        """One of the channel's, or all of them."""
        await self._database.execute(
            "DELETE FROM boards WHERE channel = ? AND scene = coalesce(?, scene)", channel, scene
        )
