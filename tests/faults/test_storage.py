"""The database is locked, full, damaged or taken."""

import asyncio
import resource

import pytest

from tests.faults.moves import (
    ANSWERS,
    POSTS,
    all_delivered,
    locked,
    move,
    query,
    stop_waiting_for_locks,
    times_shown,
    times_stored,
)
from tests.support.loopback import open_loopback

DEFERRED = 5  # Discord's type of response
EPHEMERAL = 64  # and its flag
FULL = 2  # SQLite's level of `synchronous`


async def test_a_locked_database_refuses_the_move_and_changes_nothing(table):
    await stop_waiting_for_locks(table)
    await move(table, "I crouch")
    with locked(table), table.expect_errors():
        reply = await move(table, "I leap")
    assert reply.private
    assert "nothing changed" in reply.text
    assert "#2" in (await move(table, "I land")).text
    assert times_stored(table, "I leap") == 0


async def test_those_who_queue_behind_a_locked_database_are_acknowledged_while_they_wait(live):
    live.errors_expected = True
    await move(live, "I crouch")
    await live.until(lambda: all_delivered(live))
    live.forget()
    with locked(live):
        replies = await asyncio.gather(*(move(live, f"I leap {number}") for number in range(3)))
    assert all(reply.private and "nothing changed" in reply.text for reply in replies)
    first_responses = [call.body["type"] for call in live.calls if call.path.endswith("/callback")]
    assert first_responses[-2:] == [DEFERRED] * 2
    assert not any("…" in message.text for message in live.messages())


@pytest.mark.parametrize(
    ("game", "command", "options"),
    [
        ("sentinel", "foe add", {"name": "Lurker", "kind": "minion", "die": "d8", "hidden": True}),
        ("sentinel", "challenge add", {"name": "Lurker", "hidden": True}),
        ("sentinel", "scene load", {"file": ("next.toml", b'kind = "scene"\nname = "Lurker"')}),
        ("masks", "masks clock add", {"name": "Lurker", "hidden": True}),
    ],
)
async def test_a_secret_that_has_to_wait_does_so_in_private(live, game, command, options):
    live.errors_expected = True
    await live.gm.run("campaign start", game=game)
    await live.until(lambda: all_delivered(live))
    live.forget()
    with locked(live):
        await asyncio.gather(*(live.gm.run(command, **options) for _ in range(3)))
    first_responses = [call.body for call in live.calls if call.path.endswith("/callback")]
    deferrals = [each for each in first_responses if each["type"] == DEFERRED]
    assert {each.get("data", {}).get("flags") for each in deferrals} == {EPHEMERAL}


async def test_every_commit_waits_for_the_disk(table):
    await move(table, "I leap")
    [(synchronous,)] = await table.bot.services.ledger.database.fetch("PRAGMA synchronous")
    assert synchronous == FULL


async def test_a_write_that_fails_takes_its_whole_action_with_it(table):
    await move(table, "I crouch")
    query(table, "CREATE TRIGGER jam BEFORE INSERT ON outbox BEGIN SELECT RAISE(FAIL, 'jam'); END")
    with table.expect_errors():
        assert (await move(table, "I leap")).private
    query(table, "DROP TRIGGER jam")
    assert not query(table, "SELECT 1 FROM campaigns WHERE instr(state, 'I leap')")
    assert times_stored(table, "I leap") == 0
    assert "#2" in (await move(table, "I land")).text


async def test_nothing_is_sent_over_and_over_while_it_cannot_be_crossed_off(table):
    await stop_waiting_for_locks(table)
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


async def test_reads_and_suggestions_do_not_queue_behind_a_write(live):
    await live.ann.run("hero create", name="Tide")
    await live.stop()
    await live.start()  # so that the campaign must be loaded
    with locked(live):
        moves = [asyncio.create_task(live.ann.run("say", text=f"Move {number}")) for number in range(3)]
        assert "Tide" in await live.bo.suggest("roll boost", "target", "Ti")
        assert "Tide" in (await live.ann.run("hero show")).text
        assert (await live.bo.run("recap")).private
        assert not any(each.done() for each in moves), "Each of them waits a second for the lock"
    await asyncio.gather(*moves)


@pytest.mark.parametrize("command", ["campaign export", "issue export"])
async def test_a_campaign_is_not_deleted_from_under_its_export(live, command):
    await live.gm.run("campaign start")
    await live.gm.run("roll pool", dice="d6 d6 d6")
    question, upload = await live.gm.run("campaign delete"), live.stall("PATCH", "/webhooks/*")
    exporting = asyncio.create_task(live.gm.run(command))
    await upload.reached.wait()
    assert "still being made" in (await live.gm.press(question, "for good")).text
    upload.released.set()
    assert (await exporting).files
    await live.gm.run("recap")
    assert "is deleted" in (await live.gm.press(question, "for good")).text
