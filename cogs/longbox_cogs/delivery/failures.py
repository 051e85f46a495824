"""What an error from Discord means for the message that met it."""

from enum import Enum, auto

import discord

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_PINS = 30003
TOO_MANY_WEBHOOKS = {30007, 30058}  # in the channel, in the server
WEBHOOK_GONE = {10015, 50027}  # deleted, or its token reset
LOCKED_OR_ARCHIVED = {50083, 160005, 160006}
DMS_REFUSED = {10013, 50007, 50278}  # no such user, closed DMs, no server in common

_SLOW_DOWN = {20016, 20028, 30046, 40003, 40062}
_CONTENT_REJECTED = {40005, 50006, 50035, 200000, 200001, 240000}  # too large, malformed, or by AutoMod


class TryLaterError(Exception):
    """Raised by a handler for an outbox row that should wait."""


class Failure(Enum):
    PASSING = auto()
    SHUT_OUT = auto()
    CHANNEL_GONE = auto()
    HOPELESS = auto()
    UNKNOWN = auto()


def failure_of(error: discord.HTTPException) -> Failure:
    """Only an error that is known to be final loses a message."""
    if error.code == UNKNOWN_CHANNEL:
        return Failure.CHANNEL_GONE
    if error.code == UNKNOWN_MESSAGE or error.code in _CONTENT_REJECTED:
        return Failure.HOPELESS
    if error.status >= 500 or error.status in (401, 429) or error.code in _SLOW_DOWN:
        return Failure.PASSING
    if error.status == 403 or error.code in LOCKED_OR_ARCHIVED:
        return Failure.SHUT_OUT
    return Failure.UNKNOWN
