import asyncio
from contextlib import suppress

import pytest

from longbox_data.store.database import Database


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "longbox.db")
    yield database
    await database.close()


async def test_a_commit_is_flushed_through_the_drive_cache(database):
    assert (await database.fetch_one("PRAGMA fullfsync"))[0] == 1


@pytest.mark.parametrize("cancellations", [1, 2])
async def test_a_transaction_cancelled_at_any_step_is_all_or_nothing(database, cancellations):
    keys, outcomes = ["a", "b", "c"], set()
    steps = asyncio.Queue()

    async def write(value):
        steps.put_nowait("begin")
        async with database.transaction():
            for key in keys:
                steps.put_nowait(key)
                await database.set_mark(key, value)
                await database.mark(key)  # or the write would wait for the commit
            steps.put_nowait("commit")

    for number, last in enumerate(["begin", *keys, "commit"]):
        task = asyncio.create_task(write(str(number)))
        while await steps.get() != last:
            pass
        for _ in range(cancellations):
            task.cancel()
            await asyncio.sleep(0)
        with suppress(asyncio.CancelledError):
            await task
        steps = asyncio.Queue()
        async with database.transaction():  # which fails if the cancelled one was left open
            written = [await database.mark(key) == str(number) for key in keys]
        assert all(written) or not any(written)
        outcomes.add(all(written))
    assert outcomes == {False, True}


async def test_a_reader_sees_only_what_is_committed_and_knows_that_it_may_be_stale(database):
    async def read():
        is_current = database.watch()
        return await database.mark("a"), is_current()

    async with database.transaction():
        await database.set_mark("a", "new")
        assert await asyncio.create_task(read()) == (None, False)
        assert await read() == ("new", True)
    assert await read() == ("new", True)
