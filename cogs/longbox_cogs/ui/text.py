"""Plain text as Discord shows it: escaped, and split to fit."""

import re
from collections.abc import Iterable

from longbox_data.story.markup import split_markup
from longbox_rules.core.spoilers import SPOILER

_MARKUP = re.compile(r"[\\*_~|`\[\]<]|^\s*[#>]|^\s*-(?=[ #])|(?<=^\d)\.(?= )", re.MULTILINE)
_MASS_MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")


def escape(text: str) -> str:
    """Text that stays text: no formatting, masked link or mention."""
    return _MASS_MENTION.sub("@\u200b", _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text))


def bold(text: str) -> str:
    return f"**{escape(text.strip())}**" if text.strip() else ""


def aside(markdown: str) -> str:
    """Small print inside an embed, where not every client draws Discord's subtext."""
    return "\n".join(f"*{line.strip()}*" for line in markdown.splitlines() if line.strip())


def relative_time(timestamp: float) -> str:
    """Each reader sees `in 3 hours` or `2 days ago`."""
    return f"<t:{int(timestamp)}:R>"


def channel_link(guild: int | None, channel: int) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}"


def clip(text: str, length: int) -> str:
    """For labels only, where the whole text is to be had elsewhere."""
    return text if len(text) <= length else text[: length - 1] + "…"


def paginate(lines: Iterable[str], length: int) -> list[str]:
    """Join lines into as few pages as will hold them all."""
    pages: list[str] = []
    for piece in (piece for line in lines for piece in split_markup(line, length)):
        if pages and len(pages[-1]) + 1 + len(piece) <= length:
            pages[-1] += "\n" + piece
        else:
            pages.append(piece)
    return [page for page in pages if page.strip()]


def may_run_on(markdown: str) -> bool:
    """Whether something is left open in it, which would change the look of whatever follows."""
    rest = SPOILER.sub(r"\1", markdown)
    return any(mark in rest for mark in ("||", "`", ">>>", "[")) or any(
        rest.count(mark) % 2 for mark in ("*", "**", "_", "__", "~~")
    )
