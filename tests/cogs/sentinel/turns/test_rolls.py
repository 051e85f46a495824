"""Rolling with no set-up at all."""

import pytest

from tests.cogs.sentinel.tables import character, mods


async def test_a_pool_shows_each_die_and_its_rank(table):  # p. 21
    table.dice.load(3, 4, 8)
    card = await table.ann.run("roll pool", dice="d10 d8 d8", say="Here *goes*.")
    for part in ("d10 → 3 Min", "d8 → 4 Mid", "d8 → 8 Max", "Total 4", "Here *goes*."):
        assert part in card.text
    assert not card.private


@pytest.mark.parametrize(("effect", "total"), [("max", 8), ("Min + Mid", 7), ("max+mid+min", 15)])
async def test_the_effect_die_is_any_sum(table, effect, total):
    table.dice.load(3, 4, 8)
    assert f"Total {total} " in (await table.ann.run("roll pool", dice="d10 d8 d8", effect=effect)).text


async def test_a_penalty_applies_by_itself_and_is_spent(table):  # p. 22
    await table.ann.run("hero create", name="Tide")
    await table.gm.run("mod add", target="Tide", value=-2, name="Dazed")
    table.dice.load(5, 5, 5)
    card = await table.ann.run("roll overcome", dice="d10 d8 d6")
    assert "3: fail, or succeed with a major twist (Mid 5, Dazed -2)" in card.text
    assert card.buttons == ["Accept the major twist", "Fail instead"]
    assert await mods(table, "Tide") == []


async def test_a_persistent_bonus_stays(table):  # p. 39
    await table.ann.run("hero create", name="Tide")
    await table.ann.run("mod add", target="Tide", value=3, name="Speed", persistent=True)
    table.dice.load(1, 6, 7)
    card = await table.ann.run("roll hinder", dice="d10 d8 d8", target="Mecha")
    assert "Mecha is new here" in card.text
    assert (await mods(table, "Mecha"), await mods(table, "Tide")) == ([-3], [3])


async def test_a_one_use_bonus_waits_to_be_named(table):
    await table.ann.run("hero create", name="Tide")
    await table.ann.run("mod add", target="Tide", value=2, name="Aim")
    table.dice.load(4, 4, 4, 4, 4, 4)
    assert "4 damage" in (await table.ann.run("roll attack", dice="d6 d6 d6")).text
    assert (
        "6 damage (Mid 4, Aim +2)"
        in (await table.ann.run("roll attack", dice="d6 d6 d6", bonuses="aim")).text
    )


async def test_only_the_strongest_exclusive_mod_counts(table):
    await table.ann.run("hero create", name="Tide")
    for value in (-1, -3):
        await table.gm.run("mod add", target="Tide", value=value, exclusive=True)
    table.dice.load(6, 6, 6)
    assert "3 damage" in (await table.ann.run("roll attack", dice="d6 d6 d6")).text
    assert await mods(table, "Tide") == [-1]


async def test_a_mod_of_two_uses_costs_a_twist(table):
    await table.ann.run("hero create", name="Tide")
    card = await table.ann.run("roll boost", dice="d6 d6 d6", name="Aim", uses=2)
    assert "owes a minor twist" in card.text
    await table.ann.run("roll attack", dice="d6 d6 d6", bonuses="Aim")
    assert len(await mods(table, "Tide")) == 1
    assert "house rule" in await table.ann.refused("roll boost", dice="d6 d6 d6", uses=3)


@pytest.mark.parametrize(("face", "left"), [(5, [-1]), (12, [])])
async def test_an_opposing_mod_wears_one_down(table, face, left):  # p. 27
    await table.ann.run("hero create", name="Tide")
    await table.gm.run("mod add", target="Moth", value=-3, name="Net")
    table.dice.load(face, face, face)
    await table.ann.run("roll boost", dice="3d12", target="Moth", counter="Net")
    assert await mods(table, "Moth") == left


async def test_an_overcome_removes_a_mod(table):
    await table.gm.run("mod add", target="Moth", value=-3, name="Net", persistent=True)
    table.dice.load(8, 8, 8)
    assert "Moth is rid of Net -3" in (await table.ann.run("roll overcome", dice="3d8", target="Net")).text


async def test_mods_by_hand(table):
    await table.ann.run("mod add", target="Door", value=-3, name="Rust")
    await table.ann.run("mod counter", target="Door", value=2)
    assert "Door: Rust -1" in (await table.bo.run("mod list")).text
    await table.ann.run("mod remove", target="Door")
    assert "Door" not in (await table.bo.run("mod list")).text


@pytest.mark.parametrize(
    ("kind", "die", "damage", "faces", "fate"),
    [
        ("minion", "d8", 5, [5], "saves: drops to d6"),
        ("minion", "d8", 5, [4], "fails: defeated"),
        ("minion", "d4", 2, [2], "saves: stays at d4"),
        ("lieutenant", "d10", 5, [5], "saves: stays at d10"),
        ("lieutenant", "d4", 5, [4], "fails: defeated"),
        ("lieutenant", "d10", 20, [], "massive damage, with no save"),  # p. 151
        ("minion", "d8", 0, [], "makes no save"),
    ],
)
async def test_saves(table, kind, die, damage, faces, fate):
    table.dice.load(*faces)
    assert fate in (await table.gm.run("roll save", dice=die, kind=kind, damage=damage)).text
    assert len(table.dice.drawn) == len(faces)


async def test_one_die_can_be_any_action(table):
    table.dice.load(8)
    await table.ann.run("roll die", dice="d8", action="hinder", target="Guard")
    assert await mods(table, "Guard") == [-3]


async def test_the_odds_are_exact(table):
    # The middle of three d4 is 4 when at least two show it: 10 of 64 ways.
    chart = (await table.ann.run("odds", dice="d4 d4 d4")).text
    assert "15.6%` minor twist" in chart
    assert "84.4%` major twist" in chart


async def test_hero_points_stop_at_five_and_become_exclusive_bonuses(table):  # p. 31
    await table.ann.run("hero create", name="Tide")
    await table.gm.run("campaign start")
    await table.gm.run("points award", amount=4)
    assert "can gain no more" in (await table.gm.run("points award", amount=2)).text
    await table.restart()
    assert (await character(table, "Tide"))["hero_points"] == 5
    await table.gm.run("issue end", title="Low Water")
    assert "each bonus is +1 to +4" in await table.ann.refused("points convert", split="5")
    assert "adds up to 4" in await table.ann.refused("points convert", split="2 2")
    await table.ann.run("points convert", split="3 2")
    assert await mods(table, "Tide") == [3, 2]
    assert "exclusive" in await table.ann.refused("roll attack", dice="3d6", bonuses="+3, +2")
    await table.gm.press(await table.gm.run("issue end"), "End")
    assert await mods(table, "Tide") == []


async def test_help_teaches_a_first_roll_in_one_screen(table):
    lesson = await table.ann.run("help")
    assert "/roll overcome dice:d10 d8 d6" in lesson.text
    assert lesson.private
    assert len(lesson.text) < 800
