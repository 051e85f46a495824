"""`python -m tests.support.launcher URL MODULE [ARGUMENTS]` runs a bot against the stand-in at URL."""

import runpy
import sys

import discord
import yarl

if __name__ == "__main__":
    url, module = yarl.URL(sys.argv[1]), sys.argv[2]
    assert url.host == "127.0.0.1", "Tests talk to loopback only"
    discord.http.Route.BASE = str(url / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"
    del sys.argv[1:3]
    runpy.run_module(module, run_name="__main__", alter_sys=True)
