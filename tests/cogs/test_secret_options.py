"""Discord shows a public answer's options to everyone, so a command with a secret gets none."""

import asyncio

import discord
import pytest

from tests.cogs.sentinel.tables import last, set_the_table


@pytest.mark.parametrize("typed", ["Night Lurker", "night", "Lurker", "Night Lurker · lieutenant"])
async def test_a_hidden_foes_attack_is_answered_in_private_and_its_card_follows(table, typed):
    await set_the_table(table)
    await table.gm.run("foe add", name="Night Lurker", kind="lieutenant", die="d10", hidden=True)
    table.dice.load(4)
    answer = await table.gm.run("roll attack", as_=typed, target="Moth")
    assert answer.private
    assert "Moth takes 4" in last(table, "Moth takes").text
    assert not any("Lurker" in each.text for each in table.messages())


async def test_a_reveal_and_other_open_commands_are_answered_in_public(table):
    await set_the_table(table, first="Tank")
    await table.gm.run("foe add", name="Lurker", kind="lieutenant", die="d10", hidden=True)
    assert "Tank attacks Moth" in (await table.gm.run("roll attack", as_="ta", target="moth")).public_text
    assert "Lurker" in (await table.gm.run("foe reveal", name="lurk")).public_text


async def test_a_player_who_guesses_a_hidden_name_learns_nothing_from_the_kind_of_answer(table):
    await set_the_table(table)
    await table.gm.run("foe add", name="Lurker", kind="lieutenant", die="d10", hidden=True)
    assert not (await table.ann.run("roll boost", target="Tide", name="Lurker")).private


async def test_the_outbox_takes_over_from_an_answer_that_hangs(table, monkeypatch):
    await set_the_table(table)
    send = discord.InteractionResponse.send_message

    async def hang(self, **arguments):
        await send(self, "…", ephemeral=True)
        await asyncio.sleep(600)

    monkeypatch.setattr(discord.InteractionResponse, "send_message", hang)
    await table.ann.run("roll attack", target="Tank", next_="Moth")
    await table.wait(seconds=10)
    assert last(table, "Tide attacks Tank")
    assert table.pinged[-1] == table.bo
