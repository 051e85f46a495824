"""What the cogs of every game built on TroupeState share: name suggestions, the board and hand-overs."""

from collections.abc import Iterable
from typing import Any

import discord

from longbox_cogs.delivery.board import board_pages
from longbox_cogs.desk import act, look
from longbox_cogs.replies import reply
from longbox_cogs.services import channel_of
from longbox_rules.core.characters import GiveCharacter
from longbox_rules.core.names import matches
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.troupe import C, TroupeState

# These three are `labels` for ui.suggest.suggesting.


def cast_names(state: TroupeState[C], interaction: discord.Interaction) -> Iterable[str]:
    return (each.name for each in state.cast)


def playable_names(state: TroupeState[C], interaction: discord.Interaction) -> Iterable[str]:
    return (each.name for each in state.playable_by(interaction.user.id))


def usable_names(state: TroupeState[C], interaction: discord.Interaction) -> Iterable[str]:
    user = interaction.user.id
    everyone = state.characters.values()
    return (each.name for each in everyone if each.owner == user or (each.retired and state.is_gm(user)))


def typed_character(state: TroupeState[C], interaction: discord.Interaction, option: str = "as") -> C | None:
    """Whom a half-typed command is about: the one named in `option`, or the typist's own."""
    found = matches(str(getattr(interaction.namespace, option) or ""), state.cast, lambda each: each.name)
    return found[0] if found else state.character_of(interaction.user.id)


async def show_board(interaction: discord.Interaction, game: type[TroupeState[Any]]) -> None:
    board = (await look(interaction, game)).board(channel_of(interaction))
    if board is None:
        raise Refusal(f"No scene is running here. Begin one with {game.COMMAND} scene start.")
    await reply(interaction, board_pages(board, None), private=True)


async def hand_over(
    interaction: discord.Interaction, give: type[GiveCharacter], name: str | None, user: discord.User
) -> None:
    if user.bot:
        raise Refusal("A bot can't play a character. Choose a person.")
    await act(interaction, give(name=name, user=user.id, user_name=user.display_name))
