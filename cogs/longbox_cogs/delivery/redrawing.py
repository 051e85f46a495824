"""Bringing a posted card into line with its entry, after an undo or a corrected post."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import discord

from longbox_cogs.delivery.failures import UNKNOWN_MESSAGE, WEBHOOK_GONE
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.delivery.webhooks import NoWebhookError
from longbox_cogs.ui.card_parts import Part, as_undone, card_in_sections, whole_card
from longbox_cogs.ui.pages import MESSAGE_LENGTH, Page
from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import Entry
from longbox_data.store.outbox import Outgoing
from longbox_data.story.card_messages import WHOLE, CardMessage
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.state import CampaignState


def parts_for(
    posted: Sequence[CardMessage], entry: Entry, prompts: Sequence[Prompt], state: CampaignState
) -> list[Part]:
    """The card as it should now read, laid out as it was posted."""
    room = Counter(each.section for each in posted)
    parts = (
        whole_card(entry, prompts, state) if WHOLE in room else card_in_sections(entry, prompts, state, room)
    )
    return [part for part in parts if part.page.embeds and part.section in room]


def fits(parts: Sequence[Part], posted: Sequence[CardMessage]) -> bool:
    needed, room = Counter(each.section for each in parts), Counter(each.section for each in posted)
    return needed <= room and all(sum(map(len, each.page.embeds)) <= MESSAGE_LENGTH for each in parts)


async def redraw_card(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    """All of it, unless the payload names the one event that changed."""
    entry = await outbox_worker.ledger.journal.get(campaign.id, outgoing.payload["entry"])
    if entry is None:
        return
    posted = [each for each in await outbox_worker.card_messages.of(entry) if each.message]
    parts = parts_for(posted, entry, await _still_asked(outbox_worker, campaign, entry), campaign.state)
    for section in dict.fromkeys(each.section for each in posted):
        if section not in (WHOLE, outgoing.payload.get("event", section)):
            continue
        messages = [each for each in posted if each.section == section]
        wanted = [each for each in parts if each.section == section][: len(messages)]
        spare = [None] * (len(messages) - len(wanted))
        # A whole card's last message has its controls, so that is the one to keep.
        laid_out = [*spare, *wanted] if section == WHOLE else [*wanted, *spare]
        for message, part in zip(messages, laid_out, strict=True):
            try:
                await _redraw(outbox_worker, entry, message, part)
            except NoWebhookError:
                await outbox_worker.send(outgoing, [_correction(entry, part)], f"{message.message}.")
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
            if part is None:
                await outbox_worker.card_messages.remove(message)


async def _still_asked(outbox_worker: OutboxWorker, campaign: Campaign, entry: Entry) -> list[Prompt]:
    posted = await outbox_worker.controls.in_channel(campaign.id, entry.channel)
    keys = {key for each in posted if each.entry == entry.number and not entry.undone_by for key in each.keys}
    return [each for each in campaign.state.prompts.values() if each.wait().key in keys]


async def _redraw(outbox_worker: OutboxWorker, entry: Entry, shown: CardMessage, part: Part | None) -> None:
    assert shown.message is not None
    page = part and (part.in_character if shown.webhook else part.page)
    if page and entry.undone_by:
        page = as_undone(page, entry)
    changes: dict[str, Any] = {"content": page.content, "embeds": page.embeds} if page else {}
    if shown.webhook is None:
        message = (await outbox_worker.reach(entry.channel)).get_partial_message(shown.message)
        without_controls: dict[str, Any] = {"view": None} if entry.undone_by else {}
        await (message.edit(**changes, **without_controls) if page else message.delete())
        return
    through = await outbox_worker.webhooks.of(entry.channel)
    if through.webhook.id != shown.webhook:
        raise NoWebhookError
    await outbox_worker.wait_for_a_slot()
    try:
        if page:
            await through.webhook.edit_message(shown.message, **changes, thread=through.thread)
        else:
            await through.webhook.delete_message(shown.message, thread=through.thread)
    except discord.HTTPException as error:
        if error.code not in WEBHOOK_GONE:
            raise
        outbox_worker.webhooks.forget(through)
        raise NoWebhookError from None


def _correction(entry: Entry, part: Part | None) -> Page:
    """Only the webhook that posted a message can change it."""
    cause = f"I can't change post #{entry.number}, since I have lost its webhook."
    if entry.undone_by:
        return Page(content=f"-# {cause} It is undone.")
    if part is None:
        return Page(content=f"-# {cause} Words of it are withdrawn, and a moderator can delete them.")
    return Page(part.page.embeds, content=f"-# {cause} It now reads:")
