"""The pinned board: posted when a scene starts, edited as it goes, unpinned when it ends."""

import hashlib
from contextlib import suppress

import discord

from longbox_cogs.delivery.outbox_worker import LOCKED_OR_ARCHIVED, OutboxWorker
from longbox_cogs.ui.board import pinned_page
from longbox_cogs.ui.drawing import draw_board
from longbox_cogs.ui.pages import Page
from longbox_data.store.boards import PostedBoard
from longbox_data.store.campaigns import Campaign
from longbox_data.store.outbox import Parcel

UNKNOWN_MESSAGE = 10008


async def update_board(courier: OutboxWorker, campaign: Campaign, parcel: Parcel) -> None:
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
    picture = await draw_board(courier.client, state, parcel.channel)
    try:
        message = await _show(courier, parcel, posted, pinned_page(board, picture))
    except discord.Forbidden:
        if picture is None:
            raise
        # Without Attach Files, the text still says it all.
        message = await _show(courier, parcel, posted, pinned_page(board, None))
    if posted is None or posted.message != message.id:
        with suppress(discord.HTTPException):
            await message.pin()
    # Last, so that a crash before it leaves the pinning still to do.
    await boards.put(PostedBoard(parcel.channel, campaign.id, board.scene, message.id, digest))


async def _show(
    courier: OutboxWorker, parcel: Parcel, posted: PostedBoard | None, page: Page
) -> discord.Message:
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
