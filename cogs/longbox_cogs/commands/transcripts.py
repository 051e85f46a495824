"""A transcript as files to download, in any game. /issue export asks for one."""

import io
from collections.abc import Iterator
from itertools import chain

import discord

from longbox_cogs.interactions.channel_access import viewable
from longbox_cogs.interactions.long_jobs import in_a_thread, new_job, send_downloads
from longbox_cogs.interactions.replies import defer
from longbox_cogs.interactions.services import campaign_of, services_of
from longbox_cogs.ui.text import bold
from longbox_data.store.journal import Entry
from longbox_data.story.chapters import title_in
from longbox_data.story.comic import Cast
from longbox_data.story.portraits import Portraits
from longbox_data.story.transcript import as_html, as_markdown
from longbox_data.story.volumes import StoredIssue, as_downloads
from longbox_data.transfer.jobs import Download, FileJob, numbered
from longbox_rules.core.events import Rolled
from longbox_rules.core.refusal import Refusal, require_range


async def send_transcript(interaction: discord.Interaction, number: int | None) -> None:
    """With no number, the issue under way; or, until that has begun, the one that has just ended."""
    campaign, ledger = await campaign_of(interaction), services_of(interaction.client).ledger
    state, word = campaign.state, campaign.state.ISSUE_WORD
    wanted = state.issue if number is None else require_range(f"The {word}'s number", number, 1, state.issue)
    await defer(interaction, private=True)
    viewed = await viewable(interaction, campaign, await ledger.journal.channels(campaign.id))
    cast = Cast.of(state, await Portraits(ledger.database).of(campaign.id))

    def write() -> tuple[str, list[Download]]:
        with ledger.database.reading_in_a_thread() as database:
            issue = StoredIssue(database, campaign.id, wanted, viewed)
            if number is None and wanted > 1 and not any(map(_is_play, issue.entries())):
                issue = StoredIssue(database, campaign.id, wanted - 1, viewed)
            if not issue:
                raise Refusal(f"Nothing has been played in that {word} yet.")
            name = f"{state.name or state.TITLE}, {word} {issue.number}"
            title = ": ".join(filter(None, (name, title_in(issue.entries()))))
            files = _files(job, issue, title, cast, f"{word}-{issue.number}", interaction.filesize_limit)
        note = "It holds no secrets, so it can be shared."
        if len(issue.channels) > 1:
            note = "It holds no GM's secrets, but covers every channel and private thread that you can view."
        if len(issue) > 1:
            note += f" It is in {len(issue)} volumes."
        if cast.has_linked_portraits:
            note += "\n-# It can't show a linked portrait. /portrait takes an upload."
        return f"{bold(title)}\n-# {note}", files

    with new_job(interaction) as job, services_of(interaction.client).admission.exporting(campaign.id):
        note, files = await in_a_thread(interaction, job, "Writing the transcript", write)
        are_zips = files[0].name.endswith(".zip")
        await send_downloads(interaction, note, [[each] for each in files] if are_zips else [files])


def _files(
    job: FileJob, issue: StoredIssue, title: str, cast: Cast, stem: str, largest: int
) -> list[Download]:
    pages = _pages(job, issue, title, cast, stem)
    only_volume = list(pages) if len(issue) == 1 else []
    if only_volume and all(len(page) <= largest for _, page in only_volume):
        return [Download(name, io.BytesIO(page)) for name, page in only_volume]
    return as_downloads(job, stem, chain(only_volume, pages), largest)


def _pages(
    job: FileJob, issue: StoredIssue, title: str, cast: Cast, stem: str
) -> Iterator[tuple[str, bytes]]:
    job.total = len(issue)
    for number, entries in enumerate(issue.volumes(), start=1):
        heading = title if len(issue) == 1 else f"{title} (volume {number} of {len(issue)})"
        name = numbered(stem, number, len(issue), "volume")
        yield f"{name}.md", as_markdown(heading, entries).encode()
        yield f"{name}.html", as_html(heading, entries, cast).encode()
        job.done = number


def _is_play(entry: Entry) -> bool:
    """As against the bookkeeping between two issues."""
    return entry.scene is not None or any(isinstance(event, Rolled) for event in entry.events)
