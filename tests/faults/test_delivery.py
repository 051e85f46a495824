"""Cards, pings and pins get through, or someone is told why not."""

import asyncio
from unittest import mock

import discord
import pytest

from longbox_cogs.delivery.board import NO_ROOM
from longbox_data.store.outbox import Outgoing
from tests.faults.moves import ANSWERS, POSTS, move, query, times_shown
from tests.faults.test_background import boards, start_scene

HISTORY = "GET", "/channels/*/messages"


@pytest.fixture
async def fight(table):
    await start_scene(table)
    table.forget()
    return table


@pytest.fixture
async def check(table):
    """A card that asks Ann to roll, with a default."""
    await table.gm.run("campaign start", game="faserip")
    await table.gm.run("faserip setup", edition="fudge")
    sheet = {"abilities": "10 10 10 20 6 6 6", "stamina": 90, "determination": 1}
    await table.ann.run("faserip character create", name="Ballast", **sheet)
    return await table.gm.run("faserip fudge check", target="Ballast", effect="Stun", damage=10)


async def test_a_player_in_a_private_thread_is_told_to_mention_the_bot(table):
    thread = table.new_thread("aside", private=True, members=[table.ann, table.bo])
    await start_scene(table, thread)
    assert "mention me" in (await table.ann.run("turn next", to="Moth", channel=thread)).text
    assert table.pinged == []
    await table.ann.say(table.bot.user.mention, channel=thread)
    assert table.pinged == [table.bo]
    assert "mention me" not in (await table.bo.run("say", text="Here", channel=thread)).text


@pytest.mark.parametrize("can_post", [True, False])
async def test_whoever_taps_the_x_card_learns_if_it_was_not_shown(fight, can_post):
    if not can_post:
        await fight.revoke("send_messages")
    reply = await fight.ann.run("xcard")
    assert reply.private
    assert ("has not seen it" in reply.text) != can_post


@pytest.mark.parametrize(
    ("call", "status", "code"),
    [(POSTS, 401, 0), (POSTS, 400, 0), (POSTS, 404, 0), (HISTORY, 400, 50035), (HISTORY, 404, 0)],
)
async def test_a_card_outlasts_an_error_that_is_not_final(table, call, status, code):
    table.fail(*ANSWERS, status=404, code=10062)
    table.fail(*call, status=status, code=code, times=6)
    await move(table, "I leap")
    assert times_shown(table, "I leap") == 0
    await table.wait(hours=1)
    assert times_shown(table, "I leap") == 1


async def test_a_board_edit_that_is_kept_waiting_holds_up_no_ping(fight):
    async def rate_limited(*_, **__):
        await asyncio.sleep(600)

    with mock.patch.object(discord.PartialMessage, "edit", rate_limited):
        await fight.ann.run("mod add", target="Moth", value=2, name="Aim")
        await fight.ann.run("turn next", to="Moth")
    assert fight.pinged == [fight.bo]


async def test_a_reused_row_id_gets_a_new_nonce(fight):
    outbox, nonces = fight.bot.services.ledger.outbox, set()
    for _ in range(2):
        query(fight, "UPDATE sqlite_sequence SET seq = 100 WHERE name = 'outbox'")
        await outbox.add(Outgoing(1, 5, "notice"))
        outgoing = await outbox.next_in(5)
        await outbox.delivered(outgoing, 0)
        assert outgoing.id == 101
        nonces.add(outgoing.nonce(0))
    assert len(nonces) == 2


async def test_the_board_is_pinned_when_that_is_allowed(table):
    await table.revoke("pin_messages")
    await start_scene(table)
    assert boards(table) == []
    await table.grant("pin_messages")
    assert len(boards(table)) == 1


async def test_a_channel_full_of_pins_is_told_once(table):
    table.fail("PUT", "/channels/*/pins/*", status=400, code=30003, times=2)
    await start_scene(table)
    await table.ann.run("turn next", to="Moth")
    await table.bo.run("mod add", target="Moth", value=2)
    assert (times_shown(table, NO_ROOM), len(boards(table))) == (1, 1)


async def test_opening_dms_too_fast_does_not_turn_them_off(fight):
    await fight.bo.run("notify", by="dm")
    await fight.restart()
    fight.fail("POST", "/users/@me/channels", status=400, code=40003)
    await fight.ann.run("turn next", to="Moth")
    assert fight.pinged == [fight.bo]
    await fight.wait(hours=25)
    assert "Still waiting" in fight.dms(fight.bo)[-1].text


async def test_a_channel_found_to_be_gone_is_closed(fight):
    fight.fail(*POSTS, status=404, code=10003)
    await fight.ann.run("turn next", to="Moth")
    assert query(fight, "SELECT * FROM channels") == query(fight, "SELECT * FROM boards") == []


@pytest.mark.parametrize("outage", ["process", "gateway"])
@pytest.mark.parametrize("hours_before", [1, 40])
async def test_time_offline_does_not_count_towards_a_default(table, check, outage, hours_before):
    await table.wait(hours=hours_before)
    if outage == "process":
        await table.restart(days=7)
    else:
        table.env.tell_bot("shard_disconnect", 0)
        await table.wait(days=7)
        table.env.tell_bot("shard_resumed", 0)
    await table.wait(hours=47 - hours_before)
    assert times_shown(table, "Time ran out") == 0
    assert check.buttons
    await table.wait(hours=2)
    assert times_shown(table, "Time ran out") == 1
    assert check.buttons == []


async def test_answered_buttons_come_off_the_card_and_its_notice(table, check):
    notice = table.messages()[-1]
    assert notice.buttons
    await table.ann.press(check, "Roll")
    table.forget()
    await table.wait(minutes=2)
    assert check.buttons == notice.buttons == []
    assert "Stun check" in check.text
    assert [call.method for call in table.calls] == ["PATCH", "PATCH"]
