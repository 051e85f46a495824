"""Reactions, collections and twists through the commands: who sees them, and what is asked first."""

import pytest

from tests.cogs.sentinel.tables import TRAITS, board, health, last, sheet_file, stored

BARONESS = """
kind = "villain"
name = "Baroness"
health = 50
powers = { Water = "d12" }

[[abilities]]
name = "Riposte"
type = "R"
text = "When Attacked, Attack the attacker by rolling your single Water die."
"""


async def hit(table, damage, target="Tide", by="Tank"):
    table.dice.load(damage)
    return await table.gm.run("roll attack", as_=by, target=target)


async def asked(table):
    return [each.text for each in (await stored(table)).prompts.values() if each.topic == "conflict"]


async def test_only_the_gm_sees_a_villains_reaction(fight):
    await fight.gm.run("foe import", file=("baroness.toml", BARONESS))
    card = await fight.ann.run("roll attack", target="Baroness", **TRAITS)
    for seen in (card, *fight.messages(), await fight.ann.run("waiting")):
        assert "Riposte" not in " ".join([seen.text, *seen.buttons, *seen.choices])
    menu = await fight.gm.run("waiting")
    assert "Baroness: Riposte" in " ".join([*menu.buttons, *menu.choices])


async def test_the_gm_is_asked_when_an_attack_on_all_passed_over_a_hero_who_then_reacts(fight):
    await fight.gm.run("health", target="Tide", to=8)
    card = await hit(fight, 9)
    await hit(fight, 6, "all heroes")
    await hit(fight, 2, "Bots#1")
    fight.dice.load(6)
    reply = await fight.ann.press(card, "Spray")
    assert await health(fight, "Tide") == 5
    assert "Tide was down when a later action reached the rest" in reply.text


async def test_a_late_reaction_that_changes_no_later_play_asks_nobody(fight):
    card = await hit(fight, 5)
    await hit(fight, 6, "all heroes")
    fight.dice.load(3)
    await fight.ann.press(card, "Spray")
    assert (await health(fight, "Tide"), await asked(fight)) == (22, [])


async def test_a_bare_react_names_each_trigger_and_cost_and_keeps_the_post(fight):
    await hit(fight, 7)
    await hit(fight, 4, by="Bots#1")
    choices = await fight.ann.run("react", say="Not today.")
    assert choices.private
    assert choices.buttons == [
        "Spray (7 from Tank)",
        "Hit the Deck (7 from Tank; costs a minor twist)",
        "Spray (4 from Bots#1)",
        "Hit the Deck (4 from Bots#1; costs a minor twist)",
    ]
    fight.dice.load(6)
    card = await fight.ann.press(choices, "Spray (7")
    assert "Not today." in card.public_text
    assert await health(fight, "Tide") == 25
    assert (await fight.ann.press(choices, "Spray (4")).private
    assert await health(fight, "Tide") == 25


async def test_a_named_reaction_asks_which_of_two_like_hits(fight):
    await hit(fight, 7)
    await hit(fight, 7)
    choices = await fight.ann.run("react", ability="spray")
    assert choices.buttons == ["Spray (7 from Tank, no. 1)", "Spray (7 from Tank, no. 2)"]


async def test_a_bare_react_does_not_pay_a_twist_unasked(fight):
    await hit(fight, 7, "Moth")
    choices = await fight.bo.run("react")
    assert (choices.buttons, await health(fight, "Moth")) == (
        ["Hit the Deck (7 from Tank; costs a minor twist)"],
        23,
    )


async def test_a_missing_trait_is_asked_about_before_rolling(fight):
    cy = fight.person("Cy")
    await cy.run("hero import", file=sheet_file("Rime", ("Frost", "A", "Attack using Cold.")))
    question = await cy.run("roll ability", ability="Frost", target="Tank", quality="Banter")
    assert question.private
    assert "Frost uses Cold, which Rime doesn't have now" in question.text
    assert fight.dice.drawn == []
    await cy.press(question, "Roll anyway")
    assert fight.dice.drawn[:3] == [4, 10, 8]


@pytest.mark.parametrize("has_taken_an_extra", [False, True])
async def test_failing_instead_leaves_a_challenge_that_a_12_has_finished(fight, has_taken_an_extra):
    await fight.gm.run("challenge add", name="Door", steps=2)
    await fight.gm.run("challenge add", name="Vault", after="Door", hidden=True)
    fight.dice.load(5, 5, 5)
    anns = await fight.ann.run("roll overcome", target="Door", **TRAITS)
    fight.dice.load(6, 6, 6)
    bos = await fight.bo.run("roll overcome", target="Door", modifier=6, **TRAITS)
    if has_taken_an_extra:
        await fight.bo.press(bos, "+2 bonus")
    await fight.bo.run("roll boost", **TRAITS)
    await fight.ann.press(anns, "Fail instead")
    assert "Door: resolved" in await board(fight)
    assert "Vault" in (await fight.ann.run("scene show")).text
    assert len(await asked(fight)) == has_taken_an_extra


async def test_a_twist_carried_into_the_next_scene_offers_its_foes(fight):
    await fight.ann.run("roll boost", risky=True, **TRAITS)
    await fight.gm.press(await fight.gm.run("scene end"), "anyway")
    await fight.gm.run("scene start", name="Roof")
    await fight.gm.run("foe add", name="Kraken", kind="lieutenant", die="d12")
    menu = last(fight, "Kraken")
    assert any("Kraken gets" in each for each in menu.choices)
    assert not any("Tank" in each for each in (await fight.ann.run("twist list")).choices)
    assert "Kraken has Twist" in (await fight.ann.press(menu, "Kraken gets +")).text


@pytest.mark.parametrize("dms_open", [True, False])
async def test_the_gm_hears_of_a_villains_reaction_by_dm_and_never_in_the_channel(fight, dms_open):
    await fight.gm.run("foe import", file=("baroness.toml", BARONESS))
    if not dms_open:
        fight.close_dms(fight.gm)
    fight.forget()
    await fight.ann.run("roll attack", target="Baroness", **TRAITS)
    assert ["Riposte" in each.text for each in fight.dms(fight.gm)] == [True] * dms_open
    assert not any("Riposte" in each.text for each in fight.messages())
    assert fight.dms(fight.ann) == []


async def test_a_villains_rules_answer_the_tracker_and_a_damage_type(fight):
    rules = [
        ("Omen", "Whenever the scene tracker advances, each hero takes 1 damage."),
        ("Soluble", "You take double damage from water."),
    ]
    abilities = "".join(
        f'[[abilities]]\nname = "{name}"\ntype = "I"\ntext = "{text}"\n' for name, text in rules
    )
    await fight.gm.run("foe import", file=("baroness.toml", BARONESS + abilities))
    await fight.gm.run("scene advance")
    assert await health(fight, "Tide") == 29
    fight.dice.load(8, 5, 2)
    card = await fight.ann.run("roll attack", target="Baroness", **TRAITS)
    assert "Baroness takes 10 (extra 5)" in card.text
