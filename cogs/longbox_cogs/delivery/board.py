"""The pinned board: posted when a scene starts, edited as it goes, unpinned when it ends. A map is alike."""

import hashlib
from contextlib import suppress
from dataclasses import replace

import discord

from longbox_cogs.delivery.failures import (
    LOCKED_OR_ARCHIVED,
    TOO_MANY_PINS,
    UNKNOWN_MESSAGE,
    Failure,
    failure_of,
)
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.ui.board import pinned_page
from longbox_cogs.ui.drawing import draw_board, draw_map
from longbox_cogs.ui.pages import Page
from longbox_data.store.boards import PostedBoard
from longbox_data.store.campaigns import Campaign
from longbox_data.store.outbox import Outgoing
from longbox_rules.core.state import MAP_BOARD, Board, CampaignState

NO_ROOM = (
    "This channel has no room for another pin. Unpin something, and I will pin the board at the next move."
)


async def update_board(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    boards, state, channel = outbox_worker.ledger.boards, campaign.state.view_for(None), outgoing.channel
    shown = [state.map_board() if state.map_channel() == channel else None, state.board(channel)]
    wanted = {board.scene: board for board in shown if board}
    kept = {}
    for old in await boards.all_in(channel):
        if old.campaign == campaign.id and old.scene in wanted:
            kept[old.scene] = old
            continue
        with suppress(discord.HTTPException):
            await (await _message(outbox_worker, old)).unpin()
        await boards.remove(channel, old.scene)
    for board in wanted.values():
        posted, digest = kept.get(board.scene), hashlib.sha256(repr(board).encode()).hexdigest()
        if posted is None or posted.digest != digest:
            message = await _draw(outbox_worker, outgoing, posted, state, board)
            pinned = posted is not None and posted.pinned and posted.message == message.id
            posted = PostedBoard(channel, campaign.id, board.scene, message.id, digest, pinned)
            await boards.put(posted)
        if not posted.pinned:
            await _pin(outbox_worker, posted)


async def _message(outbox_worker: OutboxWorker, posted: PostedBoard) -> discord.PartialMessage:
    return (await outbox_worker.reach(posted.channel)).get_partial_message(posted.message)


async def _pin(outbox_worker: OutboxWorker, posted: PostedBoard) -> None:
    """If it is refused, the next update tries again."""
    boards = outbox_worker.ledger.boards
    try:
        await (await _message(outbox_worker, posted)).pin()
    except discord.HTTPException as error:
        if error.code == TOO_MANY_PINS:
            await outbox_worker.tell_once(posted.campaign, posted.channel, NO_ROOM, "pins")
        elif failure_of(error) is Failure.PASSING:
            raise
    else:
        await boards.put(replace(posted, pinned=True))


async def _draw(
    outbox_worker: OutboxWorker,
    outgoing: Outgoing,
    posted: PostedBoard | None,
    state: CampaignState,
    board: Board,
) -> discord.Message:
    client, part = outbox_worker.client, "map" if board.scene == MAP_BOARD else ""
    picture = await (draw_map(client, state) if part else draw_board(client, state, outgoing.channel))
    try:
        return await _show(outbox_worker, outgoing, posted, pinned_page(board, picture), part)
    except discord.Forbidden:
        if picture is None:
            raise
        # Without Attach Files, the text still says it all.
        return await _show(outbox_worker, outgoing, posted, pinned_page(board, None), part)


async def _show(
    outbox_worker: OutboxWorker, outgoing: Outgoing, posted: PostedBoard | None, page: Page, part: str
) -> discord.Message:
    if posted:
        old = await _message(outbox_worker, posted)
        try:
            return await old.edit(embeds=page.embeds, attachments=page.files)
        except discord.HTTPException as error:
            # A deleted board is posted again. So is one in an archived thread, which posting reopens.
            if error.code not in {UNKNOWN_MESSAGE, *LOCKED_OR_ARCHIVED}:
                raise
        for file in page.files:
            file.reset()
    [message] = await outbox_worker.send(outgoing, [page], part)
    if posted:
        with suppress(discord.HTTPException):
            await (await _message(outbox_worker, posted)).delete()
    return message
