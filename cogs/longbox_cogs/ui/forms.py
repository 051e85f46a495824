"""Forms. They are answered through `routes`, so one that was opened before a restart still counts."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import discord

from longbox_cogs.ui.text import clip
from longbox_rules.core.refusal import Refusal

FIELD_LENGTH = 4000


class Blank(NamedTuple):
    key: str
    label: str
    hint: str = ""
    text: str = ""
    long: bool = True


@contextmanager
def handing_back(typed: dict[str, str]) -> Iterator[None]:
    """A refused form has closed, and taken what was written with it."""
    try:
        yield
    except Refusal as refusal:
        kept = "\n\n".join(filter(str.strip, typed.values()))
        raise Refusal(f"{refusal}\n\nHere is what you wrote, to copy:\n{kept}" if kept else refusal) from None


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
