"""A link from which Discord can show a speaker's portrait."""

import io
from dataclasses import replace

import discord

from longbox_cogs.delivery.failures import Failure, failure_of
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.ui.pages import Page
from longbox_cogs.ui.text import escape
from longbox_data.store.outbox import Outgoing
from longbox_data.story.portraits import Portrait, Portraits


async def uploaded_portrait(outbox_worker: OutboxWorker, outgoing: Outgoing, name: str) -> str | None:
    """It is attached to a message when its owner first speaks, and again if that message has gone."""
    portraits = Portraits(outbox_worker.ledger.database)
    portrait = await portraits.get(outgoing.campaign, name)
    if portrait is None or await _is_still_attached(outbox_worker, portrait):
        return portrait.link if portrait else None
    page = Page(
        content=f"-# The portrait of {escape(portrait.name)}",
        files=[discord.File(io.BytesIO(portrait.image), "portrait.webp")],
    )
    try:
        [message] = await outbox_worker.send(outgoing, [page], f"portrait of {name}")
    except discord.HTTPException as error:
        if failure_of(error) is Failure.PASSING:
            raise
        return None  # without Attach Files, the post still has its name
    # The signature expires. Without one, Discord signs the link afresh whenever it shows it.
    link = message.attachments[0].url.partition("?")[0]
    await portraits.note_link(
        outgoing.campaign, replace(portrait, channel=outgoing.channel, message=message.id, link=link)
    )
    return link


async def _is_still_attached(outbox_worker: OutboxWorker, portrait: Portrait) -> bool:
    if portrait.channel is None or portrait.message is None:
        return False
    try:
        message = await (await outbox_worker.reach(portrait.channel)).fetch_message(portrait.message)
    except discord.HTTPException as error:
        return not isinstance(error, discord.NotFound)
    return bool(message.attachments)
