"""No turn is spent on nothing unless its owner confirms it."""

import pytest

from tests.cogs.sentinel.tables import TRAITS, board, character, health, mods


async def panel_with(person, *picks):
    panel = await person.run("turn panel")
    for pick in picks:
        await person.press(panel, *([pick] if isinstance(pick, str) else pick))
    return panel


async def test_a_basic_attack_has_one_target(fight):
    panel = await panel_with(fight.ann, "Basic Attack")
    assert not [each for each in panel.choices if each.startswith(("all ", "everyone"))]
    await fight.ann.submit(await fight.ann.press(panel, "Write post"), {"Other targets": "all foes"})
    assert "has one target" in (await fight.ann.press(panel, "Roll")).text
    await fight.ann.submit(await fight.ann.press(panel, "Write post"), {"Other targets": "Bots, Tank"})
    asked = await fight.ann.press(panel, "Roll")
    assert fight.dice.drawn == []
    assert "minor twist" in (await fight.ann.press(asked, "Take the risk")).public_text
    typed = await fight.bo.run("roll hinder", target="all heroes", **TRAITS)
    assert "A basic action has one target" in typed.public_text


@pytest.mark.parametrize(
    ("picks", "told"),
    [
        (["The Max die", "Tank · d10"], "Max 7"),
        (["Also Hinder", "Tank · d10"], "Min 2"),
        (["A second target", ["Tank · d10", "Bots#2"]], "Tide attacks Tank and Bots#2"),
    ],
)
async def test_a_risky_action_states_its_cost_and_gives_its_gain(fight, picks, told):
    panel = await panel_with(fight.ann, "Basic Attack", "Risky?", *picks)
    assert "you take a minor twist" in panel.text
    fight.dice.load(7, 5, 2)
    card = await fight.ann.press(panel, "Roll")
    assert told in card.public_text
    assert "minor twist" in card.public_text


async def test_an_overcome_has_one_goal_which_is_checked_before_rolling(fight):
    ann = fight.ann
    for name in ("Door", "Fire"):
        await fight.gm.run("challenge add", name=name)
    for both in ("Door, Fire", "door and fire", "Door · 0/1, Fire · 0/1"):
        assert "Choose Door or Fire" in await ann.refused("roll overcome", target=both, **TRAITS)
    panel = await panel_with(ann, "Basic Overcome", "Door")
    await ann.submit(await ann.press(panel, "Write post"), {"Your post": "Heave."})
    await fight.gm.run("challenge mark", name="Door")
    assert "can't have Door now" in (await ann.press(panel, "Roll")).text
    asked = await ann.press(panel, "Roll")
    assert "would not count towards Fire" in asked.text
    assert fight.dice.drawn == []
    assert "Heave." in (await ann.run("turn panel")).text
    assert "Heave." in (await ann.press(asked, "Roll anyway")).public_text
    assert "Heave." not in (await ann.run("turn panel")).text


async def test_an_overcome_with_no_goal_asks_the_heroes_side_but_not_a_foe(fight):
    await fight.gm.run("challenge add", name="Fire")
    await fight.gm.run("foe add", name="Gulls", kind="minion", die="d6", master="Tide")
    assert "would not count towards Fire" in (await fight.ann.run("roll overcome", as_="Gulls")).text
    assert "Tank" in (await fight.gm.run("roll overcome", as_="Tank")).public_text


async def test_the_gm_is_asked_about_an_overcome_that_names_a_hidden_challenge(fight):
    await fight.gm.run("challenge add", name="Secret Door", steps=2, hidden=True)
    fight.dice.load(9, 9, 8)
    seen = len(fight.messages())
    await fight.ann.run("roll overcome", target="the secret door", **TRAITS)
    told = " ".join(each.text for each in fight.messages()[seen:]) + (await fight.ann.run("waiting")).text
    assert not any(word in told for word in ("hidden", "private", "Secret Door"))
    await fight.gm.press(await fight.gm.run("waiting"), "Count it and reveal")
    assert "Secret Door: 1/2" in await board(fight)


async def test_a_turn_aimed_at_nobody_is_confirmed_first(fight):
    await fight.gm.run("health", target="Moth", to=0)
    assert "on nobody" in await fight.ann.refused("roll attack", **TRAITS)
    assert "would do nothing" in await fight.ann.refused("roll defend", target="Moth", **TRAITS)
    assert "any more" in await fight.ann.refused("roll overcome", target="Glue -2 on Tide", **TRAITS)
    assert fight.dice.drawn == []


@pytest.mark.parametrize(("bonuses", "damage"), [(None, 8), ("Boost +2", 8), ("no Aim", 7), ("none", 3)])
async def test_each_member_of_a_group_uses_its_own_bonus(fight, bonuses, damage):
    await fight.gm.run("mod add", target="Bots#1, Bots#3", value=2)
    await fight.gm.run("mod add", target="Bots#2", value=1, name="Aim")
    fight.dice.load(1, 1, 1)
    await fight.gm.run("roll attack", as_="Bots", target="Tide", bonuses=bonuses)
    assert await health(fight, "Tide") == 30 - damage


async def test_two_equal_bonuses_can_both_be_picked(fight):
    for _ in range(2):
        await fight.gm.run("mod add", target="Tide", value=2)
    panel = await panel_with(fight.ann, "Basic Defend", ["Boost +2", "Boost +2 (2)"])
    assert "Defend Mid +4" in panel.text
    await fight.ann.press(panel, "Roll")
    assert await mods(fight, "Tide") == []


async def test_rolling_with_a_reaction_open_warns(fight):
    await fight.gm.run("roll attack", as_="Tank", target="Tide")
    panel = await panel_with(fight.ann, "Basic Boost")
    assert "gives up your open reaction: Spray" in panel.text
    assert "%` +2" in panel.text
    assert "twist" not in panel.text
    assert "Roll anyway" in (await fight.ann.press(panel, "Roll")).buttons


async def test_reinforcements_wait_for_the_next_round(fight):
    await fight.gm.run("foe add", name="Bots", kind="minion", die="d6", count=2)
    await fight.ann.run("turn next", to="Bots")
    card = await fight.gm.run("roll defend")
    assert fight.dice.drawn == [8, 8, 8]
    assert "Who goes next?" in card.text
    for taker in ("Moth", "Tank", "Scene tracker", "Bots"):
        await fight.gm.run("turn next", to=taker)
    await fight.gm.run("roll defend")
    assert fight.dice.drawn[3:] == [8, 8, 8, 6, 6]


async def test_a_bare_roll_after_the_environment_is_its_threats(fight):
    await fight.gm.run("foe add", name="Harbour", kind="environment", die="d8")
    await fight.gm.run("foe add", name="Gulls", kind="minion", die="d6", threat=True)
    await fight.ann.run("turn next", to="Harbour")
    assert "Harbour attacks" in (await fight.gm.run("roll attack", target="Tide")).text
    assert "Gulls attacks" in (await fight.gm.run("roll attack", target="Tide")).text


async def test_a_member_with_no_hero_can_only_roll_dice(fight):
    cy, dice = fight.person("Cy"), "d10 d8 d6"
    await fight.gm.run("challenge add", name="Door")
    for command, options in (
        ("roll attack", {"dice": dice, "target": "Tank", "modifier": 100}),
        ("roll boost", {"dice": dice, "target": "Tide"}),
        ("roll overcome", {"dice": dice, "target": "Door"}),
        ("roll overcome", {"dice": dice, "principle": "yes"}),
        ("roll die", {"dice": "d8", "action": "attack", "target": "Tank"}),
    ):
        assert "/hero create" in await cy.refused(command, **options)
    for command in ("roll attack", "roll pool", "roll die"):
        assert not (await cy.run(command, dice=dice)).private
    assert "/hero create" in await cy.refused("roll also", action="attack", target="Tank")
    assert (await character(fight, "Tank"))["dice"] == [10]


@pytest.mark.parametrize(("action", "typed"), [("attack", "Blast Door"), ("hinder", "the door")])
async def test_only_an_overcome_is_aimed_at_a_challenge(fight, action, typed):
    await fight.gm.run("challenge add", name="Blast Door")
    assert "takes an Overcome" in await fight.ann.refused(f"roll {action}", target=typed, **TRAITS)
    assert "is new here" in (await fight.ann.run(f"roll {action}", target=f"+{typed}", **TRAITS)).text


async def test_the_gm_alone_learns_of_an_attack_on_a_foe_who_is_still_hidden(fight):
    await fight.gm.run("foe add", name="Night Lurker", kind="lieutenant", die="d8", hidden=True)
    card = await fight.ann.run("roll attack", target="the lurker", **TRAITS)
    waiting = await fight.gm.run("waiting")
    assert "Night Lurker is still hidden, and was not touched" in waiting.text
    assert (await fight.gm.press(waiting, "Dealt with")).private
    seen = [card, await fight.ann.run("waiting"), *fight.messages()]
    assert not any("Night" in each.text or "hidden" in each.text for each in seen)


async def test_a_collection_asks_before_it_raises_a_hinder_on_a_foe_who_has_left(fight):
    fight.dice.load(12, 1, 2)
    await fight.ann.run("roll hinder", target="Tank", **TRAITS)
    await fight.gm.run("foe remove", name="Tank")
    asked = await fight.ann.run("collection die")
    assert asked.private
    assert "would not change what came of that roll" in asked.text
