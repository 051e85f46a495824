"""A whole ability, sentence by sentence."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from longbox_rules.sentinel.effects.kinds import capitalised
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.writer import phrases
from longbox_rules.sentinel.writer.phrases.flow import sentences


def write_ability(reading: Reading) -> str:
    """Raises Unwritable for a node that has no wording."""
    _load_phrases()
    lines = [f"roll using {reading.trait}"] * bool(reading.trait) + sentences(reading.effects)
    if reading.limit:
        lines.append(f"this ability can be used only once per {reading.limit}")
    return " ".join([*(f"{capitalised(line)}." for line in lines), *reading.colour])


@cache
def _load_phrases() -> None:
    for module in iter_modules(phrases.__path__, f"{phrases.__name__}."):
        import_module(module.name)
