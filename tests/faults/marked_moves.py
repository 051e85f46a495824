"""Moves of each kind for the random kills. Each has a word of its own, by which its traces are counted."""

import json
from dataclasses import dataclass

from tests.faults.moves import query, times_stored
from tests.story.kit import posts


async def new_game(table, name):
    """A fight in a channel of its own."""
    channel = table.new_channel(name)
    await table.ann.run("hero create", name="Tide", channel=channel)
    for hero in "Moth", "Fern":
        await table.person(f"{hero}'s player").run("hero create", name=hero, channel=channel)
    await table.gm.run("scene start", name="Docks", first="Tide", channel=channel)
    await table.gm.run("foe add", name="Lurker", kind="lieutenant", die="d8", hidden=True, channel=channel)
    return channel


@dataclass
class Move:
    word: str
    channel: object
    is_public = True

    async def prepare(self, table):
        """What comes before it, with no kill."""

    def is_sent_by(self, payload):
        return self.word in str(payload["data"])

    def interaction(self, table):
        """Its id, if it was sent."""
        return next((int(each["id"]) for each in table.gateway.interactions() if self.is_sent_by(each)), None)

    def counts(self, table):
        """How many times it is in the journal, has had its effect, and is in public."""
        return times_stored(table, self.word), self.effects(table), self.times_shown(table)

    def times_shown(self, table):
        messages = table.messages(self.channel)
        return sum(self.word in each.text for each in messages if _is_card(each) or not self.is_public)

    def state(self, table):
        sql = "SELECT state FROM campaigns JOIN channels ON campaign = campaigns.id WHERE channels.id = ?"
        return json.loads(query(table, sql, self.channel.id)[0][0])

    def effects(self, table):
        return sum(mod["name"] == self.word for mod in self.state(table)["mods"].values())


def _is_card(message):
    """As against the board, or a notice, which may retell it."""
    return any(embed.get("footer", {}).get("text", "").startswith("#") for embed in message.embeds)


class HandEdit(Move):
    def play(self, table):
        target = "Tide" if self.is_public else "Lurker"
        return table.gm.run("mod add", target=target, value=1, name=self.word, channel=self.channel)


class SecretEdit(HandEdit):
    is_public = False


class Post(Move):
    def play(self, table):
        return table.ann.run("say", text=f"{self.word}, I say.", channel=self.channel)

    def effects(self, table):
        return times_stored(table, self.word)  # it changes nothing else


class CharacterPost(Post):
    """It goes through a webhook, which takes no nonce."""

    async def prepare(self, table):
        self.channel = table.new_channel(self.word.lower())
        await table.ann.run("hero create", name="Tide", channel=self.channel)
        await table.admin.run("campaign settings", turn_on="character posts", channel=self.channel)

    def times_shown(self, table):
        return sum(self.word in text for _, text in posts(table, self.channel))


class Roll(Move):
    """In a thread with no scene, so that it needs no turn."""

    async def prepare(self, table):
        self.thread = table.new_thread(self.word.lower(), parent=self.channel)

    def play(self, table):
        return table.ann.run(
            "roll boost", dice="d8 d8 d8", target="Tide", name=self.word, channel=self.thread
        )

    def times_shown(self, table):
        return sum(self.word in each.text for each in table.messages(self.thread) if _is_card(each))


class Queueing(Move):
    """Writing a turn ahead. One to a channel at a time, since another would replace it."""

    is_public = False

    def play(self, table):
        options = {"action": "defend", "dice": "d8 d8 d8", "say": self.word, "channel": self.channel}
        return table.person("Fern's player").run("turn queue", **options)

    def counts(self, table):
        entries = query(table, "SELECT 1 FROM journal WHERE interaction = ?", self.interaction(table))
        queued = sum(self.word in str(each["queued"]) for each in self.state(table)["characters"].values())
        return len(entries), queued, self.times_shown(table)


class QueuedTurn(Move):
    """A hand-off that sets off a queued roll, with its post."""

    async def prepare(self, table):
        self.channel = await new_game(table, self.word.lower())
        options = {"action": "defend", "dice": "d8 d8 d8", "say": self.word, "channel": self.channel}
        await table.person("Moth's player").run("turn queue", **options)

    def play(self, table):
        return table.ann.run("turn next", to="Moth", say=self.word.lower(), channel=self.channel)

    def is_sent_by(self, payload):
        return self.word.lower() in str(payload["data"])

    def counts(self, table):
        [moth] = (
            each for each in self.state(table)["characters"].values() if each["sheet"]["name"] == "Moth"
        )
        sql = "SELECT 1 FROM journal WHERE instr(events, ?) AND instr(events, '\"rolled\"')"
        return len(query(table, sql, self.word)), moth["actions_taken"], self.times_shown(table)


class BuilderStep(Move):
    """One press in the hero builder, by someone new. It is in no journal, so its draft is counted twice."""

    is_public = False

    async def prepare(self, table):
        self.person = table.person(self.word)
        self.screen = await self.person.run("hero build", channel=self.channel)

    def play(self, table):
        return self.person.press(self.screen, "Constructed")

    def is_sent_by(self, payload):
        return payload.get("message", {}).get("id") == str(self.screen.id)

    def counts(self, table):
        [(draft,)] = query(table, "SELECT draft FROM builds WHERE user = ?", self.person.id)
        answers = len(json.loads(draft)["answers"])
        return answers, answers, self.times_shown(table)


class FinishedBuild(BuilderStep):
    """The press that puts a built hero in play, and uses up the draft."""

    is_public = True

    async def prepare(self, table):
        await super().prepare(table)
        await self.person.press(self.screen, "Choose the rest")
        await table.until(lambda: "Write…" in self.screen.buttons)
        await self.person.submit(await self.person.press(self.screen, "Write"), {"Hero name": self.word})
        await table.until(lambda: "Done" in self.screen.buttons)
        await self.person.press(self.screen, "Done")
        await table.until(lambda: "Join the team" in self.screen.buttons)

    def play(self, table):
        return self.person.press(self.screen, "Join the team")

    def is_sent_by(self, payload):
        return super().is_sent_by(payload) and "finish" in payload["data"]["custom_id"]

    def counts(self, table):
        heroes = sum(each["owner"] == self.person.id for each in self.state(table)["characters"].values())
        unfinished = query(table, "SELECT 1 FROM builds WHERE user = ? AND entry IS NULL", self.person.id)
        assert len(unfinished) == 1 - heroes
        entries = query(table, "SELECT 1 FROM journal WHERE user = ?", self.person.id)
        return len(entries), heroes, self.times_shown(table)
