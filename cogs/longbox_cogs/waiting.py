"""/waiting, and the GM's Skip button."""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.desk import act
from longbox_cogs.replies import reply
from longbox_cogs.routes import route
from longbox_cogs.services import campaign_of, services_of
from longbox_cogs.ui.cards import default_line
from longbox_cogs.ui.controls import ROWS, button, prompt_views
from longbox_cogs.ui.pages import text_pages, with_views
from longbox_cogs.ui.text import aside, bold, channel_link, escape, relative_time
from longbox_data.campaigns import Campaign
from longbox_data.ledger import Ledger
from longbox_data.timers import Stage
from longbox_rules.core.prompts import Wait
from longbox_rules.core.state import CampaignState
from longbox_rules.pace import SkipWait


def _is_mine(wait: Wait, state: CampaignState, user: int) -> bool:
    is_anyones = wait.prompt is not None and state.prompts[wait.prompt].open_to_all
    return not is_anyones and (user == wait.owner or user in state.who_answers(wait.owner))


async def _lines(ledger: Ledger, campaign: Campaign, waits: list[Wait], *, with_owner: bool) -> list[str]:
    timers, lines = await ledger.chase.timers.of(campaign.id), []
    for wait in sorted(waits, key=lambda wait: ("turn", "choice", "offer").index(wait.urgency)):
        owner = f"{escape(campaign.state.user_name(wait.owner))}: " if with_owner else ""
        details = [f"[Go there]({channel_link(campaign.guild, wait.channel)})"]
        if timer := timers.get(wait.key):
            details.append(f"since {relative_time(timer.since)}")
            if timer.stage == Stage.DEFAULT and timer.due and wait.default:
                details.append(default_line(wait.default, timer.due))
        lines.append(f"▸ {owner}{escape(wait.text)}\n{aside(' · '.join(details))}")
    return lines


async def _on_me_everywhere(ledger: Ledger, user: int) -> list[str]:
    lines: list[str] = []
    for key in await ledger.chase.players.campaigns_of(user):
        if campaign := await ledger.campaigns.get(key):
            view = campaign.state.view_for(user)
            if mine := [wait for wait in view.waits() if _is_mine(wait, view, user)]:
                lines.append(bold(f"On you, in {view.name or view.TITLE}"))
                lines += await _lines(ledger, campaign, mine, with_owner=False)
    return lines or [bold("Nothing waits on you.")]


@route("waiting")
async def show_waiting(interaction: discord.Interaction) -> None:
    services, user = services_of(interaction.client), interaction.user.id
    here = await campaign_of(interaction)
    state = here.state.view_for(user)
    mine = [wait for wait in state.waits() if _is_mine(wait, state, user)]
    others = [wait for wait in state.waits() if wait not in mine and wait.urgency != "offer"]

    lines = await _on_me_everywhere(services.ledger, user)
    if others:
        lines.append(f"\n{bold('This table waits for')}")
        lines += await _lines(services.ledger, here, others, with_owner=True)

    panel = services.games[state.game].turn_panel
    turns = [
        button(wait.text, panel, here.id, wait.ticket, main=True)
        for wait in mine
        if panel and not wait.prompt
    ]
    answerable = mine + others if state.is_gm(user) else mine
    prompts = [state.prompts[wait.prompt] for wait in answerable if wait.prompt][: 2 * ROWS]
    views = prompt_views(here.id, prompts, above=turns)
    await reply(interaction, with_views(text_pages(lines), views), private=True)


@route("skip")
async def skip(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    await act(interaction, SkipWait(ticket=ticket), campaign=campaign)


class Waiting(commands.Cog):
    @app_commands.command(
        description="What waits on you in all your campaigns, and what this table waits for"
    )
    async def waiting(self, interaction: discord.Interaction) -> None:
        await show_waiting(interaction)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Waiting())
