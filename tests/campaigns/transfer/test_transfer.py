"""/campaign export and /campaign import"""

import json

import pytest

from longbox_rules.games import GAMES
from tests.campaigns.kit import everything_in, exported, rows, save_of, state_in, with_save
from tests.support.scripts import play_demo
from tests.support.table import open_table


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_moves_to_another_channel_with_its_history(table, game):
    await play_demo(table, game)
    file, there = await exported(table.gm), table.new_channel("new home")
    assert "continues here" in (await table.gm.run("campaign import", file=file, channel=there)).public_text
    before, after = json.loads(file[1]), json.loads((await exported(table.gm, channel=there))[1])
    assert len(before["characters"]) >= 2
    assert (after["characters"], after["scenes"]) == (before["characters"], before["scenes"])
    assert after["history"][:-1] == before["history"]
    old, new = await state_in(table), await state_in(table, there)
    assert str(table.channel.id) not in new.model_dump_json()
    assert [(each.text, there.id) for each in old.waits()] == [
        (each.text, each.channel) for each in new.waits()
    ]
    assert any(message.pinned for message in table.messages(there))
    assert "Tales of" in (await table.ann.run("campaign settings", channel=there)).text


async def test_characters_appear_with_their_health_points_dice_and_mods(table):
    await table.ann.run("hero create", name="Tidewright", health=30)
    await table.gm.run("foe add", name="Bots", kind="minion", die="d8", count=2)
    await table.ann.run("mod add", target="Tidewright", value=-2, name="Soaked")
    hero, bots = json.loads((await exported(table.ann))[1])["characters"]
    assert (hero["name"], hero["health"], hero["hero_points"]) == ("Tidewright", 30, 0)
    assert hero["mods"] == [{"name": "Soaked", "value": -2}]
    assert (bots["name"], bots["dice"]) == ("Bots", [8, 8])


@pytest.mark.parametrize(
    ("game", "without_health"), [("faserip", {"stamina": 40}), ("saga", {"abilities": "9 6 3 3"})]
)
async def test_health_is_current_in_the_other_games_too(table, game, without_health):
    await table.gm.run("campaign start", game=game)
    await table.ann.run(f"{game} character create", name="Kestrel", **without_health)
    await table.gm.run(f"{game} character create", name="Dredge", npc=True, health=20)
    await table.gm.run(f"{game} damage", amount=6, as_="Dredge")
    kestrel, dredge = json.loads((await exported(table.gm))[1])["characters"]
    assert (dredge["health"], dredge["now"]) == (14, "Health 14 of 20")
    assert "health" not in kestrel


async def test_each_export_holds_only_what_its_maker_may_see(table):
    await play_demo(table, "sentinel", sample_round=False)
    await table.gm.run("foe add", name="Lurker", kind="lieutenant", die="d10", hidden=True)
    await table.bo.run("turn queue", action="attack", target="Grandfather", say="A quiet plan")
    state = await state_in(table)
    [note], plan = [each.notes for each in state.scenes.values()], list(state.prepared.values())[-1]
    gms_secrets = ["Lurker", note[:30], plan.name]
    texts = {each: everything_in((await exported(each))[1]) for each in (table.gm, table.ann, table.bo)}
    assert all(secret in texts[table.gm] for secret in gms_secrets)
    assert not any(secret in texts[table.ann] for secret in gms_secrets)
    assert ["turn is queued" in text for text in texts.values()] == [False, False, True]
    assert "A quiet plan" in state.model_dump_json()
    assert "A quiet plan" not in texts[table.gm] + texts[table.ann]
    there = table.new_channel("mine")
    assert "player's export" in await table.ann.refused(
        "campaign import", file=await exported(table.ann), channel=there
    )


async def test_hands_stay_out_of_a_narrators_export_and_are_dealt_again(table):
    await play_demo(table, "saga")
    file, there = await exported(table.gm), table.new_channel("new home")
    assert not any(
        place.startswith("hand") for place in save_of(file[1])[0]["state"]["deck"]["places"].values()
    )
    await table.gm.run("campaign import", file=file, channel=there)
    old, new = await state_in(table), await state_in(table, there)
    sizes = [len(old.hand(hero)) for hero in old.heroes]
    assert min(sizes) > 0
    assert [len(new.hand(hero)) for hero in new.heroes] == sizes


async def test_play_goes_on_after_an_import_with_notices_and_reminders(table):
    await play_demo(table, "sentinel", sample_round=False)
    file, there = await exported(table.gm), table.new_channel("new home")
    await table.admin.press(await table.admin.run("campaign delete"), "Delete")
    table.forget()
    await table.gm.run("campaign import", file=file, channel=there)
    await table.restart()
    await table.wait(hours=25)
    assert [(ping.who, ping.message.channel_id) for ping in table.pings] == [(table.ann, there.id)] * 2
    assert "On you, in Tales of sentinel" in (await table.ann.run("waiting")).text
    assert "Mind the wires" in (await table.ann.run("recap", since="the scene began", channel=there)).text
    assert "nothing to undo" in await table.gm.refused("undo", channel=there)
    attack = await table.ann.run("roll attack", dice="d10 d8 d6", target="Grandfather", channel=there)
    assert "Squall" in attack.public_text
    assert "Undone" in (await table.gm.run("undo", channel=there)).text


async def test_on_another_host_an_old_button_does_nothing(tmp_path):
    async with open_table(tmp_path / "old.db") as table:
        await play_demo(table, "sentinel", sample_round=False)
        card = await table.ann.run("roll attack", dice="d10 d8 d6", target="Grandfather")
        file = await exported(table.gm)
        table.database = tmp_path / "new.db"
        await table.restart()
        await table.gm.run("campaign import", file=file)
        before = await state_in(table)
        assert "no longer played here" in (await table.ann.press(card, "Cuckoos")).text
        assert await state_in(table) == before
        assert not (await table.ann.press(await table.ann.run("waiting"), "Cuckoos")).private


async def test_an_import_appoints_only_the_importer(table):
    await table.gm.run("campaign start")
    await table.gm.run("campaign gm", user=table.ann)
    await table.ann.run("away", until="5 days", stand_in=table.bo)
    there = table.new_channel("new home")
    reply = await table.ann.run("campaign import", file=await exported(table.gm), channel=there)
    assert "It was run by Gem" in reply.text
    for person in table.gm, table.bo:
        assert "Only the GM" in await person.refused("campaign settings", pace="off", channel=there)
    assert (await state_in(table, there)).stand_ins == {}


@pytest.mark.parametrize(
    ("who", "command", "options", "is_kept"),
    [
        ("gm", "campaign start", {}, False),
        ("ann", "roll pool", {"dice": "d6 d8 d10"}, False),
        ("ann", "campaign start", {}, True),
        ("ann", "say", {"text": "Once upon a time"}, True),
        ("gm", "hero create", {"name": "Tidewright"}, True),
        ("gm", "scene start", {"name": "Docks"}, True),
    ],
)
async def test_an_import_replaces_only_what_is_not_worth_keeping(table, who, command, options, is_kept):
    await table.gm.run("campaign start", name="Harbour Lights")
    there = table.new_channel("taken")
    await getattr(table, who).run(command, channel=there, **options)
    reply = await table.gm.run("campaign import", file=await exported(table.gm), channel=there)
    assert ("would be lost" in reply.text, reply.private) == (is_kept, is_kept)
    assert (await state_in(table, there)).name == ("" if is_kept else "Harbour Lights")
    assert rows(table.database, "SELECT count(*) FROM campaigns") == [(2,)]


async def test_an_import_in_a_thread_leaves_its_parents_campaign_alone(table):
    await play_demo(table, "masks")
    before, thread = await state_in(table), table.new_thread("what if")
    await table.ann.run("campaign import", file=await exported(table.gm), channel=thread)
    assert await state_in(table) == before
    assert (await state_in(table, thread)).gms == [table.ann.id]


async def test_scenes_in_other_threads_get_new_threads(table):
    await play_demo(table, "masks")
    side = table.new_thread("side")
    await table.gm.run("masks scene start", name="Meanwhile", channel=side)
    file, there = await exported(table.gm), table.new_channel("new home")
    mover = table.person("Mover", create_public_threads=True)
    assert "Create Public Threads" in await mover.refused("campaign import", file=file, channel=there)
    await table.grant("create_public_threads")
    assert "1 new thread" in (await mover.run("campaign import", file=file, channel=there)).text
    [thread] = table.bot.get_channel(there.id).threads
    scenes = (await state_in(table, there)).scenes
    assert {key: scene.name for key, scene in scenes.items()} == {
        there.id: "The Toll Bridge",
        thread.id: "Meanwhile",
    }
    assert "Meanwhile" in table.messages(thread)[0].text


async def masks_in_threads(table, count):
    await table.gm.run("campaign start", game="masks")
    for number in range(count):
        await table.gm.run("masks scene start", name=f"Scene {number}", channel=table.new_thread("side"))
    await table.grant("create_public_threads")
    return await exported(table.gm), table.person("Mover", create_public_threads=True)


async def test_scenes_in_26_threads_import(table):
    (file, mover), there = await masks_in_threads(table, 26), table.new_channel("new home")
    await mover.run("campaign import", file=file, channel=there)
    threads = {each.id for each in table.bot.get_channel(there.id).threads}
    assert (await state_in(table, there)).scenes.keys() == {there.id, *threads}
    assert len(threads) == 25


async def test_a_scene_whose_thread_is_refused_waits_for_the_gm(table):
    (file, mover), there = await masks_in_threads(table, 2), table.new_channel("new home")
    table.fail("POST", "/channels/*/threads", status=400, code=160006)
    assert "1 scene without a channel" in (await mover.run("campaign import", file=file, channel=there)).text
    await table.wait(days=3)
    assert table.bot.get_channel(there.id).threads == []
    thread = table.new_thread("by hand", parent=there)
    await mover.press(await mover.run("campaign settings", channel=thread), "Scene 1")
    assert any(each.pinned and "Scene 1" in each.text for each in table.messages(thread))


async def test_a_failed_import_opens_no_thread(table, monkeypatch):
    (file, mover), there = await masks_in_threads(table, 2), table.new_channel("new home")
    monkeypatch.setattr("longbox_data.transfer.importing._copy_history", None)
    with table.expect_errors():
        await mover.run("campaign import", file=file, channel=there)
    assert table.bot.get_channel(there.id).threads == []


async def test_a_file_cannot_lead_the_bot_to_post_in_another_channel(table):
    await play_demo(table, "sentinel", sample_round=False)
    name, data = await exported(table.gm)
    head, *history = save_of(data)
    head["state"]["names"][str(table.channel.id)] = "Not a channel"
    file = name, with_save(data, [head, *history])
    assert "id is not one" in await table.bo.refused(
        "campaign import", file=file, channel=table.new_channel("x")
    )


async def test_a_refused_file_leaves_nothing_behind(table):
    assert "nothing to export" in await table.gm.refused("campaign export")
    assert "valid JSON" in await table.gm.refused("campaign import", file=("a.json", '{"format": "long'))
    assert rows(table.database, "SELECT count(*) FROM campaigns") == [(0,)]
    assert table.messages() == []


async def test_an_import_that_a_crash_cut_short_is_cleared_away(table):
    await table.gm.run("campaign start")
    rows(table.database, "INSERT INTO campaigns (id, version, state) VALUES (99, 0, '')")
    await table.restart()
    assert rows(table.database, "SELECT id FROM campaigns") == [(1,)]
