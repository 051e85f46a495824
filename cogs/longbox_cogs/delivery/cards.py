"""Cards that no interaction showed, and the mark on a card that was undone."""

from datetime import UTC, datetime

import discord

from longbox_cogs.delivery.failures import UNKNOWN_CHANNEL, Failure, TryLaterError, failure_of
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.ui.cards import public_card
from longbox_cogs.ui.pages import Page
from longbox_cogs.ui.text import bold
from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import Entry
from longbox_data.store.outbox import Outgoing

UNDONE_COLOUR = 0x6E7681
CLOCK_SKEW = 10.0  # seconds by which the host's clock may be ahead of Discord's
MOST_CHECKS = 4  # refused reads of the history, after which a card is posted unchecked


async def post_card(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    journal, state = outbox_worker.ledger.journal, campaign.state
    entry = await journal.get(campaign.id, outgoing.payload["entry"])
    if entry:
        still_open = [state.prompts[key] for key in outgoing.payload["prompts"] if key in state.prompts]
        pages = public_card(entry, still_open, state)
        message = (
            await _already_shown(outbox_worker, outgoing, entry, pages)
            or (await outbox_worker.send(outgoing, pages))[0]
        )
        await outbox_worker.note_card(outgoing, entry, message.id)


async def _already_shown(
    outbox_worker: OutboxWorker, outgoing: Outgoing, entry: Entry, pages: list[Page]
) -> discord.Message | None:
    """A crash or a lost response can leave a card in the outbox although it is in the channel."""
    if len(pages) != 1 or not pages[0].embeds:
        return None  # a longer one may have been shown only in part
    footer = pages[0].embeds[-1].footer.text
    since = datetime.fromtimestamp(entry.at - CLOCK_SKEW, UTC)
    try:
        async for message in (await outbox_worker.reach(entry.channel)).history(after=since, limit=100):
            if message.author == outbox_worker.client.user and any(
                e.footer.text == footer for e in message.embeds
            ):
                return message
    except discord.HTTPException as error:
        # Only the post itself can show that the card will never be accepted.
        is_final = error.status == 403 or error.code == UNKNOWN_CHANNEL or outgoing.attempts >= MOST_CHECKS
        if failure_of(error) is Failure.PASSING or not is_final:
            raise TryLaterError(error) from error
    return None


async def strike_card(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    entry = await outbox_worker.ledger.journal.get(campaign.id, outgoing.payload["entry"])
    if entry is None or entry.message is None:
        return
    embeds = public_card(entry, [], campaign.state)[0].embeds
    for embed in embeds:
        embed.colour = discord.Colour(UNDONE_COLOUR)
    message = (await outbox_worker.reach(entry.channel)).get_partial_message(entry.message)
    await message.edit(content=f"↩️ {bold('Undone')} by #{entry.undone_by}", embeds=embeds, view=None)
