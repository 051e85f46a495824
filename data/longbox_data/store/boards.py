"""Which message is each channel's pinned board."""

from dataclasses import astuple, dataclass

from longbox_data.store.database import Database


@dataclass(frozen=True)
class PostedBoard:
    channel: int
    campaign: int
    scene: int
    message: int
    digest: str  # of what it shows, so that an edit that would change nothing is not sent


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, channel: int) -> PostedBoard | None:
        row = await self._database.fetch_one("SELECT * FROM boards WHERE channel = ?", channel)
        return PostedBoard(**dict(row)) if row else None

    async def put(self, board: PostedBoard) -> None:
        await self._database.execute("INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?)", *astuple(board))

    async def remove(self, channel: int) -> None:
        await self._database.execute("DELETE FROM boards WHERE channel = ?", channel)
