"""What happens when a prompt's button or menu is used."""

import re
from typing import Any, Self

import discord

from longbox_cogs.desk import act
from longbox_cogs.errors import reporting_errors
from longbox_cogs.ui.controls import BUTTON_ID, MENU_ID
from longbox_rules.core.play import Answer
from longbox_rules.core.refusal import Refusal


async def _answer(interaction: discord.Interaction, campaign: str, answer: str) -> None:
    async with reporting_errors(interaction):
        ids = re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,4})", answer)
        if ids is None:
            raise Refusal("That is not one of the choices. /waiting shows what is open.")
        await act(interaction, Answer(prompt=int(ids[1]), choice=int(ids[2])), campaign=int(campaign))


class PromptButton(discord.ui.DynamicItem[discord.ui.Button[Any]], template=BUTTON_ID):
    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        await _answer(interaction, *self.custom_id.split(":")[2:])


class PromptMenu(discord.ui.DynamicItem[discord.ui.Select[Any]], template=MENU_ID):
    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        await _answer(interaction, self.custom_id.split(":")[2], "".join(self.item.values))
