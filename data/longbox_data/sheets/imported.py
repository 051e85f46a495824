"""What came out of a file, and what didn't."""

from dataclasses import dataclass, field

from longbox_rules.core.english import quoted
from longbox_rules.core.names import NAME_LENGTH, fold
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet
from longbox_rules.sentinel.sheets.lines import one_line
from longbox_rules.sentinel.sheets.pasted_abilities import AbilityType, type_from_text


@dataclass
class Imported:
    source: str
    sheets: list[Sheet] = field(default_factory=list)  # several only for a Foundry actor's minion groups
    scene: ScenePlan | None = None
    unread: list[str] = field(default_factory=list)  # a sentence for each thing left out or assumed
    role_unknown: bool = False  # read as minions, but they could as well be lieutenants
    complete: bool = False  # the format has a place for everything, so what the file lacks was deleted
    text: str = ""  # the file itself, where it was read as pasted text
    doubts: list[str] = field(default_factory=list)  # a sentence for each line that could be read another way


def fitting_name(name: str, unread: list[str]) -> str:
    """Other tools allow longer names. One that won't fit a menu is cut, and the report says so."""
    name = one_line(name)
    if len(name) > NAME_LENGTH:
        unread.append(f"The name {quoted(name)} was cut to {NAME_LENGTH} characters.")
        return name[: NAME_LENGTH - 1].rstrip() + "…"
    return name


def unused_name(name: str, taken: list[str], unread: list[str]) -> str:
    """Other tools allow a name twice. The second gets a number, and the report says so."""
    name = fitting_name(name, unread)
    folded = set(map(fold, taken))
    if fold(name) not in folded:
        return name
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" for number in range(2, len(taken) + 2))
    renamed = next(candidate for candidate in numbered if fold(candidate) not in folded)
    unread.append(f"{name} appears twice, so one is now {renamed}.")
    return renamed


def ability_type(stated: str, name: str, text: str, unread: list[str]) -> AbilityType:
    letters: dict[str, AbilityType] = {"a": "A", "r": "R", "i": "I"}
    letters |= {"action": "A", "reaction": "R", "inherent": "I"}
    letter = letters.get(fold(stated)) or type_from_text(text)
    if letter is None:
        unread.append(f"{name} has no type (A, R or I), so it was taken as an action.")
    return letter or "A"
