"""Counts that follow the party, and foes who come in a few at a time."""

import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.counts import parse_count
from tests.cogs.sentinel.tables import board, character

SCENE = """
name = "Market"
challenges = [{name = "Gate"}]
foes = [
    {kind = "minion", name = "Thugs", die = "d8", count = "2H"},
    {kind = "minion", name = "Lookouts", die = "d6", count = "H+1", hidden = true},
    {kind = "minion", name = "Porters", die = "d6", count = "H", after = "Gate"},
    {kind = "minion", name = "Rats", die = "d4", count = 0, bonuses = {save = 1}},
    {kind = "villain", name = "Baron", health = 20, hidden = true},
    {kind = "environment", name = "Stalls", traits = {A = 6, B = 6, C = 6}, twists = [
        {name = "Nest", text = "Add two Rat minions to the scene."},
    ]},
]
"""


@pytest.fixture
async def market(table):
    await table.ann.run("hero create", name="Tide")
    await table.bo.run("hero create", name="Moth")
    await table.gm.press(await table.gm.run("scene load", file=("market.toml", SCENE)), "Start")
    return table


async def members(table, name):
    return len((await character(table, name))["dice"])


@pytest.mark.parametrize(
    ("written", "usual", "of_five"),
    [
        *(("h", "H", 5), ("2H", "2H", 10), ("2 x H", "2H", 10), ("H×2", "2H", 10), ("(H)", "H", 5)),
        *(("H/2", "H/2", 3), ("½H", "H/2", 3), ("H/2 (rounded up)", "H/2", 3), ("half H", "H/2", 3)),
        *(("H + 1", "H+1", 6), ("1+H", "H+1", 6), ("H−2", "H-2", 3), ("H-9", "H-9", 1), ("0", "0", 0)),
        *(("two per hero", "2H", 10), ("1 per 2 heroes", "H/2", 3), ("x4", "4", 4), ("{H}", "H", 5)),
    ],
)
def test_a_count_is_read_as_people_write_it(written, usual, of_five):
    count = parse_count(written)
    assert (str(count), count.members(5)) == (usual, of_five)


@pytest.mark.parametrize("written", ["", "lots", "H/0", "-1", "201", "2.5", "1/2", "HH"])
def test_any_other_count_is_refused(written):
    with pytest.raises(Refusal, match="The count"):
        parse_count(written)


async def test_h_is_counted_when_a_group_enters_play(market):
    await market.person("Cy").run("hero create", name="Wren")
    await market.gm.run("foe reveal", name="Lookouts, Baron")
    await market.gm.run("challenge mark", name="Gate")
    assert [await members(market, name) for name in ("Thugs", "Lookouts", "Porters")] == [4, 4, 3]
    assert "Baron" in (await market.ann.run("scene show")).text
    assert b'count = "2H"' in (await market.gm.run("foe export", name="Thugs")).files["thugs.toml"]


async def test_a_reserve_comes_in_a_few_at_a_time(market):
    card = await market.gm.run("foe reveal", name="Lookouts", count="H/2")
    assert "Revealed: Lookouts" in card.text
    assert "2 in reserve" in await board(market)
    assert "reserve" not in card.text + (await market.ann.run("scene show")).text
    await market.gm.press(await market.gm.run("scene show"), "Lookouts: all", "Rats: 2", "Baron")
    assert (await members(market, "Lookouts"), await members(market, "Rats")) == (3, 2)
    assert "no hidden foe" in (await market.gm.refused("foe reveal", name="Lookouts")).lower()
    assert (await market.ann.run("scene show")).choices == []


async def test_a_twist_calls_on_a_group_with_a_count_of_0(market):
    assert "Say how many" in await market.gm.refused("foe reveal", name="Rats")
    await market.gm.run("foe reveal", name="all")
    assert not any("Rats" in each.text for each in market.messages())
    card = await market.gm.run("twist environment", name="Nest")
    assert "Rats: 2 minions, #1-2 d4, +1 to saves" in card.public_text
    await market.gm.run("foe add", name="Rats", kind="minion")
    assert await members(market, "Rats") == 3


async def test_a_menu_from_an_earlier_scene_brings_in_nobody(market):
    shown = await market.gm.run("foe list")
    await market.gm.press(await market.gm.run("scene end", anyway=True), "End the scene anyway")
    assert "no longer waiting" in (await market.gm.press(shown, "Baron")).text


async def test_reserves_survive_an_export(market):
    await market.gm.run("foe reveal", name="Lookouts x1")
    [file] = (await market.gm.run("campaign export")).files.items()
    other = market.new_channel("other")
    await market.gm.run("campaign import", file=file, channel=other)
    assert "Rats: 2" in (await market.gm.run("foe list", channel=other)).choices


async def test_arrivals_are_named_as_people_say_them(market):
    await market.gm.run("foe reveal", name="2 rats and Baron & H/2 lookouts")
    assert (await members(market, "Rats"), await members(market, "Lookouts")) == (2, 1)
    assert "Baron" in (await market.ann.run("scene show")).text
