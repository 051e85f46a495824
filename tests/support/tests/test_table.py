"""The kit shows what a person would see, and its guards fire."""

import asyncio
import io
import logging

import discord
import pytest

from tests.support import limits
from tests.support.dice import LoadedDice
from tests.support.table import open_table
from tests.support.toy import ToyBot


@pytest.fixture
async def table(tmp_path):
    async with open_table(tmp_path / "toy.db", create_bot=ToyBot) as table:
        yield table


async def do(table, script, **options):
    table.bot.script = script
    return await table.ann.run("do", **options)


def answer(*content, **message):
    return lambda interaction: interaction.response.send_message(*content, **message)


async def error_code(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


def place(table, channel=None):
    return table.bot.get_partial_messageable((channel or table.channel).id)


def test_loaded_dice_show_their_faces_and_no_impossible_one():
    dice = LoadedDice(3, 8)
    assert dice.roll(6) == 3
    with pytest.raises(AssertionError, match="d6 cannot show 8"):
        dice.roll(6)
    assert 1 <= dice.roll(4) <= 4
    assert dice.drawn == [6, 6, 4]


async def test_a_reply_reads_as_the_screen_does(table):
    async def script(interaction):
        embed = discord.Embed(title="**Hit**").add_field(
            name=interaction.namespace["as"], value="@\u200bhere"
        )
        await interaction.response.send_message(r"a\_b \*\*c\\", embed=embed)
        upload = await interaction.namespace.file.to_file()
        await interaction.followup.send("secret", file=upload, ephemeral=True)

    reply = await do(table, script, as_="X", file=("a.txt", "abc"))
    assert reply.text == "a_b **c\\\nHit\nX\n@here\nsecret"
    assert "secret" not in reply.public_text
    assert [part.private for part in reply.parts] == [False, True]
    assert reply.files == {"a.txt": b"abc"}
    assert len(table.messages()) == 1


async def test_buttons_menus_and_forms_are_used_by_label(table):
    form = discord.ui.Modal(title="Hero")
    name, notes = discord.ui.TextInput(), discord.ui.TextInput(default="kept")
    form.add_item(discord.ui.Label(text="Hero name", component=name))
    form.add_item(discord.ui.Label(text="Notes", component=notes))
    form.on_submit = lambda interaction: interaction.response.send_message(f"{name} {notes}")
    button, menu = discord.ui.Button(label="Edit hero"), discord.ui.Select(max_values=2)
    button.callback = lambda interaction: interaction.response.send_modal(form)
    menu.callback = lambda interaction: interaction.response.edit_message(content=" ".join(menu.values))
    for label in ("Red", "Green", "Grey"):
        menu.add_option(label=label)

    reply = await do(table, answer("Pick", view=discord.ui.View().add_item(button).add_item(menu)))
    assert (reply.buttons, reply.choices) == (["Edit hero"], ["Red", "Green", "Grey"])
    assert (await table.bo.press(reply, "red", "Grey")).text == "Red Grey"
    with pytest.raises(AssertionError, match="matches 2"):
        await table.bo.press(reply, "Gre")
    opened = await table.bo.press(reply, "edit")
    assert opened.form == {"Hero name": "", "Notes": "kept"}
    assert (await table.bo.submit(opened, {"name": "Volt"})).text == "Volt kept"


async def test_only_allowed_mentions_in_new_messages_ping(table):
    async def script(interaction):
        await interaction.response.defer()
        await interaction.followup.send(table.gm.mention)
        only_bo = discord.AllowedMentions(users=[discord.Object(table.bo.id)])
        sent = await interaction.channel.send(table.bo.mention + table.ann.mention, allowed_mentions=only_bo)
        await sent.edit(content=table.admin.mention)
        await interaction.channel.send(embed=discord.Embed(description=table.ann.mention))

    await do(table, script)
    assert table.pinged == [table.bo]
    assert table.pings[0].message.id == table.messages()[1].id


async def test_timers_follow_the_simulated_clock(table):
    async def script(interaction):
        await interaction.response.send_message("now")
        for text, seconds in ("soon", 2), ("tomorrow", 24 * 3600):
            await asyncio.sleep(seconds)
            await interaction.channel.send(text)

    await do(table, script)
    await table.wait(hours=23)
    assert [message.text for message in table.messages()] == ["now", "soon"]
    await table.wait(hours=2)
    assert table.messages()[-1].text == "tomorrow"


async def test_a_restart_closes_the_old_bot(table):
    old, before = table.bot, table.now
    await table.restart(hours=3)
    assert old.is_closed()
    assert (table.now - before).seconds // 3600 == 3
    assert (await do(table, answer("back"), channel=table.ann.dm)).text == "back"


async def test_a_public_answer_is_not_a_refusal(table):
    table.bot.script = answer("fine")
    with pytest.raises(AssertionError, match="not refused"):
        await table.ann.refused("do")


async def test_silence_fails_the_test(table):
    with pytest.raises(AssertionError, match="never answered"):
        await do(table, lambda interaction: asyncio.sleep(0))
    with pytest.raises(AssertionError, match="still thinking"):
        await do(table, lambda interaction: interaction.response.defer())


async def test_a_logged_error_fails_the_test_unless_expected(table):
    async def script(interaction):
        await interaction.response.send_message("fine")
        logging.getLogger("longbox").error("oops")

    with pytest.raises(AssertionError, match="oops"):
        await do(table, script)
    with table.expect_errors() as logged:
        await do(table, script)
    assert logged == ["oops"]


async def test_a_crashed_task_fails_the_test(table):
    async def crash():
        raise ValueError

    async def script(interaction):
        await interaction.response.send_message("fine")
        asyncio.create_task(crash())  # noqa: RUF006

    with pytest.raises(AssertionError, match="crashed"):
        await do(table, script)


@pytest.mark.parametrize("message", [{"content": "x" * 2001}, {"content": "x", "nonce": "n" * 26}, {}])
async def test_a_malformed_message_fails_the_test_even_if_the_bot_hides_it(table, message):
    await error_code(place(table).send(**message))
    with pytest.raises(AssertionError, match="would reject"):
        await table.settle()


@pytest.mark.parametrize("offers", [["a"] * 26, ["a" * 101], [""]])
async def test_autocomplete_has_limits(table, offers):
    table.bot.offers = ["Bots"]
    assert await table.ann.suggest("do", "as_", "B") == ["Bots"]
    table.bot.offers = offers
    with pytest.raises(AssertionError, match="choice"):
        await table.ann.suggest("do", "as_", "B")


async def test_a_long_description_stops_the_sync(tmp_path):
    class WordyBot(ToyBot):
        description_of_do = "x" * 101

    with pytest.raises(AssertionError, match="101 characters"):
        async with open_table(tmp_path / "toy.db", create_bot=WordyBot):
            pass


def test_a_command_has_8000_characters():
    options = [{"name": f"o{number}", "description": "x" * 100} for number in range(20)]
    groups = [{"name": f"g{number}", "description": "x", "options": options} for number in range(4)]
    assert not list(limits.in_commands([{"name": "big", "description": "x", "options": groups[:3]}]))
    [breach] = limits.in_commands([{"name": "big", "description": "x", "options": groups}])
    assert "8000" in breach


async def test_permissions_are_those_of_the_invite(table):
    message = await place(table).send(embed=discord.Embed(title="Board"))
    await message.pin()
    assert table.messages()[0].pinned
    await table.revoke("pin_messages", "embed_links", "manage_webhooks")
    await table.revoke("attach_files", channel=table.channel)
    assert await error_code(message.unpin()) == 50013
    assert await error_code(place(table).send(embed=discord.Embed(title="Board"))) == 50013
    assert await error_code(place(table).send(file=discord.File(io.BytesIO(b"x"), "x"))) == 50013
    assert await error_code(table.bot.get_channel(table.channel.id).create_webhook(name="x")) == 50013


async def test_a_file_has_a_size_limit(table):
    large = discord.File(io.BytesIO(bytes(limits.FILE_SIZE_LIMIT + 1)), "large")
    assert await error_code(place(table).send(file=large)) == 40005


async def test_a_message_reopens_an_archived_thread_but_not_a_locked_one(table):
    thread = table.new_thread("scene")
    message = await place(table, thread).send("one")
    await table.archive(thread)
    assert await error_code(message.edit(content="edited")) == 50083
    await place(table, thread).send("two")
    assert not table.is_archived(thread)
    await table.lock(thread)
    assert await error_code(place(table, thread).send("three")) == 160005


async def test_a_nonce_stops_a_repeat_only_for_a_while(table):
    table.fail("POST", "/channels/*/messages", status=502, after_effect=True)
    await error_code(place(table).send("once", nonce="a"))
    await place(table).send("once", nonce="a")
    assert len(table.messages()) == 1
    await table.wait(minutes=10)
    await place(table).send("once", nonce="a")
    assert len(table.messages()) == 2


async def test_dms_can_be_closed(table):
    dm = await table.bot.create_dm(discord.Object(table.ann.id))
    await dm.send("psst")
    table.close_dms(table.ann)
    assert await error_code(dm.send("again")) == 50007
    assert [message.text for message in table.dms(table.ann)] == ["psst"]


async def test_a_webhook_posts_in_a_thread_under_an_allowed_name(table):
    await table.grant("manage_webhooks")
    thread = table.new_thread("scene")
    webhook = await table.bot.get_channel(table.channel.id).create_webhook(name="Voices")
    await webhook.send("hello", thread=discord.Object(thread.id), username="Volt")
    assert [message.text for message in table.messages(thread)] == ["hello"]
    await error_code(webhook.send("hello", username="Discordia"))
    with pytest.raises(AssertionError, match="Discordia"):
        await table.settle()


async def test_the_bot_hears_of_a_removal_and_of_an_outage(table):
    await table.remove_bot(outage=True)
    assert table.bot.get_guild(table.server.id).unavailable
    await table.return_bot(outage=True)
    await table.remove_bot()
    assert not table.bot.guilds
    await table.return_bot()
    assert table.bot.guilds
