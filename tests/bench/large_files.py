"""Large inputs: a long history, a scene at the size limit, a GM's years of prep, and junk."""

import base64
import gzip
import json
import random
import sqlite3
from contextlib import closing
from itertools import accumulate, count, islice

import tomli_w

from longbox_data.transfer.export import LARGEST_HEAD, MOST_PARTS_IN_A_HEAD, zipped
from longbox_data.transfer.save_reader import MOST_PARTS_CHECKED_AT_ONCE
from tests.bench.fight import set_the_scene
from tests.campaigns.kit import save_of, with_save

POST_LENGTH, SCENES = 600, 50
LETTERS = "eetaoinshrdlucmwfgyp"
JUNK = 63 * 2**20


def posts():
    """Made-up words with the frequencies of real ones. They compress no better than prose does."""
    chance = random.Random(1)
    words = ["".join(chance.choices(LETTERS, k=2 + min(rank // 20, 5))) for rank in range(8000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    while True:
        yield " ".join(chance.choices(words, cum_weights=weights, k=POST_LENGTH // 3))[:POST_LENGTH]


def add_history(database, channel, moves):
    """Repeat the channel's attacks, each with a post of its own. No bot may be running."""
    with closing(sqlite3.connect(database)) as connection, connection:
        [(campaign, played)] = connection.execute(
            "SELECT campaigns.id, entries FROM campaigns JOIN channels ON campaign = campaigns.id"
            " WHERE channels.id = ?",
            [channel.id],
        )
        attacks = connection.execute(
            "SELECT user, author, at, events FROM journal WHERE campaign = ? AND instr(events, '\"rolled\"')",
            [campaign],
        ).fetchall()
        for number, post in zip(range(played + 1, moves + 1), posts(), strict=False):
            *who, events = attacks[number % len(attacks)]
            events = [
                each | {"text": post} if each["type"] == "narration" else each for each in json.loads(events)
            ]
            connection.execute(
                "INSERT INTO journal (campaign, number, channel, scene, issue, user, author, at, events)"
                " VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?)",
                (campaign, number, channel.id, 1 + number * SCENES // moves, *who, _compact(events)),
            )
        connection.execute("UPDATE campaigns SET entries = ? WHERE id = ?", (moves, campaign))


def _compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


_NAMES = count(1)


def villain(abilities):
    """No two abilities have the same text, so each must be read."""
    return {
        "kind": "villain",
        "name": f"Usurer {next(_NAMES)}",
        "health": 40,
        "powers": {"Clockwork": "d10"},
        "qualities": {"Bookkeeping": "d8"},
        "statuses": {"Always": "d8"},
        "abilities": [
            {
                "name": f"Fee {number}",
                "type": "A",
                "text": f"Attack using Clockwork. Use your Max die. Hinder up to {2 + number % 9} targets "
                f"using your Min die. If you roll doubles, Recover {1 + number // 9} Health.",
            }
            for number in islice(count(), abilities)
        ],
    }


def scene_file(name, foes, abilities):
    scene = {"kind": "scene", "name": name, "foes": [villain(abilities) for _ in range(foes)]}
    return f"{name}.toml", tomli_w.dumps(scene).encode()


async def stock_up(table):
    """The measured fight, with 200 kept sheets and 20 prepared scenes."""
    await table.gm.run("campaign start")
    await table.person("Ed").run("hero create", name="Extra")
    for number in range(4):
        await table.gm.run("scene load", file=scene_file(f"Old{number}", 50, 5))
        await table.gm.run("scene start", name=f"Old{number}", first="Extra")
        await table.gm.run("scene end", anyway=True)
    await table.person("Ed").run("hero retire", name="Extra")
    await set_the_scene(table)
    for number in range(14):  # with those four and the starter's two, 20
        await table.gm.run("scene load", file=scene_file(f"Next{number}", 4, 5))


def junk_files(real_export):
    """By kind. Each is as large as an import will look at."""
    start = b'{"format": "longbox-campaign", "version": 1, '
    head, *_ = save_of(real_export)

    def with_state(**fields):
        return with_save(real_export, [head | {"state": head["state"] | fields}])

    bomb = base64.b64encode(gzip.compress(bytes(JUNK), 1)).decode()
    files = {
        "short strings": b"[" + b'"abcdefghij",' * (JUNK // 13),
        "objects": start + b'"history": [' + b'{"a":{}},' * (JUNK // 9),
        "one value": start + b'"name": [[' + b'{"a":{}},' * (JUNK // 9),
        "one string": start + '"name": "🎲'.encode() + b"a" * JUNK,
        "a long save": start + b'"save": "' + b"A" * JUNK + b'"}',
        "a save that unpacks to zeros": json.dumps(json.loads(real_export) | {"save": bomb}).encode(),
        "a state of brackets": with_state(gms=[[]] * (MOST_PARTS_IN_A_HEAD // 5 - 2000)),
        "a state of wrong types": with_state(switches=[0] * (MOST_PARTS_CHECKED_AT_ONCE - 10)),
        "a state of one string": with_state(gms="a" * (LARGEST_HEAD - 2**17)),
    }
    return {kind: ("junk.zip", zipped("junk.json", data)) for kind, data in files.items()} | {
        "not zipped": ("junk.json", files["short strings"])
    }
