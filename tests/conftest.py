import gc
from collections import Counter

import pytest

from longbox.tuning import OBJECTS_BETWEEN_COLLECTIONS


@pytest.fixture
async def table(tmp_path):
    """The real bot on a simulated Discord: see tests/support/__init__.py."""
    from tests.support.table import open_table

    async with open_table(tmp_path / "longbox.db") as table:
        yield table


def pytest_collection_finish():
    """What is loaded by now stays to the end, and looking through it for garbage slows every test."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


def pytest_terminal_summary(terminalreporter):
    """What the long fault tests counted, over all of their runs."""
    recorded = (each for report in terminalreporter.getreports("passed") for each in report.user_properties)
    tally = sum((Counter(value) for name, value in recorded if name == "tally"), Counter())
    for name, count in sorted(tally.items()) if terminalreporter.config.option.verbose >= 0 else ():
        terminalreporter.line(f"{count:6} {name}")
