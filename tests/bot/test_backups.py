"""`longbox backup`, `restore` and `doctor`, and the backups that the bot makes by itself."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from longbox.app import create_bot
from longbox.settings import load_settings
from longbox.subcommands.doctor import limit_breaches
from longbox_data.store.database import migrations
from tests.campaigns.kit import rows
from tests.fixtures.remake import DATABASE
from tests.support.loopback import open_loopback
from tests.support.scripts import play_demo
from tests.support.table import open_table


@pytest.fixture
def database(host_folder, monkeypatch):
    monkeypatch.setenv("LONGBOX_DATABASE", str(host_folder / "games.db"))
    monkeypatch.setenv("DISCORD_TOKEN", "a.made-up.token")
    return host_folder / "games.db"


@pytest.fixture
def played(database):
    return shutil.copy(DATABASE, database)


def backups(reason):
    return [each.path for each in load_settings().backups().all() if each.reason == reason]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def damage(path):
    with path.open("rb+") as file:
        file.seek(2 * 4096)
        file.write(b"\xff" * 8 * 4096)


async def test_a_backup_made_during_play_restores_that_moment(database, longbox):
    async with open_table(database) as table:
        await play_demo(table, "sentinel", sample_round=False)
        status, made, _ = longbox("backup")
        assert status == 0
        await table.ann.run("roll attack", dice="d6 d6 d6", target="Grandfather", say="A lost turn")
        lost = next(each for each in reversed(table.messages()) if "Who goes next?" in each.text)
        await table.env.close_bot()
        [backup] = backups("manual")
        assert made.strip() == str(backup)
        assert backup.name in longbox("restore")[1]
        assert longbox("restore", backup.name)[0] == 0
        await table.restart()
        story = (await table.gm.run("recap", since="the scene began")).text
        assert "Mind the wires" in story
        assert "A lost turn" not in story
        again = await table.ann.run("roll attack", dice="d6 d6 d6", target="Grandfather")
        assert "Nothing changed" in (await table.ann.press(lost, "Cuckoos")).text
        assert not (await table.ann.press(again, "Cuckoos")).private
    [replaced] = backups("restore")
    assert rows(replaced, "SELECT count(*) FROM journal WHERE events LIKE '%A lost turn%'") == [(1,)]


async def test_a_backup_is_whole_while_another_process_writes(database, longbox):
    async with open_loopback(database) as table:
        await table.gm.run("campaign start")
        posts = asyncio.gather(*(table.ann.run("say", text=f"Post {number}") for number in range(60)))
        while not posts.done():
            assert (await asyncio.to_thread(longbox, "backup"))[0] == 0
        await posts
        await table.until(lambda: "Backed up" in table.log)
        assert "already running" in longbox("restore", backups("manual")[0])[2]
    for backup in backups("manual") + backups("scheduled"):
        assert rows(backup, "SELECT count(*) FROM journal") == rows(
            backup, "SELECT coalesce(sum(entries), 0) FROM campaigns"
        )
        assert backup.stat().st_mode & 0o077 == 0


async def test_scheduled_backups_rotate_and_a_restart_adds_none(database, monkeypatch):
    monkeypatch.setenv("LONGBOX_BACKUP_HOURS", "6")
    monkeypatch.setenv("LONGBOX_BACKUP_KEEP", "3")
    async with open_table(
        database, create_bot=partial(create_bot, backups=load_settings().backups())
    ) as table:
        await table.restart()
        [first] = backups("scheduled")
        stranger = shutil.copy(first, first.with_name("my-own-copy.sqlite3"))
        await table.gm.run("campaign start")
        await table.wait(hours=25)
    assert len(backups("scheduled")) == 3
    assert (first.exists(), stranger.exists()) == (False, True)
    assert rows(backups("scheduled")[0], "SELECT count(*) FROM campaigns") == [(1,)]


def test_with_no_schedule_other_backups_still_go_after_thirty_days(played, longbox, monkeypatch):
    monkeypatch.setenv("LONGBOX_BACKUP_HOURS", "0")
    longbox("backup")
    for days, left in (29, 1), (31, 0):
        load_settings().backups().keep_up(datetime.now(UTC) + timedelta(days=days))
        assert len(load_settings().backups().all()) == left


async def test_a_backup_is_made_before_a_migration(played, monkeypatch):
    later = [*migrations(), "ALTER TABLE players ADD COLUMN colour TEXT"]
    for module in "database", "inspection", "backups":
        monkeypatch.setattr(f"longbox_data.{module}.migrations", lambda: later)
    async with open_table(played) as table:
        await table.restart()
    [backup] = backups("migration")
    assert rows(backup, "PRAGMA user_version") == [(1,)]
    assert rows(played, "PRAGMA user_version") == [(len(later),)]


@pytest.mark.parametrize("crashed", [False, True])
async def test_a_newer_database_is_refused_untouched(database, crashed):
    source = shutil.copy(DATABASE, database.with_name("source"))
    with closing(sqlite3.connect(source)) as newer:
        newer.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 999")
        if not crashed:
            newer.execute("PRAGMA wal_checkpoint")
        files = [
            shutil.copy(f"{source}{end}", database.with_name(f"games.db{end}"))
            for end in ("", "-wal")[: 1 + crashed]
        ]
    before = [path.read_bytes() for path in files]
    async with open_loopback(database, start=False) as table:
        assert await (await table.launch()).wait() == 1
        assert "newer Longbox" in table.log
    assert [path.read_bytes() for path in files] == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "not restored"),
        (lambda path: path.write_text("Dear diary, " * 100), "not a database"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: rows(path, "PRAGMA user_version = 999"), "newer Longbox"),
        (lambda path: rows(path, "DROP TABLE campaigns"), "other program's"),
        (lambda path: path.unlink(), "no file"),
    ],
)
def test_a_bad_backup_is_not_restored(played, longbox, spoil, cause):
    backup = played.with_name("copy.db")
    assert longbox("backup", backup)[0] == 0
    spoil(backup)
    status, _, why = longbox("restore", backup)
    assert (status, cause in why) == (1, True)
    assert played.read_bytes() == DATABASE.read_bytes()


def test_a_damaged_database_is_found_never_backed_up_and_restored_over(played, longbox):
    longbox("backup")
    damage(played)
    assert "PROBLEM  Database" in longbox("doctor")[1]
    assert "No backup" in longbox("backup")[2]
    [backup] = backups("manual")
    assert ".damaged-" in longbox("restore", backup)[1]
    assert longbox("doctor")[0] == 0


def test_a_backup_needs_a_database_and_overwrites_nothing(database, longbox):
    assert "no database" in longbox("backup")[2]
    shutil.copy(DATABASE, database)
    assert "already exists" in longbox("backup", database)[2]


@pytest.mark.parametrize("exists", [False, True])
def test_the_doctor_changes_nothing(database, longbox, exists):
    if exists:
        rows(shutil.copy(DATABASE, database), "PRAGMA journal_mode = WAL")
    before = contents(database.parent)
    status, report, _ = longbox("doctor")
    assert (status, "PROBLEM" in report, "is intact" in report) == (0, False, exists)
    assert "of 8000 characters" in report
    assert "made-up" not in report
    assert contents(database.parent) == before


def test_the_doctor_reports_every_problem(played, longbox, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "12345")
    monkeypatch.setenv("LONGBOX_BACKUP_FOLDER", str(played / "backups"))
    monkeypatch.setattr("longbox.subcommands.doctor.MOST_CHARACTERS", 1000)
    rows(played, "UPDATE campaigns SET state = '{}' WHERE id = 2")
    status, report, _ = longbox("doctor")
    assert status == 1
    for problem in "not a bot token", "can't read campaign 2.", "can't write to", "/roll has over 1000":
        assert problem in report


def test_the_doctor_knows_the_limits_that_the_library_does_not():
    option = {"name": "die", "description": "x" * 101, "choices": [{"name": "d", "value": 1}] * 26}
    assert len(list(limit_breaches([{"name": "roll", "description": "Roll", "options": [option]}]))) == 2
