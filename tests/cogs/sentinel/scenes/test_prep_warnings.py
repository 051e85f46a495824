"""What a GM sets out is kept, or goes only after a warning; and what is hidden stays hidden."""

import tomli_w

from tests.cogs.sentinel.tables import board, mods, sheet_file, stored


def scene_file(**parts):
    return "scene.toml", tomli_w.dumps({"kind": "scene", "name": "Vault", **parts})


def minions(name, **more):
    return {"kind": "minion", "name": name, "die": "d6", "count": 2, **more}


def public(table):
    return "\n".join(each.text for each in table.messages())


async def set_out_in(table, kind):
    await table.ann.run("hero import", file=sheet_file("Tide"))
    await table.gm.run("scene start", name="Lull", kind=kind)
    await table.gm.run("foe add", name="Bots", kind="minion", die="d8", count=3)
    await table.gm.run("foe add", name="Lurker", kind="villain", health=20, hidden=True)
    await table.gm.run("challenge add", name="Bomb", timer=2)
    await table.gm.run("mod add", target="Lurker", value=3, name="Ready")


async def test_the_fight_starts_with_what_was_added_in_quiet_scenes(table):
    await set_out_in(table, "social")
    await table.gm.run("set scene", notes="The guard is bribed.")
    await table.gm.run("scene start", name="Rest", kind="montage")
    started = await table.gm.run("scene start", name="Raid", first="Bots")
    assert "Already here: Bots and Bomb" in started.text
    text = await board(table)
    assert all(each in text for each in ("Bots' turn", "Lurker (hidden)", "Bomb", "Ready +3", "bribed"))
    assert "Lurker" not in public(table)
    assert "bribed" not in public(table)


async def test_ending_a_montage_asks_in_private_before_its_foes_go(table):
    await set_out_in(table, "montage")
    asked = await table.gm.run("scene end", anyway=True)
    assert asked.private
    assert "Bots, Lurker (hidden) and Bomb" in asked.text
    assert "Bots" in await board(table)
    await table.gm.press(asked, "End the scene anyway")
    assert not (await stored(table)).scenes
    assert "Lurker" not in public(table)


async def test_ending_the_issue_asks_about_a_secret_in_another_thread(fight):
    thread = fight.new_thread("side")
    await fight.gm.run("scene start", name="Alley", channel=thread)
    await fight.gm.run("challenge add", name="Trapdoor", hidden=True, channel=thread)
    assert "Trapdoor (hidden)" in await fight.gm.refused("issue end", anyway=True)


async def test_ending_the_issue_names_nothing_from_another_channel_in_public(fight):
    thread = fight.new_thread("side")
    await fight.gm.run("scene start", name="Alley", channel=thread)
    await fight.gm.run("challenge add", name="Fence", channel=thread)
    await fight.bo.run("turn join", channel=thread)
    await fight.gm.run("twist add", target="Moth", channel=thread)
    asked = await fight.gm.run("issue end")
    assert "1 scene and 1 choice" in asked.text
    await fight.gm.press(asked, "End the issue anyway")
    assert "The end of Issue #1" in public(fight)
    assert not any(each in public(fight) for each in ("Alley", "Fence", "minor twist"))


async def test_removing_all_foes_asks_about_the_hidden(fight):
    await fight.gm.run("foe add", name="Lurker", kind="villain", hidden=True)
    asked = await fight.gm.run("foe remove", name="all")
    assert "Lurker (hidden)" in asked.text
    await fight.gm.press(asked, "Remove anyway")
    assert "Bots" not in await board(fight)
    assert "Lurker" not in public(fight)


async def test_a_prepared_scene_asks_before_replacing_a_namesake(table):
    await set_out_in(table, "social")
    await table.gm.run("scene load", file=scene_file(foes=[minions("Bots")]))
    asked = await table.gm.run("scene start", name="Vault")
    assert "takes away what was set out: Bots." in asked.text
    await table.gm.press(asked, "Start it anyway")
    assert "Bots: 2 minions" in await board(table)


async def test_notes_and_the_environment_outlast_their_scene(table):
    await table.gm.run("scene load", file=scene_file(notes="The butler did it."))
    await table.gm.run("scene start", name="Vault")
    await table.gm.run("foe add", name="Storm", kind="environment", die="d6 d8 d12")
    assert "The butler did it." in (await table.gm.run("scene end")).text
    assert "butler" not in public(table)
    assert "d6 d8 d12" in (await table.gm.run("foe add", name="Storm", kind="environment")).text


async def test_a_41st_sheet_evicts_nothing(table):
    villains = [{"kind": "villain", "name": f"Rogue {n}", "health": 10 + n} for n in range(41)]
    for batch in (villains[:20], villains[20:40], villains[40:]):
        await table.gm.run("scene load", file=scene_file(foes=batch))
        await table.gm.run("scene start", name="Vault")
        await table.gm.run("scene end")
    assert "10/10" in (await table.gm.run("foe add", name="Rogue 0", kind="villain")).text


async def test_a_montage_bonus_waits_for_the_next_issue(table):
    await table.ann.run("hero import", file=sheet_file("Tide"))
    montage = await table.gm.run("scene start", name="Rest", kind="montage")
    table.dice.load(5, 5, 5)
    await table.ann.press(montage, "Prepare")
    assert "Kept for the next scene: Tide's Prepared +2" in (await table.gm.run("issue end")).text
    assert "ends the bonuses" in await table.gm.refused("scene start", name="More", kind="montage")
    await table.gm.run("scene start", name="Raid")
    assert await mods(table, "Tide") == [2]


async def test_a_challenge_that_waits_for_a_hidden_one_is_locked_on_every_board(fight):
    await fight.gm.run("challenge add", name="Trapdoor", hidden=True)
    await fight.gm.run("challenge add", name="Flood", timer=2, after="Trapdoor", consequence="All drown.")
    mine, theirs = await board(fight), (await fight.ann.run("scene show")).text
    assert "after Trapdoor. If it fails: All drown." in mine
    assert "after something yet to happen" in theirs
    order = [next(line for line in text.splitlines() if "Yet to act" in line) for text in (mine, theirs)]
    assert order[0] == order[1]
    assert not any(secret in theirs + public(fight) for secret in ("Trapdoor", "drown"))
    assert "Flood" not in await fight.ann.suggest("roll overcome", "target", "")


async def test_a_rubbed_out_success_hides_again_what_it_revealed(table):
    challenges = [{"name": "Door"}, {"name": "Safe", "after": "Door", "hidden": True}]
    foes = [minions("Guards", hidden=True, after="Door")]
    await table.gm.run("scene load", file=scene_file(foes=foes, challenges=challenges))
    await table.gm.run("scene start", name="Vault")
    assert "d6, after Door" in await board(table)
    assert not any(secret in public(table) for secret in ("Guards", "Safe"))
    for successes, is_seen in ((1, True), (-1, False), (1, True)):
        await table.gm.run("challenge mark", name="Door", successes=successes)
        theirs = (await table.ann.run("scene show")).text
        assert ("Safe" in theirs, "Guards" in theirs) == (is_seen, is_seen)


async def test_a_player_is_offered_nothing_from_a_foes_sheet(fight):
    villain = sheet_file("Baron", ("Riposte", "R", "When you are Attacked, Defend."), kind="villain")
    await fight.gm.run("foe import", file=(villain[0], villain[1].replace("[status]", "[statuses]")))
    assert await fight.gm.suggest("react", "ability", "Rip", as_="Baron") == ["Riposte"]
    assert "Riposte" not in await fight.ann.suggest("react", "ability", "", as_="Baron")
    assert "Riposte" not in await fight.ann.suggest("trait", "trait", "", target="Baron")
