"""What the cogs of every game built on HeroicState share: name suggestions, and sheet commands."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.roster import add_cast_commands, cast_names, playable_names, sheet_names
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.autocomplete import Suggester, suggesting
from longbox_cogs.interactions.options import Described, Options
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import campaign_of
from longbox_cogs.interactions.sheet_files import read_upload, reply_with_toml
from longbox_cogs.ui.pages import listing
from longbox_data.sheets.toml import LARGEST_TOML, read_toml
from longbox_rules.core.building.opening import Opener
from longbox_rules.core.names import matches
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import sheet_to_read
from longbox_rules.core.roster.heroes import HeroicState, ImportSheet, WriteSheet

Game = type[HeroicState[Any]]

HIDDEN = "An NPC whose sheet only the GM can read"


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


async def keeps_secret(
    interaction: discord.Interaction, name: str | None, hidden: bool | None = None
) -> bool:
    """Whether options that quote this character's sheet must be kept from the table."""
    if hidden is not None:
        return hidden
    state = (await campaign_of(interaction)).state
    named = matches(name or "", state.npcs, lambda each: each.name) if isinstance(state, HeroicState) else []
    return any(each.hidden for each in named)


async def write_or_build(
    interaction: discord.Interaction, builder: Opener, typed: WriteSheet, *, secret: bool
) -> None:
    """With nothing typed for the sheet, the builder asks."""
    if typed.model_dump(exclude={"new"} if typed.new else {"name"}, exclude_defaults=True):
        await act(interaction, typed, secret=secret)
    else:
        await act_or_build(interaction, builder)


def add_sheet_commands(group: app_commands.Group, game: Game, import_sheet: type[ImportSheet]) -> None:
    options = Options(name=("Who, if not your hero", suggesting(game, sheet_names)), hidden=HIDDEN)

    @group.command(description="Read a sheet")
    @options()
    async def show(interaction: discord.Interaction, name: str | None = None) -> None:
        state = await look(interaction, game)
        character = sheet_to_read(state, interaction.user.id, name)
        sections = {**state.sheet_sections(character), "Notes": character.sheet.notes.splitlines()}
        sections["Tags"] = state.tag_lines(character.id, character.name)
        sections[""] += ["Retired."] * character.retired
        sections[""] += ["Only the GM can read this sheet."] * character.hidden
        await reply(interaction, listing(character.name, sections), private=True)

    @group.command(name="import", description="Read a TOML sheet. It replaces one of the same name")
    @options(file="The sheet")
    async def import_(
        interaction: discord.Interaction, file: discord.Attachment, hidden: bool | None = None
    ) -> None:
        state = await look(interaction, game)  # the wrong game is a better answer than an unknown key
        # A public answer would show the file to everyone.
        secret = bool(hidden) or any(each.hidden for each in state.playable_by(interaction.user.id))
        sheet = await read_upload(
            interaction, file, LARGEST_TOML, lambda data: read_toml(data, game.SHEET), private=secret
        )
        await act(interaction, import_sheet(sheet=sheet, hidden=hidden), secret=secret)

    @group.command(description="Get a sheet as a TOML file")
    @options()
    async def export(interaction: discord.Interaction, name: str | None = None) -> None:
        state = await look(interaction, game)
        character = sheet_to_read(state, interaction.user.id, name)
        if character.hidden and not state.is_gm(interaction.user.id):
            raise Refusal(f"{character.name}'s sheet is hidden, so only the GM can export it.")
        await reply_with_toml(interaction, character.name, character.sheet)

    add_cast_commands(group, game)
