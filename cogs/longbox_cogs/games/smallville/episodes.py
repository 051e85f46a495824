"""/smallville episode, tag and trouble"""

import discord
from discord import app_commands

from longbox_cogs.games.smallville import suggestions
from longbox_cogs.games.smallville.options import options
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import whisper
from longbox_rules.smallville.characters.traits import TraitKind
from longbox_rules.smallville.dice.trouble import SetTrouble, TroubleDetail
from longbox_rules.smallville.game import Smallville
from longbox_rules.smallville.sheets.ratings import pool_text
from longbox_rules.smallville.story.episodes import EndEpisode, StartEpisode, StartTags
from longbox_rules.smallville.story.tags import Grow, KeepDrive, RewriteDrive


class Episodes(app_commands.Group, name="episode", description="The episode"):
    @app_commands.command(description="GM: roll for everyone's Plot Points")
    @options(name="Its title")
    async def start(
        self, interaction: discord.Interaction, name: str | None = None, say: str | None = None
    ) -> None:
        await act(interaction, StartEpisode(name=name, say=say))

    @app_commands.command(description="GM: call for tag scenes")
    async def tags(self, interaction: discord.Interaction) -> None:
        await act(interaction, StartTags())

    @app_commands.command(description="GM: clear Plot Points and step Stress back")
    @options(anyway="Even with tag scenes unplayed")
    async def end(
        self, interaction: discord.Interaction, anyway: bool = False, say: str | None = None
    ) -> None:
        await act(interaction, EndEpisode(anyway=anyway, say=say))


class Tags(app_commands.Group, name="tag", description="Your tag scene"):
    @app_commands.command(description="Restore a Drive with a new statement")
    @options(drive=("Which", suggestions.lowered), statement="What you now believe")
    async def rewrite(
        self,
        interaction: discord.Interaction,
        drive: str,
        statement: str,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, RewriteDrive(drive=drive, statement=statement, say=say, actor=as_))

    @app_commands.command(description="Leave a Drive lowered")
    @options(
        drive=("Which", suggestions.lowered), to=("Values that gain its steps", suggestions.several_values)
    )
    async def keep(
        self,
        interaction: discord.Interaction,
        drive: str,
        to: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, KeepDrive(drive=drive, to=to, say=say, actor=as_))

    @app_commands.command(description="Roll Growth to raise or gain a trait")
    @options(trait=("Which", suggestions.advances), new="Its kind, to gain it", text="A new trait's text")
    async def grow(
        self,
        interaction: discord.Interaction,
        trait: str,
        new: TraitKind | None = None,
        text: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, Grow(trait=trait, new=new, text=text, say=say, actor=as_))


class Trouble(app_commands.Group, name="trouble", description="The Trouble pool"):
    @app_commands.command(description="See it")
    async def show(self, interaction: discord.Interaction) -> None:
        await whisper(interaction, f"Trouble is {pool_text((await look(interaction, Smallville)).trouble)}.")

    @app_commands.command(name="set", description="GM: change it by hand")
    @options(dice="All of it: 2d6 d8")
    async def set_(self, interaction: discord.Interaction, dice: str) -> None:
        await act(interaction, SetTrouble(dice=dice))

    @app_commands.command(description="GM: make a Trouble die a Useful Detail")
    @options(
        name="What it is",
        die=("Which die", suggestions.trouble_dice),
        against=("Who gets the PP", suggestions.leads),
    )
    async def detail(self, interaction: discord.Interaction, name: str, die: str, against: str) -> None:
        await act(interaction, TroubleDetail(name=name, die=die, against=against))
