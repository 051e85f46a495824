"""A queued turn plays whole and once, in its own thread, or else comes back whole."""

import json
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from longbox_rules.sentinel.menus.turn_draft import Draft
from tests.cogs.sentinel.tables import TRAITS, last, set_the_table, sheet_file

POST = "I wheel *round*.\n\n" + "And round. " * 40 + "||Then I dive.||"


async def write(person, panel, post):
    label = "Edit post" if "Edit post" in panel.buttons else "Write post"
    await person.submit(await person.press(panel, label), {"Your post": post})


async def post_in(person, panel):
    return (await person.press(panel, "Edit post")).form["Your post"]


async def by_panel(table):
    panel = await table.bo.run("turn panel")
    for pick in ("Basic Hinder", "Tank · d10", "Bots"):
        await table.bo.press(panel, pick)
    await write(table.bo, panel, POST)
    await table.bo.press(panel, "Queue it")
    return panel


async def by_command(table):
    await table.bo.run("turn queue", action="hinder", target="tank", say=POST, next_="bots", **TRAITS)


MISHAPS = {
    "its target is removed": [("gm", "foe remove", {"name": "Tank"}), ("ann", "turn next", {"to": "Moth"})],
    "its hero goes Out": [
        ("gm", "health", {"target": "Moth", "to": 0}),
        ("ann", "turn next", {"to": "Moth"}),
    ],
    "its scene ends": [("gm", "scene end", {})],
    "its hero leaves": [("bo", "turn leave", {})],
    "it is cancelled": [("bo", "turn cancel", {})],
    "it is undone": [("bo", "undo", {})],
}


@pytest.mark.parametrize("queue", [by_panel, by_command])
@pytest.mark.parametrize("mishap", MISHAPS)
async def test_a_turn_that_is_not_played_comes_back(fight, queue, mishap):
    await queue(fight)
    for who, command, options in MISHAPS[mishap]:
        await getattr(fight, who).run(command, **options)
    panel = await fight.bo.run("turn panel")
    assert "was not played" in panel.text
    assert await post_in(fight.bo, panel) == POST
    assert fight.dice.drawn == []


@pytest.mark.parametrize("queue", [by_panel, by_command])
async def test_queueing_again_loses_nothing_and_playing_clears_the_post(fight, queue):
    await queue(fight)
    await fight.gm.run("mod add", target="Moth", value=2, name="Aim")
    panel = await fight.bo.run("turn panel")
    assert "Queued: Basic Hinder" in panel.text
    assert "Your changes" not in panel.text
    assert {"Target: Tank · d10", "Goes next: Bots"} <= set(panel.choices)
    await fight.bo.press(panel, "Aim +2")
    assert "Your changes count once" in panel.text
    for _ in range(2):
        await fight.bo.press(panel, "Queue it")
    card = await fight.ann.run("turn next", to="Moth")
    for part in ("Then I dive.", "Aim +2", "Bots' turn"):
        assert part in card.text
    assert "Write post" in (await fight.bo.run("turn panel")).buttons


async def test_a_command_keeps_the_post_of_the_turn_that_it_replaces(fight):
    await by_command(fight)
    await fight.bo.run("turn queue", action="defend", **TRAITS)
    assert await post_in(fight.bo, await fight.bo.run("turn panel")) == POST
    assert POST in (await fight.bo.run("turn queue", action="boost", say="Second thoughts.", **TRAITS)).text
    assert "Second thoughts." in (await fight.ann.run("turn next", to="Moth")).text
    panel = await fight.bo.run("turn panel")
    await fight.bo.press(panel, "Earlier post")
    assert await post_in(fight.bo, panel) == POST


async def test_a_post_rewritten_after_queueing_outlasts_the_queued_turn(fight):
    await write(fight.bo, await by_panel(fight), "Better words.")
    await fight.ann.run("turn next", to="Moth")
    assert await post_in(fight.bo, await fight.bo.run("turn panel")) == "Better words."


async def test_options_that_no_menu_offers_survive_the_panel(fight):
    await fight.gm.run("mod add", target="Moth", value=2, name="Aim")
    await fight.bo.run("turn queue", action="overcome", target="the fog", dice="d4 d4 d4", bonuses="all")
    await fight.bo.press(await fight.bo.run("turn panel"), "Queue it")
    card = await fight.ann.run("turn next", to="Moth")
    assert ("the fog" in card.text, "Aim +2" in card.text, fight.dice.drawn) == (True, True, [4, 4, 4])


async def test_the_gm_is_asked_before_replacing_a_players_turn(fight):
    await by_command(fight)
    asked = await fight.gm.run("turn queue", action="defend", as_="Moth", **TRAITS)
    await fight.gm.press(asked, "Replace it")
    assert "Moth defends" in (await fight.ann.run("turn next", to="Moth")).text
    assert await post_in(fight.bo, await fight.bo.run("turn panel")) == POST


async def test_undoing_a_roll_brings_its_post_back(fight):
    panel = await fight.ann.run("turn panel")
    await fight.ann.press(panel, "Basic Defend")
    await write(fight.ann, panel, POST)
    await fight.ann.press(panel, "Roll")
    await fight.gm.run("undo")
    assert await post_in(fight.ann, await fight.ann.run("turn panel")) == POST


@pytest.mark.parametrize("target", ["Tank", "Lurker"])
async def test_the_table_is_not_told_what_the_gm_can_see(fight, target):
    for name in ("Lurker", "Tank Commander", "Sniper"):
        await fight.gm.run("foe add", name=name, kind="lieutenant", die="d8", hidden=True)
    await fight.gm.run("turn queue", action="attack", target=target, as_="Moth", **TRAITS)
    await fight.gm.run("foe remove", name=target)
    card = await fight.ann.run("turn next", to="Moth")
    assert "no longer fits" in card.text
    assert not any(name in card.text for name in ("Lurker", "Commander", "Sniper"))


@pytest.mark.parametrize(
    ("turn", "change", "options"),
    [
        ({"action": "overcome", "target": "Door"}, "challenge remove", {"name": "Door"}),
        ({"action": "overcome", "target": "Door"}, "challenge mark", {"name": "Door"}),
        ({"action": "overcome", "target": "Glue"}, "mod remove", {"target": "Moth"}),
        ({"ability": "Shrug"}, "mod remove", {"target": "Moth"}),
        ({"ability": "Jab", "target": "Baron"}, "health", {"target": "Baron", "to": 0}),
    ],
)
async def test_a_turn_whose_purpose_has_gone_is_not_rolled(fight, turn, change, options):
    abilities = ("Shrug", "A", "Remove a penalty on yourself."), ("Jab", "A", "Attack using Water.")
    await fight.bo.run("hero import", file=sheet_file("Moth", *abilities))
    await fight.gm.run("foe add", name="Baron", kind="villain", health=20)
    await fight.gm.run("challenge add", name="Door")
    await fight.gm.run("mod add", target="Moth", value=-2, name="Glue")
    assert "is queued" in (await fight.bo.run("turn queue", quality="Banter", **turn)).text
    await fight.gm.run(change, **options)
    assert "no longer fits" in (await fight.ann.run("turn next", to="Moth")).text
    assert fight.dice.drawn == []


async def test_a_warning_accepted_on_queueing_is_not_raised_again(fight):
    asked = await fight.bo.run("turn queue", action="hinder", say=POST, **TRAITS)
    await fight.bo.press(asked, "Roll anyway")
    assert await post_in(fight.bo, await fight.bo.run("turn panel")) == POST
    assert "Moth hinders" in (await fight.ann.run("turn next", to="Moth")).text


@pytest.mark.parametrize("is_paused", [False, True])
async def test_a_turn_plays_in_its_own_thread_and_never_while_paused(table, is_paused):
    thread = table.new_thread("Docks")
    await set_the_table(table, channel=thread)
    await table.bo.run("turn queue", action="defend", say="In the thread.", channel=thread, **TRAITS)
    if is_paused:
        await table.ann.run("xcard", channel=thread)
    await table.gm.run("campaign settings", turn_on="free order")
    await table.gm.run("scene start", name="Elsewhere")
    await table.ann.run("turn join")
    if is_paused:
        assert table.dice.drawn == []
        await table.gm.press(await table.gm.run("waiting", channel=thread), "Resume")
    assert "Moth defends" in last(table, "In the thread.", thread).text
    assert not any("In the thread." in each.text for each in table.messages())


@pytest.mark.parametrize("written_since", [None, "", "Another."])
def test_the_upgrade_puts_a_queued_post_back_in_its_draft(written_since):
    migrations = files("longbox_data") / "migrations"
    queued = {"user": 7, "order": {"verb": "sentinel.BasicRoll", "arguments": {"say": POST}}}
    state = {"characters": {"1": {"queued": None}, "2": {"queued": queued}}}
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((migrations / "0001_ledger.sql").read_text())
        database.execute("INSERT INTO campaigns (version, state) VALUES (1, ?)", [json.dumps(state)])
        if written_since is not None:
            database.execute("INSERT INTO drafts VALUES (1, 7, 2, ?)", [json.dumps({"say": written_since})])
        database.executescript((migrations / "0003_queued_posts.sql").read_text())
        [(user, character, stored)] = database.execute("SELECT user, character, draft FROM drafts")
    draft = Draft.model_validate_json(stored)
    assert (user, character, draft.say) == (7, 2, POST)
    assert draft.earlier == [written_since] * bool(written_since)


async def test_queue_it_rolls_nothing_once_the_scene_has_ended(fight):
    panel = await fight.bo.run("turn panel")
    await fight.bo.press(panel, "Basic Defend")
    await fight.gm.run("scene end")
    assert "no longer in a scene" in (await fight.bo.press(panel, "Queue it")).text
    assert fight.dice.drawn == []


async def test_a_post_longer_than_a_field_is_edited_whole(fight):
    post = "Onward!" * 700
    await fight.bo.run("turn queue", action="defend", say=post, **TRAITS)
    panel = await fight.bo.run("turn panel")
    await fight.bo.submit(await fight.bo.press(panel, "Edit post"), {})
    form = (await fight.bo.press(panel, "Edit post")).form
    assert (len(form["Your post"]), form["Your post"] + form["The rest of it"]) == (4000, post)


async def test_waiting_shows_a_queued_turn_and_opens_it(fight):
    await by_command(fight)
    assert "queued" not in (await fight.gm.run("waiting")).text
    waiting = await fight.bo.run("waiting")
    assert "Moth has queued: Basic Hinder → tank, then Bots, with a post" in waiting.text
    panel = await fight.bo.press(waiting, "Moth has queued")
    await fight.bo.press(panel, "Take it back")
    assert "Take it back" not in panel.buttons
    assert "Moth's post is not played yet" in (await fight.bo.run("waiting")).text


async def test_the_panel_shows_that_its_turn_is_queued(fight):
    panel = await fight.bo.run("turn panel")
    for label in "Basic Defend", "Queue it":
        await fight.bo.press(panel, label)
    assert "Queued: Basic Defend" in panel.text
    assert "Take it back" in panel.buttons


async def test_waiting_has_the_post_of_a_hero_who_has_retired(fight):
    await by_command(fight)
    await fight.bo.run("hero retire")
    assert await post_in(fight.bo, await fight.bo.press(await fight.bo.run("waiting"), "Moth's post")) == POST


async def test_waiting_hands_back_the_post_of_a_hero_who_was_given_away(fight):
    await by_command(fight)
    await fight.gm.run("hero give", name="Moth", user=fight.ann)
    handed = await fight.bo.press(await fight.bo.run("waiting"), "Moth's post")
    assert POST in handed.text
    await fight.bo.press(handed, "Discard it")
    assert "Moth's post" not in (await fight.bo.run("waiting")).text


async def test_a_typed_turn_that_plays_at_once_leaves_the_panels_post(fight):
    await write(fight.ann, await fight.ann.run("turn panel"), POST)
    await fight.ann.run("turn queue", action="boost", say="Something else.", **TRAITS)
    assert last(fight, "Tide boosts")
    assert await post_in(fight.ann, await fight.ann.run("turn panel")) == POST
