"""What the GM can see and put right, and who else may."""

from tests.cogs.sentinel.tables import board, character, health, last, stored


async def test_a_fallen_foe_stands_again_in_its_place_in_the_order(fight):
    await fight.gm.run("health", target="Bots#3, Tank", to=0)
    assert any("Bots#3" in each for each in await fight.gm.suggest("health", "target", "Bots"))
    assert "standing again" in (await fight.gm.run("health", target="Bots#3, Tank", to=8)).text
    assert (await character(fight, "Bots"))["dice"] == [8, 8, 8]
    assert "Tank's turn" in (await fight.ann.run("turn next", to="Tank")).text
    await fight.gm.run("turn next", to="Moth")
    await fight.gm.run("health", target="Tank", to=0)
    await fight.gm.run("health", target="Tank", to=6)
    assert "already acted" in await fight.bo.refused("turn next", to="Tank")
    assert "no Bots#9" in await fight.gm.refused("health", target="Bots#9", to=8)


async def test_points_can_be_taken_away(fight):
    await fight.gm.run("points award", amount=2)
    await fight.gm.run("points award", amount=-1)
    assert (await character(fight, "Moth"))["hero_points"] == 1
    await fight.gm.run("points award", amount=-4)
    assert "Nobody has a hero point" in await fight.gm.refused("points award", amount=-1)


async def test_no_successes_marks_none(fight):
    await fight.gm.run("challenge add", name="Door", steps=2)
    assert "Door: 0/2" in (await fight.gm.run("challenge mark", name="Door", successes=0)).text


async def test_a_consequence_is_the_gms_until_it_falls_due(fight):
    await fight.gm.run("challenge add", name="Dam", consequence="The valley floods.")
    await fight.gm.run("challenge add", name="Bomb", timer=2, consequence="The roof goes.")
    assert "The valley floods." in await board(fight)
    assert "floods" not in (await fight.ann.run("challenge list")).text
    assert "The roof goes." in (await fight.gm.run("challenge mark", name="Bomb", timer=2)).public_text
    assert not any("floods" in each.text for each in fight.messages())
    assert "The valley floods." in (await fight.gm.run("scene advance", boxes=8)).public_text


async def test_with_no_tracker_a_consequence_comes_with_the_scenes_end(table):
    await table.gm.run("scene start", name="Talks", tracker="none")
    await table.gm.run("challenge add", name="Treaty", consequence="It is war.")
    assert "It is war." in (await table.gm.run("scene end")).public_text


async def test_damage_reduction_is_shown_and_ends_with_the_issue(fight):
    await fight.gm.run("health", target="Tide, Tank", reduction=3)
    assert (await board(fight)).count("damage reduction 3") == 2
    assert "Damage reduction ends for Tide" in (await fight.gm.run("issue end")).text
    await fight.gm.run("scene start", name="Next")
    assert "reduction" not in await board(fight)


async def test_a_member_with_no_hero_edits_nothing(fight):
    assert "Only players" in await fight.person("Cy").refused("mod add", target="Tide", value=-5)
    assert "Boost +1" in (await fight.bo.run("mod add", target="Tide", value=1)).text


async def test_the_gm_can_lock_hand_edits(fight):
    await fight.gm.run("campaign settings", turn_on="only gm edits")
    for command, options in (
        ("health", {"target": "Tide", "change": -1}),
        ("mod add", {"target": "Moth", "value": 3}),
        ("foe add", {"name": "Crabs", "kind": "minion", "die": "d12", "count": 20, "master": "Tide"}),
        ("trait", {"target": "Tide", "trait": "Flight", "change": "up"}),
    ):
        assert "Only the GM" in await fight.ann.refused(command, **options), command
    await fight.gm.run("health", target="Tide", change=-1)
    assert await health(fight, "Tide") == 29


async def test_a_second_issue_end_asks(fight):
    await fight.gm.run("points award", amount=2)
    await fight.gm.run("issue end")
    asked = await fight.gm.run("issue end", anyway=True)
    assert "#1 has already ended" in asked.text
    assert (await stored(fight)).issue == 2
    await fight.gm.press(asked, "End #2 too")
    assert last(fight, "The end of Issue #2")
    await fight.ann.run("roll overcome", dice="d8 d8 d8", target="a wall")
    assert "The end of Issue #3" in (await fight.gm.run("issue end", anyway=True)).text


async def test_part_of_a_name_means_the_villain_and_not_their_minions(fight):
    await fight.gm.run("foe add", name="Baron Rust", kind="villain", health=40)
    await fight.gm.run("foe add", name="Baron Rust's minions", kind="minion", die="d6", count=2)
    await fight.gm.run("health", target="Baron", change=-5)
    assert await health(fight, "Baron Rust") == 35
