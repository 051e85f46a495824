"""A game's demo script, played at a test's table: `await play_demo(table, "masks")`."""

from contextlib import nullcontext
from types import SimpleNamespace

from longbox.demo.show import script_of
from longbox.demo.stage import Person
from tests.support import smallville_script


async def play_demo(table, game, *, channel=None, people=None, sample_round=True):
    channel = channel or table.channel
    gm, ann, bo = (_Actor(table, each, channel) for each in people or (table.gm, table.ann, table.bo))
    stage = SimpleNamespace(gm=gm, ann=ann, bo=bo, dice=table.dice, briefly=nullcontext)
    script = smallville_script if game == "smallville" else script_of(game)
    await gm.run("campaign start", name=f"Tales of {game}", game=game)
    await script.opening(stage)
    if sample_round:
        await script.sample_round(stage)


class _Actor:
    choose, write = Person.choose, Person.write

    def __init__(self, table, person, channel):
        self._table, self.person, self._channel = table, person, channel
        self._answers = []
        self._form = None

    async def run(self, command, /, **options):
        options = {name: getattr(value, "person", value) for name, value in options.items()}
        self._did(await self.person.run(command, channel=self._channel, **options))

    async def press(self, label):
        screen = [*self._table.messages(self._channel), *self._answers]
        for message in sorted(screen, key=lambda each: each.id, reverse=True):
            for whole in message.buttons + message.choices:
                if whole.casefold().startswith(label.casefold()):
                    return self._did(await self.person.press(message, whole))
        raise AssertionError(f"{self.person} sees nothing called {label}")

    async def type(self, text):
        self._answers.append(await self.person.say(text, channel=self._channel))

    async def use(self, command, on, *, expect=""):
        screen = [*self._table.messages(self._channel), *self._answers]
        message = max((each for each in screen if on in each.text), key=lambda each: each.id)
        self._did(await self.person.use(command, message), expect)

    async def fill(self, answers, *, expect=""):
        self._did(await self.person.submit(self._form, answers), expect)

    def _did(self, reply, expect=""):
        is_bare = reply.private and not (reply.embeds or reply.buttons or reply.choices)
        assert not is_bare or (expect or "Done.") in reply.text, f"The script was refused: {reply}"
        self._form = reply
        self._answers += reply.parts
