"""Opening the foe builders, from /foe build or from the scene editor.

Their buttons carry a prepared scene's key, or 0 for a foe that goes straight into play.
"""

import discord

from longbox_cogs.building import open_builder
from longbox_cogs.games.sentinel.characters.sheets import sheet_lines
from longbox_cogs.games.sentinel.preparing import pages
from longbox_cogs.games.sentinel.preparing.editor import show
from longbox_cogs.interactions.acting import act, after_playing, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, route
from longbox_cogs.interactions.services import campaign_of, channel_of, services_of
from longbox_cogs.ui.controls import button
from longbox_cogs.ui.pages import text_pages
from longbox_cogs.ui.text import aside, bold
from longbox_data.store.journal import RepeatedInteraction
from longbox_data.store.ledger import Receipt
from longbox_rules.core.building.progress import SEEDS, build_by_chance
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document
from longbox_rules.sentinel.builders.foes.builder import FoeBuilder, Setting
from longbox_rules.sentinel.builders.foes.entering import AddBuiltFoes
from longbox_rules.sentinel.builders.foes.environment import EnvironmentBuilder
from longbox_rules.sentinel.builders.foes.groups import LieutenantBuilder, MinionBuilder
from longbox_rules.sentinel.builders.foes.villain import VillainBuilder
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.preparing.overview import expected_party
from longbox_rules.sentinel.preparing.plans import parts_of, plan_of

# Buttons name these by position, so add new ones at the end.
KINDS: dict[str, type[FoeBuilder]] = {
    "Villain": VillainBuilder,
    "Minions": MinionBuilder,
    "Lieutenant": LieutenantBuilder,
    "Environment": EnvironmentBuilder,
}


async def _setting(interaction: discord.Interaction, campaign: int, scene: int, *, hidden: bool) -> Document:
    """Whoever could not add the foe is told before they build it."""
    state = await look(interaction, SentinelState, campaign)
    if not state.controls(interaction.user.id, None):
        raise Refusal("Only the GM can build a foe. /hero build makes a hero.")
    if hidden and not state.gms:
        raise Refusal("Only a GM can hide a foe, and nobody is one yet. /campaign start takes the seat.")
    if scene:
        taken = [each.name for each in parts_of(plan_of(state, scene))] + [each.name for each in state.heroes]
    else:
        taken = [each.name for each in state.cast(channel_of(interaction)) if each.kind != "extra"]
    return Setting(
        heroes=expected_party(state),
        taken=taken,
        scene=scene,
        hidden=hidden,
        lacks_environment=not _environments(state, channel_of(interaction), scene),
    ).model_dump()


async def offer_kinds(interaction: discord.Interaction, scene: int = 0, *, hidden: bool = False) -> None:
    campaign = (await campaign_of(interaction)).id
    await _setting(interaction, campaign, scene, hidden=hidden)
    ids = (campaign, scene, int(hidden))
    kinds = [button(label, "foe.build", *ids, number, main=True) for number, label in enumerate(KINDS)]
    more = [
        button("Surprise me", "foe.surprise", *ids),
        *[button("Back", "prep.open", campaign, scene)] * bool(scene),
    ]
    lines = [
        bold("What will you build?"),
        aside("Surprise me adds a whole villain at once. /undo takes it back."),
    ]
    await show(interaction, pages.shown(lines, [kinds, more]))


@route("foe.kinds")
async def offer_kinds_for_a_scene(interaction: discord.Interaction, campaign: int, scene: int) -> None:
    (await campaign_of(interaction)).require_id(campaign)
    await offer_kinds(interaction, scene)


@route("foe.build")
async def build(
    interaction: discord.Interaction, campaign: int, scene: int, hidden: int, number: int
) -> None:
    if (kind := dict(enumerate(KINDS.values())).get(number)) is None:
        raise Refusal(NOT_ONE_OF_MINE)
    setting = await _setting(interaction, campaign, scene, hidden=bool(hidden))
    if kind is EnvironmentBuilder:
        _require_no_environment(
            await look(interaction, SentinelState, campaign), channel_of(interaction), scene
        )
    # A hidden foe is a build apart, so that a later /foe build can't turn it into one that enters in view.
    await open_builder(interaction, kind, setting, subject=f"{scene}{' hidden' * bool(hidden)}")


def _environments(state: SentinelState, channel: int, scene: int) -> list[str]:
    if scene:
        return [each.name for each in plan_of(state, scene).foes if each.sheet.kind == "environment"]
    return [each.name for each in state.others_in(channel) if each.kind == "environment"]


def _require_no_environment(state: SentinelState, channel: int, scene: int) -> None:
    if names := _environments(state, channel, scene):
        how = "under Read or change…" if scene else "with /foe remove"
        raise Refusal(f"A scene has one environment. Take {names[0]} away first, {how}.")


@route("foe.surprise")
async def surprise(interaction: discord.Interaction, campaign: int, scene: int, hidden: int) -> None:
    setting = await _setting(interaction, campaign, scene, hidden=bool(hidden))
    seed = services_of(interaction.client).ledger.dice.roll(SEEDS)
    villain = build_by_chance(VillainBuilder, seed, given=setting)
    # The editor's message is redrawn at once, but /foe build's would take a second tap.
    once_for = interaction.message.id if interaction.message and not scene else None
    try:
        await act(
            interaction, villain.command(), campaign=campaign, secret=bool(scene or hidden), begun_by=once_for
        )
    except RepeatedInteraction:
        raise Refusal("That has added its villain already. For another, use /foe build again.") from None


@after_playing(AddBuiltFoes)
async def _show_the_sheet(interaction: discord.Interaction, added: AddBuiltFoes, _receipt: Receipt) -> None:
    lines = [line for sheet in added.sheets[:1] for line in (bold(sheet.name), *sheet_lines(sheet))]
    await reply(interaction, text_pages(lines), private=True)
