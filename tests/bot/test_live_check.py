"""`longbox doctor --channel`, against the stand-in."""

import discord
import pytest

from longbox.subcommands.live_check import check_channel
from longbox_rules.core.refusal import Refusal
from tests.support.loopback import open_loopback
from tests.support.standin import TOKEN


@pytest.fixture
async def host(tmp_path, monkeypatch):
    async with open_loopback(tmp_path / "longbox.db", start=False) as table:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{table.stand_in.url}/api/v10")
        yield table


async def problems_in(channel_id, token=TOKEN):
    found = {}
    await check_channel(token, channel_id, found.__setitem__)
    return {name: str(said) for name, said in found.items() if isinstance(said, Refusal)}


def posts(table):
    return [call.body for call in table.calls if call.method == "POST" and call.path.endswith("/messages")]


async def test_it_posts_one_of_each_kind_and_leaves_nothing(tmp_path):
    command = ["longbox", "doctor", "--channel"]
    async with open_loopback(tmp_path / "longbox.db", command=command, start=False) as host:
        command.append(f"https://discord.com/channels/{host.server.id}/{host.channel.id}")
        assert await (await host.launch()).wait() == 0
    for name in "Card", "Panel", "File", "Board", "Pin", "History", "Removal":
        assert f"ok       {name}: " in host.log
    assert "ok       Character post: posted, edited and removed" in host.log
    card, panel, file, board = posts(host)
    assert "Defend" in str(card["embeds"])
    assert card["components"]
    assert "What do you do?" in str(panel["components"])
    assert file["attachments"][0]["filename"].endswith(".toml")
    assert board["embeds"][0]["image"]["url"] == "attachment://board.png"
    assert (host.env.backend.messages[host.channel.id], host.pings) == ({}, [])
    assert not host.database.exists()
    assert not any(call.path.endswith("/commands") for call in host.calls)


@pytest.mark.parametrize(
    ("permission", "named", "refused"),
    [
        ("embed_links", "Embed Links", {"Card", "Board"}),
        ("attach_files", "Attach Files", {"File", "Board"}),
        ("manage_webhooks", "", set()),
        ("pin_messages", "Pin Messages", {"Pin"}),
        ("read_message_history", "Read Message History", {"History"}),
        ("send_messages_in_threads", "Send Messages in Threads", {"Card", "Panel", "File", "Board"}),
    ],
)
async def test_a_missing_permission_is_named_and_the_rest_is_still_tried(host, permission, named, refused):
    thread = host.new_thread("scene")
    await host.revoke(permission)
    problems = await problems_in(thread.id)
    assert set(problems) == refused
    assert all(named in said for said in problems.values())
    assert host.messages(thread) == []


async def test_a_rejected_message_is_called_our_fault(host):
    host.fail("POST", "/channels/*/messages", status=400, code=50035)
    problems = await problems_in(host.channel.id)
    assert list(problems) == ["Card"]
    assert "50035" in problems["Card"]
    assert "The fault is Longbox's" in problems["Card"]


async def test_a_message_that_stays_is_linked_and_the_others_go(host):
    host.fail("DELETE", "/channels/*/messages/*", status=403, code=50013)
    problems = await problems_in(host.channel.id)
    [left] = host.messages()
    assert f"/{host.channel.id}/{left.id}" in problems["Removal"]


async def test_what_was_in_the_channel_stays(host):
    backend = host.env.backend
    post = backend.create_message(host.channel.id, host.ann.id, "House rules")
    backend.set_pinned(host.channel.id, post.id, True)
    before = list(backend.messages[host.channel.id])
    assert await problems_in(host.channel.id) == {}
    assert list(backend.messages[host.channel.id]) == before


async def test_it_stops_at_a_bad_token_or_channel(host):
    assert "Reset Token" in (await problems_in(host.channel.id, "an.old.token"))["Login"]
    assert "Copy Channel ID" in (await problems_in(host.server.id + 10**9))["Channel"]
    assert "forum post" in (await problems_in(host.new_forum("scenes").id))["Channel"]
    host.fail("GET", "/channels/*", status=403, code=50001)
    assert "oauth2/authorize" in (await problems_in(host.channel.id))["Channel"]
    assert posts(host) == []


def test_a_channel_s_name_is_refused_with_how_to_get_its_link(longbox):
    status, _, errors = longbox("doctor", "--channel", "#general")
    assert (status, "Copy Link" in errors) == (2, True)


async def test_an_endpoint_that_would_take_the_commands_is_a_problem(host, monkeypatch):
    dispatch = host.discord.dispatch

    def with_an_endpoint(backend, method, path, **request):
        answer = dispatch(backend, method, path, **request)
        endpoint = {"interactions_endpoint_url": "https://example.com/hook"}
        return answer | endpoint if path.endswith("/applications/@me") else answer

    monkeypatch.setattr(host.discord, "dispatch", with_an_endpoint)
    assert "Clear Interactions Endpoint URL" in (await problems_in(host.channel.id))["Interactions"]
