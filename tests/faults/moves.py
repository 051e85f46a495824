"""A move that can be told from every other, and where to look for it afterwards."""

import sqlite3
from contextlib import closing, contextmanager

ANSWERS = "POST", "/interactions/*"
POSTS = "POST", "/channels/*/messages"


async def move(table, words, **options):
    return await table.ann.run("campaign start", name=words, **options)


def query(table, sql, *parameters):
    with closing(sqlite3.connect(table.database)) as connection, connection:
        return connection.execute(sql, parameters).fetchall()


@contextmanager
def locked(table):
    with closing(sqlite3.connect(table.database)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        yield


async def stop_waiting_for_locks(table):
    """Keeps a test quick."""
    await table.bot.services.ledger.database.execute("PRAGMA busy_timeout = 0")


def times_stored(table, words):
    return len(query(table, "SELECT 1 FROM journal WHERE instr(events, ?)", words))


def times_shown(table, words, channel=None):
    return sum(words in message.text for message in table.messages(channel))


def all_delivered(table):
    return not query(table, "SELECT 1 FROM outbox WHERE kind = 'card'")


def forbidden_calls(table):
    return sum(call.status == 403 for call in table.calls)
