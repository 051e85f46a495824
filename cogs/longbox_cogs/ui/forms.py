"""Forms. They are answered through `routes`, so one that was opened before a restart still counts."""

from collections.abc import Iterable
from typing import NamedTuple

import discord

from longbox_cogs.ui.text import clip

FIELD_LENGTH = 4000


class Blank(NamedTuple):
    key: str
    label: str
    hint: str = ""
    text: str = ""
    long: bool = True


async def open_form(
    interaction: discord.Interaction, custom_id: str, title: str, blanks: Iterable[Blank]
) -> None:
    form = discord.ui.Modal(title=clip(title, 45), custom_id=custom_id)
    for blank in blanks:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=blank.key,
            style=discord.TextStyle.paragraph if blank.long else discord.TextStyle.short,
            default=blank.text or None,
            required=False,
        )
        form.add_item(discord.ui.Label(text=blank.label, description=blank.hint or None, component=box))
    form.stop()  # so that discord.py does not keep it in memory
    await interaction.response.send_modal(form)
