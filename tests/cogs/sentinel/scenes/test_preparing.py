"""Preparing a scene from menus, forms and pastes."""

import pytest

from tests.cogs.sentinel.tables import board, character, stored
from tests.rules.sentinel.pasting.test_stat_blocks import FORUM, FROM_A_PDF


async def plan_of(table, name="Docks"):
    return next(each for each in (await stored(table)).prepared.values() if each.name == name)


async def paste(table, editor, text):
    return await table.gm.submit(await table.gm.press(editor, "Paste"), {"Stat blocks": text})


@pytest.fixture
async def editor(table):
    await table.ann.run("hero create", name="Tide")
    await table.bo.run("hero create", name="Moth")
    editor = await table.gm.run("scene prepare", name="Docks")
    await paste(table, editor, FORUM)
    return editor


async def test_a_pasted_scene_is_private_and_can_be_played_twice(table, editor):
    assert editor.private
    assert "Smugglers (minion): d8 × 2H" in editor.text
    assert "for 2 heroes" in editor.text
    assert not any("Docks" in each.text for each in table.messages())
    assert "Only the GM" in await table.ann.refused("scene prepare")
    await table.restart()
    assert "Fog rolls in" in (await table.gm.press(editor, "Start")).public_text
    await table.gm.run("health", target="Baron", to=3)
    await table.gm.press(await table.gm.run("scene end", anyway=True), "End the scene anyway")
    await table.gm.run("scene start", name="Doc", tracker="none")
    assert "Baron" not in await board(table)
    await table.gm.run("scene end", anyway=True)
    await table.gm.run("scene start", name="docks")
    assert (await character(table, "Baron Brine"))["health"] == 40
    assert len((await character(table, "Smugglers"))["dice"]) == 4


async def test_a_paste_from_a_pdf_is_confirmed_and_its_dice_filled_in(table):
    gm = table.gm
    asked = await paste(table, await gm.run("scene prepare", name="Docks"), FROM_A_PDF)
    assert "Nothing is saved yet" in asked.text
    assert (await gm.press(asked, "Fix it")).form["Stat blocks, challenges and notes"] == FROM_A_PDF.strip()
    saved = await gm.press(asked, "Save it")
    assert "dice that I assumed" in (await gm.run("scene start", name="Docks")).text
    form = await gm.press(saved, "Fill in dice")
    refused = await gm.submit(form, {"Dice": form.form["Dice"].replace("d?", "d7")})
    form = await gm.press(refused, "Fix it")
    done = await gm.submit(form, {"Dice": form.form["Dice"].replace("d7", "d6")})
    assert "Deckhands (minion): d6 × 2H" in done.text
    assert "Fill in dice" not in done.buttons


async def test_a_scene_is_built_from_forms_alone(table):
    gm = table.gm
    editor = await gm.submit(await gm.press(await gm.run("scene prepare"), "New scene"), {"Name": "Docks"})
    forms = {
        "A challenge": {"Name": "Blast Door", "Successes": "hack it, smash it x2", "Timer": "3"},
        "Minions": {
            "Name": "Thugs",
            "Die": "d8",
            "Count": "h/2",
            "Abilities": "Cosh: Thugs have +1 to Attack.",
        },
        "A villain": {"Name": "Baron", "Health": "40", "Powers": "Water d10"},
        "The environment": {"Name": "Pier", "Traits": "A d6, B d6, C d8", "Red": "Wave (major): Attack all."},
        "Details": {"Tracker": "epic", "Read aloud": "Fog."},
        "Notes": {"Notes": "A secret."},
    }
    for label, answers in forms.items():
        await gm.submit(await gm.press(editor, label), answers)
    await gm.press(editor, "Hidden: Baron")
    await gm.press(editor, "Thugs")
    await gm.submit(await gm.press(editor, "Edit count"), {"Count": "3", "After": "blast"})
    await gm.press(editor, "Acts in the environment's turn")
    plan = await plan_of(table)
    thugs, baron, pier = plan.foes
    assert (thugs.sheet.dice, thugs.after, thugs.threat, baron.hidden) == (
        [8, 8, 8],
        "Blast Door",
        True,
        True,
    )
    assert (plan.challenges[0].solutions, plan.challenges[0].timer) == ({"hack it": 1, "smash it": 2}, 3)
    assert (plan.tracker, plan.intro, plan.notes, pier.sheet.twists[0].zone) == (
        "epic",
        "Fog.",
        "A secret.",
        "red",
    )


async def test_a_refused_form_comes_back_filled_in(table, editor):
    refused = await table.gm.submit(
        await table.gm.press(editor, "Minions"), {"Name": "Gulls", "Die": "d6", "Count": "lots"}
    )
    assert "like H, 2H" in refused.text
    assert (await table.gm.press(refused, "Fix it")).form["Count"] == "lots"


async def test_renaming_a_challenge_keeps_what_comes_after_it(table, editor):
    await table.gm.press(editor, "Sinking Barge")
    await table.gm.submit(await table.gm.press(editor, "Edit"), {"Name": "Leak"})
    assert "Big Meg (lieutenant, after Leak)" in editor.text


async def test_an_old_page_changes_nothing_that_has_gone(table, editor):
    other = await table.gm.run("scene prepare", name="docks")
    await table.gm.press(other, "Lady Fog")
    await table.gm.press(editor, "Lady Fog")
    await table.gm.press(editor, "Take out")
    assert "renamed or taken out" in (await table.gm.press(other, "Take out")).text
    await table.gm.run("undo")
    assert len((await plan_of(table)).foes) == 6


async def test_pasting_a_foe_again_asks_before_replacing_it(table, editor):
    assert "It replaces Rats" in (await paste(table, editor, "Rats (3d6 minions)")).text


async def test_a_scene_is_read_exported_copied_and_deleted(table, editor):
    gm = table.gm
    await gm.press(editor, "Read, copy")
    assert "Meg is the Baron's sister" in editor.text
    [file] = (await gm.press(editor, "Export")).files.items()
    await gm.press(editor, "Copy")
    before = await plan_of(table)
    assert (await plan_of(table, "Docks 2")).foes == before.foes
    again = await gm.run("scene prepare", name="Docks")
    await gm.press(again, "Read, copy")
    await gm.press(await gm.press(again, "Delete"), "Delete it")
    assert await gm.suggest("scene start", "name") == ["Docks 2"]
    await gm.run("scene load", file=file)
    assert await plan_of(table) == before


async def test_a_text_file_is_a_scene(table):
    card = await table.gm.run("scene load", file=("docks.md", FORUM))
    assert "Trouble at the Docks is prepared" in card.text


async def test_stat_blocks_are_pasted_straight_into_play(fight):
    form = await fight.gm.run("foe import")
    await fight.gm.submit(form, {"Stat blocks": "Gulls (d6 minions, H+1)\nMeg (d10 lieutenant, hidden)"})
    assert (await character(fight, "Gulls"))["dice"] == [6, 6, 6]
    assert "Meg (hidden)" in await board(fight)
    assert not any("Meg" in each.text for each in fight.messages())


async def test_a_form_never_overwrites_notes_that_it_did_not_show(table, editor):
    form = await table.gm.press(editor, "Notes")
    await table.gm.submit(await table.gm.press(editor, "Notes"), {"Notes": "The mayor pays them."})
    refused = await table.gm.submit(form, {"Notes": "Meg lies."})
    assert ("has changed since" in refused.text, "Meg lies." in refused.text) == (True, True)
    assert "The mayor pays them." in (await plan_of(table)).notes


async def test_a_scene_that_is_running_is_not_changed_or_started_again_unawares(table, editor):
    started = await table.gm.run("scene start", name="Docks", channel=table.new_thread("fight"))
    assert "Big Meg (hidden)" in started.text
    assert "Meg" not in started.public_text
    assert "that is running does not change" in (await paste(table, editor, "Eels (2d6 minions)")).text
    asked = await table.gm.press(editor, "Start")
    assert (asked.private, asked.buttons) == (True, ["Start it here too", "Cancel"])


@pytest.mark.parametrize("typed", ["dock", "The Docks"])
async def test_part_of_a_scenes_name_begins_no_other_unasked(table, editor, typed):
    asked = await table.gm.run("scene prepare", name=typed)
    assert "Docks is already prepared" in asked.text
    assert f"{typed} is begun" in (await table.gm.press(asked, "Begin another")).text


async def test_start_asks_in_a_channel_that_the_players_cannot_see(table, editor):
    den = table.new_channel("den", viewers=[table.gm])
    await table.gm.run("campaign link", channel_=table.channel, channel=den)
    asked = await table.gm.press(await table.gm.run("scene prepare", name="Docks", channel=den), "Start")
    assert "can't see this channel" in asked.text
    assert (await stored(table)).scenes == {}
    assert "Fog rolls in" in (await table.gm.press(editor, "Start")).public_text
