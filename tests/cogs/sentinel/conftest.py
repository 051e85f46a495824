import pytest

from tests.cogs.sentinel.tables import set_the_table


@pytest.fixture
async def fight(table):
    """Tide (Ann) and Moth (Bo) against three Bots and a Tank. It is Tide's turn."""
    await set_the_table(table)
    return table
