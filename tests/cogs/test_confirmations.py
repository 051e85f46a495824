"""A command that raises a warning is kept whole until its sender confirms or cancels it."""

import discord
import pytest

from longbox_rules.speech import Say
from tests.cogs.sentinel.tables import set_the_table

POST = "An hour's work."


@pytest.fixture(autouse=True)
def _saying_warns(monkeypatch):
    say = Say.run

    def warn_first(self, play):
        play.confirm("That is loud.", "Say it anyway")
        if "twice" in self.text:
            play.confirm("It is also late.", "Wake them")
        say(self, play)

    monkeypatch.setattr(Say, "run", warn_first)


def times_posted(table, text=POST):
    return sum(text in each.text for each in table.messages())


async def test_a_confirmed_command_plays_even_after_a_restart(table):
    asked = await table.ann.run("say", text=POST)
    assert asked.private
    assert (asked.text, asked.buttons) == ("That is loud.", ["Say it anyway", "Cancel"])
    assert times_posted(table) == 0
    await table.restart(hours=30)
    await table.ann.press(asked, "Say it anyway")
    assert times_posted(table) == 1
    assert asked.buttons == []


async def test_a_confirmation_that_outlives_its_action_does_not_play_it_again(table, monkeypatch):
    async def nothing(*_, **__):
        pass

    monkeypatch.setattr("longbox_data.store.confirmations.Confirmations.remove", nothing)
    edit = discord.InteractionResponse.edit_message
    monkeypatch.setattr("discord.InteractionResponse.edit_message", lambda self, **_: edit(self, content="…"))
    asked = await table.ann.run("say", text=POST)
    await table.ann.press(asked, "Say it anyway")
    assert "already answered" in (await table.ann.press(asked, "Say it anyway")).text
    assert times_posted(table) == 1


async def test_cancelling_hands_back_the_post(table):
    asked = await table.ann.submit(await table.ann.run("say"), {"Your post": POST})
    cancelled = await table.ann.press(asked, "Cancel")
    assert cancelled.private
    assert POST in cancelled.text
    assert times_posted(table) == 0


async def test_each_warning_is_asked_once(table):
    first = await table.ann.run("say", text="I knock twice.")
    second = await table.ann.press(first, "Say it anyway")
    assert times_posted(table, "I knock") == 0
    await table.ann.press(second, "Wake them")
    assert times_posted(table, "I knock") == 1


async def test_a_warning_from_an_earlier_scene_is_asked_again(table):
    asked = await table.ann.run("say", text=POST)
    await set_the_table(table)
    again = await table.ann.press(asked, "Say it anyway")
    assert "another scene" in again.text
    assert times_posted(table) == 0
    await table.ann.press(again, "Say it anyway")
    assert times_posted(table) == 1


async def test_a_confirmed_command_that_is_then_refused_hands_back_its_post(table):
    await set_the_table(table)
    refused = await table.bo.press(await table.bo.run("say", text=POST, as_="Tide"), "Say it anyway")
    assert "Only Ann" in refused.text
    assert POST in refused.text


async def test_a_refused_slash_command_hands_back_its_post(table):
    await set_the_table(table)
    assert POST in await table.ann.refused("roll attack", as_="Moth", say=POST)
