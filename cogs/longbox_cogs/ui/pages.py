"""Lines and embeds, packed into messages that fit Discord's limits."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord

from longbox_cogs.ui.text import bold, escape, paginate
from longbox_rules.core.events import Tone

CONTENT_LENGTH = 2000  # of a message's own text
PAGE_LENGTH = 4000  # of one embed
MESSAGE_LENGTH = 6000  # over all of a message's embeds

COLOURS: dict[Tone, int] = {"plain": 0x3A7BD5, "good": 0x2EA043, "mixed": 0xE3B341, "bad": 0xDA3633}


@dataclass
class Page:
    """One message."""

    embeds: list[discord.Embed] = field(default_factory=list)
    view: discord.ui.View | discord.ui.LayoutView | None = None
    files: list[discord.File] = field(default_factory=list)
    content: str | None = None
    allowed_mentions: discord.AllowedMentions | None = None

    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value}


def embeds_of(lines: Iterable[str], tone: Tone = "plain") -> list[discord.Embed]:
    return [discord.Embed(description=page, colour=COLOURS[tone]) for page in paginate(lines, PAGE_LENGTH)]


def pages_of(embeds: Iterable[discord.Embed]) -> list[Page]:
    pages: list[Page] = []
    for embed in embeds:
        last = pages[-1].embeds if pages else None
        if last and len(last) < 10 and sum(map(len, last)) + len(embed) <= MESSAGE_LENGTH:
            last.append(embed)
        else:
            pages.append(Page([embed]))
    return pages


def text_pages(lines: Iterable[str]) -> list[Page]:
    return pages_of(embeds_of(lines))


def section_lines(title: str, sections: Mapping[str, Sequence[str]]) -> list[str]:
    """Plain lines under headings. A section with no heading comes straight after the title."""
    lines = [bold(title)]
    for heading, body in sections.items():
        if body:
            lines += [f"\n{bold(heading)}"] if heading else []
            lines += map(escape, body)
    return lines


def listing(title: str, sections: Mapping[str, Sequence[str]]) -> list[Page]:
    return text_pages(section_lines(title, sections))


def with_views(pages: list[Page], views: Sequence[discord.ui.View]) -> list[Page]:
    """Put the first view under the last page; any that are left get messages of their own."""
    for view in views:
        if not pages or pages[-1].view:
            pages.append(Page(content="More choices:"))
        pages[-1].view = view
    return pages


def up_to_the_controls(pages: Sequence[Page], messages: Sequence[int | None]) -> list[int]:
    """The ids of a card's messages, without those that only hold further choices."""
    last = next((number for number, page in enumerate(pages) if page.view), len(pages))
    return [each for each in messages[: last + 1] if each]
