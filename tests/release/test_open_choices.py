"""This version finishes what the release left open: prompts, paused abilities and queued turns."""

import gzip
import json

import pytest

from longbox_data.store.campaigns import state_of, upgraded
from longbox_rules.core.play import Answer, Command, Sender, apply
from longbox_rules.games import GAMES
from tests.campaigns.kit import state_in
from tests.fixtures.remake import FIRST_ID, FOLDER, regulars, with_id
from tests.release.test_format_1 import press_old
from tests.support.dice import LoadedDice

GM, CHANNEL = FIRST_ID, FIRST_ID + 500


def left_by_the_release(name):
    return [json.loads(line) for line in gzip.decompress((FOLDER / name).read_bytes()).splitlines()]


PROMPTS = left_by_the_release("open-prompts.jsonl.gz")
PAUSED = left_by_the_release("paused-abilities.jsonl.gz")
QUEUED = left_by_the_release("queued-turns.jsonl.gz")


def seat_everyone(table):
    people = [*regulars(table), with_id(table, FIRST_ID + 3, table.person, "Cy")]
    return {each.id: each for each in people}, with_id(table, CHANNEL, table.new_channel, "old")


async def store_as_the_release_did(table, document):
    ledger = table.bot.services.ledger
    await ledger.database.execute("DELETE FROM campaigns")
    [(campaign,)] = await ledger.database.fetch(
        "INSERT INTO campaigns (guild, version, state) VALUES (?, 1, ?) RETURNING id",
        table.server.id,
        json.dumps(document),
    )
    await ledger.campaigns.link(CHANNEL, campaign)
    return campaign


async def press_and_confirm(table, person, channel, custom_id):
    answer = await press_old(table, person, channel, custom_id)
    return await person.press(answer, answer.buttons[0]) if "Cancel" in answer.buttons else answer


@pytest.mark.parametrize("game", GAMES)
async def test_the_button_of_each_kind_of_open_prompt_answers_it(table, game):
    people, channel = seat_everyone(table)
    for old in (each for each in PROMPTS if each["game"] == game):
        campaign = await store_as_the_release_did(table, old["state"])
        button = f"lb1:answer:{campaign}:{old['prompt']}:{old['choice']}"
        answer = await press_and_confirm(table, people[old["owner"] or GM], channel, button)
        assert old["prompt"] not in (await state_in(table, channel)).prompts, (old["topic"], answer)


def test_every_stored_option_can_still_be_read():
    for old in PROMPTS:
        for prompt in state_of(upgraded(old["state"], 1)).prompts.values():
            for option in prompt.options:
                assert Command.of(option.order).verb() == option.order.verb


@pytest.mark.parametrize("old", PAUSED, ids=lambda old: old["text"][:40])
def test_a_paused_ability_ends_as_it_would_have(old):
    state = state_of(upgraded(old["state"], 1))
    while asked := next((each for each in state.prompts.values() if each.topic == "decision"), None):
        last = Answer(prompt=asked.id, choice=len(asked.options) - 1)
        state = apply(state, last, Sender(asked.owner, "Ada", CHANNEL), LoadedDice()).state
    assert state.roster() == old["ends_with"]


@pytest.mark.parametrize("old", QUEUED, ids=lambda old: old["stored"])
async def test_a_queued_turn_plays_with_its_post(table, old):
    people, channel = seat_everyone(table)
    await store_as_the_release_did(table, old["state"])
    await people[FIRST_ID + 1].run("turn next", to="Moth", channel=channel)
    assert any("Queued words." in each.text for each in table.messages(channel))
    assert (await state_in(table, channel)).roster() == old["ends_with"]
