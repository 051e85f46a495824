"""Work that takes seconds, after a deferred answer: it runs in a thread, and says how far it has got."""

import asyncio
import io
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar, cast

import discord

from longbox_cogs.interactions.replies import FAILED_CALL, reply
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.pages import Page
from longbox_data.transfer.jobs import Download, FileJob

T = TypeVar("T")

PROGRESS_EVERY = 2.0  # seconds


def new_job(interaction: discord.Interaction) -> FileJob:
    return FileJob(services_of(interaction.client).ledger.database.path.parent)


async def in_a_thread(interaction: discord.Interaction, job: FileJob, doing: str, work: Callable[[], T]) -> T:
    async with showing_progress(interaction, job, doing), services_of(interaction.client).long_jobs:
        return await asyncio.to_thread(work)


@asynccontextmanager
async def showing_progress(interaction: discord.Interaction, job: FileJob, doing: str) -> AsyncIterator[None]:
    """An edit that is under way at the end is waited for, or it could land on top of the answer."""
    ended = asyncio.Event()

    async def show() -> None:
        while not ended.is_set():
            try:
                await asyncio.wait_for(ended.wait(), PROGRESS_EVERY)
            except TimeoutError:
                share = f" {job.done / job.total:.0%}" if job.total else ""
                with suppress(*FAILED_CALL):
                    edit = interaction.edit_original_response(content=f"{doing}…{share}")
                    await asyncio.wait_for(edit, PROGRESS_EVERY)

    showing = asyncio.create_task(show())
    try:
        with services_of(interaction.client).admission.heavy_job():
            yield
    finally:
        ended.set()
        await showing


def attachment(download: Download) -> discord.File:
    """It is read from the disk as it is sent."""
    return discord.File(cast(io.BufferedIOBase, download.file), download.name)


async def send_downloads(
    interaction: discord.Interaction, note: str, messages: Sequence[Sequence[Download]]
) -> None:
    """In private."""
    pages = [Page(files=list(map(attachment, files))) for files in messages]
    pages[0].content = note
    await reply(interaction, pages, private=True)
