"""Someone at the table, and what they can do in Discord."""

from pathlib import Path

from simcord.builders import ChannelHandle
from simcord.results import InteractionResult, ResponseMessage

from tests.support.reply import BUTTON, MENU, Reply, label_of, the_one
from tests.support.simulator import autocomplete

PEOPLE_MENUS = (5, 7)


class Person:
    def __init__(self, table, member):
        self._table = table
        self._member = member
        self.id = member.id
        self.name = member.name
        self.mention = member.mention

    @property
    def dm(self):
        """Their DM channel with the bot, for `channel=`."""
        return self._member.user.dm_channel

    async def run(self, command, /, *, channel=None, **options):
        channel = channel or self._table.channel
        if channel.guild is None:
            return await self._table.answer_to(self._member.user.slash(command, **_as_sent(options)))
        return await self._table.answer_to(self._member.slash(channel, command, **_as_sent(options)))

    async def refused(self, command, /, **options):
        reply = await self.run(command, **options)
        assert reply.private, f"/{command} was not refused in private: {reply}"
        return reply.text

    async def suggest(self, command, option, typed="", /, *, channel=None, **options):
        """The values that autocomplete offers."""
        return list((await self.suggestions(command, option, typed, channel=channel, **options)).values())

    async def suggestions(self, command, option, typed="", /, *, channel=None, **options):
        """What autocomplete offers, as {label: value}."""
        reply = await self.autocomplete(command, option, typed, channel=channel, **options)
        return {choice["name"]: choice["value"] for choice in reply.interaction.autocomplete_choices}

    async def autocomplete(self, command, option, typed="", /, *, channel=None, **options):
        channel = channel or self._table.channel
        typing = autocomplete(
            self._member, channel, command, option.removesuffix("_"), typed, _as_sent(options)
        )
        return await self._table.answer_to(typing)

    async def press(self, reply, *labels):
        """Press a button, or pick options or people from a menu."""
        if isinstance(labels[0], Person):
            [(message, menu)] = reply.controls(*PEOPLE_MENUS)
            return await self._pick(message, menu, [person._member for person in labels])
        offered = [(label_of(button), (message, button, None)) for message, button in reply.controls(BUTTON)]
        for message, menu in reply.controls(MENU):
            offered += [(option["label"], (message, menu, option["value"])) for option in menu["options"]]
        picked = [the_one(label, offered) for label in labels]
        message, control, _ = picked[0]
        assert all(other is control for _, other, _ in picked), f"{labels} are not in one menu"
        if control["type"] == MENU:
            return await self._pick(message, control, [value for _, _, value in picked])
        shown = ResponseMessage(self._table.env, message)
        click = self._actor_in(message.channel_id).click(shown, custom_id=control["custom_id"])
        return await self._table.answer_to(click)

    async def pick(self, reply, question, *labels):
        """Pick from the menu with this placeholder, where several menus offer the same labels."""
        menus = [(menu.get("placeholder", ""), (message, menu)) for message, menu in reply.controls(MENU)]
        message, menu = the_one(question, menus)
        options = [(option["label"], option["value"]) for option in menu["options"]]
        return await self._pick(message, menu, [the_one(label, options) for label in labels])

    async def submit(self, reply, answers):
        """Fill in the form that `reply` opened. Fields left out keep the text that they came with."""
        assert reply.form is not None, f"No form was opened: {reply}"
        fields = reply.fields()
        values = {field["custom_id"]: field["value"] for _, field in fields if field.get("value")}
        values |= {the_one(label, fields)["custom_id"]: _value(answer) for label, answer in answers.items()}
        shown = InteractionResult(self._table.env, reply.interaction)
        return await self._table.answer_to(self._actor_in(reply.channel_id).submit_modal(shown, values))

    async def say(self, text, *, channel=None):
        """Post an ordinary message."""
        message = await self._member.send(channel or self._table.channel, text)
        await self._table.settle()
        return Reply(self._table.env.backend, message.channel.id, [message.id])

    async def edit(self, message, text):
        """Edit an ordinary message of their own."""
        await self._member.edit(ResponseMessage(self._table.env, message.messages[0]), text)
        await self._table.settle()

    async def use(self, command, message):
        """A message command, from the message's Apps menu."""
        env = self._table.env
        channel = ChannelHandle(env, self._table.server, env.backend.get_channel(message.channel_id))
        target = ResponseMessage(env, message.messages[0])
        return await self._table.answer_to(self._member.context_menu(channel, command, target))

    async def _pick(self, message, menu, values):
        shown = ResponseMessage(self._table.env, message)
        pick = self._actor_in(message.channel_id).select(shown, values, custom_id=menu["custom_id"])
        return await self._table.answer_to(pick)

    def _actor_in(self, channel_id):
        in_server = self._table.env.backend.get_channel(channel_id).guild_id is not None
        return self._member if in_server else self._member.user

    def __repr__(self):
        return self.name


def _as_sent(options):
    return {name.removesuffix("_"): _value(value) for name, value in options.items() if value is not None}


def _value(value):
    match value:
        case Person():
            return value._member
        case Path():
            return value.name, value.read_bytes()
        case (str(filename), str(text)) if isinstance(value, tuple):
            return filename, text.encode()
    return value
