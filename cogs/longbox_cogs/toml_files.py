"""Any game's sheet, in and out of Discord as a TOML file."""

import asyncio
import io
import re

import discord
from pydantic import BaseModel

from longbox_cogs.replies import defer, reply
from longbox_cogs.ui.cards import Page
from longbox_data.sheets.toml import LARGEST_TOML, M, read_toml, write_toml
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal


async def read_attachment(interaction: discord.Interaction, file: discord.Attachment, model: type[M]) -> M:
    """Defers the interaction, since a download can outlast Discord's three seconds."""
    if file.size > LARGEST_TOML:
        raise Refusal(f"A sheet can be at most {LARGEST_TOML // 1024} KiB. Is that the right file?")
    await defer(interaction)
    return await asyncio.to_thread(read_toml, await file.read(), model)


async def reply_with_toml(interaction: discord.Interaction, name: str, sheet: BaseModel) -> None:
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(name))) or "sheet"
    file = discord.File(io.BytesIO(write_toml(sheet).encode()), f"{stem}.toml")
    await reply(interaction, [Page(files=[file])], private=True)
