"""The GM's menu of foes who wait, under the board and the list of foes."""

import re

import discord

from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.routes import picked, route
from longbox_cogs.interactions.services import campaign_of, channel_of
from longbox_cogs.ui.controls import MENU_LENGTH, ROWS, menu, view_of
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.foes.reserves import RevealFoe, waiting_in, ways_to_bring_in
from longbox_rules.sentinel.model.state import SentinelState


async def reserve_views(interaction: discord.Interaction, state: SentinelState) -> list[discord.ui.View]:
    if not state.is_gm(interaction.user.id):
        return []
    ways = [
        (f"{foe.id}.{count}", f"{foe.name}: {count or 'all'}" if foe.rolls_one_die else foe.name)
        for foe, count in ways_to_bring_in(state, channel_of(interaction))
    ]
    campaign = (await campaign_of(interaction)).id
    rows = [
        [menu("Bring in…", dict(ways[first : first + MENU_LENGTH]), "reserve", campaign, first, several=True)]
        for first in range(0, len(ways), MENU_LENGTH)
    ]
    return [view_of(rows[:ROWS])] if rows else []


@route("reserve")
async def bring_in(interaction: discord.Interaction, campaign: int, _first: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    names = {str(each.id): each.name for each in waiting_in(state, channel_of(interaction))}
    ways = re.findall(r"([0-9]+)\.([0-9]+)", " ".join(picked(interaction)))
    if not ways or any(key not in names for key, _ in ways):
        raise Refusal("They are no longer waiting. /scene show has those who are.")
    typed = ", ".join(names[key] + f" x{count}" * (count != "0") for key, count in ways)
    await act(interaction, RevealFoe(name=typed), campaign=campaign)
