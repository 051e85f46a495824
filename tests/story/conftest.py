import pytest

from tests.cogs.sentinel.tables import set_the_table


@pytest.fixture
async def fight(table):
    """With character posts on. It is Tide's turn."""
    await set_the_table(table)
    await table.gm.run("campaign settings", turn_on="character posts")
    table.forget()
    return table
