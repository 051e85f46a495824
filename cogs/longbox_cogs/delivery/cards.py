"""Posting the cards that no interaction showed, and character posts: each message in order, and once."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import discord

from longbox_cogs.delivery.failures import UNKNOWN_CHANNEL, WEBHOOK_GONE, Failure, TryLaterError, failure_of
from longbox_cogs.delivery.outbox_worker import OutboxWorker
from longbox_cogs.delivery.portraits import uploaded_portrait
from longbox_cogs.delivery.webhooks import ChannelWebhook, NoWebhookError, is_allowed_name
from longbox_cogs.ui.card_parts import Part, card_in_sections, whole_card
from longbox_cogs.ui.pages import Page, up_to_the_controls
from longbox_cogs.ui.text import escape
from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import Entry
from longbox_data.store.outbox import Outgoing
from longbox_data.story.card_messages import WHOLE, CardMessage
from longbox_rules.core.events import Narration
from longbox_rules.speech import posted_in_character, voice_of

CLOCK_SKEW = 10.0  # seconds by which the host's clock may be ahead of Discord's
MOST_CHECKS = 4  # refused reads of the history, after which a card is posted unchecked
LIBRARY_RETRY = 1.0  # seconds; discord.py waits at least so long before it sends a request again


async def post_card(outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing) -> None:
    if entry := await outbox_worker.ledger.journal.get(campaign.id, outgoing.payload["entry"]):
        await _Card(outbox_worker, campaign, outgoing, entry).post()


class _Card:
    def __init__(
        self, outbox_worker: OutboxWorker, campaign: Campaign, outgoing: Outgoing, entry: Entry
    ) -> None:
        self.worker, self.state, self.outgoing, self.entry = outbox_worker, campaign.state, outgoing, entry
        self.records = outbox_worker.card_messages
        self.webhook: ChannelWebhook | None = None

    async def post(self) -> None:
        state, entry = self.state, self.entry
        prompts = [state.prompts[key] for key in self.outgoing.payload["prompts"] if key in state.prompts]
        earlier = {(each.section, each.part): each for each in await self.records.of(entry)}
        in_sections = any(section != WHOLE for section, _ in earlier)
        if in_sections or not earlier:
            await self._find_webhook()
        parts = (card_in_sections if in_sections or self.webhook else whole_card)(entry, prompts, state)
        messages = []
        for part in parts:
            record = earlier.get((part.section, part.number))
            if record is None or record.message is None:
                record = await self._already_shown(part, record) or await self._send(part)
                if part.page.embeds and (len(parts) > 1 or part.section != WHOLE):
                    await self.records.put(record)
            messages.append(record.message)
        if shown := up_to_the_controls([part.page for part in parts], messages):
            await self.worker.note_card(self.outgoing, entry, shown)

    async def _find_webhook(self) -> None:
        """Unless no narration here could go through it."""
        names = [self._name(each) for each in posted_in_character(self.entry.events, self.state)]
        for name in names:
            if not is_allowed_name(name):
                await self._say_why_not(f"Discord does not allow a post under the name {escape(name)}.")
        self.webhook = None
        try:
            if any(map(is_allowed_name, names)):
                self.webhook = await self.worker.webhooks.of(self.entry.channel)
        except NoWebhookError as why:
            await self._say_why_not(str(why))

    async def _say_why_not(self, why: str) -> None:
        await self.worker.tell_once(
            self.entry.campaign, self.entry.channel, f"-# That post is a card instead of a character's. {why}"
        )

    def _name(self, narration: Narration) -> str:
        return voice_of(narration, self.entry.user, self.state)

    def _record(self, part: Part, webhook: int | None = None) -> CardMessage:
        entry, now = self.entry, self.worker.ledger.clock()
        return CardMessage(entry.campaign, entry.number, part.section, part.number, None, webhook, now)

    async def _send(self, part: Part) -> CardMessage:
        for _ in range(2):  # the second time with a new webhook
            if not (self.webhook and part.narration and is_allowed_name(self._name(part.narration))):
                break
            if record := await self._send_in_character(part, self.webhook):
                return record
        record = self._record(part)
        if part.section != WHOLE and part.page.embeds:
            await self.records.put(record)
        [message] = await self.worker.send(self.outgoing, [part.page], f"{part.section}.{part.number}.")
        return replace(record, message=message.id)

    async def _send_in_character(self, part: Part, through: ChannelWebhook) -> CardMessage | None:
        """A webhook takes no nonce. So the try is recorded first, and after a fault the channel is read."""
        assert part.narration is not None
        assert part.in_character is not None
        name, webhook = self._name(part.narration), through.webhook
        portrait = await uploaded_portrait(self.worker, self.outgoing, name) or part.narration.portrait
        await self.worker.wait_for_a_slot()
        record = self._record(part, webhook.id)
        await self.records.put(record)
        try:
            message = await webhook.send(
                **part.in_character.arguments(),
                username=name,
                avatar_url=portrait or discord.utils.MISSING,
                thread=through.thread,
                wait=True,
            )
        except discord.HTTPException as error:
            if error.code in (*WEBHOOK_GONE, UNKNOWN_CHANNEL):
                await self._replace(through)
            elif failure_of(error) in (Failure.PASSING, Failure.SHUT_OUT):
                raise
            else:
                self.webhook = None
                await self._say_why_not(f"Discord refused it under the name {escape(name)}.")
            return None
        if message.channel.id != self.entry.channel:  # an admin has moved the webhook
            await webhook.delete_message(message.id)
            await self._replace(through)
            return None
        if self.worker.ledger.clock() - record.tried >= LIBRARY_RETRY:
            await self._remove_copies(record, message, through)
        return replace(record, message=message.id)

    async def _replace(self, gone: ChannelWebhook) -> None:
        self.worker.webhooks.forget(gone)
        await self._find_webhook()

    async def _remove_copies(
        self, record: CardMessage, kept: discord.Message, through: ChannelWebhook
    ) -> None:
        """A request that met a server's error may have been posted all the same, and then sent again."""
        with suppress(discord.HTTPException, TryLaterError):
            for copy in await self._unrecorded(record.tried, lambda each: each.webhook_id == record.webhook):
                if copy.id != kept.id and copy.author.name == kept.author.name:
                    await through.webhook.delete_message(copy.id, thread=through.thread)

    async def _already_shown(self, part: Part, tried: CardMessage | None) -> CardMessage | None:
        """A crash or a lost response can leave a card in the outbox although it is in the channel."""
        if tried is None and part.section != WHOLE and part.page.embeds:
            return None  # only a whole card, or further choices, may have gone with no record of the try

        def is_it(message: discord.Message) -> bool:
            if tried and tried.webhook:  # without the message content intent, its words may be blank
                return message.webhook_id == tried.webhook
            return message.author == self.worker.client.user and _shows(message, part.page)

        found = await self._unrecorded(tried.tried if tried else self.entry.at, is_it)
        return replace(tried or self._record(part), message=found[0].id) if found else None

    async def _unrecorded(
        self, since: float, fits: Callable[[discord.Message], bool]
    ) -> list[discord.Message]:
        channel = await self.worker.reach(self.entry.channel)
        history = channel.history(after=datetime.fromtimestamp(since - CLOCK_SKEW, UTC), limit=100)
        try:
            return [each async for each in history if fits(each) and not await self.records.find(each.id)]
        except discord.HTTPException as error:
            # Only the post itself can show that the card will never be accepted.
            tried_enough = self.outgoing.attempts >= MOST_CHECKS
            is_final = error.status == 403 or error.code == UNKNOWN_CHANNEL or tried_enough
            if failure_of(error) is Failure.PASSING or not is_final:
                raise TryLaterError(error) from error
            return []


def _shows(message: discord.Message, page: Page) -> bool:
    """By its footer, which has the entry's number; or else by its words, or by its first control."""
    if not page.embeds:
        assert page.view is not None
        rows = [row.to_dict() for row in message.components[:1]]
        return message.content == page.content and _first_id(rows) == _first_id(page.view.to_components())
    if not message.embeds:
        return False
    shown, wanted = message.embeds[-1], page.embeds[-1]
    if wanted.footer.text:
        return shown.footer.text == wanted.footer.text
    return not shown.footer.text and (shown.description or "").strip() == (wanted.description or "").strip()


def _first_id(rows: Sequence[Mapping[str, Any]]) -> str | None:
    return next((control.get("custom_id") for row in rows for control in row["components"]), None)
