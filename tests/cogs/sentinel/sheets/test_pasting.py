"""A whole sheet pasted at once, and the question before a save guesses or removes anything."""

import pytest

from tests.cogs.sentinel.tables import health, sheet_file, stored

CINDER = """# Cinder
**Health:** 28 | **Status:** d6 d8 d10
Powers: Fire d10, Flight d8
Qualities: Banter d8

## Green
- Smoke Screen (A): Hinder using Fire
- Updraft (A): Boost using Flight

## Out
Boost an ally by rolling your single Fire die
"""


async def sheet_of(table, name):
    return next(each.sheet for each in (await stored(table)).characters.values() if each.name == name)


async def test_a_hero_goes_in_with_one_form(table):
    card = await table.ann.submit(await table.ann.run("hero import"), {"Sheet": CINDER})
    assert "Health 28, 2 powers, 1 quality, 3 status dice, 3 abilities" in card.public_text
    green, out = (await table.ann.run("hero show")).text.split("Green abilities")[1].split("Out", 1)
    assert "Updraft" in green
    assert "Boost an ally" in out
    table.dice.load(9, 8, 1)
    assert "-3" in (await table.ann.run("roll ability", ability="Smoke", quality="Banter", target="X")).text


@pytest.mark.parametrize(("name", "encoding"), [("hero.md", "utf-8"), ("HERO.TXT", "utf-8-sig")])
async def test_a_text_file_is_read_as_a_paste(table, name, encoding):
    await table.ann.run("hero import", file=(name, CINDER.replace("\n", "\r\n").encode(encoding)))
    assert await health(table, "Cinder") == 28


async def test_a_doubt_is_shown_and_the_text_kept_through_a_restart(table):
    unclear = CINDER.replace("- Updraft (A): Boost using Flight", "- Embers: Reduce damage by 1.")
    asked = await table.ann.submit(await table.ann.run("hero import"), {"Sheet": unclear})
    assert asked.private
    assert "I took as inherent: Embers" in asked.text
    assert "no hero" in await table.ann.refused("hero show")
    await table.restart()
    form = await table.ann.press(asked, "Fix it")
    assert form.form["Sheet"] == unclear.strip()
    await table.ann.submit(form, {"Sheet": unclear.replace("Embers:", "Embers (R):")})
    assert (await sheet_of(table, "Cinder")).abilities[1].type == "R"


async def test_a_refused_paste_can_be_fixed(table):
    wrong = CINDER.replace("Fire d10", "Fire d7")
    refused = await table.ann.submit(await table.ann.run("hero import"), {"Sheet": wrong})
    assert "can't be a d7" in refused.text
    assert (await table.ann.press(refused, "Fix it")).form["Sheet"] == wrong.strip()


async def test_a_full_box_may_have_been_cut(table):
    text = f"{CINDER}\nNotes:\n{'and so on ' * 400}"[:4000]
    assert (
        "A box is full" in (await table.ann.submit(await table.ann.run("hero import"), {"Sheet": text})).text
    )


async def test_the_whole_sheet_is_edited_with_before_and_after(fight):
    form = await fight.ann.press(await fight.ann.run("hero show"), "Whole sheet")
    card = await fight.ann.submit(form, {"Sheet": form.form["Sheet"].replace("Flight d8", "Flight d10")})
    assert "Changed: Flight d8 → d10." in card.public_text


async def test_sheet_commands_take_the_hero_just_made_or_chosen(fight):
    await fight.ann.run("hero create", name="Cinder")
    await fight.ann.submit(await fight.ann.run("hero edit"), {"Health": "17"})
    assert (await health(fight, "Cinder"), await health(fight, "Tide")) == (17, 30)
    await fight.ann.run("hero use", name="Cinder")
    assert "Cinder retires" in (await fight.ann.run("hero retire")).text
    assert "Health: 17" in (await fight.ann.run("hero show", name="Cinder")).text
    assert list((await fight.ann.run("hero export", name="Cinder")).files) == ["cinder.toml"]


async def test_a_misspelt_heading_wipes_nothing_unasked(fight):
    before = await sheet_of(fight, "Tide")
    [exported] = (await fight.ann.run("hero export")).files.values()
    asked = await fight.ann.run(
        "hero import", file=("t.toml", exported.replace(b"[[abilities]]", b"[[abilites]]"))
    )
    assert "would remove: Undertow (ability) and Spray (ability)" in asked.text
    assert "abilites" in asked.text
    await fight.ann.press(asked, "Cancel")
    assert await sheet_of(fight, "Tide") == before


async def test_the_file_wins(table):
    old = {"collections": ["Vol. 1"], "back_issues": ["One"], "portrait": "https://example.com/a.png"}
    await table.ann.run("hero import", file=sheet_file("Tide", **old))
    asked = await table.ann.run("hero import", file=sheet_file("Tide", collections=["Volume One"]))
    await table.ann.press(asked, "Save it")
    sheet = await sheet_of(table, "Tide")
    assert (sheet.collections, sheet.back_issues, sheet.portrait) == (["Volume One"], [], "")


async def test_saving_warns_of_a_trait_that_the_sheet_lacks(table):
    card = await table.ann.run("hero import", file=sheet_file("Tide", ("Chill", "A", "Attack using Cold.")))
    assert "Chill uses “Cold”, which is not among the powers and qualities" in card.text


async def test_a_hidden_foe_in_a_scene_file_comes_after_a_challenge(table):
    scene = """name = "Vault"
    challenges = [{name = "Door"}]
    foes = [{kind = "lieutenant", name = "Butler", die = "d10", hidden = true, after = "Door"}]"""
    await table.gm.press(await table.gm.run("scene load", file=("vault.toml", scene)), "Start")
    assert "Revealed: Butler" in (await table.gm.run("challenge mark", name="Door")).public_text
