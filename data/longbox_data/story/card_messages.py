"""Which Discord messages show an entry, so that they can be edited and none is sent twice."""

from dataclasses import astuple, dataclass

from longbox_data.store.database import Database
from longbox_data.store.journal import Entry

WHOLE = -1  # the one section of a card whose narration is not posted apart from its mechanics


@dataclass(frozen=True)
class CardMessage:
    campaign: int
    entry: int
    section: int  # the position of its first event in the entry, or WHOLE
    part: int
    message: int | None = None  # None while it is being sent
    webhook: int | None = None
    tried: float = 0


class CardMessages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, entry: Entry) -> list[CardMessage]:
        """In the order of the channel. A card of one ordinary message needs no row."""
        rows = await self._database.fetch(
            "SELECT * FROM card_messages WHERE campaign = ? AND entry = ? ORDER BY section, part",
            entry.campaign,
            entry.number,
        )
        if not rows and entry.message:
            return [CardMessage(entry.campaign, entry.number, WHOLE, 0, entry.message)]
        return [CardMessage(**dict(row)) for row in rows]

    async def find(self, message: int) -> CardMessage | None:
        row = await self._database.fetch_one("SELECT * FROM card_messages WHERE message = ?", message)
        return CardMessage(**dict(row)) if row else None

    async def put(self, shown: CardMessage) -> None:
        """Nothing is kept of an entry that has been erased meanwhile."""
        await self._database.execute(
            "INSERT OR REPLACE INTO card_messages"
            " SELECT campaign, number, ?3, ?4, ?5, ?6, ?7 FROM journal WHERE campaign = ?1 AND number = ?2",
            *astuple(shown),
        )

    async def remove(self, shown: CardMessage) -> None:
        await self._database.execute("DELETE FROM card_messages WHERE message = ?", shown.message)
