"""What the cogs of every game built on HeroicState share: name suggestions, and sheet commands."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from longbox_cogs.desk import act, look
from longbox_cogs.options import Described, Options
from longbox_cogs.replies import reply
from longbox_cogs.sheet_files import read_toml_upload, reply_with_toml
from longbox_cogs.suggest import Suggester, suggesting
from longbox_cogs.troupe import add_cast_commands, cast_names, playable_names
from longbox_cogs.ui.pages import listing
from longbox_rules.core.characters import named_or_own
from longbox_rules.core.heroes import HeroicState, ImportSheet

Game = type[HeroicState[Any]]


class NameSuggestions:
    """Autocomplete for a game's characters, and the options that all such games share."""

    def __init__(self, game: Game) -> None:
        def heroes(state: HeroicState[Any], interaction: discord.Interaction) -> Iterable[str]:
            return (each.name for each in state.heroes)

        self.anyone: Suggester = suggesting(game, cast_names)
        self.playable: Suggester = suggesting(game, playable_names)
        self.heroes: Suggester = suggesting(game, heroes)
        self.own: Described = ("Who, if not your hero", self.playable)
        self.shared: dict[str, Described] = {"say": "Your narration", "as_": self.own}


def add_sheet_commands(group: app_commands.Group, game: Game, import_sheet: type[ImportSheet]) -> None:
    options = Options(name=("Who, if not your hero", suggesting(game, cast_names)))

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
        await act(interaction, import_sheet(sheet=await read_toml_upload(interaction, file, game.SHEET)))

    @group.command(description="Get a sheet as a TOML file")
    @options()
    async def export(interaction: discord.Interaction, name: str | None = None) -> None:
        character = named_or_own(await look(interaction, game), interaction.user.id, name)
        await reply_with_toml(interaction, character.name, character.sheet)

    add_cast_commands(group, game)
