"""A whole ability, sentence by sentence."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from longbox_rules.sentinel.effects.kinds import capitalised
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.writer import phrases
from longbox_rules.sentinel.writer.english import english
from longbox_rules.sentinel.writer.phrases.flow import sentences


def write_ability(reading: Reading) -> str:
    """Raises Unwritable for a node that has no wording."""
    _load_phrases()
    lines = [f"roll using {reading.trait}"] * bool(reading.trait) + sentences(reading.effects)
    if reading.limit:
        lines.append(f"this ability can be used only once per {reading.limit}")
    if reading.repeat_cost is not None:
        lines.append(
            "you may use this reaction more than once per round,"
            f" by taking {reading.repeat_cost} irreducible damage each time after the first"
        )
    text = " ".join([*(f"{capitalised(line)}." for line in lines), *reading.by_hand, *reading.colour])
    for roll in (each for each in reading.find(RollDie) if isinstance(each.die, SingleDie)):
        before, die, after = text.partition(english(roll.die))
        text = before + die + after.replace(die, "that roll")
    return text


@cache
def _load_phrases() -> None:
    for module in iter_modules(phrases.__path__, f"{phrases.__name__}."):
        import_module(module.name)
