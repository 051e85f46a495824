"""The real bot in one simulated server, with people to play."""

import logging
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from unittest import mock

import discord
from simcord.backend.models import Overwrite
from simcord.backend.serializers import guild_create_payload
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

from tests.support.dice import LoadedDice
from tests.support.person import Person
from tests.support.reply import Reply
from tests.support.simulator import Simulator
from tests.support.strict import StrictDiscord

INVITED_WITH = discord.Permissions(2252074691709952)
PAUSE_SECONDS = 5  # nobody types the next command sooner


@dataclass
class Ping:
    who: object  # a Person; otherwise a role's id or "everyone"
    message: Reply


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.entries = []

    def emit(self, record):
        self.entries.append(self.format(record))


@asynccontextmanager
async def open_table(database, *, create_bot=None):
    """A table whose bot keeps its games in `database`, which may already exist."""
    if create_bot is None:
        from longbox.app import create_bot

    table = Table(database, create_bot)
    logging.getLogger().addHandler(table.error_log)
    try:
        with mock.patch("simcord.http.router.dispatch", table.discord.dispatch):
            try:
                await table.env.start()
                await table.settle()
                yield table
            finally:
                await table.env.close_bot()
                await table.env.shutdown()
                table.check()
    finally:
        logging.getLogger().removeHandler(table.error_log)


class Table:
    def __init__(self, database, create_bot):
        self.database = database
        self.dice = LoadedDice()
        self.error_log = ErrorLog()
        self._create_bot = create_bot
        # A database from elsewhere remembers a command sync that this Discord never saw.
        self.env = Simulator(create_bot(database, dice=self.dice), strict_sync=not database.exists())
        self._backend = self.env.backend
        self.discord = StrictDiscord(self._backend)
        self.calls = self.discord.calls
        self._errors_seen = 0
        self._expected_errors = None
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

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        return self.env.now()

    # People and places

    def person(self, name, **permissions):
        """The member of this name, who joins the server at first mention."""
        if name not in self._people:
            roles = [self._member_role]
            if permissions:
                roles.append(self.server.create_role(name, permissions=discord.Permissions(**permissions)))
            self._people[name] = Person(self, self.server.add_member(self.env.create_user(name), roles=roles))
        return self._people[name]

    def new_channel(self, name):
        return self.server.create_text_channel(name)

    def new_forum(self, name):
        return self.server.create_forum_channel(name)

    def new_thread(self, name, parent=None):
        thread = self._backend.create_thread((parent or self.channel).id, name, self.gm.id)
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

    async def wait(self, **duration):
        await self.env.pass_time(timedelta(**duration).total_seconds())
        await self.settle()

    async def restart(self, **downtime):
        await self.env.close_bot()
        await self.env.shutdown()
        self._backend.advance_clock(timedelta(**downtime).total_seconds())
        self.env.bot = self._create_bot(self.database, dice=self.dice)
        await self.env.start()
        await self.settle()

    async def revoke(self, *permissions, channel=None):
        await self._set_permissions(dict.fromkeys(permissions, False), channel)

    async def grant(self, *permissions, channel=None):
        await self._set_permissions(dict.fromkeys(permissions, True), channel)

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

    # Guards

    @contextmanager
    def expect_errors(self):
        """The bot must log an error within this block. Gives the list of what it logged."""
        self._expected_errors = logged = []
        try:
            yield logged
            self.check()
        finally:
            self._expected_errors = None
        assert logged, "The bot was expected to log an error"

    def check(self):
        crashes = self.env.errors_since(self._errors_seen)
        self._errors_seen += len(crashes)
        breaches, self.discord.breaches = self.discord.breaches, []
        logged, self.error_log.entries = self.error_log.entries, []
        if self._expected_errors is not None:
            self._expected_errors += logged
            logged = []
        assert not breaches, "Discord would reject this:\n" + "\n".join(breaches)
        if crashes:
            raise AssertionError("One of the bot's tasks crashed") from crashes[0]
        assert not logged, "The bot logged an error:\n" + "\n".join(logged)

    async def settle(self):
        """Let the bot finish what it is doing, then fail if it did anything wrong."""
        await self.env.run_timers(PAUSE_SECONDS)
        self.check()

    async def answer_to(self, action):
        first_call = len(self.calls)
        interaction = (await action)._interaction
        await self.settle()
        if all(call.status == 200 for call in self.calls[first_call:]):
            assert interaction.responded, "The bot never answered"
            placeholder = self._backend.messages[interaction.channel_id].get(interaction.message_id)
            assert not (interaction.loading and placeholder), "The bot is still thinking"
        return Reply.to(self._backend, interaction)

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
