"""Why the bot could not get going with Discord, in words for its host."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord
from discord import app_commands

from longbox.settings import HOW_TO_GET_A_TOKEN
from longbox_rules.core.refusal import Refusal

AUTHENTICATION_FAILED = 4004
TOKEN_REJECTED = f"Discord rejected DISCORD_TOKEN. It may have been reset since.\n\n{HOW_TO_GET_A_TOKEN}"
RATE_LIMITED = (
    "Discord is rate-limiting this bot or this machine's address. Wait an hour before trying again, since "
    "each try can prolong it. On shared hosting, another customer's bot may be the cause."
)
INTENT_IS_OFF = (
    "LONGBOX_MESSAGE_CONTENT is on, but Discord does not let this bot read messages. Turn on Message Content "
    "Intent on its Bot page at https://discord.com/developers/applications, or remove the setting."
)
UPGRADE = "Upgrade Longbox, and report this if it goes on."


@contextmanager
def explaining_failures() -> Iterator[None]:
    """Turns a failure of Discord's or the network's into a Refusal."""
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(TOKEN_REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal(INTENT_IS_OFF) from None
    except discord.ConnectionClosed as closed:
        if closed.code == AUTHENTICATION_FAILED:
            raise Refusal(TOKEN_REJECTED) from None
        raise Refusal(f"Discord closed the connection for good, with code {closed.code}. {UPGRADE}") from None
    except (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound, TimeoutError) as error:
        raise Refusal(f"Discord can't be reached. Check the network, then try again. ({error})") from None
    except discord.HTTPException as error:
        raise Refusal(_explained(error)) from None


def _explained(error: discord.HTTPException) -> str:
    if error.status == HTTPStatus.UNAUTHORIZED:
        return TOKEN_REJECTED
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return RATE_LIMITED
    what = "Longbox's commands" if isinstance(error, app_commands.CommandSyncFailure) else "a request"
    return f"Discord refused {what}. No game was changed. {UPGRADE}\n{error}"
