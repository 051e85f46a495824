"""Suggesting names for heroes and foes, and checking those that are typed."""

from collections.abc import Collection, Sequence

from longbox_rules.core.dice import Dice
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.missing_traits import unmatched_traits
from longbox_rules.sentinel.heroes.roster import require_unreserved
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.sheets.checks import checked, checked_name
from longbox_rules.sentinel.sheets.text import left_to_the_table


def one_of(options: Sequence[str], dice: Dice) -> str:
    return options[dice.roll(len(options)) - 1]


def unused_name(typed: str, label: str, taken: Collection[str]) -> str:
    name = checked_name(typed, label)
    require_unreserved(name)
    if fold(name) in map(fold, taken):
        raise Refusal(f"There is already someone called {name} here. Choose another name.")
    return name


def unplayed(sheet: Sheet) -> list[str]:
    """The abilities that don't wholly play by themselves, or that name a trait which the sheet lacks."""
    return left_to_the_table(sheet) + [ability for ability, _ in unmatched_traits(sheet)]


def require_playable(sheet: Sheet, but: Collection[str] = ()) -> None:
    """A name goes into abilities' texts, where one with a full stop in it, say, would be misread."""
    if broken := [name for name in unplayed(checked(sheet)) if name not in but]:
        raise Refusal(
            f"With that name, {broken[0]} would not play by itself."
            " Try one without full stops, brackets or words of the rules."
        )
