"""A damage type through the commands: said in advance, or corrected a day later."""

from tests.cogs.sentinel.tables import TRAITS, health

SALAMANDER = """
kind = "villain"
name = "Salamander"
health = 50

[[abilities]]
name = "Hot Blood"
type = "I"
text = "Salamander is immune to fire."
"""


async def test_the_roller_names_the_type(fight):
    await fight.gm.run("foe import", file=("salamander.toml", SALAMANDER))
    assert await fight.ann.suggest("roll attack", "damage_type", "fir") == ["fire"]
    assert "Use energy, " in await fight.ann.refused("roll attack", damage_type="fier", **TRAITS)
    card = await fight.ann.run("roll attack", target="Salamander", damage_type=" Flame ", **TRAITS)
    assert "ignores the damage" in card.text
    assert await health(fight, "Salamander") == 50


async def test_only_the_gm_can_see_and_correct_a_foes_immunity(fight):
    await fight.gm.run("foe import", file=("salamander.toml", SALAMANDER))
    fight.dice.load(4, 4, 4)
    card = await fight.ann.run("roll attack", target="Salamander", **TRAITS)
    for seen in (card, *fight.messages()):
        assert "fire" not in " ".join([seen.text, *seen.buttons, *seen.choices])
    assert await health(fight, "Salamander") == 46
    await fight.restart(hours=20)
    await fight.gm.press(await fight.gm.run("waiting"), "It was fire")
    assert await health(fight, "Salamander") == 50
