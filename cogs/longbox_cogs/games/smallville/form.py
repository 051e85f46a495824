"""The form that holds a whole sheet."""

import discord

from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.typed import answers
from longbox_cogs.ui.controls import custom_id
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank, open_form
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.characters.form import SheetForm, form_of
from longbox_rules.smallville.game import Smallville
from longbox_rules.smallville.sheets.sheet import Sheet
from longbox_rules.smallville.story.cast import WriteSheet

_BOXES = {
    "name": ("Name", "Under it, if you like: age, home, work, looks"),
    "values": ("Values", "One a line, like: Truth d10: Somebody has to ask"),
    "relationships": ("Relationships", "Like: Theo d8: He can't keep a secret. Other Leads start at d4"),
    "assets": ("Assets", "The book's, like: Daring d8. Or your own, like: Nosy d8 distinction"),
    "resources": ("Resources", "Like: The pier 2d6 location: Smuggling, Gossip. Or: My editor 2d8 extra"),
}


async def _open(interaction: discord.Interaction, form_id: str, title: str, form: SheetForm) -> None:
    texts = form.model_dump()
    if max(map(len, texts.values())) > FIELD_LENGTH:
        raise Refusal(
            "That sheet is too long for a form. Use /smallville set trait, or export and import it."
        )
    blanks = [Blank(key, label, hint, texts[key]) for key, (label, hint) in _BOXES.items()]
    await open_form(interaction, form_id, title, blanks)


async def open_new_sheet(interaction: discord.Interaction, *, feature: bool) -> None:
    state = await look(interaction, Smallville)
    if feature and not state.is_gm(interaction.user.id):
        raise Refusal("Only a GM can add a Feature. /campaign start takes the seat, if it is free.")
    sheet = Sheet(name="")
    for lead in state.leads:
        sheet.meet(lead.name)
    title = "A new Feature" if feature else "A new Lead"
    await _open(interaction, custom_id("smallville.new", int(feature)), title, form_of(sheet))


@route("smallville.new")
async def create(interaction: discord.Interaction, feature: int) -> None:
    form = SheetForm.model_validate(answers(interaction))
    await act(interaction, WriteSheet(form=form, feature=bool(feature)))


@route("smallville.edit")
async def open_edit(interaction: discord.Interaction, campaign: int, key: int) -> None:
    state = await look(interaction, Smallville, campaign)
    character = next((each for each in state.playable_by(interaction.user.id) if each.id == key), None)
    if character is None:
        raise Refusal("That character is no longer yours to change.")
    await _open(
        interaction, custom_id("smallville.edited", campaign, key), character.name, form_of(character.sheet)
    )


@route("smallville.edited")
async def edit(interaction: discord.Interaction, campaign: int, key: int) -> None:
    form = SheetForm.model_validate(answers(interaction))
    await act(interaction, WriteSheet(form=form, edited=key), campaign=campaign)
