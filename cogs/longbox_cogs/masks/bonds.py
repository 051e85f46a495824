"""/masks team, /masks influence and /masks session"""

from typing import Literal

import discord
from discord import app_commands

from longbox_cogs.desk import act
from longbox_cogs.masks.options import names, options
from longbox_cogs.ui.options import given
from longbox_rules.masks.influence import Define, GiveInfluence, RemoveInfluence, Wound
from longbox_rules.masks.sessions import BeginSession, EndSession
from longbox_rules.masks.spends import ActSelfishly, Help, PressInfluence, Undermine
from longbox_rules.masks.team import EnterBattle, SetTeam

_SPENDS = {"+1 on my roll": PressInfluence, "-2 on their roll": Undermine, "a condition": Wound}


class Team(app_commands.Group, name="team", description="The Team pool"):
    @app_commands.command(description="Spend 1 Team for +1 on a teammate's open roll")
    @options(hero=("Whom you help", names.heroes))
    async def help(
        self,
        interaction: discord.Interaction,
        hero: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, Help(**given(locals())))

    @app_commands.command(description="Spend 1 Team to shift your Labels, which can change your open roll")
    @options()
    async def selfish(
        self,
        interaction: discord.Interaction,
        up: str,
        down: str,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, ActSelfishly(**given(locals())))

    @app_commands.command(description="Enter battle as a team")
    @options(
        leader=("Who leads, if not your hero", names.playable),
        purpose="Everyone has the same purpose",
        mistrust="Someone mistrusts the leader or the team",
        unprepared="The team is unprepared",
    )
    async def battle(
        self,
        interaction: discord.Interaction,
        leader: str | None = None,
        purpose: bool = False,
        mistrust: bool = False,
        unprepared: bool = False,
    ) -> None:
        await act(interaction, EnterBattle(**given(locals())))

    @app_commands.command(description="GM: set the pool")
    @options(amount="How much it holds")
    async def set(self, interaction: discord.Interaction, amount: int) -> None:
        await act(interaction, SetTeam(amount=amount))


class Influence(app_commands.Group, name="influence", description="Whose words matter to whom"):
    @app_commands.command(description="Give someone Influence over you")
    @options(to=("Who gets it", names.anyone))
    async def give(self, interaction: discord.Interaction, to: str, as_: str | None = None) -> None:
        await act(interaction, GiveInfluence(**given(locals())))

    @app_commands.command(description="Take away someone's Influence over you")
    @options(holder=("Who has it", names.anyone))
    async def remove(self, interaction: discord.Interaction, holder: str, as_: str | None = None) -> None:
        await act(interaction, RemoveInfluence(**given(locals())))

    @app_commands.command(description="Give up your Influence over someone, for an advantage")
    @options(for_="What it buys")
    async def spend(
        self,
        interaction: discord.Interaction,
        over: str,
        for_: Literal["+1 on my roll", "-2 on their roll", "a condition"],
        as_: str | None = None,
    ) -> None:
        await act(interaction, _SPENDS[for_](actor=as_, over=over))

    @app_commands.command(description="GM: someone tells a hero who they are, to accept or reject")
    @options(hero=("Who is told", names.heroes), by=("Who has the Influence", names.anyone))
    async def define(
        self, interaction: discord.Interaction, hero: str, by: str, up: str, down: str, say: str | None = None
    ) -> None:
        await act(interaction, Define(**given(locals())))


class Sessions(app_commands.Group, name="session", description="By post, the GM says where sessions fall"):
    @app_commands.command(description="GM: begin a session, for +1 Team")
    async def begin(self, interaction: discord.Interaction) -> None:
        await act(interaction, BeginSession())

    @app_commands.command(description="GM: end the session. Each hero chooses how they have grown")
    async def end(self, interaction: discord.Interaction) -> None:
        await act(interaction, EndSession())
