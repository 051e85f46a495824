"""Files that are not as /campaign export left them."""

import base64
import gzip
import json
import random
from contextlib import suppress
from importlib import import_module

import pytest

from longbox_data.transfer.discord_ids import with_ids
from longbox_data.transfer.export import LARGEST_FILE, zipped
from longbox_data.transfer.export_reader import read_export
from longbox_data.transfer.playability import require_playable
from longbox_rules.core.play import apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.pace import X_CARD
from tests.campaigns.kit import save_of, with_save
from tests.fixtures.remake import FOLDER, MANIFEST
from tests.support.dice import LoadedDice
from tests.support.random_play import CHANNEL, USERS, sender

PLAYED = json.loads(MANIFEST.read_text())
GOOD = (FOLDER / "sentinel.json").read_bytes()


def edited(**fields):
    return json.dumps({**json.loads(GOOD), **fields}).encode()


def packing(data):
    return edited(save=base64.b64encode(gzip.compress(data, 1)).decode())


def large(number):
    """Random play has small ids. This is one of Discord's size."""
    return number + 2**60 if 0 < number < 2**40 else number


def first(table):
    return next(iter(table.values()))


@pytest.mark.parametrize(
    "resaved",
    [
        b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n"),
        GOOD.decode().encode("utf-16"),
        json.dumps(json.loads(GOOD), indent=4, sort_keys=True).encode(),
        zipped("folder/Copy.JSON", GOOD),
        GOOD.replace(b"/", b"\\/").replace(b"+", b"\\u002B"),
    ],
    ids=["windows", "utf-16", "reformatted", "zipped", "escaped"],
)
@pytest.mark.parametrize("chunk", [7, 2**16])
def test_a_file_saved_another_way_reads_the_same(resaved, chunk, monkeypatch):
    as_exported = read_export(GOOD)
    monkeypatch.setattr("longbox_data.transfer.json_stream.CHUNK", chunk)
    assert read_export(resaved) == as_exported


BROKEN = {
    "empty": (lambda: b"", "valid JSON"),
    "cut short": (lambda: GOOD[:-200], "cut short"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n", "UTF-8"),
    "a sheet": (lambda: b'{"name": "Squall"}', "not a file from /campaign export"),
    "nested": (lambda: b"[" * 100_000, "nested too deeply"),
    "all brackets": (lambda: b"[" + b"[]," * 4_000_000, "more parts"),
    "long number": (lambda: b"1" * 10_000, "far too long"),
    "repeated field": (lambda: b'{"save": "", "save": ""}', "twice"),
    "too large": (lambda: bytes(LARGEST_FILE + 1), "at most 64 MiB"),
    "zip bomb": (lambda: zipped("a.json", bytes(LARGEST_FILE + 1)), "at most 64 MiB"),
    "save bomb": (lambda: packing(bytes(LARGEST_FILE + 1)), "more in it"),
    "empty lines": (lambda: packing(b"\n" * 1_000_000), "damaged"),
    "endless list": (lambda: b'{"history": [' + b"0," * 300_000, "more parts"),
    "endless string": (lambda: b'{"name": "' + b"a" * 3_000_000, "more parts"),
    "endless keys": (lambda: json.dumps(dict.fromkeys(range(99), 0)).encode(), "more parts"),
    "two documents": (lambda: GOOD + GOOD, "valid JSON"),
    "a slip far down": (lambda: b"\n" * 200_000 + b'{"name": oops}' + bytes(99), "line 200001"),
    "nested save": (lambda: packing(b'{"state":' + b"[" * 100_000), "damaged"),
    "broken zip": (lambda: zipped("a.json", GOOD)[:-30], "zip is damaged"),
    "another zip": (lambda: zipped("a.txt", GOOD), "one .json file"),
    "newer": (lambda: edited(version=2), "newer Longbox"),
    "edited": (lambda: edited(name="Mine"), "edited after its export"),
    "broken save": (lambda: edited(save="AAAA"), "damaged"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_refused_with_its_cause(name):
    make, cause = BROKEN[name]
    with pytest.raises(Refusal, match=cause):
        read_export(make())


INCONSISTENT = {
    "unknown game": (lambda head, state: state.update(game="chess"), "no game called"),
    "newer state": (lambda head, state: head.update(state_version=99), "newer Longbox"),
    "wrong type": (lambda head, state: state.update(characters=[]), "damaged at “characters”"),
    "a flood of faults": (lambda head, state: state.update(switches=[0] * 100_000), "more in it"),
    "ids reused": (lambda head, state: state.update(last_id=1), "give out again"),
    "misfiled": (lambda head, state: first(state["characters"]).update(id=0), "another's id"),
    "stranger": (lambda head, state: state["gms"].append(2**50), "does not know"),
    "no cast": (lambda head, state: state.update(characters={}), "character who is not in it"),
    "huge number": (lambda head, state: first(state["characters"]).update(health=10**9), "range"),
    "no pace": (lambda head, state: state["pace"].update(minutes=0), "pace"),
    "odd die": (lambda head, state: first(state["characters"])["sheet"].update(powers={"Luck": 7}), "d7"),
    "history": (lambda head, state: head.update(entries=2), "out of order"),
    "unknown button": (
        lambda head, state: first(state["prompts"])["options"][0]["order"].update(verb="x.Y"),
        "contradict",
    ),
}


@pytest.mark.parametrize("name", INCONSISTENT)
def test_a_save_that_could_not_be_played_is_refused(name):
    change, cause = INCONSISTENT[name]
    head, *history = save_of(GOOD)
    change(head, head["state"])
    with pytest.raises(Refusal, match=cause):
        read_export(with_save(GOOD, [head, *history]))


@pytest.mark.parametrize("game", PLAYED)
def test_whatever_play_leads_to_can_be_imported(game):
    state = read_export((FOLDER / f"{game}.json").read_bytes()).state
    [channel] = state.scenes_running()
    state = with_ids(
        state, {channel: large(CHANNEL), **dict(zip(state.names, map(large, USERS), strict=False))}
    )
    state.x_carded, state.prompts = (
        [],
        {key: each for key, each in state.prompts.items() if each.topic != X_CARD},
    )
    commands = import_module(f"tests.rules.{game}.test_random_play").commands
    chance, dice, states = random.Random(1), LoadedDice(seed=1), []
    for _ in range(400):
        user, command, *where = commands(chance, state)
        if getattr(command, "user", None):
            command.user = large(command.user)
        with suppress(Refusal):
            state = apply(state, command, sender(large(user), large(*where or [CHANNEL])), dice).state
            states.append(state)
    assert len(states) > 40
    for state in states[:: len(states) // 8]:
        require_playable(state.view_for(state.gms[0]))
