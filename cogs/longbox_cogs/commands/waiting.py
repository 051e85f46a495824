"""/waiting, and the GM's Skip button."""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands.deleted_channels import stranded_pages
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.channel_access import viewable
from longbox_cogs.interactions.replies import PATIENCE, patiently, reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import Services, campaign_of, services_of
from longbox_cogs.ui.cards import default_line
from longbox_cogs.ui.controls import ROWS, button, prompt_views
from longbox_cogs.ui.pages import Page, text_pages, with_views
from longbox_cogs.ui.text import aside, bold, channel_link, clip, escape, relative_time
from longbox_data.reminders.timers import Stage
from longbox_data.store.campaigns import Campaign
from longbox_data.store.ledger import Ledger
from longbox_rules.core.prompts import Wait
from longbox_rules.core.state import CampaignState
from longbox_rules.pace import SkipWait


def _is_mine(wait: Wait, state: CampaignState, user: int) -> bool:
    is_anyones = wait.prompt is not None and state.prompts[wait.prompt].open_to_all
    return not is_anyones and (user == wait.owner or state.falls_to(user, wait))


async def _lines(ledger: Ledger, campaign: Campaign, waits: list[Wait], *, with_owner: bool) -> list[str]:
    timers, lines = await ledger.reminders.timers.of(campaign.id), []
    for wait in sorted(waits, key=lambda wait: ("turn", "choice", "offer").index(wait.urgency)):
        owner = f"{escape(campaign.state.user_name(wait.owner))}: " if with_owner else ""
        details = [f"[Go there]({channel_link(campaign.guild, wait.channel)})"]
        if timer := timers.get(wait.key):
            details.append(f"since {relative_time(timer.since)}")
            if timer.stage == Stage.DEFAULT and timer.due and wait.default:
                details.append(default_line(wait.default, timer.due))
        lines.append(f"▸ {owner}{escape(wait.text)}\n{aside(' · '.join(details))}")
    return lines


async def _prepared(services: Services, campaign: Campaign, user: int) -> dict[int, str]:
    prepared_turns = services.games[campaign.state.game].prepared_turns
    return await prepared_turns(services.ledger, campaign, user) if prepared_turns else {}


async def _in_sight(interaction: discord.Interaction, campaign: Campaign, waits: list[Wait]) -> list[Wait]:
    channels = await viewable(interaction, campaign, {wait.channel for wait in waits})
    return [wait for wait in waits if wait.channel in channels]


async def waits_on_me(interaction: discord.Interaction, campaign: Campaign) -> list[Wait]:
    state, user = campaign.state, interaction.user.id
    own = [wait for wait in state.view_for(user).waits() if _is_mine(wait, state, user)]
    return await _in_sight(interaction, campaign, own)


async def _on_me_everywhere(
    interaction: discord.Interaction, here: Campaign, on_me_here: list[Wait]
) -> list[str]:
    services, user = services_of(interaction.client), interaction.user.id
    ledger, lines, ready = services.ledger, list[str](), list[str]()
    for key in await ledger.reminders.players.campaigns_of(user):
        if campaign := await ledger.campaigns.get(key):
            name = campaign.state.name or campaign.state.TITLE
            mine = on_me_here if key == here.id else await waits_on_me(interaction, campaign)
            if mine:
                lines.append(bold(f"On you, in {name}"))
                lines += await _lines(ledger, campaign, mine, with_owner=False)
            if prepared := await _prepared(services, campaign, user):
                ready.append(f"\n{bold(f'Written ahead, in {name}')}")
                ready += [f"▸ {escape(clip(each, 300))}" for each in prepared.values()]
    return (lines or [bold("Nothing waits on you.")]) + ready


@route("waiting")
async def show_waiting(interaction: discord.Interaction) -> None:
    stranded = await stranded_pages(interaction)
    pages = await patiently(interaction, _pages(interaction), private=True, seconds=PATIENCE / 2)
    await reply(interaction, pages + stranded, private=True)


async def _pages(interaction: discord.Interaction) -> list[Page]:
    services, user = services_of(interaction.client), interaction.user.id
    here = await campaign_of(interaction)
    state = here.state.view_for(user)
    waits = await _in_sight(interaction, here, state.waits())
    mine = [wait for wait in waits if _is_mine(wait, state, user)]
    others = [wait for wait in waits if wait not in mine and wait.urgency != "offer"]

    lines = await _on_me_everywhere(interaction, here, mine)
    if others:
        lines.append(f"\n{bold('This table waits for')}")
        lines += await _lines(services.ledger, here, others, with_owner=True)

    panel = services.games[state.game].turn_panel
    turns = [
        button(wait.text, panel, here.id, wait.ticket, main=True)
        for wait in mine
        if panel and not wait.prompt
    ]
    up = {wait.character for wait in mine if not wait.prompt}
    turns += [
        button(text, f"{panel}.for", here.id, character)
        for character, text in (await _prepared(services, here, user)).items()
        if character not in up
    ]
    answerable = mine + others if state.is_gm(user) else mine
    prompts = [state.prompts[wait.prompt] for wait in answerable if wait.prompt][: 2 * ROWS]
    views = prompt_views(here.id, prompts, above=turns)
    return with_views(text_pages(lines), views)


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
