"""/masks team"""

import discord
from discord import app_commands

from longbox_cogs.games.masks.options import names, options
from longbox_cogs.interactions.acting import act
from longbox_rules.masks.spends import ActSelfishly, Help
from longbox_rules.masks.team import EnterBattle, SetTeam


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
        await act(interaction, Help(hero=hero, say=say, actor=as_))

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
        await act(interaction, ActSelfishly(up=up, down=down, say=say, actor=as_))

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
        await act(
            interaction, EnterBattle(leader=leader, purpose=purpose, mistrust=mistrust, unprepared=unprepared)
        )

    @app_commands.command(description="GM: set the pool")
    @options(amount="How much it holds")
    async def set(self, interaction: discord.Interaction, amount: int) -> None:
        await act(interaction, SetTeam(amount=amount))
