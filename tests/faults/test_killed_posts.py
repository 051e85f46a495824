"""SIGKILL under character posts, which go through a webhook and so have no nonce."""

import asyncio
import random
import re

import pytest

from longbox_cogs.ui import controls
from tests.cogs.sentinel.tables import set_the_table
from tests.faults.moves import ANSWERS, POSTS, all_delivered, query, times_shown
from tests.faults.test_kills import KILLS, SEED, kill_at
from tests.story.kit import WEBHOOK_POSTS, posts
from tests.support.loopback import FORKING, open_loopback

POSTS_BETWEEN_KILLS = 6
FOLLOW_UPS = "POST", "/webhooks/*"


@pytest.fixture
async def live(tmp_path):
    async with open_loopback(tmp_path / "longbox.db", command=FORKING) as table:
        yield table


@pytest.fixture
async def speaking(live):
    await live.ann.run("hero create", name="Tide")
    await live.gm.run("campaign settings", turn_on="character posts")
    return live


def roll(table, words, **options):
    return table.ann.run("roll overcome", dice="d6 d6 d6", say=words, **options)


async def test_a_post_that_is_cut_off_at_any_message_is_shown_once(speaking):
    moments = [(call, after) for call in (WEBHOOK_POSTS, POSTS) for after in (False, True)]
    for count, (call, after_effect) in enumerate(moments, start=1):
        await kill_at(speaking, speaking.stall(*call, after_effect=after_effect), roll(speaking, "I leap"))
        assert posts(speaking) == [("Tide", "I leap")] * count
        assert sum(f"#{count + 2} ·" in each.text for each in speaking.messages()) == 1


@pytest.mark.parametrize("call", [ANSWERS, FOLLOW_UPS])
async def test_a_card_of_several_messages_that_is_cut_off_is_finished_and_not_repeated(live, call):
    paragraphs = [f"Part {number}." + " and on" * 270 for number in range(4)]
    form = await live.ann.run("say")
    answers = {"Your post": "\n\n".join(paragraphs[:2]), "More": "\n\n".join(paragraphs[2:])}
    await kill_at(live, live.stall(*call, after_effect=True), live.ann.submit(form, answers))
    assert [re.findall(r"Part (\d)", each.text) for each in live.messages()] == [["0", "1"], ["2", "3"]]


async def test_a_cards_further_choices_are_not_repeated(table, monkeypatch):
    await set_the_table(table, first="Tank")
    monkeypatch.setattr(controls, "ROWS", 1)  # so that the card's second row needs a message of its own
    table.fail(*FOLLOW_UPS, status=500, after_effect=True)
    await table.gm.run("roll attack", as_="Tank", target="Tide")
    await table.wait(minutes=1)
    further = [(*each.buttons, *each.choices) for each in table.messages() if each.text == "More choices:"]
    assert len(set(further)) == len(further) > 0


async def test_the_copy_that_a_retry_leaves_is_removed(speaking):
    speaking.fail(*WEBHOOK_POSTS, status=502, after_effect=True)
    await speaking.ann.run("say", text="I leap")
    await speaking.until(lambda: all_delivered(speaking))
    assert times_shown(speaking, "I leap") == 1


async def test_random_kills_leave_every_stored_post_shown_once_and_in_order(speaking, record_property):
    chance, places = random.Random(SEED), [speaking.channel, speaking.new_thread("roof")]
    for kill in range(KILLS):
        # Some are long enough for two messages.
        texts = [f"K{kill}P{n}" + " and on" * chance.choice([0, 400]) for n in range(POSTS_BETWEEN_KILLS)]
        tasks = [
            asyncio.create_task(speaking.ann.run("say", text=text, channel=chance.choice(places)))
            for text in texts
        ]
        await asyncio.sleep(chance.uniform(0, 0.25))
        await speaking.kill()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await speaking.start()
        await speaking.until(lambda: all_delivered(speaking))
    stored_in_all = 0
    for place in places:
        stored = query(
            speaking,
            "SELECT events ->> '$[0].text' FROM journal"
            " WHERE channel = ? AND events ->> '$[0].type' = 'narration' ORDER BY number",
            place.id,
        )
        assert " ".join(text for _, text in posts(speaking, place)) == " ".join(text for (text,) in stored)
        stored_in_all += len(stored)
    assert stored_in_all, "No post was ever stored"
    record_property("tally", {"kills of posts alone": KILLS, "posts stored, each shown once": stored_in_all})
