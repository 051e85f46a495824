"""/smallville"""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.roster import add_cast_commands, add_group, scene_commands
from longbox_cogs.games.smallville import suggestions
from longbox_cogs.games.smallville.corrections import Corrections
from longbox_cogs.games.smallville.episodes import Episodes, Tags, Trouble
from longbox_cogs.games.smallville.form import open_new_sheet
from longbox_cogs.games.smallville.options import options
from longbox_cogs.games.smallville.pathways import STAGE_PANEL, PathwaysCommands, map_picture
from longbox_cogs.games.smallville.rolls import Rolls
from longbox_cogs.games.smallville.sheet_buttons import sheet_buttons
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import GameExtras, campaign_of, channel_of, services_of
from longbox_cogs.interactions.sheet_files import read_upload, reply_with_toml
from longbox_cogs.ui.controls import view_of
from longbox_cogs.ui.pages import listing, with_views
from longbox_data.sheets.toml import LARGEST_TOML, read_toml
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import sheet_to_read
from longbox_rules.smallville.characters.text import sheet_sections
from longbox_rules.smallville.dice.endings import CallOff
from longbox_rules.smallville.dice.points import BuyTrait
from longbox_rules.smallville.dice.triggers import UseTrigger
from longbox_rules.smallville.game import Smallville
from longbox_rules.smallville.sheets.sheet import Sheet
from longbox_rules.smallville.story.cast import CreateCharacter, ImportSheet

HELP = """**Your first roll**
`/smallville roll dice:d10 d8 d6`
The best two dice are your result, and each 1 is a Complication.

**Your Lead**
`/smallville pathways` makes the group's Leads and their map, from menus. \
Or write a whole Lead in one form: `/smallville create`.

**Getting your way**
`/smallville roll`, with no options, asks what you do and which traits you use. In a Contest the other side \
rolls or Gives In. Short of time? `/smallville orders` plays your side for you."""

GM_HELP = """**Running the game**
Start `/smallville pathways`. Then `/smallville episode start`, `/smallville scene start` and \
`/smallville test`. `/smallville map` finds your Wedges."""

_WHO = ("Who, if not your Lead", suggestions.sheets)


class SmallvilleCommands(
    app_commands.Group, name="smallville", description="The Smallville Roleplaying Game"
):
    @app_commands.command(description="Use a trigger or Special Effect")
    @options(
        trigger=("Its name, or any of its words", suggestions.triggers),
        on=("The dice, the Stress, or what you gain", suggestions.trigger_objects),
        target=("Whom it helps or catches", suggestions.several_people),
        effect=("The Special Effect that a Heritage borrows", suggestions.borrowable_effects),
    )
    async def use(
        self,
        interaction: discord.Interaction,
        trigger: str,
        on: str | None = None,
        target: str | None = None,
        effect: str | None = None,
        say: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(
            interaction, UseTrigger(trigger=trigger, on=on, target=target, effect=effect, say=say, actor=as_)
        )

    @app_commands.command(description="1 PP: a new Relationship, a borrowed Resource, or your Extra")
    @options(kind="Which sort", name=("Who or what", suggestions.buyable), text="Statement or specialties")
    async def buy(
        self,
        interaction: discord.Interaction,
        kind: Literal["relationship", "extra", "location"],
        name: str,
        text: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, BuyTrait(kind=kind, name=name, text=text, actor=as_))

    @app_commands.command(description="GM: call off the Tests and Contest here")
    async def cancel(self, interaction: discord.Interaction) -> None:
        await act(interaction, CallOff())

    @app_commands.command(description="Make a Lead. With no options, it opens a form")
    @options(
        name="Their name",
        values="Like: duty d8, love d10",
        relationships="Like: Theo d8, Mom d6",
        distinctions="Like: Nosy d8",
        abilities="Like: Flight d6",
        feature="The GM's, not a Lead",
    )
    async def create(
        self,
        interaction: discord.Interaction,
        name: str | None = None,
        values: str | None = None,
        relationships: str | None = None,
        distinctions: str | None = None,
        abilities: str | None = None,
        feature: bool = False,
    ) -> None:
        if name is None:
            if values or relationships or distinctions or abilities:
                raise Refusal("Give a name too. Or give no options, and I open a form.")
            await open_new_sheet(interaction, feature=feature)
            return
        await act(
            interaction,
            CreateCharacter(
                name=name,
                values=values,
                relationships=relationships,
                distinctions=distinctions,
                abilities=abilities,
                feature=feature,
            ),
            secret=feature,
        )

    @app_commands.command(description="Read a sheet")
    @options(name=_WHO)
    async def sheet(self, interaction: discord.Interaction, name: str | None = None) -> None:
        state = await look(interaction, Smallville)
        character = sheet_to_read(state, interaction.user.id, name)
        sections = sheet_sections(state, character, channel_of(interaction))
        sections["Tags"] = state.tag_lines(character.id, character.name)
        buttons = sheet_buttons(state, character, interaction.user.id, (await campaign_of(interaction)).id)
        views = [view_of([buttons])] if buttons else []
        await reply(interaction, with_views(listing(character.name, sections), views), private=True)

    @app_commands.command(name="import", description="Read a TOML sheet. It replaces one of the same name")
    @options(file="The sheet", feature="The GM's, not a Lead")
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment, feature: bool = False
    ) -> None:
        state = await look(interaction, Smallville)  # the wrong game is a better answer than an unknown key
        secret = state.is_gm(interaction.user.id)  # a public answer would show a Feature's file
        sheet = await read_upload(
            interaction, file, LARGEST_TOML, lambda data: read_toml(data, Sheet), private=secret
        )
        await act(interaction, ImportSheet(sheet=sheet, feature=feature), secret=feature)

    @app_commands.command(description="Get a sheet as a TOML file")
    @options(name=_WHO)
    async def export(self, interaction: discord.Interaction, name: str | None = None) -> None:
        state = await look(interaction, Smallville)
        character = sheet_to_read(state, interaction.user.id, name)
        if not (character.is_lead or state.is_gm(interaction.user.id)):
            raise Refusal(f"{character.name} is a Feature, whose sheet only the GM can export.")
        await reply_with_toml(interaction, character.name, character.sheet)


async def setup(bot: commands.Bot) -> None:
    services_of(bot).games["smallville"] = GameExtras(
        help=HELP, gm_help=GM_HELP, map_picture=map_picture, turn_panel=STAGE_PANEL
    )
    characters = app_commands.Group(name="character", description="Who plays whom")
    add_cast_commands(characters, Smallville)
    group = SmallvilleCommands()
    for command in (*Rolls().commands, *PathwaysCommands().commands):
        group.add_command(command)
    add_group(
        bot, group, characters, Corrections(), Episodes(), Tags(), Trouble(), scene_commands(Smallville)
    )
