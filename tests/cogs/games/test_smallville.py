import pytest


@pytest.fixture
async def town(table):
    await table.gm.run("campaign start", game="smallville")
    await table.ann.run(
        "smallville create", name="Mara", values="truth d10", relationships="Orla d8", distinctions="Nosy d8"
    )
    await table.bo.run("smallville create", name="Theo", values="love d10", relationships="Mara d8")
    await table.gm.run(
        "smallville create", name="Orla", values="power d10", abilities="Glamour d12", feature=True
    )
    return table


async def test_the_basic_roll_needs_no_sheet_and_other_commands_name_the_game_to_use(table):
    table.dice.load(7, 1, 4, 3)
    reply = await table.ann.run("smallville roll", dice="d10, D8 2d6")
    assert "Result: 11 (7 + 4)" in reply.text
    assert "d8 → 1 Complication" in reply.text
    assert "This campaign plays Sentinel" in await table.ann.refused("smallville create", name="Mara")


async def test_the_commands_that_the_games_share_still_belong_to_one(town):
    assert "use /smallville here" in await town.gm.refused("masks scene start", name="Roof")
    assert "use /smallville here" in await town.ann.refused("saga character retire")


async def test_an_episode_with_a_restart_and_an_undo(town):
    gm, ann, bo = town.gm, town.ann, town.bo
    town.dice.load(4, 2, 3)
    assert "Mara rolled 6: 4 Plot Points" in (await gm.run("smallville episode start")).text
    await gm.run("smallville scene start", name="Records office")
    town.dice.load(3, 2)
    await bo.run("smallville aid", target="mara", value="love", relationship="mara")
    town.dice.load(4, 3)
    await ann.run(
        "smallville contest", target="orla", demand="Open the files", value="truth", relationship="orla"
    )
    town.dice.load(9, 5)
    turned = await gm.run("smallville roll", value="power", asset="glamour", demand="Go home")
    assert "Mara must beat Orla's 14 or Give In to “Go home”" in turned.text

    await town.restart()
    assert "for Ann to make" in (await bo.press(turned, "Give In")).text
    assert "Mara spends 1 Plot Point: 3 left" in (await ann.press(turned, "Give In")).text
    assert "Undone: Mara Gives In" in (await ann.run("undo")).text
    town.dice.load(7, 6, 5, 2)
    short = await ann.run("smallville roll", challenge="truth", asset="nosy")
    won = await ann.press(short, "Spend 1 PP: 18")
    town.dice.load(8, 7)
    lost = await gm.press(won, "Roll the usual pool")
    town.dice.load(8, 2, 2, 2)
    assert "Orla is Afraid d8" in (await ann.press(lost, "Afraid")).text
    [board] = [message.text for message in town.messages(town.channel) if message.pinned]
    assert "Mara · 3 PP · Growth d10" in board
    assert "Orla · Afraid d8" in board

    await gm.run("smallville scene end")
    tags = await gm.run("smallville episode tags")
    assert await ann.suggest("smallville tag rewrite", "drive") == ["Truth"]
    await ann.run("smallville tag rewrite", drive="Truth", statement="Ask twice")
    assert "Mara's tag scene: roll Growth" in (await ann.run("waiting")).text
    town.dice.load(2, 3, 9)
    assert "Nosy is now d10" in (await ann.run("smallville tag grow", trait="nosy")).text
    await bo.press(tags, "Theo: no more")
    assert "Orla is still Afraid d6" in (await gm.run("smallville episode end")).text
    assert "Truth d10 · Ask twice" in (await bo.run("smallville sheet", name="Mara")).text


async def test_a_sheet_is_written_by_hand_goes_out_and_comes_back_in(town):
    ann = town.ann
    await ann.run("smallville set trait", name="Newsroom", die="2d8", new="location", text="Research, Gossip")
    await ann.run("smallville set trigger", asset="nosy", text="Pry", benefit="earn", cost="add")
    await ann.run("smallville set stress", stress="Angry", die="d6")
    assert "Trouble gains a d6" in (await ann.run("smallville use", trigger="Nosy")).text
    file = (await ann.run("smallville export")).files["mara.toml"]
    await ann.run("smallville import", file=("x.toml", file.replace(b'"2d8"', b'"2d10"')))
    sheet = (await ann.run("smallville sheet")).text
    assert all(part in sheet for part in ("Newsroom 2d10", "1 PP · Angry d6", "Earn (a d6 to Trouble) · Pry"))
    assert "Only Ann or the GM" in await town.bo.refused("smallville import", file=("x.toml", file))
    assert "Line 1" in await ann.refused("smallville import", file=("x.toml", b"name = Mara"))
    assert "512 KiB" in await ann.refused("smallville import", file=("x.toml", b"#" * 600_000))


async def test_a_features_sheet_and_standing_orders_stay_secret(town):
    gm, ann = town.gm, town.ann
    assert (await gm.run("smallville set trait", as_="Orla", name="Glamour", text="Fails in rain")).private
    assert (await gm.run("smallville orders", as_="Orla", give_in_at=15)).private
    assert "Give In to 15" in (await gm.run("smallville sheet", name="Orla")).text
    seen = [message.text for message in town.messages(town.channel)]
    seen += [(await ann.run("smallville sheet", name="Orla")).text]
    assert not [text for text in seen if "Glamour" in text or "Give In to" in text]
    assert await ann.suggest("smallville roll", "asset", as_="Orla") == []
    assert await gm.suggest("smallville roll", "asset", as_="Orla") == ["Glamour"]
    assert "only the GM" in await ann.refused("smallville export", name="Orla")


async def test_any_lead_buys_a_features_drawback_after_a_restart(town):
    trigger = {"asset": "Glamour", "text": "It runs in the rain", "benefit": "earn", "cost": "shutdown"}
    await town.gm.run("smallville set trigger", as_="Orla", **trigger)
    offer = await town.gm.run("smallville use", as_="Orla", trigger="Glamour")
    assert "Will a Lead pay" in offer.public_text
    await town.bo.run("smallville set points", change=1)
    await town.restart()
    bought = await town.bo.press(offer, "Buy it")
    assert "Theo spends 1 Plot Point" in bought.public_text
    assert "Glamour is shut down" in bought.public_text


async def test_a_test_and_its_aftermath(town):
    gm, ann, bo = town.gm, town.ann, town.bo
    await gm.run("smallville trouble set", dice="2d6 d8")
    await ann.run("smallville set points", change=2)
    await gm.run("smallville trouble detail", name="Smoke", die="d8", against="Theo")
    assert "Trouble is 2d6" in (await bo.run("smallville trouble show")).text
    town.dice.load(5, 5, 2)
    await gm.run("smallville test", who="all Leads", about="The fire", threat="Injured", detail="smoke")
    town.dice.load(2, 2, 2, 2, 7)
    assert "Theo is Injured d8" in (await bo.run("smallville roll", value="love", relationship="mara")).text
    town.dice.load(5, 4, 3)
    await ann.run("smallville roll", more="truth, orla, nosy")
    assert "Success" in (await ann.run("smallville spend")).text
    assert await ann.suggest("smallville relieve", "ease", target="Theo") == ["Injured"]
    town.dice.load(2, 9)
    assert (
        "no longer Injured"
        in (await ann.run("smallville relieve", target="theo", ease="inj", value="truth")).text
    )


async def test_every_autocomplete_answers_for_a_player_and_for_a_gm_with_no_lead(town):
    group = town.bot.tree.get_command("smallville")
    asked = {}
    for command in group.walk_commands():
        for option in getattr(command, "parameters", ()):
            if option.autocomplete:
                asked[command._params[option.name].autocomplete] = command.qualified_name, option.display_name
    offered = {each: (await town.ann.suggest(*each), await town.gm.suggest(*each)) for each in asked.values()}
    assert offered["smallville relieve", "relationship"] == (["Orla", "Theo"], [])
    assert offered["smallville test", "who"][1] == ["Mara", "Theo", "Orla", "all Leads"]


async def test_a_contest_pings_whoever_must_answer_and_a_deadline_rolls_for_them(town):
    town.forget()
    town.dice.load(3, 3, 9, 8)
    await town.ann.run("smallville contest", target="Theo", demand="Talk to me", dice="2d8")
    assert town.pinged == [town.bo]
    await town.wait(hours=49)
    assert any("That beats 6" in message.text for message in town.messages(town.channel))
    assert town.pinged[-1] is town.ann
    assert "Mara must beat Theo's 17" in (await town.ann.run("waiting")).text


async def test_the_gm_empowers_and_depowers_a_lead_from_their_sheet(table):
    gm, ann = table.gm, table.ann
    await gm.run("campaign start", game="smallville")
    await ann.run("smallville create", name="Mara", abilities="Flight d8")
    assert (await ann.run("smallville sheet")).buttons == ["Edit"]
    sheet = await gm.run("smallville sheet", name="Mara")

    step = await gm.press(sheet, "Empower or depower")
    for label in "Empower", "d10", "Invisibility", "One of my own":
        await gm.press(step, label)
    for answer in {"Special Effect": "Slip past a guard"}, {"The way back": "A cold bath"}:
        await gm.submit(await gm.press(step, "Write"), answer)
    told = (await gm.press(step, "Tell the table")).public_text
    assert all(part in told for part in ("Invisibility d10", "Slip past a guard", "A cold bath"))
    assert "Trouble gains a d8" in (await ann.run("smallville roll", value="Duty", asset="invis")).text

    step = await gm.press(sheet, "Empower or depower")
    for label in "Depower", "Skip", "Tell the table":
        await gm.press(step, label)
    own = await ann.run("smallville sheet")
    assert "empowered (the way back: A cold bath)" in own.text
    assert "Mara gains 1 Plot Point" in (await ann.press(own, "Miss an Ability")).public_text

    step = await gm.press(sheet, "Empower or depower")
    await gm.press(step, "Change back")
    await gm.press(step, "Invisibility", "Flight")
    told = (await gm.press(step, "Tell the table")).public_text
    assert all(part in told for part in ("Invisibility is gone", "Flight works again"))
    assert "no longer depowered" in (await ann.press(own, "Miss an Ability")).text
