"""/smallville pathways and /smallville map, and their buttons."""

import zlib
from functools import partial
from typing import cast

import discord
from discord import app_commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.games.smallville.picture.maps import part_of_map, whole_map
from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.replies import patiently, reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, picked, route
from longbox_cogs.interactions.services import campaign_of, channel_of
from longbox_cogs.ui.board import board_pages
from longbox_cogs.ui.controls import MENU_LENGTH, ROWS, Control, button, custom_id, in_rows, view_of
from longbox_cogs.ui.drawing import draw, draw_map
from longbox_cogs.ui.pages import listing, with_views
from longbox_rules.core.play import Command
from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState
from longbox_rules.pace import wait_with
from longbox_rules.smallville.game import Smallville
from longbox_rules.smallville.map.builder import ChangeMap
from longbox_rules.smallville.map.changes import PinMap
from longbox_rules.smallville.map.setting import KIND_NAMES, Setting
from longbox_rules.smallville.map.text import arrows_of, wedge_sections
from longbox_rules.smallville.pathways.builders import OpenStage
from longbox_rules.smallville.pathways.menu import pathways_options, status_lines

STAGE_PANEL = "smallville.stage"


def map_picture(view: CampaignState) -> bytes | None:
    return whole_map(Setting.of(cast(Smallville, view)))


def _ticket(text: str) -> int:
    return zlib.crc32(text.encode())


def _ticket_of(option: Option) -> int:
    return _ticket(option.order.model_dump_json())


class PathwaysCommands(app_commands.Group):
    """Only a holder: its commands go straight into /smallville."""

    @app_commands.command(description="Make Leads and their map together, stage by stage")
    async def pathways(self, interaction: discord.Interaction) -> None:
        state, campaign = await look(interaction, Smallville), await campaign_of(interaction)
        options = pathways_options(state, interaction.user.id)
        if len(options) == 1:
            await act_or_build(interaction, Command.of(options[0].order))
            return
        buttons = [
            button(each.label, "smallville.pathways", campaign.id, _ticket_of(each)) for each in options
        ]
        lines = [
            *status_lines(state),
            *["The GM starts it, with this command."] * (not state.pathways and not buttons),
        ]
        await reply(
            interaction,
            with_views(listing("Pathways", {"": lines}), [view_of(in_rows(buttons))] * bool(buttons)),
            private=True,
        )

    @app_commands.command(name="map", description="See and change the map")
    async def map_(self, interaction: discord.Interaction) -> None:
        state, campaign = await look(interaction, Smallville), await campaign_of(interaction)
        picture = await patiently(interaction, draw_map(interaction.client, state), private=True)
        buttons: list[Control] = [button("Change it", "smallville.map.change", campaign.id)]
        is_gm = state.controls(interaction.user.id, None)
        if state.map.channel != channel_of(interaction) and (is_gm or not state.map.channel):
            buttons.append(button("Pin it here", "smallville.map.pin", campaign.id))
        if is_gm:
            buttons.append(button("Wedges", "smallville.map.wedges", campaign.id))
        view = view_of([*([menu] for menu in _name_menus(Setting.of(state), campaign.id)), buttons])
        await reply(interaction, with_views(board_pages(state.map_board(), picture), [view]), private=True)


def _name_menus(setting: Setting, campaign: int) -> list[Control]:
    options = [
        discord.SelectOption(label=each.name, value=str(_ticket(key)), description=KIND_NAMES[each.kind])
        for key, each in setting.elements().items()
    ]
    return [
        discord.ui.Select(
            custom_id=custom_id("smallville.map.part", campaign, first),
            placeholder="More names…" if first else "One name's arrows…",
            options=options[first : first + MENU_LENGTH],
        )
        for first in range(0, len(options), MENU_LENGTH)[: ROWS - 1]
    ]


@route("smallville.pathways")
async def press_option(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    state = await look(interaction, Smallville, campaign)
    for option in pathways_options(state, interaction.user.id):
        if _ticket_of(option) == ticket:
            await act_or_build(interaction, Command.of(option.order))
            return
    raise Refusal("Pathways has moved on, so nothing changed. /smallville pathways shows what is next.")


@route(STAGE_PANEL)
async def take_stage(interaction: discord.Interaction, campaign: int, ticket: int) -> None:
    lead = wait_with(await look(interaction, Smallville, campaign), ticket).character
    if lead is None:
        raise Refusal(NOT_ONE_OF_MINE)
    await act_or_build(interaction, OpenStage(lead=lead))


@route("smallville.map.part")
async def show_part(interaction: discord.Interaction, campaign: int, _first: int) -> None:
    setting = Setting.of(await look(interaction, Smallville, campaign))
    for key, element in setting.elements().items():
        if str(_ticket(key)) in picked(interaction):
            picture = await patiently(interaction, draw(partial(part_of_map, setting, element)), private=True)
            await reply(interaction, board_pages(arrows_of(setting, element), picture), private=True)
            return
    raise Refusal("That is no longer on the map. /smallville map shows what is.")


@route("smallville.map.change")
async def change_map(interaction: discord.Interaction, campaign: int) -> None:
    await act_or_build(interaction, ChangeMap(), campaign=campaign)


@route("smallville.map.pin")
async def pin_map(interaction: discord.Interaction, campaign: int) -> None:
    await act_or_build(interaction, PinMap(), campaign=campaign)


@route("smallville.map.wedges")
async def show_wedges(interaction: discord.Interaction, campaign: int) -> None:
    state = await look(interaction, Smallville, campaign)
    await reply(interaction, listing("Wedges", wedge_sections(Setting.of(state), state.issue)), private=True)
