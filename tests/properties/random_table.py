"""A GM and two players who type, press and write at random, in any game."""

import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from unittest import mock

from longbox_data.store.ledger import Ledger
from longbox_rules.core.refusal import Refusal
from tests.campaigns.kit import state_in
from tests.properties import any_game, sentinel
from tests.support.reply import BUTTON, MENU, label_of

NEVER_PRESSED = ("delete", "erase")


@dataclass
class Step:
    """One interaction, or one wait."""

    name: str
    person: object = None
    channel: object = None
    options: dict = field(default_factory=dict)
    warning: str = ""  # the one that this press confirms
    reply: object = None
    before: object = None
    after: object = None
    played: list = field(default_factory=list)  # (state, command, sender) for each command that went through

    @property
    def shown(self):
        return self.reply.text if self.reply else ""

    @property
    def is_undo(self):
        return "undo" in self.name.lower()

    @property
    def asks_to_confirm(self):
        return bool(self.reply and _confirming_buttons(self.reply))

    def __str__(self):
        return f"{self.person or ''} {self.name} {self.options or ''} -> {self.shown[:200]!r}"


class RandomTable:
    def __init__(self, table, game, seed, checks):
        self.table, self.game, self.checks = table, game, checks
        self.chance = random.Random(seed)
        self.people = [table.gm, table.ann, table.bo]
        self.thread = table.new_thread("alley")
        self.steps = []
        self.posts = {}  # a word that is in no other post, and who wrote it
        self.fetched = {}  # by author: the unposted ones that they last got back, and how things stood
        self.set_by_hand = Counter()  # by field
        self.secrets = set()  # words that were given only to hidden things
        self.screens = {person: [] for person in self.people}  # the private answers that each has had
        self.state = None
        self._numbers = count(1)

    async def play(self, steps, moves=None):
        """Until there have been so many steps in all. `moves` gives each a weight."""
        script = sentinel if self.game == "sentinel" else any_game
        if self.state is None:
            await script.set_up(self)
        self.state = await state_in(self.table)
        moves = moves or script.MOVES | {press_something: 22, answer_what_waits: 6, wait_a_day: 1}
        while len(self.steps) < steps:
            await self.chance.choices(list(moves), list(moves.values()))[0](self)
        return self

    # What people write.

    def new_word(self, start):
        """Letters only, and no word starts another."""
        return start + "".join("bcdfghjklm"[int(digit)] for digit in f"{next(self._numbers):04}")

    def post_by(self, person):
        word = self.new_word("Post")
        self.posts[word] = person
        return f"{word}, I say."

    def secret(self):
        word = self.new_word("Qz")
        self.secrets.add(word)
        return word

    def maybe(self, *values):
        return self.chance.choice(values) if values and self.chance.random() < 0.3 else None

    # What people do. Every check runs after each of these.

    async def run(self, person, command, channel=None, **options):
        channel = channel or self.table.channel
        options = {name: value for name, value in options.items() if value is not None}
        step = Step(f"/{command}", person, channel, options)
        reply = await self._take(step, person.run(command, channel=channel, **options))
        return await self._follow_up(person, reply)

    async def press(self, person, message, *labels):
        confirms = labels[0] in _confirming_buttons(message)
        step = Step(f"presses {labels}", person, warning=message.text if confirms else "")
        return await self._follow_up(person, await self._take(step, person.press(message, *labels)))

    async def wait(self, **duration):
        await self._take(Step(f"waits {duration}"), self.table.wait(**duration))

    async def _follow_up(self, person, reply):
        """Fill in a form, and answer a warning, as someone who reads their screen would."""
        if reply.form is not None:
            # They add to what the form holds. To replace it would be their own doing.
            posts = {
                label: f"{text} {self.post_by(person)}".strip()
                for label, text in reply.form.items()
                if "post" in label.lower()
            }
            step = Step("fills in the form", person, options=posts)
            return await self._follow_up(person, await self._take(step, person.submit(reply, posts)))
        if asked := _confirming_buttons(reply):
            return await self.press(person, reply, self.maybe("Cancel") or asked[0])
        return reply

    async def _take(self, step, doing):
        run_in = Ledger.run_in

        async def run_and_record(ledger, campaign, request, command):
            receipt = await run_in(ledger, campaign, request, command)
            step.played.append((campaign.state, command, request.sender))
            return receipt

        step.before = self.state
        self.steps.append(step)
        try:
            with mock.patch.object(Ledger, "run_in", run_and_record):
                step.reply = await doing
            step.after = self.state = await state_in(self.table)
            if step.reply and step.reply.private:
                self.screens[step.person] += step.reply.parts
            for check in self.checks:
                await check(self, step)
        except (AssertionError, Refusal) as failure:
            told = self.steps[:-8]
            told = [
                each for each in told if any(word in str(each) for word in self.posts if word in str(failure))
            ]
            failure.add_note("\n".join(["The steps that led here:", *map(str, told + self.steps[-8:])]))
            raise
        return step.reply

    def public_messages(self):
        messages = self.table.messages() + self.table.messages(self.thread)
        return sorted(messages, key=lambda each: each.id)


def _confirming_buttons(message):
    buttons = (each for _, each in message.controls(BUTTON))
    return [label_of(each) for each in buttons if ":confirm:" in each.get("custom_id", "")]


def _controls(message):
    labels = [label_of(each) for _, each in message.controls(BUTTON) if "custom_id" in each]
    labels += [option["label"] for _, menu in message.controls(MENU) for option in menu["options"]]
    return [
        label
        for label in labels
        if labels.count(label) == 1 and not any(word in label.lower() for word in NEVER_PRESSED)
    ]


async def press_something(game):
    """Mostly something recent, but at times a control from long ago, or one that is another's."""
    person = game.chance.choice(game.people)
    seen = [each for each in game.public_messages() + game.screens[person] if each.messages]
    live = sorted((each for each in seen if _controls(each)), key=lambda each: each.id)
    if live:
        message = game.chance.choice(live if game.maybe(True) else live[-3:])
        await game.press(person, message, game.chance.choice(_controls(message)))


async def answer_what_waits(game):
    person = game.chance.choice(game.people)
    waiting = await game.run(person, "waiting")
    if labels := _controls(waiting):
        await game.press(person, waiting, game.chance.choice(labels))


async def wait_a_day(game):
    await game.wait(hours=25)
