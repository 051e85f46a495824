"""/say, /recap and /xcard: the story, apart from any game's rules."""

import asyncio
import io
from dataclasses import replace
from itertools import takewhile
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.desk import act, transact
from longbox_cogs.replies import defer, reply
from longbox_cogs.routes import answers, route
from longbox_cogs.services import campaign_of, channel_of, services_of
from longbox_cogs.ui.cards import Page, embeds_of, line_of, pages_of
from longbox_cogs.ui.controls import custom_id
from longbox_cogs.ui.forms import Blank, handing_back, open_form
from longbox_cogs.ui.suggest import suggesting
from longbox_cogs.ui.text import aside, bold, escape, relative_time
from longbox_data import transcript
from longbox_data.journal import Entry
from longbox_data.ledger import Ledger, Receipt, Request
from longbox_rules.core.events import Aside, Narration, Rolled
from longbox_rules.core.play import NOBODY, Sender
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.state import CampaignState
from longbox_rules.pace import TapXCard
from longbox_rules.speech import Say

RECAP_ENTRIES = 200
RECAP_LENGTH = 18_000  # characters, which is a few messages

_speakers = suggesting(
    CampaignState,
    lambda state, interaction: (
        each.name for each in state.personas() if state.controls(interaction.user.id, each.owner)
    ),
)


@route("say")
async def post(interaction: discord.Interaction) -> None:
    typed = answers(interaction)
    with handing_back(typed):
        text = "\n\n".join(filter(None, (typed.get("text"), typed.get("more"))))
        await act(interaction, Say(text=text, speaker=typed.get("as")))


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


async def send_transcript(interaction: discord.Interaction, issue: int | None) -> None:
    campaign = await campaign_of(interaction)
    state, journal = campaign.state, services_of(interaction.client).ledger.journal
    number = state.issue if issue is None else require_range("The issue's number", issue, 1, state.issue)
    await defer(interaction, private=True)
    entries = await journal.of_issue(campaign.id, number)
    if issue is None and number > 1 and not any(each.scene for each in entries):
        number, entries = (
            number - 1,
            await journal.of_issue(campaign.id, number - 1),
        )  # the one that has just ended
    if not entries:
        raise Refusal("Nothing has been played in that issue yet.")
    title, files = f"{state.name or state.TITLE}, issue {number}", []
    for suffix, write in (("md", transcript.as_markdown), ("html", transcript.as_html)):
        data = (await asyncio.to_thread(write, title, entries)).encode()
        if len(data) > interaction.filesize_limit:
            raise Refusal("That issue is longer than Discord lets me upload. /campaign export has it all.")
        files.append(discord.File(io.BytesIO(data), f"issue-{number}.{suffix}"))
    await reply(
        interaction,
        [Page(content=f"{bold(title)}\n-# It holds no secrets, so it can be shared.", files=files)],
        private=True,
    )


class Story(commands.Cog):
    @app_commands.command(
        description="Post as your hero, or as anyone else. With no text, opens a form for a long post"
    )
    @app_commands.describe(text="What they say or do", as_="Who, if not your own character")
    @app_commands.rename(as_="as")
    @app_commands.autocomplete(as_=_speakers)
    async def say(
        self, interaction: discord.Interaction, text: str | None = None, as_: str | None = None
    ) -> None:
        if text:
            await act(interaction, Say(text=text, speaker=as_))
            return
        blanks = [
            Blank("as", "As", "Leave it empty for your own character", (as_ or "")[:100], long=False),
            Blank("text", "Your post"),
            Blank("more", "More, if it runs on"),
        ]
        await open_form(interaction, custom_id("say"), "Write a post", blanks)

    @app_commands.command(description="What has happened here since your last post, or in the scene")
    @app_commands.describe(since="Your last post, unless you choose otherwise")
    async def recap(
        self,
        interaction: discord.Interaction,
        since: Literal["my last post", "the scene began"] = "my last post",
    ) -> None:
        campaign, user = await campaign_of(interaction), interaction.user.id
        journal = services_of(interaction.client).ledger.journal
        latest = await journal.latest(campaign.id, channel_of(interaction), RECAP_ENTRIES)
        if since == "my last post":
            entries = list(
                takewhile(lambda each: each.user != user or not each.seen_by(None, campaign.state), latest)
            )
        else:
            scene = next((each.scene for each in latest if each.scene), None)
            entries = [each for each in latest if each.scene == scene]
        lines, shown = list[str](), 0
        while shown < len(entries) and sum(map(len, lines)) < RECAP_LENGTH:
            lines, shown = _retold(entries[shown], user, campaign.state) + lines, shown + 1
        cut = [aside("This is only the end of it: /issue export has the rest.")] * (
            shown < len(entries) or shown == RECAP_ENTRIES
        )
        lines = [bold(f"Since {since.replace('my', 'your')}"), *cut, *(lines or ["Nothing has happened."])]
        await reply(interaction, pages_of(embeds_of(lines)), private=True)

    @app_commands.command(
        description="Pause the scene and its timers. Nobody is told, or can find out, that it was you"
    )
    async def xcard(self, interaction: discord.Interaction) -> None:
        # A public answer, even a deferred one, would show who asked. The card goes as an ordinary message.
        await defer(interaction, private=True)

        async def anonymously(ledger: Ledger, request: Request) -> Receipt:
            nobody = Sender(NOBODY, "", request.sender.channel)
            return await ledger.run(replace(request, sender=nobody, interaction=None), TapXCard())

        await transact(
            interaction, anonymously, done="The scene is paused. Nothing anywhere says that it was you."
        )


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Story())
