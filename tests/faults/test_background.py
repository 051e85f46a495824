"""Turn notices, the board and the timer sweep, when Discord or the database fails under them."""

import pytest

from tests.faults.moves import POSTS, forbidden_calls, locked, query, stop_waiting_for_locks

EDITS = "PATCH", "/channels/*/messages/*"


async def start_scene(table, channel=None):
    await table.ann.run("hero create", name="Tide", channel=channel)
    await table.bo.run("hero create", name="Moth", channel=channel)
    return await table.gm.run("scene start", name="Docks", first="Tide", channel=channel)


@pytest.fixture
async def fight(table):
    await start_scene(table)
    table.forget()
    return table


def boards(table):
    return [message for message in table.messages() if message.pinned]


def posts_in(channel):
    return "POST", f"/channels/{channel.id}/messages"


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_notice_waits_out_an_outage_and_pings_once(fight, status):
    fight.fail(*POSTS, status=status, times=4)
    await fight.ann.run("turn next", to="Moth")
    assert fight.pinged == []
    await fight.wait(hours=1)
    assert fight.pinged == [fight.bo]


async def test_a_notice_whose_turn_passed_during_the_outage_is_dropped(fight):
    fight.fail(*POSTS, status=500, times=None)
    await fight.ann.run("turn next", to="Moth")
    await fight.gm.run("turn next", to="Tide")
    fight.heal()
    await fight.wait(hours=1)
    assert fight.pinged == [fight.ann]


async def test_forbidden_reminders_are_tried_once_each(fight):
    await fight.revoke("send_messages")
    await fight.wait(days=10)
    assert forbidden_calls(fight) == 2  # the reminder, and the note to the GM


async def test_a_rate_limited_dm_does_not_turn_dms_off(fight):
    await fight.bo.run("notify", by="dm")
    fight.fail(*posts_in(fight.bo.dm), status=429)
    await fight.ann.run("turn next", to="Moth")
    await fight.wait(hours=25)
    assert "Still waiting" in fight.dms(fight.bo)[-1].text


async def test_a_failing_channel_does_not_repeat_a_dm(fight):
    await fight.bo.run("notify", by="dm")
    fight.fail(*posts_in(fight.channel), status=500, times=None)
    await fight.ann.run("turn next", to="Moth")
    await fight.wait(hours=6)
    assert len(fight.dms(fight.bo)) == 1


async def test_a_notice_still_pings_where_embeds_are_forbidden(fight):
    await fight.ann.run("mod add", target="Moth", value=2, name="Aim")
    await fight.revoke("embed_links")
    await fight.ann.run("turn next", to="Moth")
    assert fight.pinged == [fight.bo]


async def test_a_reminder_that_falls_due_while_the_database_is_locked_comes_afterwards(fight):
    await stop_waiting_for_locks(fight)
    with locked(fight), fight.expect_errors():
        await fight.wait(hours=24, minutes=10)
    assert fight.pinged == []
    await fight.wait(minutes=5)
    assert fight.pinged == [fight.ann]


async def test_a_campaign_that_cannot_be_read_holds_up_no_others_reminders(fight):
    other = fight.new_channel("other")
    await start_scene(fight, other)
    query(fight, "UPDATE campaigns SET version = version + 100 WHERE id = 1")
    await fight.restart()
    fight.forget()
    with fight.expect_errors() as logged:
        await fight.wait(hours=25)
    assert [ping.message.channel_id for ping in fight.pings] == [other.id]
    assert len(logged) <= 2

    query(fight, "UPDATE campaigns SET version = version - 100 WHERE id = 1")
    await fight.wait(hours=2)
    assert fight.pings[-1].message.channel_id == fight.channel.id


async def test_the_notice_of_a_campaign_that_cannot_be_read_is_kept(fight):
    fight.fail(*POSTS, status=500, times=None)
    await fight.ann.run("turn next", to="Moth")
    query(fight, "UPDATE campaigns SET version = version + 100")
    fight.heal()
    with fight.expect_errors():
        await fight.restart(minutes=5)
    query(fight, "UPDATE campaigns SET version = version - 100")
    await fight.ann.run("say", text="Anyone there?")
    assert fight.pinged == [fight.bo]


async def test_the_board_catches_up_after_the_quota_on_edits(fight):
    fight.fail(*EDITS, status=429, code=30046, times=3)
    await fight.ann.run("mod add", target="Moth", value=2, name="Aim")
    assert "Aim" not in boards(fight)[0].text
    await fight.wait(minutes=5)
    assert ["Aim" in board.text for board in boards(fight)] == [True]


async def test_a_missing_permission_is_named_once_and_the_game_goes_on(table):
    await table.revoke("pin_messages", "attach_files")
    assert "I lack Attach Files and Pin Messages" in (await start_scene(table)).text
    assert "I lack" not in (await table.ann.run("turn next", to="Moth")).text
    assert table.pinged == [table.ann, table.bo]
    table.forget()
    await table.wait(days=7)
    assert forbidden_calls(table) == 0
