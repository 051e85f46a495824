"""The GM can set by hand whatever play can change."""

import pytest
import tomli_w

from tests.cogs.sentinel.corrections.hand_edits import HAND_EDITS, Edit, changed_fields, fields_of
from tests.cogs.sentinel.tables import board, set_the_table, sheet_file, stored

PIER = {
    "kind": "environment",
    "name": "Pier",
    "traits": {"Planks": "d8", "Gulls": "d8", "Swell": "d6"},
    "twists": [{"name": "Collapse", "zone": "green", "severity": "major", "text": "It gives way."}],
}
EDITS = {row: each for row, each in HAND_EDITS.items() if isinstance(each, Edit)}
# These leave the order or the scene changed, so each has a table to itself.
APART = [
    "State.scenes",
    "Character.channel",
    "Character.hidden",
    "Scene.members_acted",
    "Scene.threats_acted",
]


@pytest.fixture
async def fight(table):
    await set_the_table(table)
    abilities = [
        ("Spray", "R", "When you are Attacked, Defend by rolling your single Flight die."),
        ("Last Wave", "A", "Once per issue, Attack using Water."),
    ]
    file = sheet_file("Tide", *abilities, collections=["Vol. 1"], forms=[{"name": "Mist"}])
    await table.ann.press(await table.ann.run("hero import", file=file), "Save it")
    await table.gm.run("foe import", file=("pier.toml", tomli_w.dumps(PIER)))
    await table.gm.run("foe add", name="Baron", kind="villain", health=40)
    await table.gm.run("challenge add", name="Bomb", steps=4, timer=3)
    return table


async def play(table, call):
    await table.gm.run(call[0], **call[1])
    return await stored(table)


@pytest.mark.parametrize("rows", [[row for row in EDITS if row not in APART], *([row] for row in APART)])
async def test_each_command_sets_its_field_both_ways(fight, rows):
    for row in rows:
        for call in EDITS[row].first:
            await play(fight, call)
        before = await stored(fight)
        assert row in changed_fields(before, await play(fight, EDITS[row].there)), f"{row} was not set"
        assert row not in changed_fields(before, await play(fight, EDITS[row].back)), (
            f"{row} was not set back"
        )
        if row.startswith("Mod."):
            await play(fight, ("mod remove", {"target": "Tide"}))


async def test_every_field_has_a_row(fight):
    state = await play(fight, ("mod add", {"target": "Tide", "value": 1}))
    assert fields_of(state).keys() == HAND_EDITS.keys()


async def test_only_the_gm_sets_by_hand(fight):
    assert "Only the GM" in await fight.ann.refused("set character", target="Tide", points=5)
    assert "Say what to set" in await fight.gm.refused("set character", target="Tide")


async def test_hiding_a_foe_posts_nothing(fight):
    posted = len(fight.messages())
    await fight.gm.run("set character", target="Tank", hidden=True)
    assert len(fight.messages()) == posted
    assert "Tank" not in (await fight.ann.run("scene show")).text


async def test_giving_the_turn_back_ticks_nothing(fight):
    await fight.gm.run("set scene", turn="Pier")
    text = await board(fight)
    assert "Pier's turn" in text
    assert "0 of 8 marked" in text
    assert "Yet to act: Tide" in text


async def test_one_who_has_acted_can_be_handed_the_turn_again(fight):
    await fight.ann.run("turn next", to="Moth")
    await fight.gm.run("set character", target="Tide", acted=False)
    assert "Tide's turn" in (await fight.bo.run("turn next", to="Tide")).text


async def test_the_gm_gives_a_rule_and_ends_it(fight):
    async def hit():
        fight.dice.load(5)
        return (await fight.gm.run("roll attack", as_="Tank", target="Moth")).text

    assert "Word it like" in await fight.gm.refused("set character", target="Moth", rule="Hits hurt 2 less")
    await fight.gm.run("set character", target="Moth", rule="Reduce damage you take by 2")
    assert "GM's rule 1" in await board(fight)
    assert "Moth takes 3" in await hit()
    [offered] = await fight.gm.suggest("set character", "end_rule", "", target="Moth")
    assert "Ended:" in (await fight.gm.run("set character", target="Moth", end_rule=offered)).text
    assert "Moth takes 5" in await hit()
