"""Giving an import's other scenes their channels: new threads, or wherever the GM chooses."""

from contextlib import suppress
from dataclasses import replace

import discord

from longbox_cogs.interactions.acting import transact
from longbox_cogs.interactions.replies import FAILED_CALL, reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import campaign_of, request_of, services_of
from longbox_cogs.ui.controls import ROWS, button, view_of
from longbox_cogs.ui.pages import Page, listing, with_views
from longbox_data.store.campaigns import Campaign, Place
from longbox_data.store.ledger import Request
from longbox_data.transfer.importing import homeless, place_homeless
from longbox_rules.core.english import counted, listed
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState


def require_threads(interaction: discord.Interaction, needed: int) -> None:
    allowed = interaction.permissions & interaction.app_permissions
    if needed and not (
        isinstance(interaction.channel, discord.TextChannel) and allowed.create_public_threads
    ):
        raise Refusal(
            f"That campaign is under way in several places, so it needs {counted(needed, 'thread')}. "
            "Import it in a text channel where you and I both have Create Public Threads. "
            "Or end the other scenes, and export it again."
        )


async def open_threads(interaction: discord.Interaction, campaign: Campaign, waiting: list[int]) -> None:
    """Once Discord refuses a thread, the rest wait for the GM."""
    services, here = services_of(interaction.client), interaction.channel
    with suppress(*FAILED_CALL):
        for each in waiting:
            assert isinstance(here, discord.TextChannel), "require_threads has checked"
            board = campaign.state.view_for(None).board(each)
            name = (board.title if board else "Open choices")[:100]
            thread = await here.create_thread(name=name, type=discord.ChannelType.public_thread)
            sender = replace(request_of(interaction).sender, channel=thread.id)
            request = Request(Place(campaign.guild, thread.id, here.id), sender)
            receipt = await place_homeless(services.ledger, request, campaign.id, each)
            services.outbox_worker.wake(*receipt.channels)
            services.timer_loop.wake_by(receipt.next_due)
    await reply(interaction, homeless_pages(await campaign_of(interaction), interaction), private=True)


def homeless_pages(campaign: Campaign, interaction: discord.Interaction) -> list[Page]:
    """For a GM, the first few of the imported scenes that have no channel. Otherwise nothing."""
    state = campaign.state
    waiting = homeless(state) if state.is_gm(interaction.user.id) else []
    if not waiting:
        return []
    lines = [
        f"The import left {counted(len(waiting), 'scene')} without a channel: each was private, held only "
        "prep, or could not get a thread.",
        "Open a thread for one, run /campaign settings there, and press its button.",
    ]
    rows = [
        [button(f"Continue here: {_name(state, each)}", "campaign.place", campaign.id, each)]
        for each in waiting[:ROWS]
    ]
    return with_views(listing("Scenes that need a channel", {"": lines}), [view_of(rows)])


def _name(state: CampaignState, channel: int) -> str:
    board = state.board(channel)
    foes = listed(each.name for each in state.personas() if each.channel == channel)
    return board.title if board else foes or "Open choices"


@route("campaign.place")
async def place(interaction: discord.Interaction, campaign: int, waiting: int) -> None:
    await transact(interaction, lambda ledger, request: place_homeless(ledger, request, campaign, waiting))
