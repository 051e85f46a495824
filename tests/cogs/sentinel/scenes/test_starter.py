"""The starter adventure, from loading it to the end of its issue."""

from tests.cogs.sentinel.tables import board, character, stored


async def test_the_starter_plays_through(table):
    gm = table.gm
    loaded = await gm.run("scene load", starter=True)
    first, second, third, _ = [label for label in loaded.buttons if label.startswith("Play ")]
    await table.ann.press(loaded, first)

    await gm.run("scene start", name="The Runaway Tram")
    assert "becomes a ferry" in await board(table)
    await gm.run("scene advance", boxes=2)
    await gm.run("twist environment", name="Another Hour Strikes")
    assert len((await character(table, "Cuckoos"))["dice"]) == 6
    assert not any("ferry" in each.text for each in table.messages())
    assert "The Number 9 becomes a ferry" in (await gm.run("scene advance", boxes=6)).public_text
    await gm.run("scene end", anyway=True)

    assert "Bo plays" in (await table.bo.press(loaded, second)).text
    await gm.run("scene start", name="Lunch", kind="montage")
    await gm.run("scene start", name="Five to Midnight", first="Madam")
    assert "/challenge reveal" in await board(table)
    await gm.run("roll ability", ability="Temporary Staff")
    assert (await character(table, "Second Hands"))["dice"] == [8, 8, 8, 6, 6]
    assert [each["name"] for each in (await stored(table)).roster() if each["kind"] == "minion"] == [
        "Second Hands"
    ]
    assert not any(name in each.text for each in table.messages() for name in ("Snooze", "Settle Her"))

    await gm.run("foe reveal", name="The Snooze")
    await gm.run("challenge reveal", name="Settle")
    table.dice.load(8, 8, 8)
    assert "1/3" in (await table.ann.run("roll overcome", dice="d8 d8 d8", target="Settle")).text
    assert "Now open" in (await gm.run("challenge mark", name="Midnight Engine", successes=3)).text
    assert "The end of Issue #1" in (await gm.run("issue end", anyway=True)).text
    assert "Cy plays" in (await table.person("Cy").press(loaded, third)).text
