"""/recap"""

from itertools import takewhile
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.replies import reply
from longbox_cogs.services import campaign_of, channel_of, services_of
from longbox_cogs.ui.cards import line_of
from longbox_cogs.ui.pages import text_pages
from longbox_cogs.ui.text import aside, bold, escape, relative_time
from longbox_data.journal import Entry
from longbox_rules.core.events import Aside, Narration, Rolled
from longbox_rules.core.state import CampaignState

MOST_ENTRIES = 200
LENGTH = 18_000  # characters, which is a few messages


def _since_last_post(latest: list[Entry], user: int, state: CampaignState) -> list[Entry]:
    """Something done in private is not a post."""
    return list(takewhile(lambda each: each.user != user or not each.seen_by(None, state), latest))


def _of_last_scene(latest: list[Entry]) -> list[Entry]:
    scene = next((each.scene for each in latest if each.scene), None)
    return [each for each in latest if each.scene == scene]


def _recap_lines(latest: list[Entry], viewer: int, state: CampaignState) -> list[str]:
    """As many as fit, oldest first."""
    lines: list[str] = []
    shown = 0
    while shown < len(latest) and sum(map(len, lines)) < LENGTH:
        lines = _retold(latest[shown], viewer, state) + lines
        shown += 1
    if shown < len(latest) or shown == MOST_ENTRIES:
        lines.insert(0, aside("This is only the end of it: /issue export has the rest."))
    return lines or ["Nothing has happened."]


def _retold(entry: Entry, viewer: int, state: CampaignState) -> list[str]:
    """A narration's Markdown is shown as text here, where it would otherwise run on into the next post."""
    lines = [
        f"{bold(event.speaker) + ':' if event.speaker else ''} {escape(event.text)}".strip()
        if isinstance(event, Narration)
        else line_of(event)
        for event in entry.seen_by(viewer, state)
        if not isinstance(event, Rolled | Aside)
    ]
    byline = " · ".join(filter(None, (f"#{entry.number}", escape(entry.author), relative_time(entry.at))))
    return [*lines, f"{aside(byline)}\n"] if lines else []


class Recap(commands.Cog):
    @app_commands.command(description="What has happened here since your last post, or in the scene")
    @app_commands.describe(since="Your last post, unless you choose otherwise")
    async def recap(
        self,
        interaction: discord.Interaction,
        since: Literal["my last post", "the scene began"] = "my last post",
    ) -> None:
        campaign, user = await campaign_of(interaction), interaction.user.id
        journal = services_of(interaction.client).ledger.journal
        latest = await journal.latest(campaign.id, channel_of(interaction), MOST_ENTRIES)
        if since == "my last post":
            title, entries = "Since your last post", _since_last_post(latest, user, campaign.state)
        else:
            title, entries = "Since the scene began", _of_last_scene(latest)
        lines = [bold(title), *_recap_lines(entries, user, campaign.state)]
        await reply(interaction, text_pages(lines), private=True)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Recap())
