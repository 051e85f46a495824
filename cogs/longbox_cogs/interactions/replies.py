"""Answering an interaction, whether or not it had to be deferred."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import aiohttp
import discord

from longbox_cogs.ui.pages import CONTENT_LENGTH, Page
from longbox_cogs.ui.text import escape, paginate

T = TypeVar("T")

PATIENCE = 1.0  # seconds, of the three that Discord allows
LONGEST_DEFERRAL = 6.0  # it may have come in time, although Discord is slow to say so
FAILED_CALL = (discord.HTTPException, aiohttp.ClientError, OSError)
TOO_LATE_TO_ANSWER = {10015, 10062, 40060, 50027}  # the token has expired, or was already used

_PLACEHOLDER = "placeholder"
_REDRAWN = "redrawn"


async def defer(interaction: discord.Interaction, *, private: bool = False) -> None:
    if not interaction.response.is_done():
        await interaction.response.defer(thinking=True, ephemeral=private)
        interaction.extras[_PLACEHOLDER] = "private" if private else "public"


async def patiently(
    interaction: discord.Interaction,
    work: Awaitable[T],
    *,
    private: bool = False,
    in_place: bool = False,
    seconds: float = PATIENCE,
) -> T:
    """For work that is usually quick: defer only if it turns out slow. The work goes on meanwhile.

    `in_place` leaves no placeholder, for an answer that will `redraw` the control's own message.
    """
    deferring: list[asyncio.Task[None]] = []
    alarm = asyncio.get_running_loop().call_later(
        seconds, lambda: deferring.append(asyncio.create_task(_try_to_defer(interaction, private, in_place)))
    )
    try:
        return await work
    finally:
        alarm.cancel()
        for task in deferring:
            await task


async def _try_to_defer(interaction: discord.Interaction, private: bool, in_place: bool) -> None:
    if interaction.response.is_done():
        return
    with suppress(*FAILED_CALL):  # the answer may yet get through, and has its own way of failing
        async with asyncio.timeout(LONGEST_DEFERRAL):
            await (interaction.response.defer() if in_place else defer(interaction, private=private))


async def redraw(interaction: discord.Interaction, **changes: Any) -> None:
    """Answer by editing the message that holds the control."""
    interaction.extras[_REDRAWN] = True
    if interaction.response.is_done():
        await interaction.edit_original_response(**changes)
    else:
        await interaction.response.edit_message(**changes)


@asynccontextmanager
async def redrawing_after(
    interaction: discord.Interaction, changes: Callable[[], Awaitable[dict[str, Any]]]
) -> AsyncIterator[None]:
    """Replies inside are new messages. Then the control's own is edited, unless it was meanwhile."""
    await _try_to_defer(interaction, private=True, in_place=True)
    is_deferred = interaction.response.is_done()
    yield
    if is_deferred and _REDRAWN not in interaction.extras:
        with suppress(*FAILED_CALL):  # it may have been dismissed, and the action has its own answer
            await redraw(interaction, **await changes())


async def reply(
    interaction: discord.Interaction, pages: Sequence[Page], *, private: bool = False
) -> list[int | None]:
    """Send pages as the answer or, once there is one, after it. Returns the messages' ids."""
    return [await _send(interaction, page, private) for page in pages]


async def remove_placeholder(interaction: discord.Interaction) -> None:
    """For a deferred answer that turns out to have nothing to say."""
    if interaction.extras.pop(_PLACEHOLDER, None):
        await interaction.delete_original_response()


async def whisper(interaction: discord.Interaction, text: str) -> None:
    """Tell one person something, in plain text."""
    pages = [Page(content=each) for each in paginate([escape(text)], CONTENT_LENGTH)]
    await reply(interaction, pages, private=True)


async def _send(interaction: discord.Interaction, page: Page, private: bool) -> int | None:
    arguments = page.arguments()
    if not interaction.response.is_done():
        return (await interaction.response.send_message(**arguments, ephemeral=private)).message_id
    placeholder = interaction.extras.pop(_PLACEHOLDER, None)
    if placeholder == ("private" if private else "public"):
        arguments["attachments"] = arguments.pop("files", [])
        arguments.setdefault("content", None)  # it may say how the work was getting on
        return (await interaction.edit_original_response(**arguments)).id
    if placeholder:
        # A placeholder can't change who sees it, and until it is filled in, a follow-up would only edit it.
        await interaction.edit_original_response(content="…")
    message: discord.WebhookMessage = await interaction.followup.send(
        **arguments, ephemeral=private, wait=True
    )
    if placeholder:
        await interaction.delete_original_response()
    return message.id
