import asyncio
import io

import discord
import pytest
from PIL import Image

from longbox_cogs.games.sentinel.picture import board_picture
from longbox_cogs.games.sentinel.picture.canvas import Colour
from longbox_cogs.games.sentinel.picture.panels import Panel, page_of
from longbox_cogs.ui.drawing import draw_board
from longbox_cogs.ui.lettering import clipped, legible, width_of, wrapped
from longbox_rules.core.play import Sender, apply
from longbox_rules.games import new_campaign
from longbox_rules.sentinel.actions.mods import AddMod
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.foes.commands import AddFoe
from longbox_rules.sentinel.heroes.hero_points import AwardPoints
from longbox_rules.sentinel.heroes.roster import CreateHero
from longbox_rules.sentinel.scenes.challenges import AddChallenge
from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene, StartScene
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.support.dice import LoadedDice

CHANNEL, GM = 5, 1


def played(state, *commands, user=GM):
    for command in commands:
        state = apply(state, command, Sender(user, f"User {user}", CHANNEL), LoadedDice()).state
    return state


def team(*names):
    state = new_campaign("sentinel")
    for user, name in enumerate(names, GM + 1):
        state = played(state, CreateHero(name=name, health=30), user=user)
    return state


def usual_table():
    return played(
        team("Kite", "Anvil", "Nightjar", "Doctor Umbrella"),
        StartScene(name="Trouble at the Docks"),
        AddFoe(name="Crabs", kind="minion", die="d8 d8 d8 d6 d4"),
        AddFoe(name="Bosun", kind="lieutenant", die="d10", bonuses="save +1"),
        AddFoe(name="Admiral Rust", kind="villain", die="d12", health=40),
        AddFoe(name="The Harbour", kind="environment", die="d8 d8 d6"),
        AddChallenge(name="Sinking Ferry", steps=3, timer=2),
        AdvanceScene(boxes=3),
        CorrectHealth(target="Anvil", to=7),
        CorrectHealth(target="Nightjar", to=18),
        AddMod(target="Kite", value=2, name="Updraught"),
        AwardPoints(amount=2),
        EndTurn(to="Anvil"),
        EndTurn(to="Kite"),
    )


def crowded_table(heroes=12, groups=10):
    names = ["雷神", "Молния", "صقر", "Zoë Łukasz-Nguyễn 🦊", "W" * 60]
    state = team(*names, *(f"Captain Number {number}" for number in range(len(names), heroes)))
    return played(
        state,
        StartScene(name="A Very Long Night " * 3, tracker="10/10/10"),
        *(AddFoe(name=f"Squad {n}", kind="minion", die="d12 d10 2d8 3d6 3d4") for n in range(groups)),
        *(AddMod(target="all heroes", value=-2, name=f"Smoke and noise {n}") for n in range(3)),
        AdvanceScene(boxes=13),
        AwardPoints(amount=5),
        EndTurn(to="雷神"),
    )


def picture_of(state):
    return Image.open(io.BytesIO(board_picture(state.view_for(None), CHANNEL)))


def pixels(state, colour):
    counts = {shade: count for count, shade in picture_of(state).convert("RGB").getcolors()}
    return counts.get(tuple(colour.to_bytes(3)), 0)


def test_it_says_what_the_board_says():
    page = page_of(usual_table(), CHANNEL)
    heroes, foes, challenges = (section.panels for section in page.sections)
    assert (page.title, page.caption) == ("Trouble at the Docks", "Round 1: Kite's turn")
    assert (page.tracker.marked, page.tracker.zone) == (3, "yellow")
    assert heroes[:3] == [
        Panel("Kite", "up", (30, 30), "Green", points=2, notes=["Updraught +2"]),
        Panel("Anvil", "acted", (7, 30), "Red", points=2),
        Panel("Nightjar", "waiting", (18, 30), "Yellow", points=2),
    ]
    assert foes == [
        Panel("Crabs", dice=[(3, 8), (1, 6), (1, 4)]),
        Panel("Bosun", dice=[(1, 10)], notes=["+1 to saves"]),
        Panel("Admiral Rust", health=(40, 40), condition="Green", dice=[(1, 12)]),
        Panel("The Harbour", dice=[(1, 8), (1, 8), (1, 6)]),
    ]
    assert challenges == [Panel("Sinking Ferry", notes=["0/3, timer 0/2"])]


@pytest.mark.parametrize(
    "change",
    [
        AdvanceScene(),
        EndTurn(to="Crabs"),
        CorrectHealth(target="Admiral Rust", change=-1),
        CorrectHealth(target="Kite", to=0),
        CorrectHealth(target="Crabs#1", to=6),
        CorrectHealth(target="Bosun", to=0),
        AddMod(target="Crabs#2", value=-1),
        AddMod(target="A bystander", value=1),
        AwardPoints(),
        AddChallenge(name="Fire"),
        AddFoe(name="Gulls", kind="minion", die="d6", ally=True),
    ],
)
def test_each_fact_reaches_the_pixels(change):
    state = usual_table()
    assert picture_of(played(state, change)).tobytes() != picture_of(state).tobytes()


def test_a_health_bar_is_as_long_as_the_health_and_the_colour_of_its_zone():
    state = played(team("Kite"), StartScene(name="Tea", kind="social"))
    low, lower = (played(state, CorrectHealth(target="Kite", to=health)) for health in (10, 5))
    assert pixels(state, Colour.RED) == pixels(low, Colour.GREEN) == 0
    assert pixels(low, Colour.RED) / pixels(lower, Colour.RED) == pytest.approx(2, rel=0.05)
    assert pixels(state, Colour.GREEN) / pixels(low, Colour.RED) == pytest.approx(3, rel=0.15)


def test_a_usual_table_is_a_small_palette_png():
    picture = picture_of(usual_table())
    assert (picture.format, picture.mode, picture.width) == ("PNG", "P", 640)
    assert len(board_picture(usual_table(), CHANNEL)) < 40_000


@pytest.mark.parametrize(("heroes", "groups"), [(12, 10), (40, 30)])
def test_a_crowd_stays_in_bounds_and_says_what_is_left_out(heroes, groups):
    state = played(crowded_table(heroes, groups), EndTurn(to=f"Squad {groups - 1}"))
    shown_heroes, shown_foes = page_of(state, CHANNEL).sections
    assert (len(shown_heroes.panels), shown_heroes.left_out) == (12, heroes - 12)
    assert (len(shown_foes.panels), shown_foes.left_out) == (8, groups - 8)
    assert shown_foes.panels[0].name == f"Squad {groups - 1}"
    assert picture_of(state).height < 1500
    assert len(board_picture(state, CHANNEL)) < 100_000


def test_a_name_that_the_font_lacks_goes_by_its_place_in_the_text():
    page = page_of(crowded_table(), CHANNEL)
    assert [panel.name for panel in page.sections[0].panels[:3]] == ["Hero 1", "Молния", "Hero 3"]
    assert page.caption == "Round 1: Hero 1's turn"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Zoë", "Zoë"),
        ("Nguyễn", "Nguyễn"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("Ηλέκτρα", "Ηλέκτρα"),
        ("Їжак Ђорђе", "Їжак Ђорђе"),
        ("Fox 🦊", "Fox"),
        ("Kaze 風神", "Kaze …"),
        ("🦊", "?"),
        ("7", "7"),
    ],
)
def test_names_keep_what_can_be_written(name, written):
    assert legible(name, "?") == written


def test_long_words_are_cut_visibly_to_fit():
    lines = [clipped("W" * 60, 22, 200), *wrapped("Smoke and noise -2; " * 20, 22, 200, 2)]
    assert [line.endswith("…") for line in lines] == [True, False, True]
    assert all(100 < width_of(line, 22) <= 200 for line in lines)


async def test_the_pinned_picture_follows_play_and_keeps_secrets(table):
    await table.ann.run("hero create", name="Kite", health=30)
    await table.gm.run("scene start", name="Docks")
    [board] = [message for message in table.messages() if message.pinned]
    before = board.files["board.png"]
    await table.gm.run("foe add", name="Lurker", kind="lieutenant", die="d8", hidden=True)
    assert board.files["board.png"] == before
    assert (await table.gm.run("scene show")).files["board.png"] == before
    await table.gm.run("foe reveal", name="Lurker")
    assert Image.open(io.BytesIO(board.files["board.png"])).height > Image.open(io.BytesIO(before)).height


async def test_scene_show_is_acknowledged_while_its_picture_waits_to_be_drawn(fight, monkeypatch):
    async def behind_other_pictures(*arguments):
        await asyncio.sleep(4)  # simulated; Discord allows three
        return await draw_board(*arguments)

    monkeypatch.setattr("longbox_cogs.games.sentinel.scene.draw_board", behind_other_pictures)
    fight.forget()
    shown = await fight.ann.run("scene show")
    assert fight.calls[0].body["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert shown.private
    assert list(shown.files) == ["board.png"]
