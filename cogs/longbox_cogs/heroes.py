"""The `character` and `scene` subcommands that every game built on HeroicState has."""

from collections.abc import Iterable
from types import ModuleType
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.desk import act, look
from longbox_cogs.replies import reply
from longbox_cogs.toml_files import read_attachment, reply_with_toml
from longbox_cogs.troupe import cast_names, hand_over, playable_names, show_board, usable_names
from longbox_cogs.ui.cards import listing
from longbox_cogs.ui.options import Described, Options
from longbox_cogs.ui.suggest import Suggester, suggesting
from longbox_rules.core.characters import named_or_own
from longbox_rules.core.heroes import HeroicState
from longbox_rules.core.troupe import TroupeState

Game = type[HeroicState[Any]]


class Names:
    """Autocomplete for a game's characters."""

    def __init__(self, game: Game) -> None:
        def heroes(state: HeroicState[Any], interaction: discord.Interaction) -> Iterable[str]:
            return (each.name for each in state.heroes)

        self.anyone: Suggester = suggesting(game, cast_names)
        self.playable: Suggester = suggesting(game, playable_names)
        self.heroes: Suggester = suggesting(game, heroes)
        self.own: Described = ("Who, if not your hero", self.playable)
        self.shared: dict[str, Described] = {"say": "Your narration", "as_": self.own}


def add_group(bot: commands.Bot, group: app_commands.Group, *subgroups: app_commands.Group) -> None:
    for subgroup in subgroups:
        group.add_command(subgroup)
    bot.tree.add_command(group)


def add_sheet_commands(group: app_commands.Group, game: Game, rules: ModuleType) -> None:
    """`rules` has the game's ImportSheet, UseCharacter, GiveCharacter and RetireCharacter."""
    names = Names(game)
    options = Options(name=("Who, if not your hero", names.anyone))

    @group.command(description="Read a sheet")
    @options()
    async def show(interaction: discord.Interaction, name: str | None = None) -> None:
        state = await look(interaction, game)
        character = named_or_own(state, interaction.user.id, name)
        sections = {**state.sheet_sections(character), "Notes": character.sheet.notes.splitlines()}
        await reply(interaction, listing(character.name, sections), private=True)

    @group.command(name="import", description="Read a TOML sheet. It replaces one of the same name")
    @options(file="The sheet")
    async def import_(interaction: discord.Interaction, file: discord.Attachment) -> None:
        await look(interaction, game)  # the wrong game is a better answer than an unknown key
        await act(interaction, rules.ImportSheet(sheet=await read_attachment(interaction, file, game.SHEET)))

    @group.command(description="Get a sheet as a TOML file")
    @options()
    async def export(interaction: discord.Interaction, name: str | None = None) -> None:
        character = named_or_own(await look(interaction, game), interaction.user.id, name)
        await reply_with_toml(interaction, character.name, character.sheet)

    @group.command(description="Choose which of your heroes you play, or bring someone back")
    @options(name=("Who", suggesting(game, usable_names)))
    async def use(interaction: discord.Interaction, name: str) -> None:
        await act(interaction, rules.UseCharacter(name=name))

    @group.command(description="Hand a hero to another player")
    @options(user="Their new player", name=names.own)
    async def give(interaction: discord.Interaction, user: discord.User, name: str | None = None) -> None:
        await hand_over(interaction, rules.GiveCharacter, name, user)

    @group.command(description="Take someone out of play. The sheet is kept")
    @options(name=names.own)
    async def retire(interaction: discord.Interaction, name: str | None = None) -> None:
        await act(interaction, rules.RetireCharacter(name=name))


def scene_commands(game: type[TroupeState[Any]], rules: ModuleType) -> app_commands.Group:
    """`rules` has the game's StartScene and EndScene."""
    group = app_commands.Group(name="scene", description="The scene in this channel or thread")
    options = Options(say="Your narration", name="What to call it")

    @group.command(description="Start a scene, with a pinned board")
    @options()
    async def start(interaction: discord.Interaction, name: str, say: str | None = None) -> None:
        await act(interaction, rules.StartScene(name=name, say=say))

    @group.command(description="See the board")
    async def show(interaction: discord.Interaction) -> None:
        await show_board(interaction, game)

    @group.command(description="End the scene")
    @options()
    async def end(interaction: discord.Interaction, say: str | None = None) -> None:
        await act(interaction, rules.EndScene(say=say))

    return group
