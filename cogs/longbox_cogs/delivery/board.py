"""The pinned board: posted when a scene starts, edited as it goes, unpinned when it ends."""

import asyncio
import hashlib
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import discord

from longbox_cogs.delivery.courier import LOCKED_OR_ARCHIVED, Courier
from longbox_cogs.services import services_of
from longbox_cogs.ui.cards import PAGE_LENGTH, Page, embeds_of, pages_of, section_lines
from longbox_cogs.ui.text import paginate
from longbox_data.boards import PostedBoard
from longbox_data.campaigns import Campaign
from longbox_data.outbox import Parcel
from longbox_rules.core.state import Board, CampaignState

PICTURE = "board.png"
UNKNOWN_MESSAGE = 10008

# One picture at a time: more threads would only take the interpreter from the answers, and use more memory.
_EASEL = ThreadPoolExecutor(1, "easel")


async def update_board(courier: Courier, campaign: Campaign, parcel: Parcel) -> None:
    boards = courier.ledger.boards
    state = campaign.state.view_for(None)
    board, posted = state.board(parcel.channel), await boards.get(parcel.channel)
    if posted and (board is None or (posted.campaign, posted.scene) != (campaign.id, board.scene)):
        with suppress(discord.HTTPException):
            await courier.channel(parcel.channel).get_partial_message(posted.message).unpin()
        await boards.remove(parcel.channel)
        posted = None
    if board is None:
        return
    digest = hashlib.sha256(repr(board).encode()).hexdigest()
    if posted and posted.digest == digest:
        return
    picture = await draw(courier.client, state, parcel.channel)
    try:
        message = await _show(courier, parcel, posted, _pinned_page(board, picture))
    except discord.Forbidden:
        if picture is None:
            raise
        # Without Attach Files, the text still says it all.
        message = await _show(courier, parcel, posted, _pinned_page(board, None))
    if posted is None or posted.message != message.id:
        with suppress(discord.HTTPException):
            await message.pin()
    # Last, so that a crash before it leaves the pinning still to do.
    await boards.put(PostedBoard(parcel.channel, campaign.id, board.scene, message.id, digest))


async def _show(courier: Courier, parcel: Parcel, posted: PostedBoard | None, page: Page) -> discord.Message:
    if posted:
        old = courier.channel(parcel.channel).get_partial_message(posted.message)
        try:
            return await old.edit(embeds=page.embeds, attachments=page.files)
        except discord.HTTPException as error:
            # A deleted board is posted again. So is one in an archived thread, which posting reopens.
            if error.code not in {UNKNOWN_MESSAGE, *LOCKED_OR_ARCHIVED}:
                raise
        for file in page.files:
            file.reset()
    [message] = await courier.send(parcel, [page])
    if posted:
        with suppress(discord.HTTPException):
            await old.delete()
    return message


async def draw(client: discord.Client, state: CampaignState, channel: int) -> bytes | None:
    painter = services_of(client).games[state.game].board_picture
    if painter is None:
        return None
    return await asyncio.get_running_loop().run_in_executor(_EASEL, painter, state, channel)


def board_pages(board: Board, picture: bytes | None) -> list[Page]:
    return _illustrated(pages_of(embeds_of(section_lines(board.title, board.sections))), picture)


def _pinned_page(board: Board, picture: bytes | None) -> Page:
    """A pin is one message, so a board that needs more says where the rest is."""
    first, *rest = paginate(section_lines(board.title, board.sections), PAGE_LENGTH)
    second, *unshown = paginate(rest, 1800) or [""]
    embeds = embeds_of([first]) + embeds_of([second])
    if unshown:
        embeds[-1].set_footer(
            text="There is more than a pin can hold. The scene's show command lists it all."
        )
    return _illustrated([Page(embeds)], picture)[0]


def _illustrated(pages: list[Page], picture: bytes | None) -> list[Page]:
    if picture:
        pages[0].files.append(
            discord.File(io.BytesIO(picture), PICTURE, description="The board, as in the text")
        )
        pages[0].embeds[0].set_image(url=f"attachment://{PICTURE}")
    return pages
