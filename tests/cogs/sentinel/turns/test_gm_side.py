"""The GM's whole side from one panel."""

import pytest
import tomli_w

from tests.cogs.sentinel.tables import TRAITS, character, health, last, sheet_file, stored

POST = "The docks come alive."


@pytest.fixture
async def docks(fight):
    """Tide has acted. Moth, the Bots, the Tank and the tracker have not."""
    await fight.ann.run("roll defend", **TRAITS)
    return fight


async def handed_to(table, name="Bots"):
    await table.ann.run("turn next", to=name)
    return await table.gm.press(last(table, "turn"), "Take the turn")


async def waiting_on(table):
    return [wait.text for wait in (await stored(table)).waits() if wait.urgency == "turn" or wait.hurried]


async def with_post(table, panel):
    await table.gm.submit(await table.gm.press(panel, "Write post"), {"Your post": POST})


async def test_two_presses_play_every_foe_and_players_keep_their_reactions(docks):
    panel = await handed_to(docks)
    assert "Bots: Attack → Tide x2, Moth\nTank: Attack → Moth\nScene tracker: time passes" in panel.text
    await with_post(docks, panel)
    docks.forget()
    docks.dice.load(8, 8, 3, 5)
    card = await docks.gm.press(panel, "Roll all")
    assert card.public_text.count(POST) == 1
    assert await health(docks, "Moth") == 22
    assert "1 of 8 marked" in card.text
    assert any("Spray" in each for each in card.buttons + card.choices)
    assert (await waiting_on(docks), docks.pinged) == (["Moth's turn"], [docks.bo])
    assert "not played" not in (await docks.gm.run("waiting")).text


async def test_the_gm_changes_one_and_leaves_one_for_later(docks):
    panel = await handed_to(docks)
    await docks.gm.pick(panel, "Who acts now", "Bots", "Tank")
    assert "tracker:" not in panel.text
    await docks.gm.pick(panel, "Change what one does", "Tank")
    await docks.gm.press(panel, "Basic Hinder")
    assert "Tank: Hinder → Moth" in panel.text
    await docks.gm.pick(panel, "At whom", "Tide")
    await docks.gm.pick(panel, "Who goes next", "Scene tracker")
    card = await docks.gm.press(panel, "Roll all")
    assert "Tank hinders Tide" in card.text
    assert card.text.index("Tank hinders") < card.text.index("1 of 8 marked")


async def test_a_second_press_rolls_nothing(docks):
    panel = await handed_to(docks)
    await docks.gm.pick(panel, "Who acts now", "Bots")
    await docks.gm.press(panel, "Roll all")
    rolled = len(docks.dice.drawn)
    await docks.gm.press(panel, "Roll all")
    assert "Play has moved on" in panel.text
    assert len(docks.dice.drawn) == rolled


async def test_a_foe_whose_target_has_just_fallen_aims_at_another(docks):
    await docks.gm.run("health", target="Moth", to=1)
    panel = await handed_to(docks)
    assert "Tank: Attack → Moth" in panel.text
    card = await docks.gm.press(panel, "Roll all")
    assert (await health(docks, "Moth"), "Tank attacks Tide" in card.text) == (0, True)


async def test_queued_turns_are_secret_survive_a_restart_and_wait_for_no_gm(docks):
    panel = await docks.gm.run("turn panel")
    await with_post(docks, panel)
    assert (await docks.gm.press(panel, "Queue them")).private
    assert POST not in (await stored(docks)).view_for(docks.ann.id).model_dump_json()
    assert "Your side's turns are queued" in (await docks.gm.run("waiting")).text
    await docks.restart()
    await docks.bo.run("roll attack", target="Tank", dice="d12 d12 d12", modifier=30)
    docks.forget()
    card = await docks.ann.run("turn next", to="Bots")
    assert POST in card.public_text
    assert ("Bots x3 attack" in card.text, "Tank attacks" in card.text) == (True, False)
    assert (await waiting_on(docks), docks.pinged) == (["Moth's turn"], [docks.bo])
    await docks.gm.run("scene end", anyway=True)
    assert POST not in (await docks.gm.run("waiting")).text


async def test_a_queued_post_outlasts_its_scene(docks):
    panel = await docks.gm.run("turn panel")
    await with_post(docks, panel)
    await docks.gm.press(panel, "Queue them")
    await docks.gm.run("scene end", anyway=True)
    assert POST in (await docks.gm.run("waiting")).text


async def test_queued_turns_can_be_taken_back(docks):
    panel = await docks.gm.run("turn panel")
    await docks.gm.press(panel, "Queue them")
    assert "These are queued" in panel.text
    await docks.gm.press(panel, "Take it back")
    assert "These are queued" not in panel.text
    assert "Take it back" not in panel.buttons
    await docks.ann.run("turn next", to="Bots")
    assert await waiting_on(docks) == ["Bots' turn"]


async def test_minions_can_play_themselves(docks):
    await docks.gm.press(await docks.gm.run("turn panel"), "Minions play themselves")
    docks.forget()
    card = await docks.ann.run("turn next", to="Bots")
    assert "Bots x3 attack" in card.text
    assert (await waiting_on(docks), docks.pinged) == (["Moth's turn"], [docks.bo])


async def test_the_environment_acts_before_its_threats(table):
    twist = {"name": "Surge", "text": "Attack all heroes using the Mid die."}
    pit = {
        "kind": "environment",
        "name": "Pit",
        "traits": {"A": "d6", "B": "d6", "C": "d6"},
        "twists": [twist],
    }
    await table.ann.run("hero import", file=sheet_file("Tide"))
    await table.gm.run("foe add", name="Eels", kind="minion", die="d6", threat=True)
    await table.gm.run("foe import", file=("pit.toml", tomli_w.dumps(pit)))
    await table.gm.run("scene start", name="Docks")
    table.dice.load(2, 2, 2, 5)
    card = await table.gm.press(await table.gm.run("turn panel"), "Roll all")
    assert card.text.index("Surge") < card.text.index("Eels attacks")
    assert (await character(table, "Tide"))["health"] == 23
    assert await waiting_on(table) == ["Tide's turn"]


async def test_a_player_cannot_open_it(docks):
    await docks.ann.run("turn next", to="Bots")
    assert "for the GM" in (await docks.bo.press(last(docks, "turn"), "Take the turn")).text


async def test_an_old_panel_never_rolls_what_it_did_not_show(docks):
    panel = await handed_to(docks)
    assert "Tank: Attack → Moth" in panel.text
    await docks.gm.run("health", target="Tide", to=20)
    rolled = len(docks.dice.drawn)
    await docks.gm.press(panel, "Roll all")
    assert ("Play has moved on" in panel.text, len(docks.dice.drawn)) == (True, rolled)
    assert "Tank: Attack → Tide" in panel.text
    assert "Tank attacks Tide" in (await docks.gm.press(panel, "Roll all")).text


async def test_the_panel_shows_what_is_queued_and_not_what_it_would_now_propose(docks):
    await docks.gm.press(await docks.gm.run("turn panel"), "Queue them")
    await docks.gm.run("health", target="Tide", to=20)
    assert "Bots: Attack → Tide x2, Moth\nTank: Attack → Moth" in (await docks.gm.run("turn panel")).text


@pytest.mark.parametrize(
    ("fallen", "title"), [("#3", "Bots x2 attack Tide\n"), ("#2-3", "Bots#1 attacks Tide\n")]
)
async def test_minions_who_fall_while_queued_leave_no_attacks_to_the_rest(docks, fallen, title):
    await docks.gm.press(await docks.gm.run("turn panel"), "Queue them")
    await docks.gm.run("health", target=f"Bots{fallen}", to=0)
    assert title in (await docks.ann.run("turn next", to="Bots")).text
