import logging
import re
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from longbox.demo import sentinel
from longbox.demo.show import script_of
from longbox.demo.stage import StageDice, open_stage
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import GAMES

ROOT = Path(__file__).parents[2]
SOURCES = [str(ROOT / folder) for folder in ("bot", "cogs", "data", "rules")]


def check_where_a_visitor_takes_over(stage, game):
    assert len(stage.channel.pinned_messages()) == 1 + (game == "smallville")  # and its map
    commands = [f"{name} " for name in stage.gm.member.available_commands(stage.channel)]
    suggested = re.findall(r"(?<= )/([a-z][a-z -]*)", " ".join(script_of(game).SUGGESTIONS))
    assert suggested
    assert [words for words in suggested if not f"{words} ".startswith(tuple(commands))] == []


def check_that_only_names_and_statements_are_typed(output):
    typed = " ".join(re.findall(r"^\w+ types (/.*)", output, re.MULTILINE))
    assert set(re.findall(r"(\w+):", typed)) == {"game", "name", "say"}
    assert re.search(r"The Leads are ready.*Contest: Mara against Theo.*Theo is Angry d10", output, re.DOTALL)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_prints_the_same_readable_round_each_time(longbox, host_folder, caplog, monkeypatch, game):
    sample_round = script_of(game).sample_round

    async def checked_round(stage):
        check_where_a_visitor_takes_over(stage, game)
        await sample_round(stage)

    monkeypatch.setattr(script_of(game), "sample_round", checked_round)
    status, output, errors = longbox("demo", "--print", "--game", game)
    assert (status, errors) == (0, "")
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert GAMES[game].TITLE in output
    assert all(re.search(rf"^{name} (types|presses)", output, re.MULTILINE) for name in ("GM", "Ann", "Bo"))
    assert not re.search(r"\*\*|<@|<t:|-# |\\", output)
    assert not list(host_folder.iterdir())
    if game == "smallville":  # Pathways is too slow to play twice
        check_that_only_names_and_statements_are_typed(output)
    else:
        assert longbox("demo", "--print", "--game", game)[1] == output


def test_the_printed_round_ends_with_the_board_as_it_then_stands(longbox):
    board = longbox("demo", "--print")[1].partition("The pinned board now reads")[2]
    assert "1 of 8 marked" in board
    assert "Mr Pell Is Dangling: resolved" in board


def test_a_refused_step_stops_the_demo_with_its_cause(longbox, monkeypatch):
    async def sample_round(stage):
        await stage.ann.run("roll pool", dice="d7 d8 d8")

    monkeypatch.setattr(sentinel, "sample_round", sample_round)
    status, _, errors = longbox("demo", "--print")
    assert status == 1
    assert "Ann types /roll pool dice:d7 d8 d8" in errors
    assert "There is no d7" in errors


async def test_a_refused_or_missing_button_stops_a_script_but_a_private_answer_does_not():
    async with open_stage("sentinel") as stage:
        await stage.ann.run("hero create", name="Kite")
        await stage.gm.run("scene start", name="Docks")
        await stage.ann.run("odds", dice="d10 d8 d6")
        with pytest.raises(Refusal, match="That choice is for"):
            await stage.bo.press("Kite")
        with pytest.raises(Refusal, match="no button or menu option called Anchor"):
            await stage.gm.press("Anchor")


async def test_a_script_can_choose_from_a_menu():
    steps = []
    async with open_stage("sentinel", lambda deed, messages: steps.append(deed)) as stage:
        await stage.gm.run("scene start", name="Docks")
        for name in "Ants", "Bees", "Crows", "Dogs", "Eels", "Foxes":
            await stage.gm.run("foe add", name=name, kind="minion", die="d6")
        await stage.gm.press("fox")
        [board] = stage.channel.pinned_messages()
    assert steps[-1] == "GM presses [Foxes]"
    assert "Foxes' turn" in board.embeds[0].description


async def test_a_script_can_fill_in_a_form():
    async with open_stage("sentinel") as stage:
        await sentinel.opening(stage)
        with pytest.raises(Refusal, match="no form open"):
            await stage.ann.fill({"Health": "32"})
        await stage.ann.run("hero edit")
        with pytest.raises(Refusal, match="no field called Cape"):
            await stage.ann.fill({"Cape": "red"})
        await stage.ann.fill({"Health": "32"})
        await stage.ann.run("roll attack", power="Lightning", quality="Science", target="Grandfather")
        [board] = stage.channel.pinned_messages()
    assert re.search(r"Squall \d+/32", board.embeds[0].description)


def test_a_loaded_face_must_be_on_the_die():
    dice = StageDice()
    dice.load(6, 7)
    assert dice.roll(6) == 6
    with pytest.raises(ValueError, match="7 for a d6"):
        dice.roll(6)


def test_a_misspelt_game_is_offered_the_right_one(longbox):
    status, _, errors = longbox("demo", "--game", "sentinal")
    assert status == 1
    assert "Did you mean sentinel?" in errors


def longbox_process(*words, before=""):
    program = f"import sys; sys.path[:0] = {SOURCES}; {before}from longbox.cli import main; sys.exit(main())"
    return subprocess.Popen(
        [sys.executable, "-c", program, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def test_without_the_extra_it_says_how_to_install_it():
    process = longbox_process("demo", before="sys.modules['simcord'] = None; ")
    _, errors = process.communicate()
    assert process.returncode == 1
    assert 'pip install ".[demo]"' in errors
    assert "Traceback" not in errors


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_page_is_served_on_loopback_and_leaves_nothing_behind(tmp_path, monkeypatch, stop):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    process = longbox_process("demo", "--no-browser")
    try:
        address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
            assert b"Viewing as" in page.read()
        assert list(tmp_path.iterdir())
        process.send_signal(stop)
        assert process.communicate(timeout=60)[1] == ""
    finally:
        process.kill()
    assert not list(tmp_path.iterdir())


def test_the_printed_round_has_characters_speaking_a_correction_and_a_typed_message(longbox):
    output = longbox("demo", "--print")[1]
    assert "│ Grandfather: No standing!" in output
    recap = output.partition("GM types /recap")[2].partition("Ann types")[0]
    assert "Bollard: Up you go, dear. Mind the wires." in recap
    assert "Squall lands on the roof" in recap
