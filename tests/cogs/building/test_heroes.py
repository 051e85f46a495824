"""/hero build, advancement and the GM's approval, through the real commands."""

import pytest

from longbox_data.sheets.native import write_sheet
from tests.rules.sentinel.building.kit import named_example
from tests.support.reply import MENU


async def join(person, step, name):
    await person.submit(await person.press(step, "Write"), {"Hero name": name})
    await person.press(step, "Done")
    return await person.press(step, "Join the team")


@pytest.fixture
async def collected(table):
    """Ann plays the book's example hero, and a collection has just been bound."""
    await table.gm.run("campaign start")
    await table.ann.run("hero import", file=("kid.toml", write_sheet(named_example().sheet).encode()))
    await table.gm.run("issue end")
    return await table.gm.run("issue collect", name="First Steps")


async def swap_awareness(table, collected):
    step = await table.ann.press(collected, "Advance my hero")
    assert step.private
    for label in "Swap a power", "Awareness", "Intuition":
        await table.ann.press(step, label)
    assert "Removed: Awareness (power)" in step.text
    await table.ann.press(step, "That's all")
    return step


async def test_a_hero_is_built_in_private_joins_in_public_and_plays(table):
    step = await table.ann.run("hero build")
    for label in "Constructed", "Military":
        await table.ann.press(step, label)
    assert step.private
    assert not table.messages(table.channel)
    await table.ann.press(step, "Choose the rest")
    card = await join(table.ann, step, "Tin Heron")
    assert "Tin Heron joins the team" in card.public_text
    assert "Origin: Military" in card.public_text
    shown = (await table.ann.run("hero show")).text
    assert "Red abilities" in shown
    assert "Left to the table" not in shown
    assert "↳" not in shown, "the catalogue's wording needs no gloss"


async def test_a_health_die_that_was_seen_stands(table):
    step = await table.ann.run("hero build")
    await table.ann.press(step, "Constructed")
    while "Roll a d8" not in step.buttons:
        count = max((menu.get("min_values", 1) for _, menu in step.controls(MENU)), default=1)
        await table.ann.press(step, *(step.choices or step.buttons)[:count])
    for label in "Add 4", "Back", "Roll a d8":
        await table.ann.press(step, label)
    rolled = step.text
    await table.ann.press(step, "Back")
    assert "Add 4" not in step.buttons
    await table.ann.press(step, "Roll a d8")
    assert step.text == rolled


async def test_a_name_in_use_is_refused_at_the_form(table):
    await table.bo.run("hero create", name="Moth")
    step = await table.ann.run("hero build")
    await table.ann.press(step, "Choose the rest")
    refused = await table.ann.submit(await table.ann.press(step, "Write"), {"Hero name": "MOTH"})
    assert "already someone called MOTH" in refused.text
    assert "Name your hero" in step.text


async def test_a_build_fills_in_the_players_own_blank_hero(table):
    await table.ann.run("hero create", name="Moth")
    await table.ann.run("mod add", target="Moth", value=2, name="Lucky Break")
    step = await table.ann.run("hero build")
    await table.ann.press(step, "Choose the rest")
    assert (await table.ann.press(step, "Write")).form["Hero name"] == "Moth"
    assert "Moth has a full sheet" in (await join(table.ann, step, "Moth")).public_text
    assert "Red abilities" in (await table.ann.run("hero show", name="Moth")).text
    assert "Lucky Break" in (await table.ann.run("mod list")).text
    again = await table.ann.run("hero build")
    await table.ann.press(again, "Choose the rest")
    refused = await table.ann.submit(await table.ann.press(again, "Write"), {"Hero name": "Moth"})
    assert "already someone called Moth" in refused.text


@pytest.mark.parametrize("archetype", ["Minion-Maker", "Form-Changer", "Divided", "Modular"])
async def test_every_step_of_a_complex_archetype_fits_discord(table, archetype):
    step = await table.ann.run("hero build")
    await table.ann.press(step, "Constructed")
    while "Write…" not in step.buttons:
        labels = [archetype] if "Step 3 of 8" in step.text else step.choices or step.buttons
        count = max((menu.get("min_values", 1) for _, menu in step.controls(MENU)), default=1)
        await table.ann.press(step, *labels[:count])
    assert archetype in (await join(table.ann, step, "Tin Heron")).public_text
    shown = {"Minion-Maker": "Autonomous (+1): ", "Modular": "; can't Boost, Defend or Overcome"}
    assert shown.get(archetype, "Forms") in (await table.ann.run("hero show")).text


async def test_a_collection_offers_changes_and_the_card_shows_them(table, collected):
    assert "no hero" in (await table.bo.press(collected, "Advance my hero")).text
    step = await swap_awareness(table, collected)
    table.dice.load(9, 9, 9)
    await table.gm.run("roll overcome", dice="d12 d12 d12")
    await table.gm.run("issue end", title="Meanwhile")
    card = (await table.ann.press(step, "Save the changes")).public_text
    assert "Added: Intuition (power)" in card
    assert "Removed: Awareness (power)." in card
    shown = await table.ann.run("hero show")
    assert all(each in shown.text for each in ("Intuition d8", "First Steps", "Meanwhile"))
    assert "What has the story changed" in (await table.ann.press(shown, "Advance")).text


async def test_a_rewrite_keeps_the_heros_history(table, collected):
    step = await table.ann.press(collected, "Advance my hero")
    for label in "Rewrite the hero", "Exile", "Choose the rest":
        await table.ann.press(step, label)
    await table.ann.submit(await table.ann.press(step, "Write"), {})
    await table.ann.press(step, "Done")
    assert "background Anachronistic → Exile" in (await table.ann.press(step, "Save")).public_text
    shown = (await table.ann.run("hero show")).text
    assert all(each in shown for each in ("Yesterday Kid", "Nell Okafor", "First Steps"))


async def test_changes_worked_out_from_an_older_sheet_undo_nothing_and_are_kept(table, collected):
    step = await swap_awareness(table, collected)
    await table.ann.run("hero reading", ability="Second Wind", wording="Attack using Awareness.")
    assert "has changed since" in (await table.ann.press(step, "Save")).text
    again = await table.ann.press(collected, "Advance my hero")
    await table.ann.press(again, "Save")
    assert "As corrected: With Intuition" in (await table.ann.run("hero show")).text


async def test_a_campaign_can_hold_changes_for_the_gm(table, collected):
    await table.gm.run("campaign settings", turn_on="gm approves sheets")
    proposal = await table.ann.press(await swap_awareness(table, collected), "Save")
    assert "Removed: Awareness (power)" in proposal.public_text
    assert "for the GM" in (await table.ann.press(proposal, "Approve")).text
    assert "Awareness d8" in (await table.ann.run("hero show")).text
    await table.restart(hours=30)
    await table.gm.press(proposal, "Approve")
    assert "Intuition d8" in (await table.ann.run("hero show")).text


async def test_a_second_change_does_not_drop_the_first_unasked(table, collected):
    await table.gm.run("campaign settings", turn_on="gm approves sheets")
    first = await table.ann.submit(await table.ann.run("hero edit"), {"Health": "41"})
    second = await table.ann.press(await swap_awareness(table, collected), "Save")
    assert "still waits for the GM" in second.text
    await table.gm.press(first, "Approve")
    assert "Health: 41" in (await table.ann.run("hero show")).text


async def test_every_way_to_change_a_sheet_waits_for_the_gm_but_a_new_alias_does_not(table, collected):
    await table.gm.run("campaign settings", turn_on="gm approves sheets")
    sheet = named_example().sheet.model_copy(update={"collections": ["First Steps"], "alias": "Nell Adeyemi"})
    renamed = await table.ann.run("hero import", file=("kid.toml", write_sheet(sheet).encode()))
    assert "sheet is updated" in renamed.text
    sheet.health = 40
    proposals = [await table.ann.run("hero import", file=("kid.toml", write_sheet(sheet).encode()))]
    asked = await table.ann.run("hero reading", ability="Second Wind", wording="Attack using Awareness.")
    proposals.append(await table.ann.press(asked, "Replace it"))
    asked = await table.ann.submit(await table.ann.run("hero edit"), {"Health": "41"})
    proposals.append(await table.ann.press(asked, "Replace it"))
    assert all("proposes changes" in each.text for each in proposals)
    assert "Health 30 → 41" in proposals[-1].text
    await table.gm.press(proposals[-1], "Decline")
    shown = (await table.ann.run("hero show")).text
    assert "Health: 30" in shown
    assert "As corrected" not in shown
