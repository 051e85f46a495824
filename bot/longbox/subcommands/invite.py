"""`longbox invite`: the link that adds the bot to a server, worked out offline."""

import argparse
import base64
import re

import discord

from longbox.settings import HOW_TO_GET_A_TOKEN, load_settings
from longbox_cogs.interactions.permissions import INVITED_WITH
from longbox_rules.core.refusal import Refusal

_ID = re.compile(r"[0-9]{17,20}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("application_id", nargs="?", help="if left out, it is read from DISCORD_TOKEN")


def main(arguments: argparse.Namespace) -> None:
    application_id = arguments.application_id or _id_in(load_settings().token())
    if not _ID.fullmatch(application_id):
        # What was typed is not repeated: it may be the token.
        raise Refusal(
            "An application id is 17 to 20 digits. Copy it from the General Information page of your "
            "application at https://discord.com/developers/applications."
        )
    print(invite_link(application_id))


def invite_link(application_id: int | str) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)


def _id_in(token: str) -> str:
    """A token's first part is the bot's id in base 64."""
    try:
        return str(int(base64.urlsafe_b64decode(token.partition(".")[0] + "==")))
    except ValueError:
        raise Refusal(f"DISCORD_TOKEN is damaged: it holds no bot's id.\n\n{HOW_TO_GET_A_TOKEN}") from None
