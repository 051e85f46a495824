"""Discord messages as terminal text."""

import re
import textwrap
from collections.abc import Iterator
from datetime import UTC, datetime

import discord

WIDTH = 100
MARGIN = "  │ "

_MARKUP = re.compile(r"\\([^\w\s]|_)|\*\*|~~|`|\u200b|^(?:-#|#{1,3}) ", re.MULTILINE)
_MENTION = re.compile(r"<@(\d+)>")
_TIME = re.compile(r"<t:(\d+)(?::\w)?>")


def print_step(deed: str, messages: list[discord.Message]) -> None:
    print(f"\n{textwrap.fill(deed, WIDTH, subsequent_indent='    ')}")
    for number, message in enumerate(each for each in messages if not each.is_system()):
        if number:
            print()
        print_message(message)


def print_message(message: discord.Message) -> None:
    for line in _as_read("\n".join(filter(None, _parts(message))), message).splitlines():
        wrapped = textwrap.fill(line, WIDTH, initial_indent=MARGIN, subsequent_indent=MARGIN)
        print(wrapped or MARGIN.rstrip())


def _parts(message: discord.Message) -> Iterator[str | None]:
    yield "(in private)" if message.flags.ephemeral else None
    is_a_post = not message.author.bot or (message.webhook_id and not message.interaction_metadata)
    yield f"{message.author.display_name}: {message.content}" if is_a_post else message.content
    for embed in message.embeds:
        yield embed.title
        yield f"{embed.author.name}: {embed.description}" if embed.author.name else embed.description
        yield from (f"{field.name}: {field.value}" for field in embed.fields)
    for row in message.components:
        if isinstance(row, discord.ActionRow):
            yield " ".join(map(_control, row.children))


def _control(control: discord.Component) -> str:
    if isinstance(control, discord.SelectMenu):
        return f"[{control.placeholder or 'Choose'} ▾]"
    return f"[{control.label or control.emoji}]" if isinstance(control, discord.Button) else ""


def _as_read(markdown: str, message: discord.Message) -> str:
    names = {str(user.id): user.display_name for user in message.mentions}
    text = _MENTION.sub(lambda found: f"@{names.get(found[1], 'someone')}", markdown)
    text = _TIME.sub(lambda found: f"{datetime.fromtimestamp(int(found[1]), UTC):%d %b %H:%M} UTC", text)
    return _MARKUP.sub(lambda found: found[1] or "", text)
