"""What a cog does with an interaction: `act` to change the game, `look` to read it."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import discord

from longbox_cogs.interactions.confirmations import ask_to_confirm
from longbox_cogs.interactions.errors import AlreadyAnswered
from longbox_cogs.interactions.permissions import can_post_here, warn_once_of_missing
from longbox_cogs.interactions.replies import (
    FAILED_CALL,
    PATIENCE,
    TOO_LATE_TO_ANSWER,
    defer,
    patiently,
    remove_placeholder,
    reply,
    whisper,
)
from longbox_cogs.interactions.services import Services, campaign_of, channel_of, request_of, services_of
from longbox_cogs.interactions.typed import POST_OPTIONS, text_options, writing
from longbox_cogs.ui.cards import card, public_card
from longbox_cogs.ui.pages import up_to_the_controls
from longbox_data.store.confirmations import Pending
from longbox_data.store.journal import Entry
from longbox_data.store.ledger import Ledger, Receipt, Request
from longbox_rules.core.events import plain_text
from longbox_rules.core.play import Command, wrong_game
from longbox_rules.core.refusal import Unconfirmed
from longbox_rules.core.secrets import mentions_a_secret
from longbox_rules.core.state import CampaignState
from longbox_rules.speech import posted_in_character

S = TypeVar("S", bound=CampaignState)
T = TypeVar("T")
C = TypeVar("C", bound=Command)

FollowUp = Callable[[discord.Interaction, C, Receipt], Awaitable[None]]

log = logging.getLogger(__name__)

A_CROWD = 64  # actions under way; behind so many, the next is deferred at once
PATIENCE_BESIDE_A_HEAVY_JOB = 0.12  # seconds
LONGEST_ANSWER = 8.0  # seconds, after which the outbox takes over
LONGEST_WAIT_FOR_A_POST = 4.0

DONE = "Done."
ASKED_ON_THE_CARD = "Its card is on its way, with a choice for you."

_AFTER_PLAYING: dict[type[Command], FollowUp[Any]] = {}
_ANSWERED_AFTER_PLAYING: set[type[Command]] = set()
_ANSWER_FOLLOWS = "answer follows"


async def act(
    interaction: discord.Interaction,
    command: Command,
    *,
    campaign: int | None = None,
    secret: bool = False,
    confirming: Pending | None = None,
    begun_by: int | None = None,
) -> Receipt:
    """Play a command and show what happened. If it needs confirming, ask, and end the caller's work.

    Of all the commands that were `begun_by` one earlier interaction, only one is ever played.
    """
    first_sent = confirming.interaction if confirming else begun_by or interaction.id
    accepted = confirming.warnings if confirming else []
    interaction.extras[_ANSWER_FOLLOWS] = type(command) in _ANSWERED_AFTER_PLAYING

    def run(ledger: Ledger, request: Request) -> Awaitable[Receipt]:
        sender = replace(request.sender, confirmed=frozenset(accepted))
        return ledger.run(replace(request, sender=sender, interaction=first_sent), command, campaign)

    try:
        receipt = await transact(interaction, run, secret=secret)
    except Unconfirmed as warning:
        pending = Pending(
            order=command.order(),
            channel=channel_of(interaction),
            interaction=first_sent,
            secret=secret,
            typed=writing(interaction),
            warnings=accepted,
        )
        await ask_to_confirm(interaction, pending, warning)
        raise AlreadyAnswered from None
    if after_playing := _AFTER_PLAYING.get(type(command)):
        await after_playing(interaction, command, receipt)
    return receipt


def after_playing(command: type[C], *, answers: bool = False) -> Callable[[FollowUp[C]], FollowUp[C]]:
    """Register a step for after this command is played, whether at once or when it is confirmed.

    One that `answers` does so in place of the private card.
    """
    if answers:
        _ANSWERED_AFTER_PLAYING.add(command)

    def register(after_playing: FollowUp[C]) -> FollowUp[C]:
        _AFTER_PLAYING[command] = after_playing
        return after_playing

    return register


async def transact(
    interaction: discord.Interaction,
    work: Callable[[Ledger, Request], Awaitable[Receipt]],
    done: str = DONE,
    *,
    secret: bool = False,
) -> Receipt:
    """`done` is the private answer where the card goes by another way.

    Anyone can read the options of a slash command that has a public answer or placeholder. So a `secret`
    one, or a GM's that names something hidden, is answered in private, and its card goes by the outbox.
    """
    services, request = services_of(interaction.client), request_of(interaction)
    options = [text for name, text in text_options(interaction).items() if name not in POST_OPTIONS]
    with (
        services.admission.admit(interaction.id),
        services.outbox_worker.handover(request.place.channel) as handover,
    ):
        known = services.ledger.campaigns.in_memory(request.place)
        may_be_a_gm = known is None or known.state.is_gm(interaction.user.id)
        receipt = await patiently(
            interaction,
            work(services.ledger, replace(request, handover=handover)),
            private=secret or (may_be_a_gm and bool(options)),
            seconds=_patience(services),
        )
        in_character = bool(
            handover.card
            and posted_in_character(receipt.entry.events, receipt.campaign.state)
            and can_post_here(interaction)
        )
        if in_character or secret or _would_give_away(options, receipt):
            handover.card = None
        try:
            async with asyncio.timeout(LONGEST_ANSWER):
                if handover.card:
                    pages = public_card(receipt.entry, receipt.prompts, receipt.campaign.state)
                    handover.messages = up_to_the_controls(pages, await reply(interaction, pages))
                    handover.is_shown = True
                elif in_character:
                    await _wait_for_the_post(interaction, services, receipt.entry)
                is_answered = handover.card or in_character
                await _show_the_rest(interaction, services.ledger, receipt, None if is_answered else done)
                if in_character:
                    await remove_placeholder(interaction)
        except (*FAILED_CALL, sqlite3.Error) as failure:
            log.warning("Entry %s is stored, but its answer failed: %s", receipt.entry.number, failure)
            await _say_it_counted(interaction, receipt, failure)
        finally:
            services.outbox_worker.wake(*receipt.channels, playing_in=receipt.entry.channel)
            services.timer_loop.wake_by(receipt.next_due)
    return receipt


async def saving(interaction: discord.Interaction, write: Awaitable[T], *, in_place: bool = False) -> T:
    """For a write such as a draft's, before a private `reply` or, `in_place`, a `redraw`."""
    patience = _patience(services_of(interaction.client))
    return await patiently(interaction, write, private=True, in_place=in_place, seconds=patience)


def _patience(services: Services) -> float:
    """Where it is known that a write must wait, it is acknowledged at once."""
    if services.admission.actions_inside > A_CROWD or services.ledger.database.is_held_up:
        return 0
    return PATIENCE_BESIDE_A_HEAVY_JOB if services.admission.heavy_jobs else PATIENCE


def _would_give_away(options: list[str], receipt: Receipt) -> bool:
    if not options or not receipt.before.state.is_gm(receipt.entry.user):
        return False
    after = receipt.campaign.state
    told = " ".join(map(plain_text, receipt.entry.seen_by(None, after)))
    return any(mentions_a_secret(state, options, told) for state in (receipt.before.state, after))


async def is_posted_soon(services: Services, entry: Entry) -> bool:
    """Of a card that goes by the outbox."""
    await services.outbox_worker.wait_for(entry.channel, LONGEST_WAIT_FOR_A_POST)
    stored = await services.ledger.journal.get(entry.campaign, entry.number)
    return stored is None or stored.message is not None


async def _wait_for_the_post(interaction: discord.Interaction, services: Services, entry: Entry) -> None:
    """An interaction's answer can't wear another name, so a character post goes by the outbox."""
    services.outbox_worker.wake(entry.channel, playing_in=entry.channel)
    await defer(interaction, private=True)
    if not await is_posted_soon(services, entry):
        await whisper(
            interaction,
            f"That is saved as #{entry.number}, so don't repeat it. I'll post it as soon as I can.",
        )


async def _say_it_counted(interaction: discord.Interaction, receipt: Receipt, failure: Exception) -> None:
    """Someone who sees no card would play the action again."""
    if isinstance(failure, discord.HTTPException) and failure.code not in TOO_LATE_TO_ANSWER:
        with suppress(*FAILED_CALL):
            await whisper(
                interaction,
                f"That is saved as #{receipt.entry.number}, so don't repeat it. "
                f"Discord would not show it: {failure.text[:200] or failure.status}",
            )


async def _show_the_rest(
    interaction: discord.Interaction, ledger: Ledger, receipt: Receipt, done: str | None
) -> None:
    if interaction.extras.get(_ANSWER_FOLLOWS):
        return
    entry, state, user = receipt.entry, receipt.campaign.state, interaction.user.id
    secrets = [event for event in entry.seen_by(user, state) if event.audience != "all"]
    choices = [
        each for each in receipt.prompts if each.audience != "all" and state.can_see(user, each.audience)
    ]
    if secrets or choices:
        await reply(interaction, card(secrets, choices, state, entry), private=True)
    elif done:
        is_asked = any(user in state.who_answers(each.owner) for each in receipt.prompts)
        await whisper(interaction, ASKED_ON_THE_CARD if is_asked and done == DONE else done)
    if entry.channel in state.scenes_running():
        await warn_once_of_missing(interaction, ledger.database)


async def look(interaction: discord.Interaction, game: type[S], campaign_id: int | None = None) -> S:
    """The campaign played here, as this user may see it. A button names its campaign."""
    campaign = await campaign_of(interaction)
    campaign.require_id(campaign_id)
    if not isinstance(campaign.state, game):
        raise wrong_game(campaign.state, game)
    return campaign.state.view_for(interaction.user.id)
