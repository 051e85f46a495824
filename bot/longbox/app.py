"""The bot, assembled."""

import asyncio
import hashlib
import json
import random
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from longbox.maintenance import Maintenance
from longbox_cogs.delivery.access import Access
from longbox_cogs.delivery.board import update_board
from longbox_cogs.delivery.cards import post_card
from longbox_cogs.delivery.controls import remove_answered
from longbox_cogs.delivery.direct import post_secret_notice
from longbox_cogs.delivery.notices import post_notice
from longbox_cogs.delivery.outbox_worker import Handler, OutboxWorker, post_note
from longbox_cogs.delivery.redrawing import redraw_card
from longbox_cogs.delivery.timer_loop import TimerLoop
from longbox_cogs.interactions.autocomplete import read_labels_as_values
from longbox_cogs.interactions.errors import report
from longbox_cogs.interactions.services import Services
from longbox_data.store.backups import Backups
from longbox_data.store.ledger import Ledger
from longbox_rules.core.dice import Dice
from longbox_rules.games import GAMES

# Each is a module of longbox_cogs.commands with a `setup`. Every game has one in longbox_cogs.games.
SHARED_COGS = (
    "campaign",
    "help",
    "notes",
    "portraits",
    "posts",
    "presence",
    "privacy",
    "prompts",
    "recap",
    "recording",
    "say",
    "undo",
    "waiting",
    "xcard",
)

DELIVERIES: dict[str, Handler] = {
    "board": update_board,
    "card": post_card,
    "controls": remove_answered,
    "note": post_note,
    "notice": post_notice,
    "revise": redraw_card,
    "secret": post_secret_notice,
    "strike": redraw_card,
}


class SystemDice:
    def roll(self, sides: int) -> int:
        return random.SystemRandom().randint(1, sides)


class _Tree(app_commands.CommandTree):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        read_labels_as_values(interaction)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await report(interaction, error)


class Longbox(commands.AutoShardedBot):
    services: Services

    def __init__(
        self, database: Path, dice: Dice, backups: Backups, games: Sequence[str], reads_messages: bool
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(
                guilds=True, guild_messages=reads_messages, message_content=reads_messages
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=1,  # all that a simulator needs; `longbox run` asks Discord how many
            tree_cls=_Tree,
        )
        self._database = database
        self._dice = dice
        self._backups = backups
        self._games = tuple(games)
        self._maintenance: Maintenance | None = None

    async def setup_hook(self) -> None:
        await asyncio.to_thread(self._backups.before_opening, discord.utils.utcnow())
        await self.assemble()
        await self._sync_commands_if_changed()
        await self.services.outbox_worker.start()
        self.services.timer_loop.start()
        for event in "on_shard_connect", "on_shard_resumed":
            self.add_listener(self.services.timer_loop.on_shard_back, event)
        self.add_listener(self.services.timer_loop.on_shard_disconnect)
        await self.add_cog(Access(self.services.outbox_worker))
        self._maintenance = Maintenance(self, self.services.ledger, self._backups)
        await self._maintenance.start()

    async def assemble(self) -> None:
        """Open the database and add every command. This needs no connection to Discord."""
        ledger = await Ledger.open(self._database, self._dice, lambda: discord.utils.utcnow().timestamp())
        outbox_worker = OutboxWorker(self, ledger, DELIVERIES)
        self.services = Services(ledger, outbox_worker, TimerLoop(outbox_worker), offered_games=self._games)
        for name in SHARED_COGS:
            await import_module(f"longbox_cogs.commands.{name}").setup(self)
        for name in GAMES:
            await self._add_game(name)

    async def _add_game(self, name: str) -> None:
        """One that the host has left out loses only its commands, so that its posted buttons still work."""
        before = self.tree.get_commands()
        await import_module(f"longbox_cogs.games.{name}").setup(self)
        if name not in self._games:
            for command in [each for each in self.tree.get_commands() if each not in before]:
                self.tree.remove_command(command.name)

    async def _sync_commands_if_changed(self) -> None:
        """Discord allows 200 new commands a day, which a crash loop would soon use up."""
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(tree, sort_keys=True).encode()).hexdigest()
        database, key = self.services.ledger.database, f"commands:{self.application_id}"
        if await database.mark(key) != digest:
            await self.tree.sync()
            await database.set_mark(key, digest)

    async def close(self) -> None:
        if self._maintenance:
            await self._maintenance.close()
        if hasattr(self, "services"):
            await self.services.admission.close()
            await self.services.timer_loop.close()
            await self.services.outbox_worker.close()
        await super().close()
        if hasattr(self, "services"):
            await self.services.ledger.close()


def create_bot(
    database: Path,
    *,
    dice: Dice | None = None,
    backups: Backups | None = None,
    games: Sequence[str] = tuple(GAMES),
    reads_messages: bool = False,
) -> Longbox:
    """The unconnected bot. Unless told otherwise, it makes a backup only before a migration."""
    return Longbox(
        Path(database), dice or SystemDice(), backups or Backups.beside(Path(database)), games, reads_messages
    )
