"""SIGKILL, at chosen moments and at random ones. `make faults` sets KILLS to 200; SEED picks another run."""

import asyncio
import json
import os
import random
from collections import Counter
from dataclasses import dataclass

import pytest

from tests.faults.moves import ANSWERS, POSTS, all_delivered, move, query, times_shown, times_stored

KILLS = int(os.environ.get("KILLS", 4))
SEED = int(os.environ.get("SEED", 1))
KILLS_IN_A_CHANNEL = 3  # then play moves on, to stay within a campaign's limit on mods
MOVES_BETWEEN_KILLS = 10
MOVES_BEGIN_WITHIN = 0.05  # seconds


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


@dataclass
class Move:
    """A mod with a name of its own, so that the state, the journal and the channel can each be searched."""

    name: str
    channel: object
    secret: bool
    task: asyncio.Task | None = None

    async def play(self, table, delay):
        await asyncio.sleep(delay)
        target = "Lurker" if self.secret else "Tide"
        await table.gm.run("mod add", target=target, value=1, name=self.name, channel=self.channel)

    def interaction(self, table):
        """Its id, if it was sent."""
        sent = (payload for payload in table.gateway.interactions() if self.name in str(payload["data"]))
        return next((int(payload["id"]) for payload in sent), None)

    def counts(self, table):
        """How many times it is in the journal, in the state, and in public."""
        [(state,)] = query(
            table,
            "SELECT state FROM campaigns JOIN channels ON campaign = campaigns.id WHERE channels.id = ?",
            self.channel.id,
        )
        in_state = sum(mod["name"] == self.name for mod in json.loads(state)["mods"].values())
        cards = (message for message in table.messages(self.channel) if self.secret or _is_card(message))
        return times_stored(table, self.name), in_state, sum(self.name in card.text for card in cards)


def _is_card(message):
    """As against the board, or a notice, which may retell it."""
    return any(embed.get("footer", {}).get("text", "").startswith("#") for embed in message.embeds)


async def new_game(table, name):
    channel = table.new_channel(name)
    await table.ann.run("hero create", name="Tide", channel=channel)
    await table.gm.run("scene start", name="Docks", first="Tide", channel=channel)
    await table.gm.run("foe add", name="Lurker", kind="lieutenant", die="d8", hidden=True, channel=channel)
    return channel


async def play_until_killed(table, chance, moves):
    for each in moves:
        each.task = asyncio.create_task(each.play(table, chance.uniform(0, MOVES_BEGIN_WITHIN)))
    await asyncio.sleep(chance.uniform(0, 1.5 * MOVES_BEGIN_WITHIN))
    await table.kill()
    for each in moves:
        each.task.cancel()
    await asyncio.gather(*(each.task for each in moves), return_exceptions=True)


async def recover(table, moves, tally):
    """Restart, and deliver every interaction again, as Discord might."""
    sent = {each.name: key for each in moves if (key := each.interaction(table))}
    answered = {name for name, key in sent.items() if key in table.stand_in.answered_at}
    await table.start()
    assert query(table, "PRAGMA integrity_check") == [("ok",)]
    await table.until(lambda: all_delivered(table))
    for each in moves:
        stored, applied, shown = each.counts(table)
        assert stored == applied <= 1, each
        assert stored or each.name not in answered, f"{each} was answered, and is lost"
        assert shown == (0 if each.secret else stored), each
        if each.name in sent:
            fate = "answered" if each.name in answered else "stored, unanswered" if stored else "not stored"
            tally[f"{'private' if each.secret else 'public'}, {fate}"] += 1
    for key in sent.values():
        table.gateway.repeat(key)
    await table.gm.run("say", text="Where were we?", channel=moves[0].channel)  # it queues behind them all
    await table.until(lambda: all_delivered(table))
    for each in moves:
        played = int(each.name in sent)
        assert each.counts(table) == (played, played, 0 if each.secret else played), each


async def test_random_kills_lose_nothing_repeat_nothing_and_reveal_nothing(live):
    chance, tally, channels = random.Random(SEED), Counter(), []
    for kill in range(KILLS):
        if kill % KILLS_IN_A_CHANNEL == 0:
            channels += [await new_game(live, f"game-{kill}-{number}") for number in range(2)]
        moves = [
            Move(f"K{kill}M{number}X", chance.choice(channels[-2:]), secret=chance.random() < 0.3)
            for number in range(MOVES_BETWEEN_KILLS)
        ]
        await play_until_killed(live, chance, moves)
        await recover(live, moves, tally)
    await live.until(lambda: not query(live, "SELECT 1 FROM outbox"))
    assert [sum(message.pinned for message in live.messages(each)) for each in channels] == [1] * len(
        channels
    )
    assert tally, "No move was ever sent"
    print(f"\n{KILLS} kills:", dict(sorted(tally.items())))


async def test_a_private_answer_that_is_cut_off_is_never_posted(live):
    channel = await new_game(live, "docks")
    secret = Move("Ambush", channel, secret=True)
    await kill_at(live, live.stall(*ANSWERS), secret.play(live, 0))
    await live.until(lambda: not query(live, "SELECT 1 FROM outbox"))
    assert secret.counts(live) == (1, 1, 0)
