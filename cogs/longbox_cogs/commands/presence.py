"""/notify and /away: when and how a player can be reached."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import act, saving
from longbox_cogs.interactions.autocomplete import Suggestions, best, suggesting_from
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import services_of
from longbox_cogs.ui.pages import listing
from longbox_data.reminders.players import Player
from longbox_data.reminders.when import clock_text, parse_quiet_hours, parse_return, parse_zone, zone_names
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.pace import ComeBack, GoAway


async def zones(interaction: discord.Interaction, typed: str) -> Suggestions:
    return best(typed.replace(" ", "_"), zone_names())


def _describe(player: Player, now: float) -> list[str]:
    quiet = (
        f"{clock_text(player.quiet_from)} to {clock_text(player.quiet_until)}; notices wait until they end"
    )
    return [
        f"Time zone: {player.zone}, where it is now {player.local(now):%H:%M}"
        if player.zone
        else "Time zone: not set",
        f"Quiet hours: {'none' if player.quiet_from == player.quiet_until else quiet}",
        f"Notices: {'by DM' if player.by_dm else 'a ping in the channel'}",
    ]


class Presence(commands.Cog):
    @app_commands.command(description="Your time zone, quiet hours, and where your turn notices go")
    @app_commands.describe(
        timezone="A city, like Europe/Oslo", quiet="Like 22:00-07:00, or off", by="Where notices go"
    )
    @app_commands.autocomplete(timezone=zones)
    async def notify(
        self,
        interaction: discord.Interaction,
        timezone: str | None = None,
        quiet: str | None = None,
        by: Literal["channel", "dm"] | None = None,
    ) -> None:
        ledger = services_of(interaction.client).ledger
        player = was = await ledger.reminders.players.get(interaction.user.id)
        if timezone:
            player = replace(player, zone=parse_zone(timezone))
        if quiet:
            start, end = parse_quiet_hours(quiet)
            if start != end and not player.zone:
                raise Refusal("Quiet hours need your time zone. Give both in one command.")
            player = replace(player, quiet_from=start, quiet_until=end)
        if by:
            player = replace(player, by_dm=by == "dm")
        if player != was:
            await saving(interaction, ledger.reminders.players.put(player))
        lines = _describe(player, ledger.clock())
        await reply(interaction, listing("Your notices, in every campaign", {"": lines}), private=True)

    @app_commands.command(description="Tell this campaign that you are away, so that nobody waits for you")
    @app_commands.describe(
        until="Like 5 days, Monday or 5 Jan; or back", stand_in="Who plays for you meanwhile"
    )
    @app_commands.autocomplete(until=suggesting_from("tomorrow", "3 days", "1 week", "2 weeks", "back"))
    async def away(
        self, interaction: discord.Interaction, until: str, stand_in: discord.User | None = None
    ) -> None:
        if fold(until) in ("back", "now", "off", "today", "i'm back"):
            await act(interaction, ComeBack())
            return
        if stand_in and stand_in.bot:
            raise Refusal("A bot can't stand in. Choose a person.")
        ledger = services_of(interaction.client).ledger
        back = parse_return(
            until, (await ledger.reminders.players.get(interaction.user.id)).local(ledger.clock())
        )
        command = GoAway(until=back.timestamp(), when=f"{back:%A} {back.day} {back:%B}")
        if stand_in:
            command.stand_in, command.stand_in_name = stand_in.id, stand_in.display_name
        await act(interaction, command)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Presence())
