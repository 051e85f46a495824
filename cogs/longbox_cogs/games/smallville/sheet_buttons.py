"""The buttons under a sheet."""

import discord

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.routes import route
from longbox_cogs.ui.controls import Control, button
from longbox_rules.smallville.game import Smallville
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.story.power_menus import ChangePowers
from longbox_rules.smallville.story.powers import MISS_LABEL, MissAbility


def sheet_buttons(state: Smallville, character: Character, user: int, campaign: int) -> list[Control]:
    if character not in state.playable_by(user):
        return []
    offered = [
        (True, "Edit", "smallville.edit"),
        (character.depowered, MISS_LABEL, "smallville.miss"),
        (character.is_lead and state.controls(user, None), "Empower or depower…", "smallville.powers"),
    ]
    return [button(label, name, campaign, character.id) for applies, label, name in offered if applies]


@route("smallville.miss")
async def miss_ability(interaction: discord.Interaction, campaign: int, lead: int) -> None:
    await act(interaction, MissAbility(lead=lead), campaign=campaign)


@route("smallville.powers")
async def change_powers(interaction: discord.Interaction, campaign: int, lead: int) -> None:
    await act_or_build(interaction, ChangePowers(lead=lead), campaign=campaign)
