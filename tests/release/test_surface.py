"""Whatever was written against the release still works: it may be added to, but nothing is taken away."""

import copy
import json
import subprocess
import sys
from importlib import import_module

import pytest

from longbox_rules.compatibility.moved_names import MODULES
from longbox_rules.core.play import Command
from longbox_rules.speech import Say
from tests.fixtures.remake import FOLDER
from tests.release.surface import surface_of

RELEASED = json.loads((FOLDER / "surface.json").read_text(encoding="utf-8"))
PYTHON_NAMES = RELEASED.pop("python names")


def breaks(released, now):
    for part, entries in released.items():
        for name, members in entries.items():
            if name in now[part]:
                yield from (f"{part}: {name}: {each}" for each in _changes(members, now[part][name]))
            else:
                yield f"{part}: {name} is gone"


def _changes(then, now):
    for name, old in then.items():
        new = now.get(name)
        if new is None or new["type"] != old["type"]:
            yield f"{name} is gone, or of another type"
        elif "choices" in new and not ("choices" in old and set(old["choices"]) <= set(new["choices"])):
            yield f"{name} accepts less"
    for name, new in now.items():
        if new.get("required") and not then.get(name, {}).get("required"):
            yield f"{name} is now required"


async def test_all_that_the_release_offered_is_still_offered(table):
    assert list(breaks(RELEASED, surface_of(table.bot))) == []


def test_each_kind_of_break_is_noticed():
    now = copy.deepcopy(RELEASED)
    del now["button routes"]["answer"], now["slash commands"]["say"]["as"]
    now["stored commands"]["sentinel.BasicRoll"]["kind"]["choices"].pop()
    now["stored commands"]["core.Answer"]["why"] = {"type": "field", "required": True}
    assert sorted(breaks(RELEASED, now)) == [
        "button routes: answer is gone",
        "slash commands: say: as is gone, or of another type",
        "stored commands: core.Answer: why is now required",
        "stored commands: sentinel.BasicRoll: kind accepts less",
    ]


def test_every_python_name_imports_from_where_it_was():
    missing = []
    for module, names in PYTHON_NAMES.items():
        # As `from module import name` does it, which also finds submodules.
        imported = __import__(module, fromlist=[name for name in names if name.isidentifier()])
        assert imported is import_module(module)
        missing += [f"{module}.{name}" for name in names if not hasattr(imported, name)]
    assert missing == []


def test_two_commands_cannot_share_a_stored_name():
    with pytest.raises(TypeError, match=r"speech\.Say"):
        type("Say", (Command,), {"__module__": Say.__module__})
    assert type(Command.of(Say(text="Hello").order())) is Say


def test_an_old_path_gives_the_very_same_module():
    assert [old for old, new in MODULES.items() if import_module(old) is not import_module(new)] == []


def test_old_paths_work_as_the_first_import_of_a_process():
    script = (
        "from longbox_cogs.sentinel.picture.plates import Colour\n"
        "from longbox_rules.sentinel.scenes import StartScene\n"
        "from longbox_rules.core.troupe import TroupeState\n"
        "print(StartScene.verb(), TroupeState.__name__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["sentinel.StartScene", "RosterState"]


def test_a_name_that_never_was_is_an_ordinary_error():
    with pytest.raises(ImportError, match="NoSuchName"):
        exec("from longbox_rules.sentinel.scenes import NoSuchName")
    with pytest.raises(ModuleNotFoundError):
        import_module("longbox_cogs.sentinel.no_such_module")
