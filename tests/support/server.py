"""One simulated server: its people and channels, what the bot has said there, and what can go wrong."""

from dataclasses import dataclass

import discord
from simcord.backend.models import Overwrite
from simcord.backend.serializers import guild_create_payload
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

from tests.support.person import Person
from tests.support.reply import Reply
from tests.support.strict import StrictDiscord

INVITED_WITH = discord.Permissions(2252075228580864)


@dataclass
class Ping:
    who: object  # a Person; otherwise a role's id or "everyone"
    message: Reply


class Server:
    """A subclass brings the bot, with `settle()` and `answer_to(action)` to wait for it."""

    def __init__(self, env):
        self.env = env
        self._backend = env.backend
        self.discord = StrictDiscord(self._backend)
        self.calls = self.discord.calls
        self._people = {}

        self.server = self.env.create_guild("Test Server")
        roles = self._backend.get_guild(self.server.id).roles
        everyone, self._bot_role = roles.values()
        self._member_role = self.server.create_role(
            "Member", permissions=discord.Permissions(everyone.permissions)
        )
        everyone.permissions, self._bot_role.permissions = 0, INVITED_WITH.value
        self.channel = self.new_channel("game")
        self.gm, self.ann, self.bo = self.person("Gem"), self.person("Ann"), self.person("Bo")
        self.admin = self.person("Admin", manage_guild=True)

    # People and places

    def person(self, name, **permissions):
        """The member of this name, who joins the server at first mention."""
        if name not in self._people:
            roles = [self._member_role]
            if permissions:
                roles.append(self.server.create_role(name, permissions=discord.Permissions(**permissions)))
            self._people[name] = Person(self, self.server.add_member(self.env.create_user(name), roles=roles))
        return self._people[name]

    def new_channel(self, name, viewers=None):
        """With `viewers`, only they and the bot have View Channel."""
        channel = self.server.create_text_channel(name)
        if viewers is not None:
            view = discord.Permissions(view_channel=True).value
            self._backend.set_overwrite(channel.id, Overwrite(self.server.id, OverwriteType.ROLE, 0, view))
            for user in self._backend.bot_user, *viewers:
                self._backend.set_overwrite(channel.id, Overwrite(user.id, OverwriteType.MEMBER, view, 0))
        return channel

    def new_forum(self, name):
        return self.server.create_forum_channel(name)

    def new_thread(self, name, parent=None, *, private=False, members=()):
        """The GM makes it. The bot knows nothing of a private one until it is added or mentioned."""
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = self._backend.create_thread(
            (parent or self.channel).id, name, self.gm.id, type=kind.value, broadcast=not private
        )
        thread.thread_members.update(dict.fromkeys((each.id for each in members), self._backend.now_iso()))
        if private:
            self._backend.get_guild(self.server.id).thread_ids.remove(thread.id)
        return ChannelHandle(self.env, self.server, thread)

    # What the bot has done

    def messages(self, channel=None):
        """The bot's messages that everyone in the channel can see, oldest first."""
        stored = self._backend.messages[(channel or self.channel).id].values()
        return [
            Reply.of(self._backend, message)
            for message in stored
            if self._backend.get_user(message.author_id).bot
            and not message.is_ephemeral
            and message.system_metadata is None
        ]

    def dms(self, person):
        return self.messages(person.dm)

    @property
    def pings(self):
        people = {person.id: person for person in self._people.values()}
        return [
            Ping(people.get(who, who), Reply.of(self._backend, message))
            for who, message in self.discord.notified
        ]

    @property
    def pinged(self):
        return [ping.who for ping in self.pings]

    def forget(self):
        """Empty `calls` and `pings`, to count from here."""
        self.calls.clear()
        self.discord.notified.clear()

    # What happens to the bot

    async def revoke(self, *permissions, channel=None):
        await self._set_permissions(dict.fromkeys(permissions, False), channel)

    async def grant(self, *permissions, channel=None):
        await self._set_permissions(dict.fromkeys(permissions, True), channel)

    async def add_bot(self, thread):
        self.discord.add_bot(thread.id)
        await self.settle()

    async def delete_webhooks(self):
        for webhook in list(self._backend.webhooks):
            self._backend.delete_webhook(webhook)
        await self.settle()

    async def proxy(self, name, text, channel=None):
        """Another bot's character post, through a webhook of its own."""
        webhook = self._backend.create_webhook(self.channel.id, "Proxy", self.admin.id)
        message = self._backend.create_message(
            (channel or self.channel).id, webhook.id, text, webhook_id=webhook.id, author_name=name
        )
        await self.settle()
        return Reply.of(self._backend, message)

    async def archive(self, thread, *, locked=False):
        self._backend.edit_channel(thread.id, {}, thread_metadata={"archived": True, "locked": locked})
        await self.settle()

    async def lock(self, thread):
        await self.archive(thread, locked=True)

    async def reopen(self, thread):
        self._backend.edit_channel(thread.id, {}, thread_metadata={"archived": False, "locked": False})
        await self.settle()

    def is_archived(self, thread):
        return self._backend.get_channel(thread.id).thread_metadata.archived

    def close_dms(self, person):
        self.discord.closed_dms.add(person.id)

    def open_dms(self, person):
        self.discord.closed_dms.discard(person.id)

    async def delete(self, message_or_channel):
        if isinstance(message_or_channel, Reply):
            self._backend.delete_message(message_or_channel.channel_id, message_or_channel.id)
        else:
            self._backend.delete_channel(message_or_channel.id)
        await self.settle()

    async def remove_bot(self, *, outage=False):
        """Tell the bot that it was removed from the server, or only that the server is unavailable."""
        self._backend.emit(
            "GUILD_DELETE", {"id": str(self.server.id)} | ({"unavailable": True} if outage else {})
        )
        await self.settle()

    async def return_bot(self, *, outage=False):
        payload = guild_create_payload(self._backend, self._backend.get_guild(self.server.id))
        payload.pop("unavailable", None)
        self._backend.emit("GUILD_CREATE", payload | ({"unavailable": False} if outage else {}))
        await self.settle()

    def fail(self, method, path, **how):
        self.discord.fail(method, path, **how)

    def heal(self):
        self.discord.heal()

    def check(self):
        breaches, self.discord.breaches = self.discord.breaches, []
        assert not breaches, "Discord would reject this:\n" + "\n".join(breaches)

    async def _set_permissions(self, changes, channel):
        if channel is None:
            permissions = discord.Permissions(self._bot_role.permissions)
            permissions.update(**changes)
            self._backend.edit_role(self.server.id, self._bot_role.id, {"permissions": permissions.value})
        else:
            allow, deny = discord.PermissionOverwrite(**changes).pair()
            overwrite = Overwrite(self._bot_role.id, OverwriteType.ROLE, allow.value, deny.value)
            self._backend.set_overwrite(channel.id, overwrite)
        await self.settle()
