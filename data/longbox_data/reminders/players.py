"""How each player wants to be reached. It is the same in all their campaigns."""

from dataclasses import astuple, dataclass
from datetime import datetime, time, timedelta

from longbox_data.reminders.when import time_zone
from longbox_data.store.database import Database


@dataclass(frozen=True)
class Player:
    user: int
    zone: str = ""  # UTC until they say
    quiet_from: int = 0  # minutes after their midnight; the same twice is never
    quiet_until: int = 0
    by_dm: bool = False

    def local(self, now: float) -> datetime:
        return datetime.fromtimestamp(now, time_zone(self.zone or "UTC"))

    def awake_at(self, now: float) -> float:
        """Now, or the end of their quiet hours."""
        local, day = self.local(now), 24 * 60
        into_the_night = (local.hour * 60 + local.minute - self.quiet_from) % day
        if into_the_night >= (self.quiet_until - self.quiet_from) % day:
            return now
        morning = datetime.combine(local.date(), time(*divmod(self.quiet_until, 60)), local.tzinfo)
        return max((morning if morning > local else morning + timedelta(days=1)).timestamp(), now)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._never_quiet: set[int] = set()  # most people, whose turns then need no look-up

    async def awake_at(self, user: int, now: float) -> float:
        if user in self._never_quiet:
            return now
        player = await self.get(user)
        if player.quiet_from == player.quiet_until:
            self._never_quiet.add(user)
        return player.awake_at(now)

    async def get(self, user: int) -> Player:
        row = await self._database.fetch_one("SELECT * FROM players WHERE user = ?", user)
        return Player(**dict(row)) if row else Player(user)

    async def put(self, player: Player) -> None:
        await self._database.execute(
            "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?)", *astuple(player)
        )
        self._never_quiet.discard(player.user)

    async def join(self, user: int, campaign: int) -> None:
        await self._database.execute("INSERT OR IGNORE INTO members VALUES (?, ?)", user, campaign)

    async def campaigns_of(self, user: int) -> list[int]:
        rows = await self._database.fetch("SELECT campaign FROM members WHERE user = ?", user)
        return [row["campaign"] for row in rows]
