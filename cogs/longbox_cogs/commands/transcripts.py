"""A transcript as files to download, in any game. /issue export asks for one."""

import asyncio
import io

import discord

from longbox_cogs.interactions.channel_access import viewable
from longbox_cogs.interactions.replies import defer, reply
from longbox_cogs.interactions.services import campaign_of, services_of
from longbox_cogs.ui.pages import Page
from longbox_cogs.ui.text import bold
from longbox_data.store.journal import Entry
from longbox_data.story.transcript import as_html, as_markdown, title_in
from longbox_rules.core.events import Rolled
from longbox_rules.core.refusal import Refusal, require_range


async def send_transcript(interaction: discord.Interaction, number: int | None) -> None:
    """With no number, the issue under way; or, until that has begun, the one that has just ended."""
    campaign, journal = await campaign_of(interaction), services_of(interaction.client).ledger.journal
    state, word = campaign.state, campaign.state.ISSUE_WORD
    issue = state.issue if number is None else require_range(f"The {word}'s number", number, 1, state.issue)
    await defer(interaction, private=True)
    channels = await journal.channels(campaign.id)
    viewed = await viewable(interaction, campaign, channels)
    entries = [each for each in await journal.of_issue(campaign.id, issue) if each.channel in viewed]
    if number is None and issue > 1 and not any(map(_is_play, entries)):
        issue -= 1
        entries = [each for each in await journal.of_issue(campaign.id, issue) if each.channel in viewed]
    if not entries:
        raise Refusal(f"Nothing has been played in that {word} yet.")
    title = ": ".join(filter(None, (f"{state.name or state.TITLE}, {word} {issue}", title_in(entries))))
    files = []
    for suffix, write in (("md", as_markdown), ("html", as_html)):
        data = (await asyncio.to_thread(write, title, entries)).encode()
        if len(data) > interaction.filesize_limit:
            raise Refusal(f"That {word} is longer than Discord lets me upload. /campaign export has it all.")
        files.append(discord.File(io.BytesIO(data), f"{word}-{issue}.{suffix}"))
    note = "It holds no secrets, so it can be shared."
    if len({each.channel for each in entries}) > 1:
        note = "It holds no GM's secrets, but it covers every channel and private thread that you can view."
    page = Page(content=f"{bold(title)}\n-# {note}", files=files)
    await reply(interaction, [page], private=True)


def _is_play(entry: Entry) -> bool:
    """As against the bookkeeping between two issues."""
    return entry.scene is not None or any(isinstance(event, Rolled) for event in entry.events)
