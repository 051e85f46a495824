"""An import hook that answers an old path with today's module, and an old name with today's object."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from longbox_rules.compatibility.moved_names import MODULES, NAMES


def current_path(module: str) -> str:
    """A package that moved took its modules along."""
    if module in MODULES or "." not in module:
        return MODULES.get(module, module)
    package, _, name = module.rpartition(".")
    return f"{current_path(package)}.{name}"


_NAMES_BY_MODULE = {current_path(module): names for module, names in NAMES.items()}


class _Alias(SourceFileLoader):
    """Both paths give one module object, so that no class is defined twice."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(current_path(module.__name__))


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        moved = _NAMES_BY_MODULE[module.__name__]

        def old_name(name: str) -> object:
            if name not in moved:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            home, _, current = moved[name].partition(":")
            return getattr(import_module(home), current or name)

        vars(module)["__getattr__"] = old_name
        super().exec_module(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.startswith("longbox") and current_path(name) != name:
            return ModuleSpec(name, _Alias(name, ""))
        spec = PathFinder.find_spec(name, path) if name in _NAMES_BY_MODULE else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
