"""The least that Longbox asks of a server, and what it says when something is missing."""

import discord

from longbox_cogs.interactions.replies import whisper
from longbox_cogs.interactions.services import channel_of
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
INVITED_WITH = discord.Permissions(**dict.fromkeys(NEEDED, True), manage_webhooks=True)  # for character posts

NOT_IN_THREAD = (
    "I am not in this private thread, so I can't ping anyone or post here. "
    "@mention me here once, and what is waiting will follow."
)


def _is_outside_private_thread(interaction: discord.Interaction) -> bool:
    """Its permissions look complete, but Discord tells a bot of a private thread only once it is a member."""
    thread = interaction.channel
    return (
        isinstance(thread, discord.Thread)
        and thread.is_private()
        and interaction.client.get_channel(thread.id) is None
    )


def _missing(interaction: discord.Interaction) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    unused = "send_messages" if in_thread else "send_messages_in_threads"
    return [flag for flag in NEEDED if flag != unused and not getattr(interaction.app_permissions, flag)]


def can_post_here(interaction: discord.Interaction) -> bool:
    """Whether a card would get through as an ordinary message."""
    is_member = interaction.client.get_guild(interaction.guild_id or 0) is not None
    lacks = set(_missing(interaction)) - {"attach_files", "read_message_history", "pin_messages"}
    return is_member and not lacks and not _is_outside_private_thread(interaction)


async def warn_once_of_missing(interaction: discord.Interaction, database: Database) -> None:
    """An interaction can always be answered, even where the bot may not post, so this is where to say it."""
    if interaction.guild_id is None:
        return
    if _is_outside_private_thread(interaction) and await Outbox(database).is_held_up(channel_of(interaction)):
        await whisper(interaction, NOT_IN_THREAD)
    missing = [NEEDED[flag] for flag in _missing(interaction)]
    key = f"missing:{interaction.channel_id}"
    if missing and await database.mark(key) != str(missing):
        await database.set_mark(key, str(missing))
        await whisper(
            interaction,
            f"I lack {listed(missing)} here, so the pinned board or turn notices will suffer. "
            "The game goes on; a server admin can grant it.",
        )
