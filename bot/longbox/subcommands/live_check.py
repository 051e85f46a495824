"""`longbox doctor --channel`: what the real Discord makes of each kind of message that the bot sends.

It uses the REST API alone, with no gateway and no command sync, so it can run beside the bot.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus

import discord

from longbox.subcommands.connecting import UPGRADE, explaining_failures
from longbox.subcommands.invite import invite_link
from longbox.subcommands.samples import Message, Samples
from longbox_cogs.delivery.webhooks import NoWebhookError, Webhooks
from longbox_rules.core.english import counted
from longbox_rules.core.refusal import Refusal
from longbox_rules.speech import NARRATOR

Report = Callable[[str, str | Refusal], None]  # takes a check's name, and what it found
Channel = discord.TextChannel | discord.Thread | discord.VoiceChannel

UNKNOWN_CHANNEL, MISSING_ACCESS, MISSING_PERMISSIONS = 10003, 50001, 50013
ARCHIVED_OR_LOCKED = "Reopen and unlock the thread, or try another channel."
BLOCKED = "The server's AutoMod blocked it. Exempt the bot's role in Server Settings."
ADVICE = {
    UNKNOWN_CHANNEL: "Turn on Developer Mode in Discord, right-click the channel and choose Copy Channel ID.",
    30003: "The channel has no room for another pin. Unpin a message.",
    50083: ARCHIVED_OR_LOCKED,
    160005: ARCHIVED_OR_LOCKED,
    200000: BLOCKED,
    240000: BLOCKED,
}


async def check_channel(token: str, channel_id: int, report: Report) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    client = discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
    )
    async with client:
        await _Check(client, report).run(token, channel_id)


class _Check:
    _channel: Channel

    def __init__(self, client: discord.Client, report: Report) -> None:
        self._client = client
        self._report = report
        self._posted: list[discord.Message] = []

    async def run(self, token: str, channel_id: int) -> None:
        if not await self._step("Login", partial(self._log_in, token)):
            return
        await self._step("Interactions", self._check_endpoint)
        if not await self._step("Channel", partial(self._find, channel_id), "View Channel"):
            return
        assert self._client.user, "the bot is logged in"
        samples = Samples(self._client.user, channel_id)
        send = "Send Messages in Threads" if isinstance(self._channel, discord.Thread) else "Send Messages"
        try:
            for name, build, needs in (
                ("Card", samples.card, f"{send} and Embed Links"),
                ("Panel", samples.panel, send),
                ("File", samples.file, f"{send} and Attach Files"),
                ("Board", samples.board, f"{send}, Embed Links and Attach Files"),
            ):
                await self._step(name, partial(self._post, build()), needs)
            await self._step("Character post", self._post_in_character)
            if self._posted:
                await self._step("Pin", self._pin, "Pin Messages")
                await self._step("History", self._read_back, "Read Message History")
        finally:
            if self._posted:
                await self._step("Removal", self._remove)

    async def _step(self, name: str, action: Callable[[], Awaitable[str]], needs: str = "") -> bool:
        """Reports how it went. `needs` names the permissions that it takes."""
        try:
            with explaining_failures():
                try:
                    self._report(name, await action())
                except discord.HTTPException as error:
                    if advice := self._advice(error, needs):
                        raise Refusal(f"Discord refused it: {error}. {advice}") from None
                    raise
        except Refusal as problem:
            self._report(name, problem)
            return False
        return True

    def _advice(self, error: discord.HTTPException, needs: str) -> str | None:
        if error.code == MISSING_PERMISSIONS:
            return f"Give the bot's role {needs} in that channel."
        if error.code == MISSING_ACCESS:
            link = invite_link(self._client.application_id or 0)
            return (
                "Give the bot's role View Channel there; in a private thread, mention the bot. "
                f"If it is not in the server's member list, add it: {link}"
            )
        if error.status == HTTPStatus.BAD_REQUEST and error.code not in ADVICE:
            return f"The fault is Longbox's, not the server's. {UPGRADE}"
        return ADVICE.get(error.code)

    async def _log_in(self, token: str) -> str:
        await self._client.login(token)
        return f"Discord accepts the token, as {self._client.user}"

    async def _check_endpoint(self) -> str:
        if self._client.application and self._client.application.interactions_endpoint_url:
            raise Refusal(
                "Discord sends every command to a web address, and none to the bot. "
                "Clear Interactions Endpoint URL on the application's General Information page."
            )
        return "commands will come to the bot"

    async def _find(self, channel_id: int) -> str:
        channel = await self._client.fetch_channel(channel_id)
        if not isinstance(channel, Channel):
            raise Refusal("Games aren't played there. Give a server's text channel, thread or forum post.")
        self._channel = channel
        return f"#{channel.name}"

    async def _post(self, message: Message) -> str:
        self._posted.append(await self._channel.send(**message, silent=True))
        return "posted"

    async def _post_in_character(self) -> str:
        """Through the webhook that the bot itself will use, which therefore stays."""
        try:
            through = await Webhooks(self._client, partial(asyncio.sleep, 0)).of(self._channel.id)
        except NoWebhookError as why:
            return f"not tried, and only campaigns that use them need it. {why}"
        webhook, thread = through.webhook, through.thread
        post = await webhook.send("A test.", username=NARRATOR, thread=thread, silent=True, wait=True)
        try:
            await webhook.edit_message(post.id, content="A corrected test.", thread=thread)
        finally:
            await webhook.delete_message(post.id, thread=thread)
        return "posted, edited and removed"

    async def _pin(self) -> str:
        await self._posted[-1].pin()
        return "pinned"

    async def _read_back(self) -> str:
        """This also finds Discord's own notice of the pin, which is to be removed with the rest."""
        ours = {each.id for each in self._posted}
        recent = [each async for each in self._channel.history(limit=50)]
        self._posted += [
            each
            for each in recent
            if each.type is discord.MessageType.pins_add
            and each.reference
            and each.reference.message_id in ours
        ]
        # Without the permission, Discord gives an empty list and no error.
        if ours.isdisjoint(each.id for each in recent):
            raise Refusal(
                "The bot can't see its own messages. Give its role Read Message History in that channel."
            )
        return "read"

    async def _remove(self) -> str:
        left = []
        for message in self._posted:
            try:
                await message.delete()
            except discord.NotFound:
                pass
            except discord.HTTPException as error:
                left.append(f"{message.jump_url} ({error})")
        if left:
            raise Refusal(f"Discord refused to remove these. Delete them by hand: {', '.join(left)}")
        return f"{counted(len(self._posted), 'message')} removed"
