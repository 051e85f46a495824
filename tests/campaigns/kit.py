"""What the tests of backups, exports and erasure share."""

import base64
import gzip
import json
import sqlite3
from contextlib import closing

from longbox_cogs.interactions.services import services_of
from longbox_data.store.campaigns import Place


def rows(database, sql, *parameters):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, parameters).fetchall()


def on_disk(database):
    """Every byte of the file and its log."""
    paths = [database, database.with_name(f"{database.name}-wal")]
    return b"".join(path.read_bytes() for path in paths if path.exists())


async def state_in(table, channel=None):
    place = Place(table.server.id, (channel or table.channel).id)
    return (await services_of(table.bot).ledger.campaigns.at(place)).state


async def exported(person, **options):
    """The file, as `file=` takes it."""
    reply = await person.run("campaign export", **options)
    assert reply.private
    [file] = reply.files.items()
    return file


def save_of(data):
    return list(map(json.loads, gzip.decompress(base64.b64decode(json.loads(data)["save"])).splitlines()))


def with_save(data, lines):
    packed = base64.b64encode(gzip.compress("\n".join(map(json.dumps, lines)).encode())).decode()
    return json.dumps({**json.loads(data), "save": packed}).encode()


def everything_in(data):
    """The text of an export, with its save unpacked."""
    return data.decode() + (json.dumps(save_of(data)) if "save" in json.loads(data) else "")
