"""Cards that no interaction showed, and the mark on a card that was undone."""

import discord

from longbox_cogs.delivery.courier import Courier
from longbox_cogs.ui.cards import public_card
from longbox_cogs.ui.text import bold
from longbox_data.campaigns import Campaign
from longbox_data.outbox import Parcel

UNDONE_COLOUR = 0x6E7681


async def post_card(courier: Courier, campaign: Campaign, parcel: Parcel) -> None:
    journal, state = courier.ledger.journal, campaign.state
    entry = await journal.get(campaign.id, parcel.payload["entry"])
    if entry:
        still_open = [state.prompts[key] for key in parcel.payload["prompts"] if key in state.prompts]
        first, *_ = await courier.send(parcel, public_card(entry, still_open, state))
        await journal.set_message(entry, first.id)


async def strike_card(courier: Courier, campaign: Campaign, parcel: Parcel) -> None:
    entry = await courier.ledger.journal.get(campaign.id, parcel.payload["entry"])
    if entry is None or entry.message is None:
        return
    embeds = public_card(entry, [], campaign.state)[0].embeds
    for embed in embeds:
        embed.colour = discord.Colour(UNDONE_COLOUR)
    message = courier.channel(entry.channel).get_partial_message(entry.message)
    await message.edit(content=f"↩️ {bold('Undone')} by #{entry.undone_by}", embeds=embeds, view=None)
