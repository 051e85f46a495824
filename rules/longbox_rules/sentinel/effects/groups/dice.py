"""Rolling minions' dice for someone else's ability, and using the minions up."""

from typing import Literal

from longbox_rules.core.events import Rolled, ShownDie
from longbox_rules.sentinel.dice.pool import UNTRAINED, stepped
from longbox_rules.sentinel.effects.filters import OnSide
from longbox_rules.sentinel.effects.kinds import Effect, Purpose, Selector, Value
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Those
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import DEFEATED


def _roll_once(scope: Scope, key: str, sizes: list[int]) -> int:
    if key not in scope.use.rolled:
        dice = [ShownDie(size=size, face=scope.play.roll(size)) for size in sizes]
        scope.use.rolled[key] = sum(die.face for die in dice)
        scope.use.faces_rolled = [die.face for die in dice]
        if dice:
            scope.play.tell(Rolled(dice=dice))
    return scope.use.rolled[key]


class DiceOf(Value):
    """The sum of some minions' dice. One that this ability has just defeated rolls the die that it had."""

    who: Selector

    def of(self, scope: Scope) -> int:
        use = scope.use
        if self.words() in use.rolled or (use.fallen_dice and isinstance(self.who, Those)):
            return _roll_once(scope, self.words(), use.fallen_dice)
        use.rollers = self.who.pick(scope, Purpose(f"roll {self.words()}"))
        before = {mark.target: mark.die_before for mark in scope.marks("attack", "damage")}
        sizes = (scope.character(body).dice.get(body.number) or before.get(body) for body in use.rollers)
        return _roll_once(scope, self.words(), list(filter(None, sizes)))

    def gives(self) -> tuple[Referent, ...]:
        return ("their dice",)

    def label(self) -> str:
        return "minions' dice"

    def words(self) -> str:
        return f"the dice of {self.who.words()}"


class EndOfTheirDice(Value):
    NEEDS = ("their dice",)

    highest: bool

    def of(self, scope: Scope) -> int:
        return (max if self.highest else min)(scope.use.faces_rolled, default=0)

    def words(self) -> str:
        return f"the {'highest' if self.highest else 'lowest'} of those dice"


class Fallen(Value):
    NEEDS = ("fallen",)

    measure: Literal["size", "number"]

    def of(self, scope: Scope) -> int:
        return sum(scope.use.fallen_dice) if self.measure == "size" else len(scope.use.fallen_dice)

    def words(self) -> str:
        return f"the {self.measure} of the minions removed"


class FallenDie(Value):
    NEEDS = ("hit",)

    def of(self, scope: Scope) -> int:
        return scope.wound.die_before if scope.wound else 0

    def words(self) -> str:
        return "that minion's die size"


class RollTheirDice(RollDie):
    def slots(self, scope: Scope) -> list[Slot | None]:
        return [each.who.slot(scope, None) for each in self.die.find(DiceOf)]


class SmallerDie(Value):
    """One of the dice into which a minion splits its own."""

    place: int

    def of(self, scope: Scope) -> int:
        return _roll_once(scope, self.words(), [stepped(scope.me.dice.get(scope.body.number, UNTRAINED), -1)])

    def label(self) -> str:
        return f"die {self.place}"

    def words(self) -> str:
        return f"die {self.place} (a size smaller)"


class RemoveMinions(Effect):
    """After their dice have been rolled, `those minions` are the ones who rolled."""

    who: Selector

    def play(self, scope: Scope) -> None:
        use = scope.use
        are_the_rollers = use.rolled and isinstance(self.who, Those)
        picked = use.rollers if are_the_rollers else self.who.pick(scope, Purpose(self.words()))
        standing = [body for body in picked if scope.character(body).dice.get(body.number)]
        use.fallen_dice = [scope.character(body).dice[body.number] for body in standing]
        for body in standing:
            scope.play.fact(f"{scope.state.label(body)} is gone.", body.character)
            scope.character(body).dice[body.number] = DEFEATED

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, None)]

    def is_unaffordable(self, scope: Scope) -> bool:
        return OnSide("own") in self.who.walk() and not self.who.members(scope)

    def gives(self) -> tuple[Referent, ...]:
        return ("fallen",)

    def words(self) -> str:
        return f"remove {self.who.words()}"
