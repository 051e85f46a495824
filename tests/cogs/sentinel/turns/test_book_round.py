"""The round of pp. 36-39, with the book's dice and characters of our own."""

from tests.cogs.sentinel.tables import board, character, health, mods, sheet_file, stored

PRINCIPLE = "Overcome in a crisis and use your Max die. You and each of your allies gain a hero point."
FOUNDRY = """kind = "environment"
name = "Foundry"
traits = { Heat = "d8", Cranes = "d8", Slag = "d8" }
[[twists]]
name = "Blowout"
text = "Roll a d6 and Attack all targets with the result. \
Add a challenge called Steam with one success and a timer of 1."
"""
TRAITS = {"power": "Water", "quality": "Banter"}


async def set_the_scene(table, players):
    abilities = {
        "Anvil": [
            ("Wallop", "A", "Attack using Water. Hinder that target with your Min die."),
            ("Take a Bow", "R", "When you defeat a minion with an Attack using Water, Recover 3 Health."),
            ("Warm Up", "R", "When your personal zone changes, Boost by rolling your single Water die."),
        ],
        "Wisp": [("Know-How", "A", PRINCIPLE)],
        "Nova": [("Know-How", "A", PRINCIPLE)],
        "Glitch": [
            (
                "Hotwire",
                "A",
                "Overcome using Water and use your Max die. Take a basic action with your Min die.",
            )
        ],
        "Dash": [],
    }
    principles = [{"name": "Principle of Starlight", "major_twist": "What is drinking your light?"}]
    for player, (name, own) in zip(players, abilities.items(), strict=True):
        await player.run("hero import", file=sheet_file(name, *own, principles=principles))
    gm = table.gm
    await gm.run("campaign start")
    await gm.run("foe add", name="Drones", kind="minion", die="d8", count=10, bonuses="attack +1")
    await gm.run("foe add", name="Walker", kind="lieutenant", die="d10")
    await gm.run("foe import", file=("foundry.toml", FOUNDRY))
    await gm.run("challenge add", name="Blaze", steps=2)
    await gm.run("health", target="Anvil", to=21)
    await gm.run("mod add", target="Dash", value=3, name="Speed", persistent=True)
    await gm.run("scene start", name="The Works")
    return await gm.run("scene advance", boxes=2)


async def test_the_round_reaches_the_books_outcome_in_12_steps(table):
    gm, players = table.gm, [table.ann, table.bo, *map(table.person, ("Cy", "Di", "Ed"))]
    anvil, wisp, nova, glitch, dash = players
    await set_the_scene(table, players)
    opening = next(each for each in reversed(table.messages()) if "Who goes first?" in each.text)
    table.forget()
    steps = []

    async def step(doing, *faces, then_up):
        """After each, the table waits for the next turn's owner and for nobody else."""
        table.dice.load(*faces)
        reply = await doing
        assert not reply.private, reply
        assert not table.dice.loaded
        holding_up = [
            wait.text for wait in (await stored(table)).waits() if wait.urgency == "turn" or wait.hurried
        ]
        assert holding_up == [then_up]
        steps.append(reply)
        return reply

    await step(gm.press(opening, "Anvil"), then_up="Anvil's turn")
    wallop = anvil.run("roll ability", ability="Wallop", quality="Banter", target="Drones", next_="Wisp")
    card = await step(wallop, 3, 5, 6, 2, then_up="Wisp's turn")
    card = await step(anvil.press(card, "Take a Bow"), then_up="Wisp's turn")
    assert "Health 21 → 24, now Green" in card.text
    assert card.buttons == [], "the one reaction is spent, so the change of zone offers none"

    sand = wisp.run("roll ability", ability="Know-How", target="Blaze", next_="Drones", **TRAITS)
    await step(sand, 1, 4, 8, then_up="Drones' turn")
    volley = gm.run("roll attack", target="Anvil x2, Nova x2, Glitch x2, Wisp, Dash x2", next_="Foundry")
    await step(volley, 1, 5, 4, 5, 2, 1, 3, 5, 2, then_up="Foundry's turn")

    blaze = gm.run("twist environment", name="Blowout", next_="Nova")
    await step(blaze, 3, *(3, 4, 5, 6, 7, 8, 1, 2, 2), 7, then_up="Nova's turn")

    vent = nova.run("roll ability", ability="Know-How", target="Steam", next_="Walker", **TRAITS)
    card = await step(vent, 1, 1, 3, then_up="Walker's turn")
    await step(nova.press(card, "What is drinking your light?"), then_up="Walker's turn")
    drained = gm.run("trait", target="Nova", trait="all powers", change="d4", until="end of next turn")
    await step(drained, then_up="Walker's turn")
    await step(gm.run("roll attack", target="Nova", next_="Glitch"), 7, then_up="Glitch's turn")

    crane = glitch.run(
        "roll ability", ability="Hotwire", quality="Banter", target="the crane, Walker", choice="hinder"
    )
    await step(crane, 9, 2, 5, then_up="Dash's turn")
    await step(
        dash.run("roll hinder", target="Walker", **TRAITS),
        1,
        6,
        7,
        then_up="Who goes next? It starts a new round.",
    )

    assert len(steps) == 12
    assert table.pinged == [anvil, wisp, gm, nova, gm, glitch, dash]
    lost = {
        "Anvil": 6 + 2 + 6 + 3,
        "Wisp": 4 + 3,
        "Nova": 5 + 6 + 3 + 7,
        "Glitch": 3 + 2 + 3,
        "Dash": 6 + 3 + 3,
    }
    for name, damage in lost.items():
        assert await health(table, name) == 30 - damage
        assert (await character(table, name))["hero_points"] == 2
    assert (await character(table, "Drones"))["dice"] == [6] * 6
    assert (await character(table, "Walker"))["dice"] == [10]
    assert (await mods(table, "Walker"), await mods(table, "Dash")) == ([-1, -3], [3])
    for fact in ("3 of 8 marked, Yellow", "Blaze: 1/2", "Steam: resolved", "all powers at d4"):
        assert fact in await board(table)
