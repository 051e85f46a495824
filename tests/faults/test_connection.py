"""Faults that need real sockets: discord.py's own retries, the gateway, calls that hang, and races."""

import asyncio
import os
import time

from tests.faults.moves import ANSWERS, POSTS, all_delivered, move, query, times_shown, times_stored


async def test_a_rate_limit_or_a_bad_gateway_only_delays_the_answer(live):
    for status in 429, 502:
        live.fail(*ANSWERS, status=status)
        words = f"I leap {status}"
        assert words in (await move(live, words)).text
        await live.until(lambda: all_delivered(live))
        assert (times_stored(live, words), times_shown(live, words)) == (1, 1)


async def test_moves_made_while_the_gateway_is_down_are_played_once_on_resume(live):
    await move(live, "I crouch")
    await live.drop_gateway()
    replies = await asyncio.gather(move(live, "I leap"), move(live, "I land"))
    assert not any(reply.private for reply in replies)
    assert (live.gateway.identifies, live.gateway.resumes) == (1, 1)
    assert [times_stored(live, words) for words in ("I crouch", "I leap", "I land")] == [1, 1, 1]


async def test_play_goes_on_when_the_gateway_cannot_be_resumed(live):
    await move(live, "I crouch")
    await live.drop_gateway(resumable=False)
    await live.until(lambda: live.gateway.identifies == 2)
    assert "#2" in (await move(live, "I leap")).public_text


async def test_fifty_presses_at_once_resolve_a_prompt_once(live):
    await live.ann.run("hero create", name="Tide")
    await live.bo.run("hero create", name="Moth")
    question = await live.gm.run("scene start", name="Docks")
    with live.gateway.holding():
        presses = [asyncio.create_task(live.gm.press(question, name)) for name in ("Tide", "Moth") * 25]
        await asyncio.sleep(0)
    replies = await asyncio.gather(*presses)
    assert sum("'s turn" in reply.public_text for reply in replies) == 1
    assert sum(reply.private and "Nothing changed" in reply.text for reply in replies) == 49
    assert query(live, "SELECT count(*) FROM journal") == [(4,)]


async def test_a_crowd_is_deferred_and_played_in_the_order_of_its_coming(live):
    words = [f"Move {number}." for number in range(150)]
    with live.gateway.holding():
        moves = [asyncio.create_task(move(live, each)) for each in words]
        await asyncio.sleep(0)
    replies = await asyncio.gather(*moves)
    for number, reply in enumerate(replies):
        assert words[number] in reply.public_text
        assert f"#{number + 1} " in reply.public_text
    assert any(call.path.endswith("@original") for call in live.calls)
    await live.until(lambda: all_delivered(live))
    assert len(live.messages()) == len(words)


async def test_a_repeated_interaction_is_played_once_even_across_a_restart(live):
    reply = await move(live, "I leap")
    live.repeat(reply)
    await move(live, "I land")
    await live.stop()
    await live.start()
    live.repeat(reply)
    assert "#3" in (await move(live, "I rest")).text
    assert (times_stored(live, "I leap"), times_shown(live, "I leap")) == (1, 1)


async def test_a_refused_interaction_stays_refused_when_it_is_repeated(live):
    refusal = await live.ann.run("undo")
    assert refusal.private
    await live.ann.run("campaign start", name="I leap")
    live.repeat(refusal)
    assert "#2" in (await move(live, "I land")).text


async def test_a_channel_that_hangs_holds_up_no_other(live):
    other = live.new_channel("other")
    live.fail(*ANSWERS, status=404, code=10062, times=2)
    hung = live.stall(*POSTS)
    unanswered = [asyncio.create_task(move(live, "I wait"))]
    await hung.reached.wait()
    unanswered.append(asyncio.create_task(move(live, "I leap", channel=other)))
    await live.until(lambda: times_shown(live, "I leap", other))
    assert "I land" in (await move(live, "I land", channel=other)).text
    assert not times_shown(live, "I wait")
    hung.released.set()
    await live.until(lambda: times_shown(live, "I wait"))
    for task in unanswered:
        task.cancel()


async def test_a_stop_lets_the_move_under_way_be_answered(live):
    answer = live.stall(*ANSWERS)
    under_way = asyncio.create_task(move(live, "I leap"))
    await answer.reached.wait()
    live.process.terminate()
    await live.until(lambda: "Stopping" in live.log)
    answer.released.set()
    assert await live.process.wait() == 0
    assert all_delivered(live)
    assert "I leap" in (await under_way).text


async def test_a_backlog_at_start_up_keeps_under_the_global_rate_limit(live, record_property):
    """`make faults` sets BACKLOG to 500 channels."""
    channels = [live.new_channel(f"game-{number}") for number in range(int(os.environ.get("BACKLOG", 40)))]
    await asyncio.gather(*(move(live, "I leap", channel=each) for each in channels))
    await live.stop()
    for each in channels:
        live.discord.backend.messages[each.id].clear()
    query(live, "UPDATE journal SET message = NULL")
    query(
        live,
        "INSERT INTO outbox (campaign, channel, kind, payload, due)"
        " SELECT campaign, channel, 'card',"
        " json_object('entry', number, 'prompts', json_array()), 0 FROM journal",
    )
    await live.start()
    started = time.monotonic()
    await live.until(lambda: all_delivered(live))
    record_property("tally", {f"seconds for a backlog of {len(channels)}": round(time.monotonic() - started)})
    assert {times_shown(live, "I leap", each) for each in channels} == {1}
    assert live.stand_in.rate_limited == 0


async def test_an_answer_that_hangs_gives_way_to_the_outbox(live):
    hung = live.stall(*ANSWERS)
    unanswered = asyncio.create_task(move(live, "I leap"))
    await hung.reached.wait()
    await live.until(lambda: all_delivered(live) and times_shown(live, "I leap"))
    unanswered.cancel()
    assert (times_stored(live, "I leap"), times_shown(live, "I leap")) == (1, 1)
