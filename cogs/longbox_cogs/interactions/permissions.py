"""The least that Longbox asks of a server, and what it says when something is missing."""

import discord

from longbox_cogs.interactions.replies import whisper
from longbox_data.store.database import Database
from longbox_data.store.outbox import Outbox
from longbox_rules.core.english import listed

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "pin_messages": "Pin Messages",
}

NOT_IN_THREAD = (
    "I am not in this private thread, so I can't ping anyone or post here. "
    "@mention me here once, and what is waiting will follow."
)


async def _is_shut_out_of_thread(interaction: discord.Interaction, outbox: Outbox) -> bool:
    """Its permissions look complete, but Discord tells a bot of a private thread only once it is a member."""
    thread = interaction.channel
    return (
        isinstance(thread, discord.Thread)
        and thread.is_private()
        and interaction.client.get_channel(thread.id) is None
        and await outbox.is_held_up(thread.id)
    )


async def warn_once_of_missing(interaction: discord.Interaction, database: Database) -> None:
    """An interaction can always be answered, even where the bot may not post, so this is where to say it."""
    if interaction.guild_id is None:
        return
    if await _is_shut_out_of_thread(interaction, Outbox(database)):
        await whisper(interaction, NOT_IN_THREAD)
    unused = (
        "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    )
    granted = interaction.app_permissions
    missing = [name for flag, name in NEEDED.items() if flag != unused and not getattr(granted, flag)]
    key = f"missing:{interaction.channel_id}"
    if missing and await database.mark(key) != str(missing):
        await database.set_mark(key, str(missing))
        await whisper(
            interaction,
            f"I lack {listed(missing)} here, so the pinned board or turn notices will suffer. "
            "The game goes on; a server admin can grant it.",
        )
