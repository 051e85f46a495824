"""The one error path for commands, buttons and forms."""

import logging
import sqlite3

import discord
from discord import app_commands

from longbox_cogs.interactions.replies import FAILED_CALL, TOO_LATE_TO_ANSWER, whisper
from longbox_cogs.interactions.typed import with_writing
from longbox_data.store.journal import RepeatedInteraction
from longbox_rules.core.refusal import Refusal

log = logging.getLogger(__name__)


class AlreadyAnswered(Exception):
    """Ends a handler whose user has been told all that there is to tell."""


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    """Say what went wrong, and hand back whatever the user wrote."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, RepeatedInteraction | AlreadyAnswered):
        return
    if isinstance(error, discord.HTTPException) and error.code in TOO_LATE_TO_ANSWER:
        log.warning("Too late to answer interaction %s: %s", interaction.id, error)
        return
    if interaction.client.is_closed():
        log.warning("Stopped before interaction %s was fully answered", interaction.id)
        return
    text = with_writing(interaction, _explain(interaction, error))
    try:
        await whisper(interaction, text)
    except FAILED_CALL as failure:
        log.warning("Could not answer interaction %s: %s", interaction.id, failure)


def _explain(interaction: discord.Interaction, error: BaseException) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        return "That command has changed. Restart your Discord app, and try again."
    if isinstance(error, app_commands.TransformerError):
        return "One of the options is not something I can use here. Pick it from the list, and try again."
    if isinstance(error, discord.HTTPException) and (error.status >= 500 or error.status == 429):
        log.warning("Discord failed during interaction %s: %s", interaction.id, error)
        return "Discord is having trouble. Try again in a moment."
    reference = f"{interaction.id:x}"[-8:]
    log.error("Error %s", reference, exc_info=error)
    if isinstance(error, sqlite3.OperationalError):
        return f"I couldn't save that ({error}), so nothing changed. Try again. Error {reference}."
    return f"Something went wrong on my side. Please tell the host: error {reference}."
