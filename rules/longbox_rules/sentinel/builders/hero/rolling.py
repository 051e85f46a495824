"""Choosing a row of a table: freely, or by a roll of one die or the sum of two (pp. 42-46)."""

from collections.abc import Callable, Sequence
from itertools import combinations

from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.dice import Dice
from longbox_rules.core.english import listed
from longbox_rules.sentinel.catalogue.tables import R

ROLL_AGAIN = "Roll again"


def choose_row(
    topic: str,
    text: str,
    rows: Sequence[R],
    gives: Callable[[R], str],
    dice: Dice | None,
    sizes: Sequence[int],
) -> Steps[R]:
    """With no `dice`, any row can be had."""

    def choice(row: R) -> Choice[R | None]:
        return Choice(row.name, row, f"{gives(row)} (p. {row.page})")

    if dice is None:
        row = yield from pick(topic, text, map(choice, rows))
        assert row
        return row
    again: list[Choice[R | None]] = [Choice(ROLL_AGAIN, None, "You can do this once a step", weight=0)]
    while True:
        faces = [dice.roll(size) for size in sizes]
        numbers = {*faces, *map(sum, combinations(faces, 2))}
        offered = [choice(row) for number, row in enumerate(rows, 1) if number in numbers]
        rolled = listed(f"{face} (d{size})" for face, size in zip(faces, sizes, strict=True))
        if row := (yield from pick(topic, text, offered + again, [f"You rolled {rolled}."])):
            return row
        again = []
