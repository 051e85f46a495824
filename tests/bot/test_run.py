"""`longbox run`, as a real process."""

import signal

import pytest

from tests.support.loopback import open_loopback
from tests.support.standin import TOKEN


@pytest.fixture
async def host(tmp_path):
    async with open_loopback(tmp_path / "longbox.db", start=False) as table:
        yield table


@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT])
async def test_it_answers_then_stops_cleanly_and_logs_no_secret(host, stop_signal):
    await host.start(LONGBOX_LOG_LEVEL="debug")
    reply = await host.ann.run("help")
    assert reply.private
    host.process.send_signal(stop_signal)
    assert await host.process.wait() == 0
    assert "Stopping" in host.log
    assert TOKEN not in host.log
    assert reply.interaction.token not in host.log
    assert not host.database.with_name("longbox.db-wal").exists()


async def test_a_rejected_token_says_how_to_get_one(host):
    process = await host.launch(DISCORD_TOKEN="an.old.token")
    assert await process.wait() == 1
    assert "Discord rejected DISCORD_TOKEN" in host.log
    assert "Reset Token" in host.log
    assert "an.old.token" not in host.log


async def test_a_token_reset_while_running_says_the_same(host):
    await host.start()
    await host.drop_gateway(code=4004)
    assert await host.process.wait() == 1
    assert "Discord rejected DISCORD_TOKEN" in host.log


async def test_an_outage_at_start_is_told_without_a_traceback(host):
    host.fail("GET", "/users/@me", status=503)
    process = await host.launch()
    assert await process.wait() == 1
    assert "Discord can't be reached" in host.log


async def test_once_connected_it_shows_signs_of_life_and_how_to_invite_it(host):
    host.env.backend.remove_guild(host.server.id)
    await host.start()
    await host.until(host.database.with_name("longbox.db.alive").exists)
    assert "in 0 servers" in host.log
    assert f"client_id={host.env.backend.application_id}" in host.log


@pytest.mark.parametrize(
    ("call", "answer", "said"),
    [
        (("GET", "/users/@me"), {"status": 429}, "Discord is rate-limiting this bot"),
        (("PUT", "/applications/*/commands"), {"status": 400, "code": 50035}, "refused Longbox's commands"),
    ],
)
async def test_a_refusal_at_start_is_told_without_a_traceback(host, call, answer, said):
    host.fail(*call, **answer, times=None)
    process = await host.launch()
    assert await process.wait() == 1
    assert said in host.log
    assert "Traceback" not in host.log


async def test_a_failing_exit_can_pause_after_saying_why_and_still_be_stopped(tmp_path):
    command = ("longbox", "run", "--pause-on-failure", "3600")
    async with open_loopback(tmp_path / "longbox.db", command=command, start=False) as host:
        host.process = await host.launch(DISCORD_TOKEN="an.old.token")
        await host.until(lambda: "Exiting in 3600 seconds" in host.log)
        assert "Discord rejected DISCORD_TOKEN" in host.log
        assert await host.stop() == 1
