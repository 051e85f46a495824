"""SIGKILL, at chosen moments and at random ones. `make kills` sets KILLS to 1,000; SEED picks another run."""

import asyncio
import os
import random
from collections import Counter

import pytest

from tests.faults import marked_moves as moves_of
from tests.faults.marked_moves import new_game
from tests.faults.moves import ANSWERS, POSTS, all_delivered, move, query, times_shown, times_stored
from tests.support.loopback import FORKING, open_loopback

KILLS = int(os.environ.get("KILLS", 4))
SEED = int(os.environ.get("SEED", 1))
KILLS_IN_A_RUN = 100  # on one database. Runs can go side by side
KILLS_IN_A_CHANNEL = 8  # then play moves on, to stay within a campaign's limit on mods
MOVES_BEGIN_WITHIN = 0.05  # seconds

# Each kill cuts into one of each of these, and one of those that take more setting up.
QUICK = moves_of.HandEdit, moves_of.SecretEdit, moves_of.Post, moves_of.Roll, moves_of.Queueing
IN_TURN = moves_of.QueuedTurn, moves_of.BuilderStep, moves_of.FinishedBuild, moves_of.CharacterPost


async def kill_at(live, stall, playing):
    task = asyncio.create_task(playing)
    await stall.reached.wait()
    await live.kill()
    task.cancel()
    await live.start()
    await live.until(lambda: all_delivered(live))


@pytest.mark.parametrize("answer_arrived", [False, True])
async def test_a_move_that_is_cut_off_at_its_answer_is_shown_once(live, answer_arrived):
    await kill_at(live, live.stall(*ANSWERS, after_effect=answer_arrived), move(live, "I leap"))
    assert (times_stored(live, "I leap"), times_shown(live, "I leap")) == (1, 1)


async def test_a_turn_notice_that_is_cut_off_pings_once(live):
    await live.ann.run("hero create", name="Tide")
    await live.bo.run("hero create", name="Moth")
    await live.gm.run("scene start", name="Docks", first="Tide")
    await live.until(lambda: live.pinged == [live.ann])
    await kill_at(live, live.stall(*POSTS, after_effect=True), live.ann.run("turn next", to="Moth"))
    await live.until(lambda: not query(live, "SELECT 1 FROM outbox WHERE kind = 'notice'"))
    assert live.pinged == [live.ann, live.bo]


async def play_until_killed(table, chance, moves):
    async def play(move, delay):
        await asyncio.sleep(delay)
        await move.play(table)

    tasks = [asyncio.create_task(play(each, chance.uniform(0, MOVES_BEGIN_WITHIN))) for each in moves]
    # The kill follows some answer, or none, by a moment. So it falls among them on a machine of any speed.
    wanted = chance.randrange(len(tasks))
    while sum(each.done() for each in tasks) < wanted:
        await asyncio.wait([each for each in tasks if not each.done()], return_when=asyncio.FIRST_COMPLETED)
    await asyncio.sleep(chance.uniform(0, MOVES_BEGIN_WITHIN / 3))
    await table.kill()
    for each in tasks:
        each.cancel()
    ends = await asyncio.gather(*tasks, return_exceptions=True)
    assert not [each for each in ends if isinstance(each, Exception)]


async def recover(table, moves, tally):
    """Restart, and deliver every interaction again, as Discord might."""
    sent = {each.word: key for each in moves if (key := each.interaction(table))}
    answered = {word for word, key in sent.items() if table.is_answered(key)}
    await table.start()
    assert query(table, "PRAGMA integrity_check") == [("ok",)]
    await table.until(lambda: all_delivered(table))
    for each in moves:
        stored, applied, shown = each.counts(table)
        assert stored == applied <= 1, each
        assert stored or each.word not in answered, f"{each} was answered, and is lost"
        assert shown == stored * each.is_public, each
        if each.word in sent:
            fate = "answered" if each.word in answered else "stored, unanswered" if stored else "not stored"
            tally[f"{type(each).__name__}, {fate}"] += 1
    for key in sent.values():
        table.gateway.repeat(key)
    for _ in range(2):  # the second queues behind them all, even those that read before they write
        await table.gm.run("say", text="Where were we?", channel=moves[0].channel)
    await table.until(lambda: all_delivered(table))
    for each in moves:
        played = int(each.word in sent)
        assert each.counts(table) == (played, played, played * each.is_public), each


@pytest.mark.parametrize("first", range(0, KILLS, KILLS_IN_A_RUN))
async def test_random_kills_lose_nothing_repeat_nothing_and_reveal_nothing(tmp_path, first, record_property):
    chance, tally, channels = random.Random(f"{SEED} {first}"), Counter(), []
    async with open_loopback(tmp_path / "longbox.db", command=FORKING) as table:
        for kill in range(first, min(first + KILLS_IN_A_RUN, KILLS)):
            if (kill - first) % KILLS_IN_A_CHANNEL == 0:
                channels.append(await new_game(table, f"game-{kill}"))
            kinds = [*QUICK, IN_TURN[kill % len(IN_TURN)]]
            moves = [kind(f"K{kill}M{number}X", channels[-1]) for number, kind in enumerate(kinds)]
            for each in moves:
                await each.prepare(table)
            await play_until_killed(table, chance, moves)
            await recover(table, moves, tally)
            tally["kills"] += 1
        await table.until(lambda: not query(table, "SELECT 1 FROM outbox WHERE kind = 'board'"))
        assert {sum(message.pinned for message in table.messages(each)) for each in channels} == {1}
    assert len(tally) > 1, "No move was ever sent"
    record_property("tally", dict(tally))


async def test_a_private_answer_that_is_cut_off_is_never_posted(live):
    secret = moves_of.SecretEdit("Ambush", await new_game(live, "docks"))
    await kill_at(live, live.stall(*ANSWERS), secret.play(live))
    await live.until(lambda: not query(live, "SELECT 1 FROM outbox"))
    assert secret.counts(live) == (1, 1, 0)
