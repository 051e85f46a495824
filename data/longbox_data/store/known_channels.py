"""What is known of the channels that a campaign has played in: which are threads, and which are deleted."""

from dataclasses import astuple, dataclass

from longbox_data.store.database import Database


@dataclass(frozen=True)
class KnownChannel:
    channel: int
    parent: int | None = None  # of a thread
    private: bool = False
    deleted: bool = False

    @property
    def open_to(self) -> int | None:
        """The channel whose viewers can all read this one, if it is a public thread."""
        return None if self.private else self.parent


class KnownChannels:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, campaign: int) -> dict[int, KnownChannel]:
        rows = await self._database.fetch(
            "SELECT channel, parent, private, deleted FROM known_channels WHERE campaign = ?", campaign
        )
        return {row["channel"]: KnownChannel(*row) for row in rows}

    async def put(self, campaign: int, known: KnownChannel) -> None:
        await self._database.execute(
            "INSERT OR REPLACE INTO known_channels SELECT id, ?, ?, ?, ? FROM campaigns WHERE id = ?",
            *astuple(known),
            campaign,
        )
