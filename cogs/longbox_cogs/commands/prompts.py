"""What happens when a prompt's button or menu is used, or a warning is confirmed."""

import re

import discord
from discord.ext import commands

from longbox_cogs.building.opening import act_or_build
from longbox_cogs.interactions.acting import act
from longbox_cogs.interactions.confirmations import (
    ALREADY_ANSWERED,
    ask_to_confirm,
    confirmations_of,
    pending_of,
)
from longbox_cogs.interactions.replies import whisper
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, follow, picked, route
from longbox_cogs.interactions.services import campaign_of
from longbox_cogs.interactions.typed import carry_writing, with_writing
from longbox_data.store.confirmations import Pending
from longbox_data.store.journal import RepeatedInteraction
from longbox_rules.core.play import Answer, Command
from longbox_rules.core.refusal import Refusal, Unconfirmed


@route("answer")
async def press(interaction: discord.Interaction, campaign: int, prompt: int, choice: int) -> None:
    await act_or_build(interaction, Answer(prompt=prompt, choice=choice), campaign=campaign)


@route("menu")
async def pick(interaction: discord.Interaction, campaign: int, _prompt: int, _first_choice: int) -> None:
    """A menu may hold several prompts' options, so the value says which was meant."""
    value = re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,4})", "".join(picked(interaction)))
    if value is None:
        raise Refusal(NOT_ONE_OF_MINE)
    await press(interaction, campaign, int(value[1]), int(value[2]))


@route("confirm")
async def confirm(interaction: discord.Interaction, key: int) -> None:
    pending = await _take_up(interaction, key)
    if not pending.warnings:  # a refused paste, which is kept only to be fixed
        raise Refusal(NOT_ONE_OF_MINE)
    state = (await campaign_of(interaction)).state
    try:
        if (pending.issue, pending.scene) != (state.issue, state.scenes_running().get(pending.channel)):
            late = f"Play has moved to another scene or {state.ISSUE_WORD} since you were asked this:"
            warning = pending.warnings[-1].removeprefix(f"{late}\n")
            await ask_to_confirm(interaction, pending, Unconfirmed(f"{late}\n{warning}", pending.label))
        else:
            command = Command.of(pending.order)
            await act(
                interaction, command, campaign=pending.campaign, secret=pending.secret, confirming=pending
            )
    except RepeatedInteraction:
        carry_writing(interaction, {})
        raise Refusal(ALREADY_ANSWERED) from None
    finally:
        await confirmations_of(interaction).remove(key)


@route("cancel")
async def cancel(interaction: discord.Interaction, key: int) -> None:
    await _take_up(interaction, key)
    await whisper(interaction, with_writing(interaction, "Cancelled. Nothing changed."))
    await confirmations_of(interaction).remove(key)


async def _take_up(interaction: discord.Interaction, key: int) -> Pending:
    """Take the buttons off the warning, and answer for the command behind it."""
    pending = await pending_of(interaction, key)
    carry_writing(interaction, pending.typed)
    await interaction.response.edit_message(view=None)
    return pending


async def setup(bot: commands.Bot) -> None:
    # This starts the router for every route, not only those above.
    bot.add_listener(follow, "on_interaction")
