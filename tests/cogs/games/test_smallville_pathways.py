import io

import pytest
from PIL import Image

from longbox_cogs.games.smallville.picture.layout import grid_layout
from longbox_cogs.games.smallville.picture.maps import part_of_map, shown, whole_map
from longbox_rules.smallville.map.setting import Setting
from tests.rules.smallville.test_pathways import Group


async def choose(person, step, *labels):
    for label in labels:
        answer = await person.press(step, label)
    return answer


@pytest.fixture
async def origin(table):
    """The first stage is open for Mara and Theo."""
    await table.gm.run("campaign start", game="smallville")
    assert "The GM starts it" in (await table.ann.run("smallville pathways")).text
    start = await table.gm.press(await table.gm.run("smallville pathways"), "Start: Veterans")
    assert "Nobody has joined" in (await table.gm.press(start, "Everyone is in")).text
    for player, name in (table.ann, "Mara"), (table.bo, "Theo"):
        step = await player.press(start, "Join")
        assert step.buttons == ["Write…"]  # chance has no name to offer
        await player.submit(await player.press(step, "Write"), {"Name": name})
        await player.press(step, "Join Pathways")
    assert "You have joined, as Mara" in (await table.ann.press(start, "Join")).text
    table.forget()
    await table.gm.press(start, "Everyone is in")
    return table


def pins(table, channel=None):
    return [message for message in table.messages(channel or table.channel) if message.pinned]


async def test_a_stage_is_taken_in_private_across_a_restart_and_a_late_one_by_chance(origin):
    table, ann = origin, origin.ann
    assert table.pinged == [ann, table.bo]
    notice = next(
        each for each in table.messages(table.channel) if "Take the turn: Mara, Origin" in each.buttons
    )
    assert "Only Ann or the GM" in (await table.bo.press(notice, "Mara, Origin")).text
    step = await ann.press(notice, "Mara, Origin")
    await ann.press(step, "Rich")
    await ann.submit(await ann.press(step, "Write"), {"Name": "@everyone *Lex*", "Your arrow": "rival of"})
    await table.restart()
    step = await ann.run("smallville pathways", channel=table.new_thread("Aside"))
    assert (await choose(ann, step, "Choose the rest", "Finish the stage")).private
    assert not step.buttons
    assert "That turn has passed" in (await ann.press(notice, "Mara, Origin")).text

    await table.gm.run("campaign settings", auto_pass=True)
    await table.wait(hours=49)
    [card] = [each.text for each in table.messages(table.channel) if "Pathways: Origin" in each.text]
    assert all(
        part in card for part in ("Mara → @everyone *Lex*: rival of", "Chosen by chance", "Next: Youth")
    )
    [pin] = pins(table)
    assert "Mara → Theo, @everyone *Lex* (rival of)" in pin.text
    assert list(pin.files) == ["board.png"]


async def test_the_map_stays_pinned_beside_a_scene_and_can_be_changed_moved_and_undone(origin):
    table, gm, thread = origin, origin.gm, origin.new_thread("Lore")
    await gm.run("smallville scene start", name="Docks")
    step = await table.ann.press(await table.ann.run("smallville map", channel=thread), "Change it")
    await choose(table.ann, step, "Add someone", "Location")
    await table.ann.submit(await table.ann.press(step, "Write"), {"Name": "The pier"})
    await table.ann.press(step, "Change the map")
    assert ["The pier" in each.text for each in pins(table)] == [True, False]
    await table.ann.run("undo", channel=thread)
    await gm.run("smallville scene end")
    assert ["The pier" in each.text for each in pins(table)] == [False]

    map_ = await gm.run("smallville map", channel=thread)
    assert "Mara d4 ↔ Theo d4" in (await gm.press(map_, "Wedges")).text
    part = await gm.press(map_, "Theo")
    assert ("Mara → Theo" in part.text, list(part.files)) == (True, ["board.png"])
    await gm.press(map_, "Pin it here")
    assert (len(pins(table)), len(pins(table, thread))) == (0, 1)
    await table.delete(thread)
    assert "Where did you begin?" in (await table.ann.run("smallville pathways")).text


async def test_a_whole_lead_in_one_form_then_a_contest_from_menus(table):
    ann, bo = table.ann, table.bo
    await table.gm.run("campaign start", game="smallville")
    await bo.run("smallville create", name="Theo")
    form = await ann.run("smallville create")
    assert form.form["Relationships"] == "Theo d4"
    typed = {
        "Name": "Mara",
        "Values": "Truth d10: Ask twice",
        "Assets": "Daring d8",
        "Resources": "Editor 2d6",
    }
    assert "Ask twice" in (await ann.submit(form, typed)).text  # refused, and handed back
    made = await ann.submit(await ann.run("smallville create"), typed | {"Resources": "Editor 2d6 extra"})
    assert "Truth d10, Theo d4, Daring d8, Editor 2d6" in made.public_text
    edit = await ann.press(await ann.run("smallville sheet"), "Edit")
    await ann.submit(edit, {"Relationships": "Theo d8: He hides things"})
    assert (await bo.run("smallville sheet", name="Mara")).buttons == []
    await table.gm.run("smallville set points", change=2, as_="Mara")

    step = await ann.run("smallville contest", target="theo", demand="Talk", say="Well?")
    await choose(ann, step, "Truth", "Theo", "Daring", "Challenge a Drive", "Truth")
    await choose(ann, step, "An Extra or Location", "Summon them", "That is all")
    assert "It costs 1 Plot Point" in step.text
    table.dice.load(5, 4, 3, 2, 2, 6, 2)
    opening = await ann.press(step, "Roll")
    assert all(part in opening.public_text for part in ("Well?", "Result: 15", "Mara spends 1 Plot Point"))

    assert "for Bo to make" in (await ann.press(opening, "Choose traits")).text
    step = await bo.press(opening, "Choose traits")
    await choose(bo, step, "Love", "Mara", "That is all")
    await bo.press(opening, "Give In")
    assert "Play has moved on" in (await bo.press(step, "Roll")).text


async def test_the_card_keeps_the_specialties_of_an_extra_who_becomes_a_feature(table):
    ann = table.ann
    await table.gm.run("campaign start", game="smallville")
    typed = {"Name": "Mara", "Resources": "Editor 2d6 extra: Gossip, Law"}
    await ann.submit(await ann.run("smallville create"), typed)
    step = await ann.press(await ann.run("smallville map"), "Change it")
    changed = await choose(ann, step, "Make an Extra a Feature", "Change the map")
    assert "No longer on the sheet: Gossip, Law" in changed.public_text


async def test_a_statement_typed_as_a_name_asks_first(table):
    await table.gm.run("campaign start", game="smallville")
    typed = {"Name": "Mara", "Relationships": "Orla van Dyke d8"}
    asked = await table.ann.submit(await table.ann.run("smallville create"), typed)
    assert (asked.private, "A statement goes after the die" in asked.text) == (True, True)
    assert "Orla van Dyke d8" in (await table.ann.press(asked, "Cancel")).text
    asked = await table.ann.submit(await table.ann.run("smallville create"), typed)
    assert "Orla van Dyke d8" in (await table.ann.press(asked, "It is a name")).public_text


async def test_a_rolls_narration_shows_in_its_menus_and_outlasts_opening_them_again(table):
    ann = table.ann
    await table.gm.run("campaign start", game="smallville")
    await table.bo.run("smallville create", name="Theo")
    await ann.run("smallville create", name="Mara")
    step = await ann.run("smallville roll", say="A long post")
    assert "A long post" in step.text
    await ann.run("smallville roll")
    await choose(ann, step, "Start a Contest")
    form = await ann.press(step, "Write")
    assert form.form["Your narration"] == "A long post"
    await ann.submit(form, {"Demand": "Talk"})
    assert "A long post" in (await choose(ann, step, "Choose the rest", "Roll")).public_text


def test_six_veterans_fit_a_phone_with_no_name_on_another():
    setting = Setting.of(Group(6).skip_to().state)
    names = [each.name for each in setting.elements().values()]
    cells = grid_layout(names, [(each.source, each.target) for each in setting.arrows().values()], 4, 9)
    assert len(set(cells.values())) == len(names) > 20
    elements, arrows = shown(setting)
    assert len(elements) == len(names)
    assert {sum(bool(setting.lead(end)) for end in (each.source, each.target)) for each in arrows} == {1}
    for picture in whole_map(setting), part_of_map(setting, setting.element("Mara")):
        width, height = Image.open(io.BytesIO(picture)).size
        assert (width, height < 1.7 * width, len(picture) < 300_000) == (1000, True, True)
