import pytest


@pytest.fixture
async def table(tmp_path):
    """The real bot on a simulated Discord: see tests/support/__init__.py."""
    from tests.support.table import open_table

    async with open_table(tmp_path / "longbox.db") as table:
        yield table
