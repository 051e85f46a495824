"""/foe build, and the scene editor's Build a foe and Suggest a scene, through the real commands."""

import re
import tomllib

import pytest

from longbox.cli import main
from longbox_rules.core.building.progress import build_by_chance
from longbox_rules.sentinel.builders.foes.villain import VillainBuilder
from tests.cogs.sentinel.scenes.test_playtest import one_fight_in_this_process
from tests.support.reply import MENU


async def begin(table, kind, **options):
    return await table.gm.press(await table.gm.run("foe build", **options), kind)


async def finish(table, step, name):
    if "Write…" not in step.buttons:
        await table.gm.press(step, "Choose the rest")
    await table.gm.submit(await table.gm.press(step, "Write"), {"Name": name})
    return await table.gm.press(step, "Add to the scene")


async def test_a_villain_is_built_in_private_and_enters_with_health_for_the_party(table):
    await table.gm.run("campaign start")
    await table.ann.run("hero create", name="Tide")
    table.forget()
    told = len(table.messages(table.channel))
    step = await begin(table, "Villain")
    await table.gm.press(step, "Bully")
    for label in "Strength", "Fire", "Flight", "Imposing", "Science":
        await table.gm.press(step, label)
    await table.gm.press(step, "Cruel and Unusual", "Thick")
    await table.gm.press(step, "Fragile")
    await table.gm.press(step, "Cheese It", "Escape Plan")
    await table.gm.press(step, "No upgrade")
    assert "Health: 25 for 1 hero" in step.text
    assert len(table.messages(table.channel)) == told
    await table.bo.run("hero create", name="Moth")
    card = await finish(table, step, "Big Tom")
    assert "Enter Big Tom" in card.public_text
    assert "30/30, status d10" in card.public_text
    assert "Cheese It" in card.text
    assert "Cheese It" not in card.public_text
    assert not step.buttons


async def test_surprise_me_gives_a_villain_who_can_act_in_one_press(table):
    await table.ann.run("hero create", name="Tide", health=30)
    kinds = await table.gm.run("foe build")
    card = await table.gm.press(kinds, "Surprise me")
    assert "already" in (await table.gm.press(kinds, "Surprise me")).text
    name = re.search("Enter (.+)", card.public_text)[1]
    assert "Left to the table" not in card.text
    assert "Tide takes" in (await table.gm.run("roll attack", as_=name, target="Tide")).text


@pytest.mark.parametrize("lacks", [True, False])
def test_chance_gives_a_domain_villain_only_where_there_is_an_environment(lacks):
    wanted, given = {"Approach": "Dampening"}, {"lacks_environment": lacks}
    built = {build_by_chance(VillainBuilder, seed, wanted, given).head.archetype for seed in range(25)}
    assert ("Domain" in built) != lacks


async def test_a_hidden_villain_is_revealed_with_their_squad_vehicle_and_challenge(table):
    await table.gm.run("scene start", name="Pier")
    await table.gm.run("foe add", name="Lurkers", kind="minion", die="d6", hidden=True)
    step = await begin(table, "Villain", hidden=True)
    wanted = ["Bully", "Titan", "Mook Squad", "Villainous Vehicle", "No more"]
    while "Write…" not in step.buttons:
        offered = step.choices or step.buttons
        labels = [wanted.pop(0)] if wanted and wanted[0] in offered else offered
        count = max((menu.get("min_values", 1) for _, menu in step.controls(MENU)), default=1)
        await table.gm.press(step, *labels[:count])
    await finish(table, step, "Big Tom")
    card = (await table.gm.run("foe reveal", name="Big Tom")).public_text
    assert all(each in card for each in ("Big Tom's Squad", "Big Tom's Vehicle", "Topple Big Tom"))
    assert await table.gm.suggest("foe reveal", "name", "Big") == []
    assert "Lurkers" not in card


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_second_environment_is_refused_before_it_is_built(table, hidden):
    await table.gm.run("campaign start")
    await table.gm.run("foe add", name="Pier", kind="environment", hidden=hidden)
    assert "Take Pier away first" in (await begin(table, "Environment")).text


async def test_a_second_environment_for_a_prepared_scene_is_refused_too(table):
    editor = await table.gm.run("scene prepare", name="Docks")
    for label in "Suggest a scene", "Moderate", "Build a foe":
        await table.gm.press(editor, label)
    assert "away first, under Read or change" in (await table.gm.press(editor, "Environment")).text


async def test_a_hidden_build_stays_hidden_when_another_is_begun_in_view(table):
    await table.gm.run("campaign start")
    step = await begin(table, "Lieutenant", hidden=True)
    await table.gm.press(step, "Choose the rest")
    assert "Hidden until you reveal it" in step.text
    assert "Hidden" not in (await begin(table, "Lieutenant")).text
    await finish(table, step, "Lurker")
    assert not any("Lurker" in each.text for each in table.messages(table.channel))


@pytest.mark.parametrize("kind", ["Minions", "Lieutenant"])
async def test_a_hidden_group_is_told_to_nobody_else(table, kind):
    await table.gm.run("campaign start")
    card = await finish(table, await begin(table, kind, hidden=True), "Lurkers")
    assert "Waiting unseen: Lurkers" in card.text
    assert not any("Lurkers" in each.text for each in table.messages(table.channel))


async def test_an_environments_twist_brings_threats_of_its_name(table):
    await table.gm.run("scene start", name="Pier")
    step = await begin(table, "Environment")
    for label in "Keep as is", "d10", "d8", "d8":
        await table.gm.press(step, label)
    await table.gm.press(step, "Attack all, Min", "One minion")
    await table.gm.press(step, "Choose the rest")
    await table.restart()
    await table.gm.press(step, "Add to the scene")
    assert "Early Lurkers: minion, d6" in (await table.gm.run("twist environment", name="Early Lurkers")).text


async def test_only_a_gm_builds_a_foe_or_hides_one(table):
    assert "/campaign start" in await table.ann.refused("foe build", hidden=True)
    await table.gm.run("campaign start")
    assert "Only the GM" in await table.ann.refused("foe build")


async def test_a_build_for_a_scene_that_has_gone_is_refused(table):
    editor = await table.gm.run("scene prepare", name="Docks")
    await table.gm.press(editor, "Build a foe")
    step = await table.gm.press(editor, "Minions")
    await table.gm.run("undo")
    assert "no longer prepared" in (await finish(table, step, "Thugs")).text


async def test_a_scene_that_is_full_gets_no_more(table):
    editor = await table.gm.run("scene prepare", name="Docks")
    for label in "Suggest a scene", "Difficult", "Suggest a scene":
        await table.gm.press(editor, label)
    assert "no room for more" in (await table.gm.press(editor, "Easy")).text


async def test_from_an_empty_channel_to_a_playtested_scene_with_a_built_villain(table, monkeypatch):
    """The count is in docs/gms.md."""
    one_fight_in_this_process(monkeypatch)
    gm, steps = table.gm, []

    async def counted(action):
        steps.append(await action)
        return steps[-1]

    editor = await counted(gm.run("scene prepare", name="Docks"))
    await counted(gm.press(editor, "Build a foe"))
    step = await counted(gm.press(editor, "Villain"))
    await counted(gm.press(step, "Ninja"))
    await counted(gm.press(step, "Choose the rest"))
    await counted(gm.submit(await counted(gm.press(step, "Write")), {"Name": "Quiet Knife"}))
    await counted(gm.press(step, "Add to the scene"))
    await counted(gm.press(step, "Suggest a scene"))
    await counted(gm.press(step, "Moderate"))
    assert "Quiet Knife (villain)" in step.text
    assert "Moderate for 4 heroes" in step.text
    report = await counted(gm.press(step, "Playtest"))
    assert "They are sample heroes" in report.text
    assert re.search(r"Won.* [0-9]+%", report.text)
    assert len(steps) == 11


@pytest.mark.parametrize(("more", "health"), [([], 40), (["--heroes", "3"], 50)])
async def test_the_terminal_prints_a_villain_that_imports(table, capsys, more, health):
    main(
        [
            "build",
            "villain",
            "--seed",
            "3",
            "--approach",
            "ninja",
            "--archetype",
            "pred",
            "--upgrades",
            "0",
            *more,
        ]
    )
    await table.ann.run("hero create", name="Tide")
    card = await table.gm.run("foe import", file=("villain.toml", capsys.readouterr().out.encode()))
    assert f"{health}/{health}" in card.public_text


async def test_the_vehicle_in_a_printed_villains_notes_can_be_pasted(table, capsys):
    main(["build", "villain", "--seed", "3", "--upgrades", "10", "--archetype", "bruiser"])
    notes = tomllib.loads(capsys.readouterr().out)["notes"]
    for block in notes.split("Paste into /foe import:")[1:]:
        await table.gm.submit(await table.gm.run("foe import"), {"Stat blocks": block})
    listed = (await table.gm.run("foe list")).text
    assert "'s Squad" in listed
    assert "'s Vehicle" in listed


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("ninja", "Powers d10 d10 d8 d8 d6"),
        ("Legion", "5-8 minions d6; 9+ minions d4"),
        ("legion", "Also Uncoordinated Actions"),
        ("Prideful", "No two of these abilities"),
        ("power upgrade", "one more ability from the archetype"),
        ("villain health", "5 for each hero"),
        ("mastery", "Master Mercenary"),
        ("upgrades", "Brainwashing Zone"),
        ("Vicious", "In place of +2: +1 or +3"),
        ("life drain", "Recover Health"),
        ("Red major twists", "doomsday"),
    ],
)
async def test_rule_explains_the_foes_catalogue(table, topic, words):
    assert words in (await table.ann.run("rule", topic=topic)).text
