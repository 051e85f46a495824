"""What a cog can reach through its bot, and where an interaction comes from."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Protocol, cast

import discord

from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.delivery.timer_loop import TimerLoop
from longbox_cogs.interactions.admission import Admission
from longbox_data.playtests.runner import Playtests
from longbox_data.store.campaigns import Campaign, Place
from longbox_data.store.ledger import Ledger, Request
from longbox_data.transfer.waiting_parts import WaitingParts
from longbox_rules.core.play import Sender
from longbox_rules.core.state import CampaignState
from longbox_rules.games import GAMES

LONG_JOBS_AT_ONCE = 2  # each has a thread; more would only slow each other, and play


@dataclass
class GameExtras:
    """What a game's cog may add to the shared table. Each part is optional."""

    help: str = ""  # one screen of Markdown that teaches a player's first roll
    # A PNG for the board, from the public view of the state and a channel. It is drawn in a thread.
    board_picture: Callable[[CampaignState, int], bytes] | None = None
    map_picture: Callable[[CampaignState], bytes | None] | None = None  # likewise, for a campaign's map
    turn_panel: str = ""  # the route that takes a whole turn, given the campaign and the wait's ticket
    # A user's queued turns and unplayed posts, by character id. The route `{turn_panel}.for` opens one.
    prepared_turns: Callable[[Ledger, Campaign, int], Awaitable[dict[int, str]]] | None = None
    gm_help: str = ""  # a few lines on running the game


@dataclass
class Services:
    ledger: Ledger
    outbox_worker: OutboxWorker
    timer_loop: TimerLoop
    games: dict[str, GameExtras] = field(default_factory=dict)
    offered_games: tuple[str, ...] = tuple(GAMES)  # those whose commands the host has chosen to register
    admission: Admission = field(default_factory=Admission)
    playtests: Playtests = field(default_factory=Playtests)
    long_jobs: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(LONG_JOBS_AT_ONCE))
    waiting_parts: WaitingParts = field(default_factory=WaitingParts)


class _HasServices(Protocol):
    services: Services


def services_of(client: discord.Client) -> Services:
    return cast(_HasServices, client).services


async def campaign_of(interaction: discord.Interaction) -> Campaign:
    return await services_of(interaction.client).ledger.campaigns.at(place_of(interaction))


def place_of(interaction: discord.Interaction) -> Place:
    channel = interaction.channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(interaction.guild_id, channel_of(interaction), parent)


def channel_of(interaction: discord.Interaction) -> int:
    return interaction.channel_id or interaction.user.id


def request_of(interaction: discord.Interaction) -> Request:
    user = interaction.user
    sender = Sender(user.id, user.display_name, channel_of(interaction), interaction.permissions.manage_guild)
    return Request(place_of(interaction), sender, interaction.id)
