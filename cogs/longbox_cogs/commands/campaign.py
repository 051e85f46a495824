"""/campaign"""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands import deleted_channels, import_channels, transfer
from longbox_cogs.commands.deletion import ask_to_delete
from longbox_cogs.commands.recording import require_messages_readable
from longbox_cogs.commands.say import offer_character_posts
from longbox_cogs.interactions.acting import act, look, transact
from longbox_cogs.interactions.autocomplete import suggesting, suggesting_from
from longbox_cogs.interactions.replies import defer, reply
from longbox_cogs.interactions.services import campaign_of, services_of
from longbox_cogs.ui.pages import listing
from longbox_data.store.campaigns import UNSAVED, Place
from longbox_rules.campaign import ChangeGms, StartCampaign
from longbox_rules.core.english import listed
from longbox_rules.core.names import DETAIL
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState
from longbox_rules.games import DEFAULT_GAME, GAMES
from longbox_rules.pace import ChangeSettings, pace_lines

_switches = suggesting(
    CampaignState, lambda state, _: (f"{name}{DETAIL}{does}" for name, does in state.all_switches().items())
)


class Campaigns(commands.GroupCog, name="campaign", description="The campaign that this channel plays"):
    @app_commands.command(description="Become the GM. In a thread, start a campaign apart from its channel's")
    @app_commands.describe(name="What to call it", game="The first, unless you choose another")
    async def start(
        self, interaction: discord.Interaction, name: str | None = None, game: str | None = None
    ) -> None:
        offered = services_of(interaction.client).offered_games
        if game is None and offered[0] != DEFAULT_GAME and (await campaign_of(interaction)).id == UNSAVED:
            game = offered[0]
        command = StartCampaign(name=name, game=game)
        receipt = await transact(interaction, lambda ledger, request: ledger.start(request, command))
        if not receipt.before.state.gms:
            await offer_character_posts(interaction, receipt.campaign)

    @app_commands.command(description="See or change the pace, the turn order and house rules")
    @app_commands.describe(
        pace="The time for a turn, like 24 hours; or off",
        auto_pass="A turn that is twice overdue Defends and passes",
        paused="Stop all reminders and deadlines",
        turn_on="A house rule or option to switch on",
        turn_off="One to switch off",
    )
    @app_commands.autocomplete(
        pace=suggesting_from("12 hours", "24 hours", "2 days", "3 days", "1 week", "off"),
        turn_on=_switches,
        turn_off=_switches,
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        pace: str | None = None,
        auto_pass: bool | None = None,
        paused: bool | None = None,
        turn_on: str | None = None,
        turn_off: str | None = None,
    ) -> None:
        change = ChangeSettings(
            pace=pace, auto_pass=auto_pass, paused=paused, turn_on=turn_on, turn_off=turn_off
        )
        if change != ChangeSettings():
            await require_messages_readable(interaction, turn_on)
            await act(interaction, change)
            return
        state = await look(interaction, CampaignState)
        gms = listed(map(state.user_name, state.gms)) or "nobody yet"
        sections = {
            "": [f"{state.TITLE}, {state.ISSUE_WORD} {state.issue}, run by {gms}."],
            "Pace": pace_lines(state),
            "Away": [state.user_name(user) for user in state.away],
            "Options and house rules": [
                f"{'✅' if name in state.switches else '▫️'} {name}: {does}"
                for name, does in state.all_switches().items()
            ],
        }
        pages = listing(state.name or "This campaign", sections)
        await reply(
            interaction,
            pages + import_channels.homeless_pages(await campaign_of(interaction), interaction),
            private=True,
        )

    @app_commands.command(description="Add a GM, hand the campaign over, or remove a GM")
    @app_commands.describe(user="Who", change="Add them, unless you choose otherwise")
    async def gm(
        self,
        interaction: discord.Interaction,
        user: discord.User,
        change: Literal["add", "hand over", "remove"] = "add",
    ) -> None:
        if user.bot:
            raise Refusal("A bot can't be the GM. Choose a person.")
        await act(interaction, ChangeGms(user=user.id, name=user.display_name, change=change))

    @app_commands.command(description="Join this channel to the campaign that is played in another")
    @app_commands.describe(channel="Where that campaign is played. Leave it out if its channel was deleted")
    async def link(
        self,
        interaction: discord.Interaction,
        channel: app_commands.AppCommandChannel | app_commands.AppCommandThread | None = None,
    ) -> None:
        if channel is None:
            await deleted_channels.offer(interaction, "Choose the channel in which that campaign is played.")
            return
        parent = channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else None
        there = Place(interaction.guild_id, channel.id, parent)
        await transact(interaction, lambda ledger, request: ledger.link(request, there))

    @app_commands.command(description="The campaign as a file: all that you may see. A GM's can be imported")
    @app_commands.describe(history="With everything that was played, unless you choose False")
    async def export(self, interaction: discord.Interaction, history: bool = True) -> None:
        await defer(interaction, private=True)
        if (campaign := await campaign_of(interaction)).id == UNSAVED:
            await deleted_channels.offer(
                interaction, "Nothing has been played here, so there is nothing to export."
            )
        else:
            await transfer.send_export(interaction, campaign, history=history)

    @app_commands.command(name="import", description="Continue an exported campaign here, as its GM")
    @app_commands.describe(file="From a GM's /campaign export")
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await transfer.check_import(interaction, file)
        await defer(interaction)
        await transfer.receive_import(interaction, file)

    @app_commands.command(description="Erase this campaign and its history for good. It asks first")
    async def delete(self, interaction: discord.Interaction) -> None:
        if (await campaign_of(interaction)).id == UNSAVED:
            await deleted_channels.offer(
                interaction, "Nothing has been played here, so there is nothing to delete."
            )
        else:
            await ask_to_delete(interaction)


async def setup(bot: commands.Bot) -> None:
    cog, games = Campaigns(), services_of(bot).offered_games
    app_commands.choices(game=[app_commands.Choice(name=GAMES[each].TITLE, value=each) for each in games])(
        cog.start
    )
    await bot.add_cog(cog)
    await bot.add_cog(deleted_channels.DeletedChannels(bot))
