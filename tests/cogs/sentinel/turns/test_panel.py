"""A whole turn without typing a command, and turns taken in advance."""

from tests.cogs.sentinel.tables import TRAITS, board, character, health, last, mods, set_the_table


async def open_panel(table, person, whose):
    return await person.press(last(table, whose), "Take the turn")


async def test_a_whole_turn_from_the_notice(fight):
    ann = fight.ann
    await fight.gm.run("mod add", target="Tide", value=2, name="Aim")
    panel = await open_panel(fight, ann, "Tide's turn")
    assert panel.private
    for pick in ("Undertow", "Science · d6", "Tank · d10", "Aim +2", "Moth"):
        await ann.press(panel, pick)
    assert "Water d12, Science d6, Green status d8\nAttack Mid +2: 3 to 10" in panel.text
    await ann.submit(await ann.press(panel, "Write post"), {"Your post": "The sea *insists*."})
    fight.forget()
    fight.dice.load(8, 5, 2, 1)
    card = await ann.press(panel, "Roll")
    assert "The sea *insists*." in card.public_text
    assert ((await character(fight, "Tank"))["dice"], await mods(fight, "Tank")) == ([8], [-1])
    assert fight.pinged == [fight.bo]
    assert "has passed" in (await ann.press(panel, "Roll")).text


async def test_a_draft_survives_a_restart_and_choices_are_remembered(fight):
    ann = fight.ann
    panel = await open_panel(fight, ann, "Tide's turn")
    for pick in ("Basic Overcome", "Flight · d8"):
        await ann.press(panel, pick)
    form = await ann.press(panel, "Write post")
    await fight.restart()
    await ann.submit(form, {"Your post": "Up and over."})
    panel = await open_panel(fight, ann, "Tide's turn")
    assert "Up and over." in panel.text
    assert "%` minor twist" in panel.text
    await ann.press(panel, "Roll")
    again = await ann.run("turn panel")
    assert "Flight d8, Banter d10, Green status d8\nOvercome Mid" in again.text
    assert "Up and over." not in again.text


async def test_the_panel_is_for_the_turns_owner_or_the_gm(fight):
    assert "for Ann to take" in (await open_panel(fight, fight.bo, "Tide's turn")).text
    panel = await open_panel(fight, fight.gm, "Tide's turn")
    await fight.gm.press(panel, "Basic Defend")
    card = await fight.gm.press(panel, "Roll")
    assert "Gem acts for Ann" in card.public_text
    assert "GM: Who goes next?" in card.public_text


async def test_the_gm_has_the_same_for_a_group(fight):
    await fight.ann.run("turn next", to="Bots")
    panel = await fight.gm.press(await open_panel(fight, fight.gm, "Bots' turn"), "One at a time")
    await fight.gm.press(panel, "Basic Attack")
    assert "Pick a target" in (await fight.gm.press(panel, "Roll")).text
    await fight.gm.press(panel, "all heroes")
    fight.dice.load(1, 2, 4)
    await fight.gm.press(panel, "Roll")
    assert (await health(fight, "Tide"), await health(fight, "Moth")) == (25, 28)


async def test_the_environment_and_its_threats_share_a_turn(fight):
    gm = fight.gm
    await gm.run("foe add", name="Harbour", kind="environment", die="d8")
    await gm.run("foe add", name="Gulls", kind="minion", die="d6", threat=True)
    await fight.ann.run("turn next", to="Harbour")
    panel = await gm.press(await open_panel(fight, gm, "Harbour's turn"), "One at a time")
    await gm.press(panel, "Basic Boost")
    assert "Still to act: Gulls" in (await gm.press(panel, "Roll")).text
    panel = await gm.press(await open_panel(fight, gm, "Harbour's turn"), "One at a time")
    assert "Gulls" in panel.text
    assert "Who goes next?" in (await gm.press(panel, "Pass")).text


async def test_a_hero_with_only_a_name_types_dice_once(table):
    await table.ann.run("hero create", name="Tide")
    await table.gm.run("scene start", name="Docks", first="Tide")
    panel = await open_panel(table, table.ann, "Tide's turn")
    await table.ann.press(panel, "Basic Boost")
    assert "no dice on a sheet yet. Press Write post" in panel.text
    await table.ann.submit(await table.ann.press(panel, "Write post"), {"Your dice": "d10 d8 d6"})
    await table.ann.press(panel, "Roll")
    assert table.dice.drawn == [10, 8, 6]


async def test_a_queued_turn_plays_when_it_is_handed_the_turn(fight):
    panel = await fight.bo.run("turn panel")
    for pick in ("Basic Hinder", "Tank · d10", "Bots"):
        await fight.bo.press(panel, pick)
    assert (await fight.bo.press(panel, "Queue it")).private
    assert fight.dice.drawn == []
    await fight.restart()
    fight.forget()
    card = await fight.ann.run("turn next", to="Moth")
    assert "Moth hinders Tank" in card.text
    assert fight.pinged == [fight.gm]


async def test_a_queued_turn_that_no_longer_fits_comes_back(fight):
    await fight.bo.run("turn queue", action="attack", target="Tank", **TRAITS)
    await fight.gm.run("foe remove", name="Tank")
    fight.forget()
    assert "no longer fits" in (await fight.ann.run("turn next", to="Moth")).text
    assert fight.pinged == [fight.bo]


async def test_a_mistake_is_found_when_the_turn_is_queued(fight):
    assert "Did you mean Water?" in await fight.bo.refused("turn queue", action="attack", power="Watter")
    assert "is a reaction" in await fight.ann.refused("turn queue", ability="Spray")


async def test_in_a_free_order_heroes_act_as_they_post(table):
    await table.gm.run("campaign settings", turn_on="free order")
    await set_the_table(table, first=None)
    assert set(table.pinged) == {table.ann, table.bo}
    await table.bo.run("roll defend", **TRAITS)
    assert "Out of turn" in (await table.bo.run("roll defend", **TRAITS)).text
    await table.ann.run("roll defend", **TRAITS)
    await table.gm.run("roll attack", as_="Tank", target="Tide")
    table.forget()
    await table.gm.run("roll attack", as_="Bots", target="Tide")
    assert "Round 2" in await board(table)
    assert set(table.pinged) == {table.ann, table.bo}
    assert len({ping.message.id for ping in table.pings}) == 1


async def test_react_by_command_and_by_standing_order(fight):
    fight.dice.load(9, 4)
    await fight.gm.run("roll attack", as_="Tank", target="Tide")
    assert "Spray or Hit the Deck" in await fight.ann.refused("react")
    await fight.ann.run("react", ability="spray", say="Not today.")
    assert await health(fight, "Tide") == 25
    assert (await fight.bo.run("react", ability="Hit the Deck", standing="always")).private
    assert "standing order" in (await fight.gm.run("roll attack", as_="Tank", target="Moth")).text
