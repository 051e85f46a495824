"""Direct messages, and the notices that go no other way, since a ping would give a secret away."""

from dataclasses import replace

import discord

from longbox_cogs.delivery.failures import DMS_REFUSED, Failure, TryLaterError, failure_of
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.ui.text import channel_link, clip, escape
from longbox_data.store.campaigns import Campaign
from longbox_data.store.outbox import Outgoing


async def send_dm(
    outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing, user: int, words: str
) -> None:
    """A refusal turns the player's notices by DM off, since Discord punishes a bot that keeps knocking."""
    try:
        await outbox_worker.wait_for_a_slot()
        channel = await outbox_worker.client.create_dm(discord.Object(user))
        await outbox_worker.wait_for_a_slot()
        link = channel_link(campaign.guild, outgoing.channel)
        await channel.send(f"{clip(words, 1800)}\n{link}", nonce=outgoing.nonce(f"dm{user}"))
    except discord.HTTPException as error:
        players = outbox_worker.ledger.reminders.players
        if error.code in DMS_REFUSED and (player := await players.get(user)).by_dm:
            await players.put(replace(player, by_dm=False))
        raise


async def post_secret_notice(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    user = outgoing.payload["user"]
    waits = [wait for wait in campaign.state.view_for(user).waits() if wait.key in outgoing.payload["keys"]]
    if not waits:
        return
    lines = ["Answer in private with /waiting:", *(f"▸ {escape(clip(wait.text, 300))}" for wait in waits)]
    try:
        await send_dm(outbox_worker, campaign, outgoing, user, "\n".join(lines))
    except discord.HTTPException as error:
        # Whatever else went wrong says nothing about the outgoing's channel, and /waiting still has it.
        if failure_of(error) is Failure.PASSING:
            raise TryLaterError(error) from error
