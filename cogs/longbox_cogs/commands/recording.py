"""Ordinary messages in the story: Add to the story, and the setting that records all of a scene."""

import asyncio
import logging
from dataclasses import replace
from datetime import UTC, datetime

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import saving
from longbox_cogs.interactions.replies import FAILED_CALL, whisper
from longbox_cogs.interactions.services import Services, campaign_of, place_of, services_of
from longbox_data.store.campaigns import Campaign, Place
from longbox_data.store.journal import AlreadyShown, Entry
from longbox_data.story import typed_messages
from longbox_data.story.corrections import posts_in, reworded, store_rewording
from longbox_data.story.typed_messages import TypedMessage, entry_in, entry_of, in_character, place_in_story
from longbox_rules.core.events import Narration
from longbox_rules.core.play import NOBODY
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import RECORD_MESSAGES
from longbox_rules.pace import switches_named

log = logging.getLogger(__name__)

MOST_MISSED = 1000  # messages of one channel that are read after an outage
ANNOUNCEMENT = (
    "-# What anyone types here during a scene is kept in this campaign's story. "
    "To keep something out, put it in (( )) or after //. /privacy shows and erases what is yours."
)
CANNOT_READ = (
    "I can't read ordinary messages, since my host has not turned that on. They can, with "
    "LONGBOX_MESSAGE_CONTENT. Meanwhile, hold or right-click a message, then Apps, then Add to the story."
)


async def require_messages_readable(interaction: discord.Interaction, turning_on: str | None) -> None:
    if turning_on and not interaction.client.intents.message_content:
        state = (await campaign_of(interaction)).state
        if RECORD_MESSAGES in switches_named(turning_on, state):
            raise Refusal(CANNOT_READ)


def typed_message(message: discord.Message, place: Place) -> TypedMessage:
    author = message.author
    return TypedMessage(
        id=message.id,
        place=place,
        at=message.created_at.timestamp(),
        user=NOBODY if author.bot else author.id,
        author=author.display_name,
        text=in_character(message.content),
    )


def is_the_bots(interaction: discord.Interaction, message: discord.Message) -> bool:
    webhooks = services_of(interaction.client).outbox_worker.webhooks
    return message.author == interaction.client.user or webhooks.posted(message)


async def _record(services: Services, campaign: Campaign, typed: TypedMessage, shown: AlreadyShown) -> int:
    receipt = await typed_messages.record(services.ledger, campaign, typed, shown)
    services.outbox_worker.wake(*receipt.channels)
    services.timer_loop.wake_by(receipt.next_due)
    return receipt.entry.number


@app_commands.context_menu(name="Add to the story")
async def add_to_the_story(interaction: discord.Interaction, message: discord.Message) -> None:
    """Put your ordinary message in recaps and transcripts; a GM, anyone's"""
    await whisper(interaction, await saving(interaction, _add(interaction, message)))


async def _add(interaction: discord.Interaction, message: discord.Message) -> str:
    services, typed = services_of(interaction.client), typed_message(message, place_of(interaction))
    ledger, user = services.ledger, interaction.user.id
    async with ledger.database.turn():
        campaign = await campaign_of(interaction)
        if is_the_bots(interaction, message) or await services.outbox_worker.card_messages.find(message.id):
            raise Refusal("What I post of the game is in the story already. This is for ordinary messages.")
        if typed.user != user and not campaign.state.is_gm(user):
            raise Refusal("Only its writer or the GM can add that message to the story.")
        if not typed.text:
            why = "is marked as out of character" if message.content.strip() else "has no words"
            raise Refusal(f"That message {why}, so there is nothing to add.")
        if entry := await entry_in(ledger, campaign, typed):
            if [each.text for each in posts_in(entry).values()] == [typed.text]:
                return f"That is in the story already, as #{entry.number}."
            await store_rewording(ledger, reworded(entry, 0, typed.text, user), 0)
            services.outbox_worker.wake(entry.channel)
            return f"#{entry.number} now reads as the message does."
        typed = (
            replace(typed, author=interaction.user.display_name)
            if typed.user == user
            else _as_known(typed, campaign)
        )
        number = await _record(services, campaign, typed, await place_in_story(ledger, campaign, typed))
    what = "Its words, without what is attached, are" if message.attachments else "That is"
    return f"{what} now in the story, as #{number}. Edit post takes it out again."


class Recording(commands.Cog):
    """Discord sends these events only where the host has turned on the message content intent."""

    def __init__(self, bot: commands.Bot) -> None:
        self._bot = bot
        self._services = services_of(bot)
        # A proxy bot deletes a message at once, and that must not overtake its recording.
        self._in_order = asyncio.Lock()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._heard(message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        if edit.message.edited_at:  # not merely a link's preview
            await self._heard(edit.message)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, deletion: discord.RawMessageDeleteEvent) -> None:
        await self._withdraw(deletion.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, deletion: discord.RawBulkMessageDeleteEvent) -> None:
        for message in deletion.message_ids:
            await self._withdraw(message)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        """A new session is not sent what was typed while there was none."""
        for campaign in await typed_messages.recording_campaigns(self._services.ledger):
            if ((campaign.guild or 0) >> 22) % (self._bot.shard_count or 1) == shard:
                for channel in campaign.state.scenes_running():
                    await self._read_missed(campaign, channel)

    async def _read_missed(self, campaign: Campaign, channel_id: int) -> None:
        since = datetime.fromtimestamp(campaign.played_at, UTC)
        try:
            await self._services.outbox_worker.wait_for_a_slot()
            channel = await self._bot.fetch_channel(channel_id)
            assert isinstance(channel, discord.abc.Messageable)
            async for message in channel.history(after=since, limit=MOST_MISSED):
                await self._heard(message, only_if_new=True)
        except FAILED_CALL as failure:
            log.warning("Could not read what was typed in channel %s while offline: %s", channel_id, failure)

    def _is_writing(self, message: discord.Message) -> bool:
        """A person's, or another bot's character post; not a bot's own message, nor Discord's."""
        if (
            message.guild is None
            or message.is_system()
            or self._services.outbox_worker.webhooks.posted(message)
        ):
            return False
        return not message.author.bot or (message.webhook_id is not None and not message.interaction_metadata)

    async def _heard(self, message: discord.Message, *, only_if_new: bool = False) -> None:
        if not self._is_writing(message):
            return
        assert message.guild is not None
        parent = message.channel.parent_id if isinstance(message.channel, discord.Thread) else None
        typed = typed_message(message, Place(message.guild.id, message.channel.id, parent))
        ledger = self._services.ledger
        async with self._in_order:
            if entry := await entry_of(ledger, message.id):
                if not only_if_new:
                    await self._follow(entry, typed.text)
            elif typed.text and _is_recording(await ledger.campaigns.at(typed.place), typed):
                await self._record_if_in_scene(typed, has_nickname=isinstance(message.author, discord.Member))

    async def _record_if_in_scene(self, typed: TypedMessage, *, has_nickname: bool) -> None:
        ledger, outbox_worker = self._services.ledger, self._services.outbox_worker
        async with ledger.database.turn():
            campaign = await ledger.campaigns.at(typed.place)
            shown = await place_in_story(ledger, campaign, typed)
            is_in_scene = shown.scene == campaign.state.scenes_running().get(typed.place.channel)
            if not (_is_recording(campaign, typed) and is_in_scene) or await entry_of(ledger, typed.id):
                return
            if await outbox_worker.card_messages.find(typed.id):
                return
            await _record(
                self._services, campaign, typed if has_nickname else _as_known(typed, campaign), shown
            )
        await outbox_worker.tell_once(campaign.id, typed.place.channel, ANNOUNCEMENT, "recording")

    async def _withdraw(self, message: int) -> None:
        async with self._in_order:
            if entry := await entry_of(self._services.ledger, message):
                await self._follow(entry, "")

    async def _follow(self, entry: Entry, text: str) -> None:
        """What a GM has changed stays as the GM left it, unless the message is deleted."""
        [post] = entry.events
        if isinstance(post, Narration) and post.text != text and not (text and post.edited_by == "gm"):
            await store_rewording(self._services.ledger, reworded(entry, 0, text, entry.user), 0)
            self._services.outbox_worker.wake(entry.channel)


def _is_recording(campaign: Campaign, typed: TypedMessage) -> bool:
    state = campaign.state
    return RECORD_MESSAGES in state.switches and typed.place.channel in state.scenes_running()


def _as_known(typed: TypedMessage, campaign: Campaign) -> TypedMessage:
    """For a message that Discord sent without its writer's nickname."""
    return replace(typed, author=campaign.state.names.get(typed.user, typed.author))


async def setup(bot: commands.Bot) -> None:
    bot.tree.add_command(add_to_the_story)
    if bot.intents.message_content:
        await bot.add_cog(Recording(bot))
