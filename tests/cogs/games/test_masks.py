import pytest


@pytest.fixture
async def team(table):
    await table.gm.run("campaign start", game="masks")
    await table.ann.run("masks character create", name="Flicker", labels="1 2 0 -1 1")
    await table.bo.run("masks character create", name="Gantry")
    return table


async def test_a_short_scene_with_a_restart_and_an_undo(team):
    gm, ann, bo = team.gm, team.ann, team.bo
    await gm.run("masks session begin")
    await gm.run("masks scene start", name="The Toll Bridge")
    await gm.run("masks character create", name="Tollman", conditions="Angry, Afraid")
    team.dice.load(2, 3)
    roll = await ann.run("masks roll", move="engage", target="toll", say="Exact change only!")
    assert "6: miss." in roll.text
    await team.restart()
    assert "for Bo to make" in (await ann.press(roll, "Gantry helps")).text
    helped = await bo.press(roll, "Gantry helps")
    assert "7: partial hit." in helped.text
    assert "Nothing changed" in (await ann.press(roll, "Keep the miss")).text
    await ann.press(helped, "Awe the foe")
    await gm.run("masks condition mark", condition="afraid", as_="Tollman")
    await gm.run("undo")
    await gm.run("masks condition mark", condition="angry", as_="Tollman")
    [board] = (each for each in team.messages() if each.pinned)
    assert "Team: 0" in board.text
    assert "Tollman: Angry · 1 condition left" in board.text
    assert "Flicker: nothing marked · Potential 0 of 5" in board.text
    await gm.run("masks scene end")
    assert not board.pinned


async def test_the_basic_roll_needs_no_sheet_in_another_games_channel(table):
    table.dice.load(4, 3)
    reply = await table.ann.run("masks roll", move="unleash", modifier=1)
    assert "8: partial hit." in reply.text
    assert "Mark a condition" in reply.text
    assert "use /roll here" in await table.ann.refused("masks character create", name="Flicker")


async def test_a_hidden_clock_shows_to_no_player_until_it_is_revealed(team):
    await team.gm.run("masks scene start", name="Roof")
    assert (await team.gm.run("masks clock add", name="Safehouse", segments=3, hidden=True)).private
    assert "2 of 3" in (await team.gm.run("masks clock tick", name="safe", by=2)).text
    assert await team.gm.suggest("masks clock tick", "name") == ["Safehouse"]
    assert await team.ann.suggest("masks clock tick", "name") == []
    seen = [await team.ann.run(each) for each in ("masks clock list", "masks scene show", "undo")]
    seen.append(await team.ann.run("masks clock tick", name="s"))
    assert not any("Safehouse" in each.text for each in (*seen, *team.messages()))
    await team.gm.run("masks clock reveal", name="Safehouse")
    assert "Safehouse: ●●○" in (await team.ann.run("masks clock list")).text


async def test_a_sheet_goes_out_and_comes_back_as_a_file(team):
    data = (await team.ann.run("masks character export")).files["flicker.toml"]
    await team.ann.run("masks character import", file=("f.toml", data.replace(b"Freak = 2", b"freak = 3")))
    assert "Freak +3" in (await team.bo.run("masks character show", name="flick")).text
    misspelt = ("f.toml", 'name = "Moth"\nlables = {}')
    assert "Did you mean labels?" in await team.bo.refused("masks character import", file=misspelt)


async def test_the_other_commands_reach_their_rules(team):
    gm, ann, bo = team.gm, team.ann, team.bo
    team.dice.load(3, 3)
    for person, command, options, expected in [
        (ann, "team battle", {"purpose": True}, "the pool has 3"),
        (bo, "influence give", {"to": "Flicker"}, "Flicker has Influence over Gantry"),
        (bo, "roll", {"move": "Danger"}, "6: miss"),
        (ann, "team help", {}, "7: partial"),
        (bo, "team selfish", {"up": "danger", "down": "freak"}, "8: partial"),
        (gm, "influence define", {"hero": "Gantry", "by": "Flicker", "up": "f", "down": "d"}, "accept Freak"),
        (ann, "influence spend", {"over": "Gantry", "for_": "-2 on their roll"}, "6: miss"),
        (ann, "shift", {"up": "Savior", "down": "Freak"}, "Savior up to +1"),
        (ann, "bonus", {"ongoing": -1}, "-1 ongoing"),
        (ann, "potential", {"amount": 5}, "An advance!"),
        (ann, "advance", {"text": "My moment", "moment_of_truth": True}, "unlocked"),
        (ann, "truth", {"label": "Danger"}, "locked at +1"),
        (ann, "character edit", {"rename": "Flare"}, "Flare's sheet"),
        (ann, "character give", {"user": bo}, "Bo now plays Flare"),
        (bo, "character retire", {}, "Flare retires"),
        (bo, "character use", {"name": "Flare"}, "Flare returns"),
        (gm, "session end", {}, "How has Gantry grown?"),
    ]:
        assert expected in (await person.run(f"masks {command}", **options)).public_text
    assert "/masks roll" in (await ann.run("help")).text


async def test_a_playbook_move_is_typed_in_a_form_then_suggested_and_rolled_from_the_menu(team):
    ann = team.ann
    step = await ann.run("masks character moves")
    await ann.submit(await ann.press(step, "Write"), {"Name": "Blink", "On 10+": "Ask @everyone *why*."})
    await ann.press(step, "Freak")
    assert "Blink (roll + Freak)" in (await ann.press(step, "Save")).public_text
    assert await ann.suggest("masks roll", "move", "blin") == ["Blink"]
    step = await ann.run("masks move")
    for label in "Blink", "A modifier", "+1", "That is all":
        await ann.press(step, label)
    team.dice.load(3, 4)
    assert "10: full hit. Ask @everyone *why*." in (await ann.press(step, "Roll")).public_text
    assert team.pinged == []


async def test_a_secret_requirement_is_the_gms_until_it_is_revealed(team):
    gm, ann, bo = team.gm, team.ann, team.bo
    await gm.run("masks scene start", name="The Hideout")
    proposal = await ann.run("masks mission propose", goal="Free the block")
    assert "New mission" in (await bo.press(proposal, "Gantry agrees")).public_text
    await gm.run("masks mission require", requirement="A map")
    assert (await gm.run("masks mission require", requirement="Unmask the mole", secret=True)).private
    assert (await gm.run("masks mission meet", requirement="unm")).private
    assert await ann.suggest("masks mission meet", "requirement") == ["A map"]
    seen = [*team.messages(), await ann.run("masks mission show"), await ann.run("recap")]
    assert "mole" not in "".join(each.text for each in seen)
    assert "mole" in (await gm.run("masks mission show")).text
    assert "● Unmask the mole" in (await gm.run("masks mission edit", requirement="unm", secret=False)).text
    assert "● Unmask the mole" in (await ann.run("masks scene show")).text
    assert "1 requirement unmet" in (await ann.press(await ann.run("masks mission launch"), "Go anyway")).text
    assert "Mission accomplished" in (await gm.run("masks mission end", succeeded=True)).public_text


async def test_a_whole_mission_from_menus(team):
    gm, ann, bo = team.gm, team.ann, team.bo
    goal = "Free the night nurse from the holding cells under the old rail yard"

    async def chosen(person, *answers):
        step = await person.press(await person.run("masks mission show"), "…")
        for each in answers:
            if isinstance(each, dict):
                await person.submit(await person.press(step, "Write"), each)
            else:
                await person.press(step, each)
        return step

    async def done(person, *answers):
        return await person.press(await chosen(person, *answers), "Do it")

    await gm.run("masks clock add", name="Couriers", segments=4, hidden=True)
    assert goal in (await bo.press(await done(ann, {"Goal": goal}), "Gantry agrees")).public_text
    await done(gm, "Add a", {"Requirement": "a map"}, "Tell them")
    assert (await done(gm, "Add a", {"Requirement": "The mole"}, "Keep it secret")).private
    assert "A map" in (await done(gm, "Change one", "a map", "Reword", {"Requirement": "A map"})).public_text
    met = await done(gm, "Mark one off", "A map", "Tick Couriers")
    assert ("● A map" in met.public_text, "Couriers" in met.public_text, "1 of 4" in met.text) == (
        True,
        False,
        True,
    )
    step = await chosen(ann)
    assert ("mole" in step.text, step.buttons[:2]) == (False, ["Set out", "A new mission"])
    assert "1 requirement unmet" in (await done(ann, "Set out")).public_text
    assert "Back to preparing" in (await done(gm, "Call it back")).public_text
    await done(gm, "Reword the goal", {"Goal": "Free the nurse"})
    assert "Free the nurse\n● A map" in (await ann.run("masks mission show")).text

    ending = await chosen(gm, "End it", "Failed")
    await gm.press(await gm.run("masks mission propose", goal="Lie low"), "Scrap it")
    assert "The mission has changed" in (await gm.press(ending, "Do it")).text
    assert "Mission accomplished: Lie low" in (await done(gm, "End it", "Accomplished")).public_text
