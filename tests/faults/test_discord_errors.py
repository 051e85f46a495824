"""Discord refuses or fails, and the game stays right."""

import pytest

from tests.faults.moves import ANSWERS, POSTS, all_delivered, forbidden_calls, move, times_shown, times_stored


def expire_tokens(table):
    table.fail(*ANSWERS, status=404, code=10062, times=None)


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060), (500, 0), (503, 0), (429, 0)])
async def test_a_move_that_could_not_be_answered_is_posted_in_the_channel(table, status, code):
    table.fail(*ANSWERS, status=status, code=code, times=None)
    await move(table, "I leap")
    assert (times_stored(table, "I leap"), times_shown(table, "I leap")) == (1, 1)


async def test_an_answer_whose_receipt_was_lost_is_not_posted_again(table):
    table.fail(*ANSWERS, status=502, after_effect=True)
    await move(table, "I leap")
    assert times_shown(table, "I leap") == 1
    assert all_delivered(table)


async def test_a_post_whose_receipt_was_lost_is_not_repeated_after_a_long_outage(table):
    expire_tokens(table)
    table.fail(*POSTS, status=502, after_effect=True)
    table.fail("GET", "/channels/*/messages", status=403, code=50001)
    table.fail("GET", "/channels/*/messages", status=503, times=8)
    await move(table, "I leap")
    await table.wait(hours=2)
    assert times_shown(table, "I leap") == 1
    assert all_delivered(table)


async def test_cards_wait_out_an_outage_and_a_restart_and_keep_their_order(table):
    expire_tokens(table)
    table.fail(*POSTS, status=500, times=None)
    for words in "First", "Second", "Third":
        await move(table, words)
    await table.wait(hours=6)
    assert sum(call.status == 500 for call in table.calls) < 30
    await table.restart()
    table.heal()
    await table.wait(hours=2)
    assert [message.text.split()[0] for message in table.messages()] == ["First", "Second", "Third"]


async def test_a_refusal_that_comes_too_late_is_never_posted(table):
    await move(table, "I leap")
    expire_tokens(table)
    await table.bo.run("undo")
    await table.bo.run("help")
    await table.restart()
    assert len(table.messages()) == 1


async def test_someone_who_only_looked_is_told_that_discord_failed(table):
    table.fail(*ANSWERS, status=503)
    assert "Try again" in await table.ann.refused("help")


async def test_a_player_whose_card_is_blocked_is_told_that_the_move_counted(table):
    table.fail(*ANSWERS, status=400, code=200000)
    table.fail(*POSTS, status=400, code=200000, times=None)
    reply = await move(table, "I leap")
    assert reply.private
    assert "saved as #1" in reply.text
    assert all_delivered(table)


async def test_a_move_in_a_locked_thread_is_shown_once_the_thread_is_played_in_again(table):
    thread = table.new_thread("rooftop")
    await table.lock(thread)
    assert "saved as #1" in (await move(table, "I leap", channel=thread)).text
    await table.wait(days=7)
    await table.reopen(thread)
    await move(table, "I land", channel=thread)
    assert times_shown(table, "I leap", thread) == 1


async def test_a_forbidden_channel_is_tried_once_for_each_move_and_never_by_the_clock(table):
    await table.revoke("send_messages")
    expire_tokens(table)
    for number in range(10):
        await move(table, f"Move {number}.")
    await table.wait(days=7)
    await table.restart()
    assert forbidden_calls(table) == 10

    await table.grant("send_messages")
    table.heal()
    await move(table, "At last")
    assert [times_shown(table, f"Move {number}.") for number in range(10)] == [1] * 10


async def test_cards_for_a_deleted_channel_are_dropped(table):
    doomed = table.new_channel("doomed")
    expire_tokens(table)
    table.fail(*POSTS, status=500, times=None)
    await move(table, "I leap", channel=doomed)
    await table.delete(doomed)
    table.heal()
    await table.wait(hours=1)
    assert all_delivered(table)
    assert times_stored(table, "I leap") == 1
