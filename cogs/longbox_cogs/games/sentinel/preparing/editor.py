"""The scene editor's menus and buttons. Each carries its scene's ids, so an old one still works."""

from collections.abc import Sequence

import discord

from longbox_cogs.games.sentinel.preparing import pages
from longbox_cogs.interactions.acting import act, after_playing, look
from longbox_cogs.interactions.channel_access import restricted
from longbox_cogs.interactions.replies import patiently, redraw, reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, picked, route
from longbox_cogs.interactions.services import campaign_of, channel_of, services_of
from longbox_cogs.interactions.sheet_files import reply_with_toml
from longbox_cogs.ui.pages import Page
from longbox_data.sheets.native import write_scene
from longbox_data.store.ledger import Receipt
from longbox_rules.core.events import plain_text
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.builders.foes.scenes import DIFFICULTIES, FillScene
from longbox_rules.sentinel.model.sheet import FoePlan, ScenePlan
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.preparing import edits
from longbox_rules.sentinel.preparing.plans import DeleteScene, NewScene, key_of, part_id, part_of, plan_of
from longbox_rules.sentinel.scenes.start_and_end import StartScene


async def show(interaction: discord.Interaction, shown: Sequence[Page]) -> None:
    """In place of the private message that was pressed, where there is one."""
    message = interaction.message
    is_unanswered = interaction.response.type in (
        None,
        discord.InteractionResponseType.deferred_message_update,
    )
    if message and message.flags.ephemeral and is_unanswered:
        first, *shown = shown
        await redraw(interaction, content=first.content, embeds=first.embeds, view=first.view)
    await reply(interaction, shown, private=True)


def picked_number(interaction: discord.Interaction) -> int:
    value = "".join(picked(interaction))
    if not (value.isascii() and value.isdecimal()):
        raise Refusal(NOT_ONE_OF_MINE)
    return int(value[:18])


async def plan_at(interaction: discord.Interaction, campaign: int | None, key: int) -> ScenePlan:
    return plan_of(await look(interaction, SentinelState, campaign), key)


async def open_by_name(interaction: discord.Interaction, name: str | None) -> None:
    """With no name, the list. A name that is not prepared begins a new scene."""
    state, campaign = await look(interaction, SentinelState), (await campaign_of(interaction)).id
    if not state.controls(interaction.user.id, None):
        raise Refusal("Only the GM can prepare a scene.")
    if name is None:
        await show(interaction, pages.list_pages(state, campaign))
    elif key := key_of(state, name):
        await open_scene(interaction, campaign, key)
    else:
        await act(interaction, NewScene(name=name), secret=True)


@route("prep.open")
async def open_scene(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await show(
        interaction, pages.scene_pages(await look(interaction, SentinelState, campaign), campaign, key)
    )


@route("prep.pick")
async def pick_scene(interaction: discord.Interaction, campaign: int, _first: int) -> None:
    await open_scene(interaction, campaign, picked_number(interaction))


@route("prep.part")
async def pick_part(interaction: discord.Interaction, campaign: int, key: int, _first: int) -> None:
    part = part_of(await plan_at(interaction, campaign, key), picked_number(interaction))
    await show(interaction, pages.part_pages(part, campaign, key))


@route("prep.read")
async def read(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await show(interaction, pages.reading_pages(await plan_at(interaction, campaign, key), campaign, key))


@route("prep.hide")
async def hide(interaction: discord.Interaction, campaign: int, key: int) -> None:
    """Only what this menu offered changes: the scene may have grown since it was shown."""
    rows = (
        (row for row in interaction.message.components if isinstance(row, discord.ActionRow))
        if interaction.message
        else ()
    )
    menus = (each for row in rows for each in row.children if isinstance(each, discord.SelectMenu))
    offered = {option.value for each in menus if "prep.hide" in each.custom_id for option in each.options}
    marking = edits.MarkPlanned(scene=key)
    for part in pages.can_be_hidden(await plan_at(interaction, campaign, key)):
        if (value := str(part_id(part))) in offered:
            if isinstance(part, FoePlan):
                marking.foes[part.name] = {"hidden": value in picked(interaction)}
            else:
                marking.challenges[part.name] = value in picked(interaction)
    await act(interaction, marking, campaign=campaign, secret=True)


@route("prep.mark")
async def mark(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    foe = part_of(await plan_at(interaction, campaign, key), part)
    marks = {each: each in picked(interaction) for each in pages.MARKS}
    await act(
        interaction,
        edits.MarkPlanned.model_validate({"scene": key, "foes": {foe.name: marks}}),
        campaign=campaign,
        secret=True,
    )


@route("prep.remove")
async def remove(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    found = part_of(await plan_at(interaction, campaign, key), part)
    removing = edits.RemovePlanned(scene=key, name=found.name, is_a_foe=isinstance(found, FoePlan))
    await act(interaction, removing, campaign=campaign, secret=True)


@route("prep.suggest")
async def offer_difficulties(interaction: discord.Interaction, campaign: int, key: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    await show(interaction, pages.difficulty_pages(state, campaign, key))


@route("prep.fill")
async def fill(interaction: discord.Interaction, campaign: int, key: int, level: int) -> None:
    if (difficulty := dict(enumerate(DIFFICULTIES)).get(level)) is None:
        raise Refusal(NOT_ONE_OF_MINE)
    await act(interaction, FillScene(scene=key, difficulty=difficulty), campaign=campaign, secret=True)


@route("prep.start")
async def start(interaction: discord.Interaction, campaign: int, key: int) -> None:
    plan = await plan_at(interaction, campaign, key)
    here = channel_of(interaction)
    channels = {here, *await services_of(interaction.client).ledger.campaigns.channels_of(campaign)}
    asking = restricted(interaction.client, await campaign_of(interaction), channels)
    closed = await patiently(interaction, asking, private=True)
    await act(interaction, StartScene(name=plan.name, restricted=here in closed), campaign=campaign)


@route("prep.copy")
async def copy(interaction: discord.Interaction, campaign: int, key: int) -> None:
    plan = await plan_at(interaction, campaign, key)
    await act(interaction, NewScene(name=plan.name, like=plan), campaign=campaign, secret=True)


@route("prep.export")
async def export(interaction: discord.Interaction, campaign: int, key: int) -> None:
    plan = await plan_at(interaction, campaign, key)
    await reply_with_toml(interaction, plan.name, write_scene(plan))


@route("prep.delete")
async def delete(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await act(interaction, DeleteScene(scene=key), campaign=campaign, secret=True)


async def _show_the_result(
    interaction: discord.Interaction, edit: edits.SceneEdit | NewScene, receipt: Receipt
) -> None:
    state, campaign = receipt.campaign.state, receipt.campaign.id
    assert isinstance(state, SentinelState)
    key = max(state.prepared) if isinstance(edit, NewScene) else edit.scene
    news = [plain_text(each) for each in receipt.entry.events if each.audience == "gms"]
    if isinstance(edit, edits.EditPlannedFoe) and edit.name:
        names = (edit.name, edit.answers.get("name", ""))
        if foe := next(
            (each for each in state.prepared[key].foes if fold(each.name) in map(fold, names)), None
        ):
            await show(interaction, pages.part_pages(foe, campaign, key, news))
            return
    await show(interaction, pages.scene_pages(state, campaign, key, news))


after_playing(NewScene, answers=True)(_show_the_result)
for _edit in edits.SceneEdit.__subclasses__():
    after_playing(_edit, answers=True)(_show_the_result)
