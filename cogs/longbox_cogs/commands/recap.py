"""/recap"""

from collections.abc import AsyncIterator, Collection, Iterable, Iterator
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands.waiting import waits_on_me
from longbox_cogs.interactions.channel_access import viewable
from longbox_cogs.interactions.replies import patiently, reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import campaign_of, channel_of, services_of
from longbox_cogs.ui.cards import line_of, speaker_line
from longbox_cogs.ui.controls import button, view_of
from longbox_cogs.ui.pages import Page, embeds_of, pages_of, with_views
from longbox_cogs.ui.text import aside, bold, channel_link, clip, escape, may_run_on, relative_time
from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import Entry, Journal
from longbox_data.transfer.discord_ids import is_placeholder
from longbox_rules.core.events import Aside, Event, Fact, Narration, Rolled, Title, plain_text
from longbox_rules.core.state import CampaignState

AT_A_TIME = 200  # entries
LENGTH = 18_000  # characters, which is a few messages
MOST_CHANGES = MOST_WAITS = 8  # lines of the lead
MOST_BREAKS = 30  # each needs an embed, and a message holds ten


async def _backwards(journal: Journal, campaign: Campaign, channels: Collection[int]) -> AsyncIterator[Entry]:
    number = campaign.entries + 1
    while entries := await journal.before(campaign.id, number, channels, AT_A_TIME):
        for entry in entries:
            yield entry
        number = entries[-1].number


async def _since_last_post(interaction: discord.Interaction, campaign: Campaign) -> AsyncIterator[Entry]:
    """From every channel that they can view. Here, it reaches back to their last post here, if any."""
    journal, user = services_of(interaction.client).ledger.journal, interaction.user.id
    here, last_post = channel_of(interaction), None
    viewed = await viewable(interaction, campaign, await journal.channels(campaign.id))
    async for entry in _backwards(journal, campaign, viewed):
        if entry.user == user and entry.is_post:
            last_post = entry
            break
        yield entry
    if last_post and last_post.channel != here and await journal.has_played_in(campaign.id, user, [here]):
        async for entry in _backwards(journal, campaign, [here]):
            if entry.user == user and entry.is_post:
                break
            if entry.number < last_post.number:
                yield entry


async def _of_last_scene(interaction: discord.Interaction, campaign: Campaign) -> AsyncIterator[Entry]:
    journal, scene = services_of(interaction.client).ledger.journal, None
    between_scenes = []
    async for entry in _backwards(journal, campaign, [channel_of(interaction)]):
        scene = scene or entry.scene
        if scene is None:
            between_scenes.append(entry)
        elif entry.scene == scene:
            yield entry
        else:
            return
    for entry in () if scene else between_scenes:
        yield entry


def _tells_of_default(event: Event) -> bool:
    return isinstance(event, Aside) and event.text.startswith("Time ran out for ")


def _retold(entry: Entry, viewer: int, state: CampaignState, here: int) -> list[list[str]]:
    """Runs of lines. After each but the last, an embed must end, since a narration left something open."""
    runs: list[list[str]] = [[]]
    events = entry.seen_by(viewer, state)
    for event in events:
        if isinstance(event, Narration):
            # A heading, quote or list works only at the start of a line.
            gap = "\n" if event.text[:1] in "#>-`" else " "
            runs[-1].append(
                f"{bold(speaker)}:{gap}{event.text}" if (speaker := speaker_line(event)) else event.text
            )
            runs += [[]] if may_run_on(event.text) else []
        elif not isinstance(event, Rolled | Aside) or _tells_of_default(event):
            runs[-1].append(line_of(event))
    if not runs[0]:
        return []
    author = "by default" if any(map(_tells_of_default, events)) else escape(entry.author)
    where = "" if entry.channel == here or is_placeholder(entry.channel) else f"<#{entry.channel}>"
    byline = " · ".join(filter(None, (f"#{entry.number}", author, where, relative_time(entry.at))))
    runs[-1].append(f"{aside(byline)}\n")
    return runs


def _changes(events: Iterable[Event], character: int) -> Iterator[str]:
    """A line for each action that touched the character: what it was, then what it did to them."""
    facts: dict[str, list[str]] = {}
    cause = ""
    for event in events:
        if isinstance(event, Title):
            cause = f"{event.text}:"
        elif isinstance(event, Fact) and character in event.about:
            facts.setdefault(cause, []).append(plain_text(event))
    return (escape(clip(" ".join(filter(None, (cause, *done))), 400)) for cause, done in facts.items())


async def _lead(interaction: discord.Interaction, campaign: Campaign, entries: list[Entry]) -> list[str]:
    """What these entries did to the reader's own characters, and what waits on the reader."""
    user, state, lines = interaction.user.id, campaign.state, list[str]()
    told = [entry.seen_by(user, state) for entry in entries]
    for hero in (each for each in state.view_for(user).personas() if each.owner == user):
        if changes := [line for events in told for line in _changes(events, hero.id)]:
            lines.append(bold(f"What changed for {hero.name}"))
            lines += [aside("Only the latest:")] * (len(changes) > MOST_CHANGES) + changes[-MOST_CHANGES:]
    if waits := await waits_on_me(interaction, campaign):
        lines.append(bold("Waiting on you"))
        for wait in waits[:MOST_WAITS]:
            link = f" [Go there]({channel_link(campaign.guild, wait.channel)})"
            lines.append(
                f"▸ {escape(clip(wait.text, 300))}{link * (wait.channel != channel_of(interaction))}"
            )
        lines.append(aside("/waiting has the buttons."))
    return lines


async def _recap(interaction: discord.Interaction, of_scene: bool, before: int | None) -> list[Page]:
    """As much of the end as fits, oldest first, and a button for what came before."""
    campaign = await campaign_of(interaction)
    runs: list[list[str]] = [[]]
    length, earliest, more = 0, 0, False
    retold_entries: list[Entry] = []
    async for entry in (_of_last_scene if of_scene else _since_last_post)(interaction, campaign):
        if before and entry.number >= before:
            continue
        if retold := _retold(entry, interaction.user.id, campaign.state, channel_of(interaction)):
            if more := length >= LENGTH or len(runs) >= MOST_BREAKS:
                break
            retold_entries.insert(0, entry)
            runs = [*retold[:-1], retold[-1] + runs[0], *runs[1:]]
            length, earliest = length + sum(len(line) for run in retold for line in run), entry.number
    heading = [bold("Since the scene began" if of_scene else "Since your last post")]
    heading += [aside("This is only the end of it. The button below has what came before.")] * more
    runs[0] = heading + (runs[0] or ["Nothing has happened."])
    lead = [] if before else await _lead(interaction, campaign, retold_entries)
    pages = pages_of([*embeds_of(lead, "mixed"), *(embed for run in runs for embed in embeds_of(run))])
    earlier = button("Earlier", "recap", campaign.id, int(of_scene), earliest)
    return with_views(pages, [view_of([[earlier]])] * more)


async def _send(interaction: discord.Interaction, of_scene: bool, before: int | None = None) -> None:
    pages = await patiently(interaction, _recap(interaction, of_scene, before), private=True)
    await reply(interaction, pages, private=True)


@route("recap")
async def show_earlier(interaction: discord.Interaction, campaign: int, of_scene: int, before: int) -> None:
    (await campaign_of(interaction)).require_id(campaign)
    await _send(interaction, bool(of_scene), before)


class Recap(commands.Cog):
    @app_commands.command(description="What has happened since your last post, or in this scene")
    @app_commands.describe(since="Your last post, unless you choose otherwise")
    async def recap(
        self,
        interaction: discord.Interaction,
        since: Literal["my last post", "the scene began"] = "my last post",
    ) -> None:
        await _send(interaction, since == "the scene began")


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Recap())
