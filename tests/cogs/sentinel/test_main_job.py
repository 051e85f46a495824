"""From a pasted sheet to a fight, through the slips that a real table makes."""

from tests.cogs.sentinel.tables import character, last

SHEET = """# Cinder
Health: 30
Status: Green d6, Yellow d8, Red d10
Powers: Fire d10, Flight d8
Qualities: Banter d10, Science d6

GREEN ZONE (30-23)
On Guard\tA\tAttack using Fire, then Defend yourself with your Min die
Mr. Fixit\tA\tBoost an ally using Science
--- Yellow ---
Flare\tR\tWhen you are Attacked, Defend by rolling your single Fire die.
OUT: Hinder an opponent by rolling your single Flight die.
"""
POST = "Cinder turns on the brute."


async def test_a_pasted_hero_plays_a_fight_that_was_set_out_in_a_montage(table):
    gm, ann = table.gm, table.ann
    await gm.run("campaign start")
    form = await ann.run("hero import")
    assert "Cinder joins the team" in (await ann.submit(form, {next(iter(form.form)): SHEET})).public_text
    await gm.run("scene start", name="Rest", kind="montage")
    await gm.run("foe add", name="Thugs", kind="minion", die="d6", count=2)
    await gm.run("foe add", name="Brute", kind="lieutenant", die="d8")
    assert "Already here: Thugs and Brute" in (await gm.run("scene start", name="Alley", first="Cinder")).text

    panel = await ann.press(last(table, "Cinder's turn"), "Take the turn")
    await ann.press(panel, "On Guard")
    await ann.pick(panel, "At whom", "Thugs#2")
    await ann.pick(panel, "Who goes next", "Thugs")
    table.dice.load(9, 8, 5, 1)
    await ann.press(panel, "Roll")
    assert (await character(table, "Thugs"))["dice"] == [6]
    assert "standing again" in (await gm.run("health", target="Thugs#2", to=6)).text

    panel = await ann.run("turn panel")
    await ann.pick(panel, "At whom", "Brute")
    await ann.submit(await ann.press(panel, "Write post"), {"Your post": POST})
    await ann.press(panel, "Queue it")
    await gm.run("foe remove", name="Brute")
    handed = await gm.run("turn next", to="Cinder")
    assert "Brute is no longer there to aim at" in handed.text
    assert POST not in handed.text
    assert POST in (await ann.press(last(table, "Cinder's turn"), "Take the turn")).text
