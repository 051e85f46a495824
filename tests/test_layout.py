"""The source stays easy to find one's way in: small folders, and imports that run one way."""

from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ("longbox", "longbox_cogs", "longbox_data", "longbox_rules")
MOST_FILES = 22


def test_no_module_imports_itself_by_way_of_others():
    """grimp also sees imports under TYPE_CHECKING and inside functions."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(f"An import cycle: {' <- '.join(error.args[1])}")


def test_no_folder_is_crowded():
    modules = (
        path for top in ("bot", "cogs", "data", "rules", "tests") for path in (ROOT / top).rglob("*.py")
    )
    counts = Counter(path.parent.relative_to(ROOT) for path in modules if path.name != "__init__.py")
    assert {str(folder): count for folder, count in counts.items() if count > MOST_FILES} == {}
