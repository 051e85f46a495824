"""What a demo script plays on: one channel, four people and the dice."""

import random
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from longbox.app import create_bot
from longbox.demo.simulator import Simulator
from longbox_rules.core.names import matches
from longbox_rules.core.refusal import Refusal

# Told of each step: what someone did, in words, and the messages that followed.
Audience = Callable[[str, list[discord.Message]], None]

NOTHING_TO_SHOW = "Done."


class StageDice:
    def __init__(self) -> None:
        self._loaded: deque[int] = deque()
        self._random = random.Random(0)

    def load(self, *faces: int) -> None:
        """Fix the next faces, in place of any that were left over."""
        self._loaded = deque(faces)

    def seed(self, seed: int | None) -> None:
        """Roll freely from here on: the same way for the same seed, and unpredictably for None."""
        self._loaded.clear()
        self._random.seed(seed)

    def roll(self, sides: int) -> int:
        face = self._loaded.popleft() if self._loaded else self._random.randint(1, sides)
        if not 1 <= face <= sides:
            raise ValueError(f"The script loaded a {face} for a d{sides}")
        return face


class Stage:
    def __init__(self, simulator: Simulator, dice: StageDice, audience: Audience | None) -> None:
        self.simulator = simulator
        self.dice = dice
        self._audience = audience
        self._seen: dict[int, discord.Message] = {}
        server = simulator.create_server("Longbox demo")
        self.channel = server.create_text_channel("game")
        self.people = [
            Person(self, server.add_member(simulator.create_user(name))) for name in ("GM", "Ann", "Bo", "Cy")
        ]
        self.gm, self.ann, self.bo, self.cy = self.people

    @contextmanager
    def briefly(self, what: str) -> Iterator[None]:
        """Steps of a kind that has been shown: only the public messages that follow them are."""
        audience, self._audience = self._audience, None
        yield
        self._audience = audience
        self._show(what, private=False)

    def _show(self, deed: str, *, private: bool = True) -> None:
        if self._audience:
            seen = {message.id: message for person in self.people for message in person.screen()}
            new = [seen[key] for key in sorted(seen) if _is_news(seen[key], self._seen.get(key))]
            self._audience(deed, [each for each in new if private or not each.flags.ephemeral])
            self._seen = seen

    def conclude(self, deed: str, answer: simcord.InteractionResult | None, expect: str = "") -> None:
        """Show a step, and stop the script if it did not work. `expect` is part of a plain answer."""
        self._show(deed)
        if answer is None:
            return
        if not answer.acknowledged:
            raise Refusal(f"The demo stopped at “{deed}”: the bot did not answer.")
        reply = answer.response
        # A refusal is bare text that only its sender sees.
        is_bare = reply and reply.ephemeral and not (reply.embeds or reply.components or reply.attachments)
        if reply and is_bare and (expect or NOTHING_TO_SHOW) not in reply.content:
            raise Refusal(f"The demo stopped at “{deed}”: {reply.content}")


def _is_news(message: discord.Message, before: discord.Message | None) -> bool:
    """A private message that has changed is the next step of a builder or panel."""
    return before is None or (message.flags.ephemeral and message.embeds != before.embeds)


class Person:
    def __init__(self, stage: Stage, member: simcord.MemberActor) -> None:
        self.member = member
        self.name = member.name
        self._stage = stage
        self._last_answer: simcord.InteractionResult | None = None

    def screen(self) -> list[discord.Message]:
        """The channel as this person sees it, oldest first."""
        return self._stage.channel.history(viewer=self.member)

    async def run(self, command: str, /, **options: "str | int | bool | Person") -> None:
        """Type a slash command. An option's trailing underscore is dropped, as in `as_` and `next_`."""
        named = {name.removesuffix("_"): value for name, value in options.items()}
        sent = {name: value.member if isinstance(value, Person) else value for name, value in named.items()}
        typed = " ".join([f"/{command}", *(f"{name}:{value}" for name, value in named.items())])
        self._did(f"types {typed}", await self.member.slash(self._stage.channel, command, **sent))

    async def press(self, label: str) -> None:
        """Press a button or choose a menu option, on the newest message that has it. Its start is enough."""
        for message in reversed(self.screen()):
            for whole_label, custom_id, value in matches(label, _controls(message), lambda each: each[0]):
                if value is None:
                    answer = await self.member.click(message, custom_id=custom_id)
                else:
                    answer = await self.member.select(message, [value], custom_id=custom_id)
                self._did(f"presses [{whole_label}]", answer)
                return
        raise Refusal(f"The demo stopped: {self.name} sees no button or menu option called {label}.")

    async def choose(self, *labels: str) -> None:
        """Press each in turn."""
        for label in labels:
            await self.press(label)

    async def write(self, answers: Mapping[str, str]) -> None:
        """Answer a builder's step that has a form."""
        await self.press("Write")
        await self.fill(answers)

    async def type(self, text: str) -> None:
        """Send an ordinary message."""
        await self.member.send(self._stage.channel, text)
        self._stage.conclude(f"{self.name} sends an ordinary message", None)

    async def use(self, command: str, on: str, *, expect: str = "") -> None:
        """A message command, on the newest message whose text has these words."""
        message = next(each for each in reversed(self.screen()) if on in each.content)
        answer = await self.member.context_menu(self._stage.channel, command, message)
        self._did(f"chooses Apps > {command} on “{on}”", answer, expect)

    async def fill(self, answers: Mapping[str, str], *, expect: str = "") -> None:
        """Send the form that this person's last step opened. Text fields go by the start of their labels."""
        shown = self._last_answer
        if shown is None or shown.modal is None:
            raise Refusal(f"The demo stopped: {self.name} has no form open.")
        fields = {row["label"]: row["component"] for row in shown.modal["components"] if "label" in row}
        values = {field["custom_id"]: field["value"] for field in fields.values() if field.get("value")}
        for label, text in answers.items():
            if not (found := matches(label, fields)):
                raise Refusal(f"The demo stopped: {self.name}'s form has no field called {label}.")
            values[fields[found[0]]["custom_id"]] = text
        written = ", ".join(f"{label}: {text}" for label, text in answers.items())
        self._did(f"fills in {written}", await self.member.submit_modal(shown, values), expect)

    def _did(self, deed: str, answer: simcord.InteractionResult, expect: str = "") -> None:
        self._last_answer = answer
        self._stage.conclude(f"{self.name} {deed}", answer, expect)

    def __str__(self) -> str:
        return f"@{self.name}"


def _controls(message: discord.Message) -> Iterator[tuple[str, str | None, str | None]]:
    """The label, custom id and value of each menu option; likewise each button, which has no value."""
    for row in message.components:
        for control in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(control, discord.Button) and not control.disabled:
                yield control.label or str(control.emoji), control.custom_id, None
            elif isinstance(control, discord.SelectMenu):
                yield from ((option.label, control.custom_id, option.value) for option in control.options)


@asynccontextmanager
async def open_stage(game: str, audience: Audience | None = None) -> AsyncIterator[Stage]:
    """A new campaign of this game, in a database that is thrown away afterwards."""
    dice = StageDice()
    with TemporaryDirectory(prefix="longbox-demo-") as folder:
        simulator = Simulator(create_bot(Path(folder, "demo.sqlite3"), dice=dice))
        await simulator.start()
        try:
            stage = Stage(simulator, dice, audience)
            await simulator.settle()
            await stage.gm.run("campaign start", game=game)
            yield stage
        finally:
            await simulator.shutdown()
