"""What the cogs of every game built on RosterState share: name suggestions, and cast and scene commands."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.autocomplete import suggesting
from longbox_cogs.interactions.options import Options
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.services import channel_of
from longbox_cogs.ui.board import board_pages
from longbox_rules.core.names import DETAIL, matches
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import GiveCharacter, RetireCharacter, UseCharacter
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.core.roster.state import C, RosterState

Game = type[RosterState[Any]]

# These four are `labels` for suggest.suggesting.


def cast_names(state: RosterState[C], interaction: discord.Interaction) -> Iterable[str]:
    return (each.name for each in state.cast)


def sheet_names(state: RosterState[C], interaction: discord.Interaction) -> Iterable[str]:
    retired = (f"{each.name}{DETAIL}retired" for each in state.characters.values() if each.retired)
    return [*cast_names(state, interaction), *retired]


def playable_names(state: RosterState[C], interaction: discord.Interaction) -> Iterable[str]:
    return (each.name for each in state.playable_by(interaction.user.id))


def _usable_names(state: RosterState[C], interaction: discord.Interaction) -> Iterable[str]:
    user = interaction.user.id
    everyone = state.characters.values()
    return (each.name for each in everyone if each.owner == user or (each.retired and state.is_gm(user)))


def named_in(state: RosterState[C], interaction: discord.Interaction, option: str) -> C | None:
    """Whom an option of a half-typed command names."""
    typed = str(getattr(interaction.namespace, option) or "")
    return next(iter(matches(typed, state.cast, lambda each: each.name)), None)


def typed_actor(state: RosterState[C], interaction: discord.Interaction) -> C | None:
    """Who would act in a half-typed command."""
    return named_in(state, interaction, "as") or state.character_of(interaction.user.id)


def add_group(bot: commands.Bot, group: app_commands.Group, *subgroups: app_commands.Group) -> None:
    for subgroup in subgroups:
        group.add_command(subgroup)
    bot.tree.add_command(group)


async def _act_in(game: Game, interaction: discord.Interaction, command: Command) -> None:
    """The command would work in any RosterState's campaign, but it was typed as this game's."""
    await look(interaction, game)
    await act(interaction, command)


def add_cast_commands(group: app_commands.Group, game: Game) -> None:
    options = Options(name=(f"Who, if not your {game.NOUN}", suggesting(game, playable_names)))

    @group.command(description=f"Choose your usual {game.NOUN}, or bring someone back")
    @options(name=("Who", suggesting(game, _usable_names)))
    async def use(interaction: discord.Interaction, name: str) -> None:
        await _act_in(game, interaction, UseCharacter(name=name))

    @group.command(description=f"Hand a {game.NOUN} to another player")
    @options(user="Their new player")
    async def give(interaction: discord.Interaction, user: discord.User, name: str | None = None) -> None:
        if user.bot:
            raise Refusal("A bot can't play a character. Choose a person.")
        await _act_in(game, interaction, GiveCharacter(name=name, user=user.id, user_name=user.display_name))

    @group.command(description="Take someone out of play")
    @options()
    async def retire(interaction: discord.Interaction, name: str | None = None) -> None:
        await _act_in(game, interaction, RetireCharacter(name=name))


def scene_commands(game: Game) -> app_commands.Group:
    group = app_commands.Group(name="scene", description="The scene in this channel or thread")
    options = Options(say="Your narration", name="What to call it")

    @group.command(description="Start a scene, with a pinned board")
    @options()
    async def start(interaction: discord.Interaction, name: str, say: str | None = None) -> None:
        await _act_in(game, interaction, StartScene(name=name, say=say))

    @group.command(description="See the board")
    async def show(interaction: discord.Interaction) -> None:
        board = (await look(interaction, game)).board(channel_of(interaction))
        if board is None:
            raise Refusal(f"No scene is running here. Begin one with {game.COMMAND} scene start.")
        await reply(interaction, board_pages(board), private=True)

    @group.command(description="End the scene")
    @options()
    async def end(interaction: discord.Interaction, say: str | None = None) -> None:
        await _act_in(game, interaction, EndScene(say=say))

    return group
