"""An entry's card as separate messages: whole, or with each narration posted under its speaker's name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import discord

from longbox_cogs.ui.cards import card, footer_of, narration_embeds, public_card
from longbox_cogs.ui.pages import CONTENT_LENGTH, Page
from longbox_cogs.ui.text import bold
from longbox_data.store.journal import Entry
from longbox_data.story.card_messages import WHOLE
from longbox_data.story.markup import split_markup
from longbox_rules.core.events import Event, Narration, Title
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.state import CampaignState

POST_LENGTH = CONTENT_LENGTH - 60  # leaves room for the marks of an undo and of a GM's edit
UNDONE_COLOUR = 0x6E7681


@dataclass(frozen=True)
class Part:
    """One message of a card."""

    section: int
    number: int
    page: Page  # as the bot itself posts it
    narration: Narration | None = None
    in_character: Page | None = None  # as a webhook posts the narration


def whole_card(entry: Entry, prompts: Sequence[Prompt], state: CampaignState) -> list[Part]:
    return _parts(WHOLE, public_card(entry, prompts, state))


def _parts(section: int, pages: list[Page]) -> list[Part]:
    return [Part(section, number, page) for number, page in enumerate(pages)]


def card_in_sections(
    entry: Entry, prompts: Sequence[Prompt], state: CampaignState, room: Mapping[int, int] | None = None
) -> list[Part]:
    """Each narration, with its mechanics beneath. `room` is how many messages each section already has."""
    parts: list[Part] = []
    mechanics: list[Event] = []
    section = 0
    for position, event in enumerate(entry.events):
        if event.audience != "all":
            continue
        if not isinstance(event, Narration):
            mechanics.append(event)
            continue
        if not all(isinstance(each, Title) for each in mechanics):  # a title alone is not worth a message
            parts += _parts(section, card(mechanics, [], state, entry))
            mechanics = []
        parts += _post(entry, position, event, (room or {}).get(position))
        section = position + 1
    public = [each for each in prompts if each.audience == "all"]
    return parts + _parts(section, card(mechanics, public, state, entry))


def _post(entry: Entry, section: int, narration: Narration, room: int | None) -> Iterator[Part]:
    """No message can be put in between others, so a post that has outgrown its own runs on in embeds."""
    pieces = [each for each in split_markup(narration.text, POST_LENGTH) if each.strip()]
    groups = [[each] for each in pieces]
    if room and len(pieces) > room:
        groups[room - 1 :] = [pieces[room - 1 :]]
    mark = "-# Edited by the GM\n" * (narration.edited_by == "gm")
    for number, (first, *overflow) in enumerate(groups):
        embeds = narration_embeds(narration, [first, *overflow])
        embeds[-1].set_footer(text=footer_of(entry))
        runs_on = [discord.Embed(description=each) for each in overflow]
        yield Part(section, number, Page(embeds), narration, Page(runs_on, content=mark + first))


def as_undone(page: Page, entry: Entry) -> Page:
    embeds = [embed.copy() for embed in page.embeds]
    for embed in embeds:
        embed.colour = discord.Colour(UNDONE_COLOUR)
    mark = f"↩️ {bold('Undone')} by #{entry.undone_by}"
    return replace(page, embeds=embeds, content="\n".join(filter(None, (mark, page.content))))
