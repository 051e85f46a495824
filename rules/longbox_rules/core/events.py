"""What an action tells the table. One list of events gives the card, the recap and the transcript.

Every game speaks in these few types, so nothing that shows or stores them knows any game.
All text is plain, except a narration, which keeps its author's Markdown.
"""

from typing import Annotated, Literal

from pydantic import Field

from longbox_rules.core.model import Model

# Everyone, the GMs, or the one user with this id.
Audience = Literal["all", "gms"] | int
Tone = Literal["plain", "good", "mixed", "bad"]


class _Event(Model):
    audience: Audience = "all"
    about: tuple[int, ...] = ()  # the characters concerned


class Title(_Event):
    type: Literal["title"] = "title"
    text: str
    is_turn: bool = False  # of the first character that it is about; a turn notice's news starts after it


class Narration(_Event):
    type: Literal["narration"] = "narration"
    text: str  # empty once it is withdrawn
    speaker: str = ""
    portrait: str = ""
    writer: int = 0  # of a queued post, which is told within someone else's action
    edited_by: Literal["", "writer", "gm"] = ""


class ShownDie(Model):
    size: int
    face: int
    name: str = ""  # what the die stands for
    note: str = ""  # what it turned out to be, such as Max


class Rolled(_Event):
    type: Literal["rolled"] = "rolled"
    dice: list[ShownDie]


class Fact(_Event):
    """One line. `lead` is stressed, and `text` follows it."""

    type: Literal["fact"] = "fact"
    lead: str = ""
    text: str = ""
    tone: Tone = "plain"


class Aside(_Event):
    """Small print: a hint, or how something was understood."""

    type: Literal["aside"] = "aside"
    text: str


Event = Annotated[Title | Narration | Rolled | Fact | Aside, Field(discriminator="type")]


def plain_text(event: Event) -> str:
    if isinstance(event, Rolled):
        shown = ((die.name, f"d{die.size}:", str(die.face), die.note) for die in event.dice)
        return " · ".join(" ".join(filter(None, parts)) for parts in shown)
    if isinstance(event, Fact):
        return " ".join(filter(None, (event.lead, event.text)))
    return event.text
