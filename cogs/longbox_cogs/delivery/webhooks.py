"""The bot's one webhook in each channel, which its threads share. Tokens are kept in memory only."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from longbox_cogs.delivery.failures import TOO_MANY_WEBHOOKS

NAME = "Longbox"
NOT_ALLOWED = "I lack Manage Webhooks here. A server admin can grant it."
NO_ROOM = "This channel has no room for another webhook. A server admin can remove one."

_FORBIDDEN_NAME = re.compile(r"clyde|discord|```|^(?:everyone|here)$", re.IGNORECASE)

Parent = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | discord.StageChannel


class NoWebhookError(Exception):
    """Its message tells the table why not."""


def is_allowed_name(name: str) -> bool:
    return 1 <= len(name) <= 80 and not _FORBIDDEN_NAME.search(name)


@dataclass(frozen=True)
class ChannelWebhook:
    webhook: discord.Webhook
    parent: int
    thread: discord.abc.Snowflake  # MISSING outside a thread


class Webhooks:
    def __init__(self, client: discord.Client, wait_for_a_slot: Callable[[], Awaitable[None]]) -> None:
        self._client = client
        self._wait_for_a_slot = wait_for_a_slot
        self._known: dict[int, discord.Webhook] = {}
        self._finding: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def of(self, channel_id: int) -> ChannelWebhook:
        """Found or made at first need."""
        channel = await self._channel(channel_id)
        is_thread = isinstance(channel, discord.Thread)
        parent = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
        async with self._finding[parent]:
            if parent not in self._known:
                self._known[parent] = await self._find_or_make(parent)
        thread = discord.Object(channel_id) if is_thread else discord.utils.MISSING
        return ChannelWebhook(self._known[parent], parent, thread)

    def forget(self, gone: ChannelWebhook) -> None:
        if self._known.get(gone.parent) == gone.webhook:
            del self._known[gone.parent]

    def posted(self, message: discord.Message) -> bool:
        """Whether it came through one of the bot's own webhooks."""
        return message.webhook_id is not None and (
            message.application_id == self._client.application_id
            or any(each.id == message.webhook_id for each in self._known.values())
        )

    async def _channel(self, channel: int) -> object:
        if cached := self._client.get_channel(channel):
            return cached
        await self._wait_for_a_slot()
        return await self._client.fetch_channel(channel)

    async def _find_or_make(self, parent: int) -> discord.Webhook:
        channel = await self._channel(parent)
        assert isinstance(channel, Parent)
        try:
            await self._wait_for_a_slot()
            for webhook in await channel.webhooks():
                if webhook.token and webhook.user == self._client.user:
                    return webhook
            await self._wait_for_a_slot()
            return await channel.create_webhook(name=NAME, reason="Character posts")
        except discord.Forbidden:
            raise NoWebhookError(NOT_ALLOWED) from None
        except discord.HTTPException as error:
            if error.code in TOO_MANY_WEBHOOKS:
                raise NoWebhookError(NO_ROOM) from None
            raise
