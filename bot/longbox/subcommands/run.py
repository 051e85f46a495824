"""`longbox run`: the bot's process, from login to a clean stop."""

import argparse
import asyncio
import logging
import signal
import sqlite3
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp
import discord

from longbox.app import create_bot
from longbox.settings import load_settings
from longbox.subcommands.connecting import explaining_failures
from longbox.subcommands.invite import invite_link
from longbox.tuning import tune_process
from longbox_data.store.database import UnusableDatabase
from longbox_data.store.process_lock import claim
from longbox_rules.core.english import counted
from longbox_rules.core.refusal import Refusal

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
PULSE_SECONDS = 30
MOST_CONNECTIONS = 500  # unlimited, a burst would use up the 1,024 files that a process may usually open
QUOTE_NO_PLAYER = (OSError, sqlite3.Error, discord.HTTPException, ImportError, NameError)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pause-on-failure",
        type=int,
        default=0,
        metavar="SECONDS",
        help="wait this long before a failing exit, for a supervisor that would restart the bot at once",
    )


def main(arguments: argparse.Namespace) -> int:
    try:
        _run()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
    except Exception:
        log.exception("Longbox has stopped")
    else:
        return 0
    if arguments.pause_on_failure > 0:
        _pause(arguments.pause_on_failure)
    return 1


def _pause(seconds: int) -> None:
    """Discord resets the token of a bot that connects over 1,000 times in a day."""
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, lambda *_: sys.exit(1))
    print(f"Exiting in {counted(seconds, 'second')}.", file=sys.stderr)
    time.sleep(seconds)


def _run() -> None:
    settings = load_settings()
    token = settings.token()
    start_logging(settings.log_level, token)
    tune_process()
    log.info("Games are kept in %s", settings.database)
    bot = create_bot(
        settings.database,
        backups=settings.backups(),
        games=settings.games,
        reads_messages=settings.message_content,
    )
    try:
        with claim(settings.database):
            asyncio.run(serve(bot, token, Path(f"{settings.database}.alive")))
    except UnusableDatabase as unusable:
        raise Refusal(str(unusable)) from None
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"{settings.database} can't be used: {error}. Check LONGBOX_DATABASE.") from None


async def serve(bot: discord.AutoShardedClient, token: str, pulse_file: Path) -> None:
    """Run until SIGTERM or Ctrl-C, then close the bot."""
    loop = asyncio.get_running_loop()
    bot.shard_count = None  # type: ignore[assignment]  # as many as Discord recommends
    bot.http.connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS)
    async with bot:
        running = asyncio.create_task(_connect(bot, token))
        pulse = asyncio.create_task(_show_signs_of_life(bot, pulse_file))
        for stop_signal in STOP_SIGNALS:
            # Not `loop.add_signal_handler`, which Windows lacks.
            signal.signal(stop_signal, lambda *_: loop.call_soon_threadsafe(running.cancel))
        try:
            await running
        except asyncio.CancelledError:
            log.info("Stopping")
        finally:
            pulse.cancel()


async def _show_signs_of_life(bot: discord.AutoShardedClient, pulse_file: Path) -> None:
    """A health check reads the file's age, which grows when the bot hangs or loses Discord."""
    await bot.wait_until_ready()
    log.info("Connected as %s, in %s", bot.user, counted(len(bot.guilds), "server"))
    if not bot.guilds and bot.application_id:
        log.info("Add it to a server: %s", invite_link(bot.application_id))
    while True:
        if not any(shard.is_closed() for shard in bot.shards.values()):
            with suppress(OSError):
                await asyncio.to_thread(pulse_file.touch)
        await asyncio.sleep(PULSE_SECONDS)


async def _connect(bot: discord.Client, token: str) -> None:
    with explaining_failures():
        await bot.start(token)


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # as another formatter may have left it
        return super().format(record).replace(self._token, "[token]")

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        """Where it happened, and what sort of error. A bug's message may quote what a player wrote."""
        error: BaseException | None = exc_info[1]
        chain: list[BaseException] = []
        while error and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nwhich led to:\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    message = f": {error}" if isinstance(error, QUOTE_NO_PLAYER) else ""
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{message}"


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    # At DEBUG, discord.py and aiosqlite would log players' posts, so only our own loggers go that low.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    for package in "longbox", "longbox_cogs", "longbox_data":
        logging.getLogger(package).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # Longbox has no voice
