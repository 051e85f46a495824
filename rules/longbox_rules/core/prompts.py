"""Open choices, and everything else that a table can be waiting for."""

import zlib
from dataclasses import dataclass
from typing import Any, Literal

from longbox_rules.core.events import Audience
from longbox_rules.core.model import Model

# A turn holds up the table, so its owner is pinged and chased. A choice stays open beside play until its
# deadline. An offer, such as a reaction, is never chased.
Urgency = Literal["turn", "choice", "offer"]


def prompt_key(prompt: int) -> str:
    return f"prompt:{prompt}"


class Order(Model):
    """A command kept for later: behind a button, as a default, or as a queued turn."""

    verb: str
    arguments: dict[str, Any] = {}


class Option(Model):
    label: str
    order: Order


class Prompt(Model):
    """A choice that is open. Answering it consumes it, which is what stops a double click."""

    id: int
    channel: int
    topic: str  # the game's own word for this sort of prompt, such as "hand-off"
    text: str
    owner: int | None  # the user who answers, or None for the GMs
    options: list[Option]
    urgency: Urgency = "choice"
    default: Option | None = None  # what happens at the deadline
    character: int | None = None  # whose choice it is in the story
    subject: int | None = None  # what it is about, such as an action or a twist
    audience: Audience = "all"
    open_to_all: bool = False
    hurried: bool = False  # a choice that holds up the next turn gets a quarter of the time

    def wait(self) -> "Wait":
        return Wait(
            key=prompt_key(self.id),
            channel=self.channel,
            owner=self.owner,
            text=self.text,
            urgency=self.urgency,
            character=self.character,
            prompt=self.id,
            default=self.default,
            audience=self.audience,
            hurried=self.hurried,
        )


@dataclass(frozen=True)
class Wait:
    key: str  # the same for as long as it is the same wait, and never used again
    channel: int
    owner: int | None
    text: str
    urgency: Urgency
    character: int | None = None
    prompt: int | None = None
    default: Option | None = None
    skip: Order | None = None  # lets the GM move a turn on
    audience: Audience = "all"
    hurried: bool = False

    @property
    def ticket(self) -> int:
        """The key as a number, for a button to carry."""
        return zlib.crc32(self.key.encode())
