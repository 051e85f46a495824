"""The simulated Discord, adapted through its private parts, which is why its version is pinned."""

from itertools import count
from typing import Any

import discord
import simcord
from simcord._settlement import _next_virtual_timer

from longbox_cogs.interactions.permissions import INVITED_WITH

POLL_SECONDS = 0.002
PAUSE_SECONDS = 5
PATIENCE_SECONDS = 30


class Simulator(simcord.Env):
    """Its clock skips the bot's short delays, so a step's board and notices appear with its answer."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=PATIENCE_SECONDS)
        self.backend.bot_user.name = "Longbox"
        self._menu_ids = count(1)
        self._edit_message = self.backend.edit_message
        self.backend.edit_message = self._edit_with_new_menus  # type: ignore[method-assign]

    def _edit_with_new_menus(self, channel_id: int, message_id: int, fields: dict[str, Any]) -> Any:
        """The page remembers a menu's last pick by its id, where Discord forgets it at an edit."""
        message = self._edit_message(channel_id, message_id, fields)
        for row in message.components:
            for control in row.get("components", ()):
                if "options" in control:
                    control["id"] = next(self._menu_ids)
        return message

    def create_server(self, name: str) -> simcord.GuildHandle:
        server = self.create_guild(name)
        _everyone, bot_role = self.backend.get_guild(server.id).roles
        # Discord asks for Pin Messages to pin, but the simulator asks for Manage Messages.
        granted = INVITED_WITH | discord.Permissions(manage_messages=True)
        self.backend.edit_role(server.id, bot_role, {"permissions": granted.value})
        return server

    async def shutdown(self) -> None:
        with self._bot_scope():
            await self.bot.close()
        await super().shutdown()

    async def _settle_internal(self, **options: Any) -> None:
        options["idle"] = POLL_SECONDS
        end = self.backend.clock.elapsed + PAUSE_SECONDS
        await super()._settle_internal(**options)
        while (due := _next_virtual_timer(self._settlement_state())) is not None and due <= end:
            self._move_clock(due + 1e-6)  # past any rounding
            await super()._settle_internal(**options)

    def _schedule_timer(self, *details: Any, **more: Any) -> None:
        """Timers follow the simulated clock alone."""

    def _capture_errors(self) -> None:
        """The simulator would count each refusal as a fault. The bot logs its real ones."""
