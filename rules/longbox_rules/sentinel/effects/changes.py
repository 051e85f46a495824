"""Effects that change the very thing that set them off: a result, the damage, a mod's size, the dice.

The same node serves a rule that is always on, which adjusts a tally beforehand, and a reaction, which
corrects the result afterwards.
"""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Literal

from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.record import Addend

# Each is a place in the rules at which standing rules are consulted.
Quantity = Literal["result", "damage", "size", "dice", "permission"]


@dataclass
class Tally:
    """What the rules in force do to one quantity."""

    addends: list[Addend] = field(default_factory=list)
    rerolls_ones: str = ""  # the name of the ability that says so
    forbidden_by: str = ""
    negated_by: str = ""

    @property
    def total(self) -> int:
        return sum(each.value for each in self.addends)


class Change(Effect):
    @abstractmethod
    def quantity(self) -> Quantity: ...

    @abstractmethod
    def adjust(self, scope: Scope, tally: Tally) -> None: ...
