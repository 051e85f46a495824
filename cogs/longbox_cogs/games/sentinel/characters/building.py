"""Opening the builders for a new hero, and for one between collections."""

from collections.abc import Collection

import discord

from longbox_cogs.building import open_builder
from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import channel_of
from longbox_cogs.ui.controls import MENU_LENGTH, button, in_rows, view_of
from longbox_cogs.ui.pages import text_pages, with_views
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.builders.hero.advancement import Advancement
from longbox_rules.sentinel.builders.hero.builder import HeroBuilder
from longbox_rules.sentinel.builders.hero.joining import blank_heroes
from longbox_rules.sentinel.characters.lookup import NO_HERO
from longbox_rules.sentinel.model.state import SentinelState


def _names_taken(interaction: discord.Interaction, state: SentinelState, but: Collection[int]) -> list[str]:
    cast = state.cast(channel_of(interaction))
    return [each.name for each in cast if each.kind != "extra" and each.id not in but]


async def build_hero(interaction: discord.Interaction) -> None:
    state = await look(interaction, SentinelState)
    blank = {each.id: each.name for each in blank_heroes(state, interaction.user.id)}
    given = {"taken": _names_taken(interaction, state, but=blank), "name": next(reversed(blank.values()), "")}
    await open_builder(interaction, HeroBuilder, given)


@route("hero.advance")
async def advance(interaction: discord.Interaction, campaign: int, character: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    hero = next((each for each in state.heroes if each.id == character), None)
    if hero is None:
        raise Refusal("That hero is no longer in play.")
    if not state.controls(interaction.user.id, hero.owner):
        raise Refusal(f"Only {state.user_name(hero.owner)} can change {hero.name}.")
    given = {
        "hero": hero.id,
        "sheet": hero.sheet.model_dump(mode="json", exclude_defaults=True),
        "taken": _names_taken(interaction, state, but=[hero.id]),
    }
    await open_builder(interaction, Advancement, given, subject=str(hero.id))


@route("hero.changes")
async def advance_own_hero(interaction: discord.Interaction, campaign: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    own = [each for each in state.heroes if each.owner == interaction.user.id][:MENU_LENGTH]
    if not own:
        raise Refusal(NO_HERO)
    if len(own) == 1:
        await advance(interaction, campaign, own[0].id)
        return
    buttons = [button(each.name, "hero.advance", campaign, each.id) for each in own]
    await reply(
        interaction, with_views(text_pages(["Which hero?"]), [view_of(in_rows(buttons))]), private=True
    )
