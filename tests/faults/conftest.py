import pytest

from tests.support.loopback import open_loopback


@pytest.fixture
async def live(tmp_path):
    """Like `table`, with the bot as a real process."""
    async with open_loopback(tmp_path / "longbox.db") as table:
        yield table
