"""Commands that raised a warning, kept whole until their senders confirm or cancel them."""

from longbox_data.store.database import Database
from longbox_rules.core.model import Model
from longbox_rules.core.prompts import Order

KEPT_FOR = 60 * 24 * 3600.0  # seconds


class Pending(Model):
    """A command that waits for its sender's yes."""

    order: Order
    channel: int
    interaction: int  # the one that first sent it, which the journal accepts only once
    campaign: int | None = None
    secret: bool = False
    typed: dict[str, str] = {}  # the form's fields or the command's post, to hand back
    warnings: list[str] = []  # all that the sender will have accepted by confirming
    label: str = ""
    issue: int = 0  # when they were asked
    scene: int | None = None


class Confirmations:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, user: int, pending: Pending, now: float) -> int:
        async with self._database.transaction():
            await self._database.execute("DELETE FROM confirmations WHERE asked < ?", now - KEPT_FOR)
            [(key,)] = await self._database.fetch(
                "INSERT INTO confirmations (campaign, user, asked, pending) VALUES (?, ?, ?, ?) RETURNING id",
                pending.campaign,
                user,
                now,
                pending.model_dump_json(),
            )
        return int(key)

    async def get(self, key: int, user: int) -> Pending | None:
        row = await self._database.fetch_one(
            "SELECT pending FROM confirmations WHERE id = ? AND user = ?", key, user
        )
        return Pending.model_validate_json(row["pending"]) if row else None

    async def remove(self, key: int) -> None:
        await self._database.execute("DELETE FROM confirmations WHERE id = ?", key)
