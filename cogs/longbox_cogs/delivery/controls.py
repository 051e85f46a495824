"""Taking answered buttons and menus off old cards and notices."""

from dataclasses import replace

import discord

from longbox_cogs.delivery.failures import Failure, failure_of
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.ui.controls import prompt_views
from longbox_data.store.campaigns import Campaign
from longbox_data.store.outbox import Outgoing
from longbox_data.store.posted_controls import Posted


async def remove_answered(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    waits = {wait.key for wait in campaign.state.waits()}
    for posted in await outbox_worker.controls.in_channel(campaign.id, outgoing.channel):
        left = replace(posted, keys=[key for key in posted.keys if key in waits])
        if left == posted or (left.keys and posted.entry is None):
            continue  # a notice keeps its buttons until all that it asked is settled
        try:
            await _redraw(outbox_worker, campaign, left)
        except discord.HTTPException as error:
            # An old button is harmless, so it is not worth knocking again where the bot is shut out.
            if failure_of(error) in (Failure.PASSING, Failure.CHANNEL_GONE):
                raise
        await outbox_worker.controls.put(left)


async def _redraw(outbox_worker: OutboxWorker, campaign: Campaign, posted: Posted) -> None:
    state = campaign.state
    prompts = [each for each in state.prompts.values() if each.wait().key in posted.keys]
    entry = await outbox_worker.ledger.journal.get(campaign.id, posted.entry) if posted.entry else None
    if entry and entry.undone_by not in (None, entry.number):
        return  # marking it as undone took them all off
    view = next(iter(prompt_views(campaign.id, prompts)), None)
    old = (await outbox_worker.reach(posted.channel)).get_partial_message(posted.message)
    await old.edit(view=view, allowed_mentions=discord.AllowedMentions.none())
