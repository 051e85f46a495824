"""The two ways to watch a script: printed, or in a page where the visitor takes over."""

import asyncio
import signal
import webbrowser
from importlib import import_module
from typing import Protocol, cast

import discord

from longbox.demo.stage import Stage, open_stage
from longbox.demo.transcript import print_message, print_step
from longbox_rules.games import GAMES

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # Longbox has no voice


class Script(Protocol):
    SUGGESTIONS: list[str]

    async def opening(self, stage: Stage) -> None: ...

    async def sample_round(self, stage: Stage) -> None: ...


def script_of(game: str) -> Script:
    return cast(Script, import_module(f"longbox.demo.{game}"))


async def print_round(game: str) -> None:
    script = script_of(game)
    print(f"A sample round of {GAMES[game].TITLE}, played by the real bot on a simulated Discord.")
    async with open_stage(game, print_step) as stage:
        await script.opening(stage)
        await script.sample_round(stage)
        for board in stage.channel.pinned_messages():
            print("\nThe pinned board now reads")
            print_message(board)


async def serve_page(game: str, *, seed: int | None, open_browser: bool) -> None:
    script = script_of(game)
    async with open_stage(game) as stage:
        await script.opening(stage)
        stage.dice.seed(seed)
        viewers = [person.member for person in (stage.ann, stage.bo, stage.cy, stage.gm)]
        async with stage.simulator.preview(stage.channel, viewers=viewers, layout="channel") as page:
            loop = asyncio.get_running_loop()
            for stop_signal in signal.SIGTERM, signal.SIGINT:
                signal.signal(stop_signal, lambda *_: asyncio.run_coroutine_threadsafe(page.close(), loop))
            print(f"The {GAMES[game].TITLE} demo is at {page.url}\n")
            print("“Viewing as” switches between Ann, Bo, Cy and the GM.")
            print("Type a command's name, pick it from the list, then add its options. Try:")
            print(*(f"  {suggestion}" for suggestion in script.SUGGESTIONS), sep="\n")
            print("\nCtrl-C stops it. Nothing is kept.", flush=True)
            if open_browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await page.wait_closed()
