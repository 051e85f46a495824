"""Direct messages, and the notices that go no other way, since a ping would give a secret away."""

from dataclasses import replace

import discord

from longbox_cogs.delivery.failures import DMS_REFUSED, Failure, TryLaterError, failure_of
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.ui.text import channel_link, clip, escape
from longbox_data.store.campaigns import Campaign
from longbox_data.store.outbox import Parcel


async def send_dm(courier: OutboxWorker, campaign: Campaign, parcel: Parcel, user: int, words: str) -> None:
    """A refusal turns the player's notices by DM off, since Discord punishes a bot that keeps knocking."""
    try:
        await courier.wait_for_a_slot()
        channel = await courier.client.create_dm(discord.Object(user))
        await courier.wait_for_a_slot()
        link = channel_link(campaign.guild, parcel.channel)
        await channel.send(f"{clip(words, 1800)}\n{link}", nonce=parcel.nonce(f"dm{user}"))
    except discord.HTTPException as error:
        players = courier.ledger.chase.players
        if error.code in DMS_REFUSED and (player := await players.get(user)).by_dm:
            await players.put(replace(player, by_dm=False))
        raise


async def post_secret_notice(courier: OutboxWorker, campaign: Campaign, parcel: Parcel) -> None:
    user = parcel.payload["user"]
    waits = [wait for wait in campaign.state.view_for(user).waits() if wait.key in parcel.payload["keys"]]
    if not waits:
        return
    lines = ["Answer in private with /waiting:", *(f"▸ {escape(clip(wait.text, 300))}" for wait in waits)]
    try:
        await send_dm(courier, campaign, parcel, user, "\n".join(lines))
    except discord.HTTPException as error:
        # Whatever else went wrong says nothing about the parcel's channel, and /waiting still has it.
        if failure_of(error) is Failure.PASSING:
            raise TryLaterError(error) from error
