"""Playing a command that may turn out to open a builder."""

import discord

from longbox_cogs.building import open_builder
from longbox_cogs.interactions.acting import act
from longbox_rules.core.building.opening import OpensBuilder
from longbox_rules.core.play import Command


async def act_or_build(
    interaction: discord.Interaction, command: Command, *, campaign: int | None = None
) -> None:
    try:
        await act(interaction, command, campaign=campaign)
    except OpensBuilder as opens:
        opening = opens.opening
        await open_builder(
            interaction, opening.kind, opening.given.model_dump(mode="json"), subject=opening.subject
        )
