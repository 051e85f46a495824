"""Add to the story, and recording all that is typed in a scene."""

import json
import re
from functools import partial

import pytest

from longbox.app import create_bot
from longbox_data.story.typed_messages import in_character
from tests.cogs.sentinel.tables import TRAITS, set_the_table
from tests.faults.moves import query, times_shown, times_stored
from tests.story.kit import edit, post, story
from tests.support.table import open_table


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("((brb))", ""),
        ("*((brb))*", ""),
        ("// brb", ""),
        ("OOC: brb\nand tomorrow too", ""),
        ("ooc: back soon (I hope)", ""),
        ("[OOC] brb", ""),
        ("(ooc) brb", ""),
        ("(( brb,\nsorry", ""),
        ("I run. ((Can I? (Please.))) I jump.", "I run. I jump."),
        ("(OOC: sorry I'm late) I run.", "I run."),
        ("I run.\n// my last bonus\nI jump. // ok?", "I run.\nI jump."),
        ("I run. [[late]] {{sorry}}", "I run."),
        ("[OOC] back soon :)", ""),
        ("ooc brb :)", ""),
        ("OOC: back soon :)\nor not", ""),
        ("**OOC**: brb", ""),
        ("OOC, sorry", ""),
        ("/ooc brb", ""),
        ("(ooc: brb\nsorry", ""),
        ("back soon (OOC)", ""),
        ("-# ((brb))", ""),
        ("OOC: late\n**IC:** I run.", "I run."),
        ("((sorry, late)\n\nI run.", "I run."),
        ("*((sorry))* I run.", "I run."),
        ("I run. ((brb\nI jump.", "I run.\nI jump."),
        ("I run. OOC: sorry", "I run."),
        ("I run.// ok?", "I run."),
        ("I run.\n[OOC] sorry\nI jump.", "I run.\nI jump."),
        ("I run. (OOC) sorry", "I run."),
        ("I run. (ooc: sorry (really)) I jump.", "I run. I jump."),
        ("See https://a.example/b (or not).", "See https://a.example/b (or not)."),
        ("Oochre dust.\n\n*It settles.*", "Oochre dust.\n\n*It settles.*"),
    ],
)
def test_what_is_out_of_character(typed, kept):
    assert in_character(typed) == kept


async def recap(table):
    return (await table.bo.run("recap", since="the scene began")).text


async def test_a_message_is_added_by_its_writer_or_a_gm(fight):
    message, other = await fight.ann.say("I lean on the *rail*."), await fight.ann.say("I wait.")
    assert "Only its writer or the GM" in (await fight.bo.use("Add to the story", message)).text
    assert "rail" not in await recap(fight)
    shown = len(fight.messages())
    assert (await fight.ann.use("Add to the story", message)).private
    assert "already" in (await fight.gm.use("Add to the story", message)).text
    await fight.gm.use("Add to the story", other)
    assert ("Tide: I lean on the *rail*." in await recap(fight), len(fight.messages())) == (True, shown)
    assert "I wait." in (await fight.ann.run("privacy")).files.popitem()[1].decode()
    await fight.ann.edit(message, "I lean on the wall.")
    await fight.ann.use("Add to the story", message)
    await edit(fight.ann, other, "")
    text = await story(fight)
    assert ("wall" in text, "rail" in text, "I wait" in text) == (True, False, False)


async def test_a_message_added_late_takes_its_place_in_the_transcript(fight):
    message = await fight.ann.say("Before the blow.")
    await fight.wait(hours=1)
    await fight.bo.run("say", text="The blow.")
    await fight.gm.use("Add to the story", message)
    text = await story(fight)
    assert text.index("Before the blow.") < text.index("The blow.")
    assert "The blow." in (await fight.ann.run("recap")).text


async def test_what_cannot_be_added(fight):
    for message, why in (
        (await post(fight, fight.ann, "Said."), "already"),
        (await fight.ann.say("((brb))"), "out of character"),
    ):
        assert why in (await fight.gm.use("Add to the story", message)).text


async def test_recording_needs_the_hosts_intent(fight):
    assert "LONGBOX_MESSAGE_CONTENT" in await fight.gm.refused("campaign settings", turn_on="record")
    assert not fight.bot.intents.message_content


@pytest.fixture
async def recorded(tmp_path):
    bot = partial(create_bot, reads_messages=True)
    async with open_table(tmp_path / "longbox.db", create_bot=bot) as table:
        await set_the_table(table)
        await table.ann.say("Too early.")
        await table.wait(minutes=1)
        switched = await table.gm.run("campaign settings", turn_on="record messages, character posts")
        assert "All that anyone types in a scene is kept" in switched.public_text
        yield table


async def test_a_scene_is_recorded_with_its_edits_and_deletions(recorded):
    typo, slip = await recorded.ann.say("I daive. ((sorry))"), await recorded.ann.say("A slip.")
    late = await recorded.gm.say("// Rain falls.")
    await recorded.ann.say("Not in a scene.", channel=recorded.new_thread("chat"))
    await recorded.ann.run("say", text="Said once.")
    await recorded.ann.edit(typo, "I dive.")
    await recorded.gm.edit(late, "Rain falls.")
    await recorded.delete(slip)
    text = await recap(recorded)
    assert ("Tide: I dive." in text, "\nRain falls." in text) == (True, True)
    assert [times_stored(recorded, each) for each in ("early", "sorry", "slip", "Not in", "Said once")] == [
        0
    ] * 4 + [1]
    assert times_shown(recorded, "/privacy shows and erases") == 1


async def test_another_bots_character_post_replaces_the_message_behind_it(recorded):
    await recorded.delete(await recorded.ann.say("t: Hello there."))
    await recorded.proxy("Tide", "Hello there.")
    assert (await recap(recorded)).count("Hello there.") == 1


async def test_undo_passes_over_typed_messages(recorded):
    await recorded.ann.run("roll defend", **TRAITS)
    await recorded.ann.say("Oops.")
    assert "Undone: Tide defends" in (await recorded.gm.run("undo")).text


async def test_typing_counts_as_play(recorded):
    await recorded.wait(days=10)
    await recorded.proxy("Tide", "Still here.")
    [(played,)] = query(recorded, "SELECT played FROM campaigns")
    assert recorded.now.timestamp() - played < 60


async def test_what_is_typed_while_the_bot_is_off_is_read_afterwards(recorded):
    await recorded.ann.say("Heard.")
    await recorded.env.close_bot()
    recorded.env.backend.advance_clock(60)
    recorded.env.backend.create_message(recorded.channel.id, recorded.ann.id, "Missed.", broadcast=False)
    await recorded.restart(hours=1)
    assert [times_stored(recorded, each) for each in ("early", "Heard.", "Missed.")] == [0, 1, 1]


async def test_an_onlooker_can_see_and_erase_what_was_recorded(recorded):
    visitor = recorded.person("Vi")
    await visitor.say("Nice fight.")
    answer = await visitor.run("privacy")
    assert "Nice fight." in str(json.loads(answer.files.popitem()[1]))
    await visitor.press(await visitor.press(answer, "Erase my data"), "Erase it for good")
    assert times_stored(recorded, "Nice fight.") == 0


async def test_old_messages_added_one_after_another_all_go_to_their_own_scene(fight):
    messages = []
    for text in "First words.", "Second words.", "Third words.":
        await fight.wait(minutes=1)
        messages.append(await fight.ann.say(text))
    await fight.wait(minutes=1)
    await fight.gm.run("scene end")
    await fight.gm.run("scene start", name="Roof")
    for index in 0, 2, 1:
        await fight.gm.use("Add to the story", messages[index])
    order = re.findall(r"## \w+|\w+ words", await story(fight))
    assert order[1:] == ["## Docks", "First words", "Second words", "Third words", "## Roof"]


async def test_after_an_import_nothing_is_added_twice(fight):
    spoken = await post(fight, fight.ann, "Spoken.")
    await fight.wait(minutes=1)
    typed = await fight.ann.say("Typed.")
    await fight.ann.use("Add to the story", typed)
    file = (await fight.gm.run("campaign export")).files.popitem()
    await fight.gm.press(await fight.gm.run("campaign delete"), "Delete it for good")
    await fight.gm.run("campaign import", file=file)
    for message in spoken, typed:
        assert "already" in (await fight.gm.use("Add to the story", message)).text
    assert "imported" in (await fight.ann.use("Edit post", spoken)).text
    await edit(fight.ann, typed, "Retyped.")
    assert re.findall(r"Spoken|\w*[Tt]yped", await story(fight)) == ["Spoken", "Retyped"]


async def test_each_answer_about_an_ordinary_message_says_what_to_do_next(fight):
    message = await fight.ann.say("Typed.")
    assert "Add to the story" in (await fight.ann.use("Edit post", message)).text
    await fight.ann.use("Add to the story", message)
    assert "message itself" in (await edit(fight.ann, message, "")).text
    for command in "Edit post", "Who wrote this?":
        assert "Add to the story" in (await fight.ann.use(command, message)).text
    await fight.ann.use("Add to the story", message)
    assert "Typed." in await story(fight)
