async def test_a_short_fudge_scene_with_a_restart_and_an_undo(table):
    gm, ann = table.gm, table.ann
    await gm.run("campaign start", game="faserip")
    await gm.run("faserip setup", edition="fudge")
    create = "faserip character create"
    await ann.run(create, name="Ballast", abilities="30 10 30 20 6 6 6", stamina=80, determination=1)
    await gm.run(create, name="Rivet", npc=True, abilities="10 10 10 20 6 6 6", stamina=70, armour=10)
    await gm.run("faserip scene start", name="Dry dock")
    table.dice.load(3, 3, 2, 3)
    attack = await ann.run("faserip fudge attack", target="riv", say="Mind your head.")
    assert "Ballast rolls + + 0 + = +3" in attack.text
    await table.restart()
    assert "Stamina 50 of 70" in (await gm.press(attack, "Moderate")).text
    major = await gm.press(await gm.run("undo"), "Major")
    assert "Stamina 50 of 70" in major.text
    await gm.press(major, "Failure")
    [board] = (each for each in table.messages() if each.pinned)
    assert "Rivet: Stamina 50 of 70 · loses the next action" in board.text
    await gm.run("faserip fudge pass", as_="Rivet")
    await gm.press(await ann.run("faserip fudge attack", target="Rivet", kind="Grapple"), "Major")
    for person, command, options, expected in [
        (ann, "fudge crush", {}, "Stamina 30 of 70"),
        (gm, "fudge escape", {"as_": "Rivet", "using": "Strength"}, "spend Determination first"),
        (ann, "fudge release", {}, "lets go"),
        (gm, "damage", {"as_": "Rivet", "amount": 15}, "Stamina 25 of 70"),
        (gm, "heal", {"as_": "Rivet", "amount": 5}, "Stamina 30 of 70"),
        (ann, "determination", {"amount": 1}, "has 2"),
    ]:
        assert expected in (await person.run(f"faserip {command}", **options)).public_text
    await gm.press(await gm.run("faserip fudge check", target="Rivet", effect="Kill", damage=30), "Failure")
    assert "falls to Decent" in (await gm.run("faserip fudge round")).text
    assert "no longer dying" in (await ann.run("faserip fudge stabilise", target="Rivet")).text
    await gm.run("faserip restore", name="Rivet")
    assert "Rivet: Stamina 70 of 70" in board.text
    await gm.run("faserip scene end")
    assert not board.pinned


async def test_a_d100_hero_comes_from_a_file_and_rolls_by_trait(table):
    await table.gm.run("campaign start", game="faserip")
    sheet = 'name = "Skiff"\nkarma = 20\n[abilities]\nagility = "remarkable"\n[powers]\n"Wave Riding" = 40'
    await table.ann.run("faserip character import", file=("skiff.toml", sheet))
    assert (await table.ann.suggest("faserip roll", "rank"))[:3] == ["Agility", "Wave Riding", "Zero"]
    table.dice.load(68)
    assert "Yellow." in (await table.ann.run("faserip roll", rank="Agility")).text
    assert "has 15" in (await table.ann.run("faserip karma", amount=-5, reason="A stunt")).text
    await table.ann.run("faserip character edit", health=50)
    exported = (await table.ann.run("faserip character export")).files["skiff.toml"].decode()
    assert all(line in exported for line in ("karma = 15", "health = 50", '"Wave Riding" = "Fantastic"'))


async def test_both_basic_rolls_need_no_sheet_in_another_games_channel(table):
    assert await table.ann.suggest("faserip roll", "rank", "30") == ["World Class", "Remarkable"]
    table.dice.load(66, 1, 1, 2, 3)
    assert "Silver." in (await table.ann.run("faserip roll", rank="Great", shift=2)).text
    assert "− − 0 + = -1" in (await table.ann.run("faserip fudge contest", rank="Great", against="10")).text
    assert "Good (10): 46 / 76 / 98" in (await table.ann.run("faserip ladder", chart="classic")).text
    assert "use /roll here" in await table.ann.refused("faserip karma", amount=1)


async def test_the_ladder_is_the_campaigns_own(table):
    await table.gm.run("campaign start", game="faserip")
    await table.gm.run("faserip setup", edition="classic")
    assert "Green / Yellow / Red" in (await table.ann.run("faserip ladder")).text


async def test_the_gm_is_shown_the_ranks_and_the_roll_beside_the_levels(table):
    await table.gm.run("campaign start", game="faserip")
    table.dice.load(3, 3, 2, 1)
    await table.ann.run("faserip fudge contest", rank="Great", against="Decent")
    waiting = await table.gm.run("waiting")
    assert "Great (20) against Decent (10). Fudge dice: +1." in waiting.text


async def test_a_turn_pings_is_taken_from_its_button_and_can_be_undone(table):
    gm, ann, bo = table.gm, table.ann, table.bo
    await gm.run("campaign start", game="faserip")
    await gm.run("faserip setup", edition="fudge")
    for person, name in (ann, "Ballast"), (bo, "Skiff"), (gm, "Rivet"):
        await person.run("faserip character create", name=name, npc=person is gm, abilities="6 6 6 6 6 6 6")
    await gm.run("faserip area map", areas="Dock > Ship")
    await gm.run("faserip fight start", first="Ballast")
    notice = table.pings[-1].message
    assert table.pinged == [ann]
    assert "Only Ann or the GM" in (await bo.press(notice, "Take the turn")).text
    step = await ann.press(notice, "Take the turn")
    await table.restart()
    for label in "Move", "That is all":
        await ann.press(step, label)
    assert "Ballast moves to Ship" in (await ann.press(step, "Play it")).public_text
    assert table.pinged == [ann, bo]
    board = (await bo.run("faserip scene show")).text
    assert "✓ Ballast · ▶ Skiff" in board
    assert "Ship (next to Dock): Ballast" in board
    await gm.run("undo")
    assert "▶ Ballast · Skiff" in (await bo.run("faserip scene show")).text
    for person, command, options, expected in [
        (ann, "fight handoff", {"to": "Skiff"}, "lets Skiff go first"),
        (bo, "fight pass", {}, "Skiff passes"),
        (ann, "fudge attack", {"target": "Rivet", "kind": "Sharp thrown", "damage": "6"}, "Name the level"),
        (gm, "fudge catch", {"as_": "Rivet"}, "tries to catch the attack"),
        (bo, "fight leave", {}, "leaves the fight"),
        (bo, "fight join", {"side": "foes"}, "joins the foes"),
        (bo, "area move", {"to": "ship"}, "already acted"),
        (bo, "fudge interpose", {}, "This comes first"),
        (gm, "fight end", {}, "The fight ends"),
    ]:
        assert expected in (await person.run(f"faserip {command}", **options)).text, command


async def a_fight(table):
    await table.gm.run("campaign start", game="faserip")
    await table.gm.run("faserip setup", edition="fudge")
    for person, name in (table.ann, "Ballast"), (table.gm, "Rivet"), (table.gm, "Anvil"):
        npc = person is table.gm
        await person.run("faserip character create", name=name, npc=npc, abilities="6 6 6 6 6 6 6")
    await table.gm.run("faserip fight start", first="Ballast")


async def test_making_a_fighter_cannot_be_undone_under_their_fight(table):
    await a_fight(table)
    assert "A later action depends on that one: #6" in await table.gm.refused("undo", action="#5")


async def test_another_thread_neither_takes_a_fights_turn_unasked_nor_counts_its_rounds(table):
    await a_fight(table)
    thread = table.new_thread("Elsewhere")
    asked = await table.ann.run("faserip fudge attack", target="Rivet", channel=thread)
    assert (asked.private, "Act here anyway" in asked.buttons) == (True, True)
    await table.gm.run("faserip set", name="Rivet", dying=True)
    assert "Health falls" not in (await table.gm.run("faserip fudge round", channel=thread)).text
    assert "Health falls" in (await table.gm.run("faserip fudge round")).text


async def test_a_catch_of_something_that_falls_is_confirmed(table):
    await a_fight(table)
    asked = await table.ann.run("faserip fudge catch")
    assert "tries to catch something" in (await table.ann.press(asked, "Catch something else")).public_text


async def test_narration_in_the_menus_outlasts_its_target(table):
    await a_fight(table)
    ann = table.ann
    step = await ann.run("faserip roll")
    for label in "Attack", "Rivet", "Blunt melee", "Narration":
        await ann.press(step, label)
    await ann.submit(await ann.press(step, "Write"), {"Your narration": "Mind your head."})
    await table.gm.run("faserip character retire", name="Rivet")
    step = await ann.run("faserip roll")
    assert "What you wrote later is kept" in step.text
    for label in "Blunt melee", "Narration":
        await ann.press(step, label)
    assert (await ann.press(step, "Write")).form == {"Your narration": "Mind your head."}
