"""The database is locked, full, damaged or taken."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.faults.moves import ANSWERS, POSTS, all_delivered, move, query, times_shown, times_stored
from tests.support.loopback import open_loopback


@contextmanager
def locked(table):
    with closing(sqlite3.connect(table.database)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture
async def impatient(table):
    """A table whose bot does not wait for a lock, to keep these tests quick."""
    await table.bot.services.ledger.database.execute("PRAGMA busy_timeout = 0")
    return table


async def test_a_locked_database_refuses_the_move_and_changes_nothing(impatient):
    table = impatient
    await move(table, "I crouch")
    with locked(table), table.expect_errors():
        reply = await move(table, "I leap")
    assert reply.private
    assert "nothing changed" in reply.text
    assert "#2" in (await move(table, "I land")).text
    assert times_stored(table, "I leap") == 0


async def test_nothing_is_sent_over_and_over_while_it_cannot_be_crossed_off(impatient):
    table = impatient
    table.fail(*ANSWERS, status=404, code=10062)
    table.fail(*POSTS, status=500, times=2)
    await move(table, "I leap")
    table.forget()
    with locked(table):
        await table.wait(minutes=30)
        assert len(table.calls) <= 2
    await table.wait(minutes=1)
    assert times_shown(table, "I leap") == 1
    assert all_delivered(table)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limiting another process's files needs Linux")
async def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(live):
    live.errors_expected = True
    await move(live, "I crouch")
    await live.until(lambda: all_delivered(live))
    room, most = resource.prlimit(live.process.pid, resource.RLIMIT_FSIZE)
    written = live.database.with_name("longbox.db-wal").stat().st_size
    resource.prlimit(live.process.pid, resource.RLIMIT_FSIZE, (written, most))
    reply = await move(live, "I leap")
    assert reply.private
    assert "nothing changed" in reply.text

    resource.prlimit(live.process.pid, resource.RLIMIT_FSIZE, (room, most))
    assert "#2" in (await move(live, "I land")).text
    assert times_stored(live, "I leap") == 0
    assert query(live, "PRAGMA integrity_check") == [("ok",)]


async def test_a_second_process_refuses_to_start_even_through_a_link(live):
    link = live.database.with_name("link.db")
    link.symlink_to(live.database)
    second = await live.launch(LONGBOX_DATABASE=str(link))
    assert await second.wait() == 1
    assert "Another Longbox is already running" in live.log
    assert live.gateway.identifies == 1
    assert "I leap" in (await move(live, "I leap")).text


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 100)
    async with open_loopback(notes, start=False) as table:
        assert await (await table.launch()).wait() == 1
        assert "not a database" in table.log
    assert notes.read_text() == "Not a database. " * 100
