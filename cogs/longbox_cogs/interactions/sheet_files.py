"""Sheets in and out of Discord as files, for any game."""

import asyncio
import io
import re
from collections.abc import Callable
from typing import TypeVar

import discord
from pydantic import BaseModel

from longbox_cogs.interactions.replies import patiently, reply
from longbox_cogs.ui.pages import Page
from longbox_data.sheets.toml import LARGEST_TOML, M, read_toml, write_toml
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal

T = TypeVar("T")


async def read_upload(
    interaction: discord.Interaction,
    file: discord.Attachment,
    largest: int,
    read: Callable[[bytes], T],
    *,
    private: bool = False,
) -> T:
    """`read` runs in a thread, so that a slow file stalls nobody else."""
    if file.size > largest:
        limit = f"{largest // 2**20} MiB" if largest >= 2**20 else f"{largest // 1024} KiB"
        raise Refusal(f"That file is over the limit of {limit}. Is it the right one?")

    async def download_and_read() -> T:
        return await asyncio.to_thread(read, await file.read())

    return await patiently(interaction, download_and_read(), private=private)


async def read_toml_upload(interaction: discord.Interaction, file: discord.Attachment, model: type[M]) -> M:
    return await read_upload(interaction, file, LARGEST_TOML, lambda data: read_toml(data, model))


async def reply_with_toml(interaction: discord.Interaction, name: str, sheet: BaseModel | str) -> None:
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(name))) or "sheet"
    text = sheet if isinstance(sheet, str) else write_toml(sheet)
    await reply(
        interaction, [Page(files=[discord.File(io.BytesIO(text.encode()), f"{stem}.toml")])], private=True
    )
