"""Effects that change the very thing that set them off: a result, the damage, a mod's size, the dice.

The same node serves a rule that is always on, which adjusts a tally beforehand, and a reaction, which
corrects the result afterwards.
"""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.character import Alteration, Ref
from longbox_rules.sentinel.model.record import Addend

# Each is a place in the rules at which standing rules are consulted.
Quantity = Literal["result", "damage", "size", "dice", "traits", "permission"]


class Duty(NamedTuple):
    """An action that someone must take, on one of these if there are any."""

    reason: str
    action: str
    targets: list[Ref]


@dataclass
class Tally:
    """What the rules in force do to one quantity."""

    addends: list[Addend] = field(default_factory=list)
    rerolls_ones: str = ""  # the name of the ability that says so
    forbidden_by: str = ""
    negated_by: str = ""
    least: int = 0  # that reductions must leave
    limited_by: str = ""  # a made minion's one action, unless it is versatile
    is_versatile: bool = False
    immobile_by: str = ""
    actions_a_turn: int = 1
    duties: list[Duty] = field(default_factory=list)
    alterations: list[Alteration] = field(default_factory=list)
    rolls_twice: list[tuple[str, bool]] = field(default_factory=list)  # by ability, whether the higher counts
    takes_the_lowest: str = ""
    faces: dict[int | None, int] = field(default_factory=dict)  # what is added to a face; None is a die's top

    @property
    def total(self) -> int:
        return sum(each.value for each in self.addends)

    @property
    def more(self) -> int:
        return sum(each.value for each in self.addends if each.value > 0)

    @property
    def less(self) -> int:
        return self.more - self.total


class Change(Effect):
    ROLLS_AGAIN: ClassVar[bool] = False

    @abstractmethod
    def quantity(self) -> Quantity: ...

    @abstractmethod
    def adjust(self, scope: Scope, tally: Tally) -> None: ...
