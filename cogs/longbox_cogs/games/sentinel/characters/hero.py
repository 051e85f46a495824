"""/hero"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.characters import building, sheets
from longbox_cogs.games.sentinel.characters.pasting import boxes, cut_short, pasted_text, reopens, submit
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import channel_of
from longbox_cogs.ui.controls import custom_id
from longbox_cogs.ui.forms import open_form
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.heroes.forms_and_modes import ChangeToForm
from longbox_rules.sentinel.heroes.roster import (
    CreateHero,
    GiveHero,
    RetireHero,
    UseHero,
    any_hero,
    chosen_hero,
)
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.sheets.importing import ImportHero, PasteHero
from longbox_rules.sentinel.sheets.parts import CorrectReading

_OWN = ("Which, if not your usual one", suggestions.own_heroes)
_ANY = ("Which, if not yours", suggestions.heroes)


async def _hero(interaction: discord.Interaction, name: str | None) -> tuple[SentinelState, Character]:
    state = await look(interaction, SentinelState)
    if name:
        return state, any_hero(state, name)
    return state, chosen_hero(state, interaction.user.id, channel_of(interaction))


@reopens(PasteHero)
async def _open_paste_form(interaction: discord.Interaction, paste: PasteHero) -> None:
    hint = "The name first, then Health:, Status:, Powers:, Qualities:, principles and abilities"
    await open_form(interaction, custom_id("hero.paste"), "Paste a hero", boxes("Sheet", hint, paste.text))


@route("hero.paste")
async def paste_hero(interaction: discord.Interaction) -> None:
    await submit(interaction, PasteHero(text=pasted_text(interaction), doubts=cut_short(interaction)))


class Heroes(commands.GroupCog, name="hero", description="Heroes and their sheets"):
    @app_commands.command(description="Make a hero. A name is enough")
    @options(name="Their name", health="Their maximum Health")
    async def create(self, interaction: discord.Interaction, name: str, health: int | None = None) -> None:
        await act(interaction, CreateHero(name=name, health=health))

    @app_commands.command(description="Make a whole hero by the book, step by step, in private")
    async def build(self, interaction: discord.Interaction) -> None:
        await building.build_hero(interaction)

    @app_commands.command(name="import", description="Paste a whole hero, or bring one in from a file")
    @options(file="Text, Longbox TOML, a Foundry VTT actor, or the form-fillable PDF. Leave it out to paste")
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment | None = None) -> None:
        if file is None:
            await look(interaction, SentinelState)
            await _open_paste_form(interaction, PasteHero(text=""))
            return
        read = await sheets.read_sheets(interaction, file, private=False, of_a_hero=True)
        if read.scene or read.sheets[0].kind != "hero":
            raise Refusal(
                f"That is not a hero's sheet. Use {'/scene load' if read.scene else '/foe import'}."
            )
        if read.text:
            await submit(interaction, PasteHero(text=read.text))
        else:
            await act(
                interaction, ImportHero(sheet=read.sheets[0], unread=read.unread, complete=read.complete)
            )

    @app_commands.command(description="A hero's sheet, with how each ability was read")
    @options(name=_ANY)
    async def show(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await sheets.show(interaction, *await _hero(interaction, name))

    @app_commands.command(description="Fill in or change a sheet, in a form that you can paste into")
    @options(part=("Which part; dice, unless you say", suggestions.hero_parts), name=_OWN)
    async def edit(
        self, interaction: discord.Interaction, part: str | None = None, name: str | None = None
    ) -> None:
        await sheets.edit(interaction, *await _hero(interaction, name), part)

    @app_commands.command(description="A hero's sheet as a file")
    @options(name=_ANY)
    async def export(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await sheets.export(interaction, *await _hero(interaction, name))

    @app_commands.command(description="Correct how an ability is read, with plainer words for it")
    @options(
        ability=("Which", suggestions.all_abilities),
        wording="What to play instead of its text. Leave it out to go back",
        as_=_OWN,
    )
    async def reading(
        self,
        interaction: discord.Interaction,
        ability: str,
        wording: str | None = None,
        as_: str | None = None,
    ) -> None:
        await act(interaction, CorrectReading(ability=ability, wording=wording, hero=as_))

    @app_commands.command(description="Switch to another form or mode, with its dice and abilities")
    @options(form=("Which", suggestions.forms), as_=_OWN)
    async def form(self, interaction: discord.Interaction, form: str, as_: str | None = None) -> None:
        await act(interaction, ChangeToForm(form=form, hero=as_))

    @app_commands.command(description="Choose the hero that you roll as, or take up one that nobody plays")
    @options(name=("Which", suggestions.own_heroes))
    async def use(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, UseHero(name=name))

    @app_commands.command(description="Hand a hero to another player for good")
    @options(name=("Which", suggestions.own_heroes), user="Their new player")
    async def give(self, interaction: discord.Interaction, name: str, user: discord.User) -> None:
        if user.bot:
            raise Refusal("A bot can't play a hero. Choose a person.")
        await act(interaction, GiveHero(name=name, user=user.id, user_name=user.display_name))

    @app_commands.command(description="Take a hero out of play. The sheet is kept")
    @options(name=_OWN)
    async def retire(self, interaction: discord.Interaction, name: str | None = None) -> None:
        await act(interaction, RetireHero(name=name))
