"""Bringing minions and lieutenants into the scene."""

from typing import Literal

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.sentinel.dice.outcomes import Band
from longbox_rules.sentinel.dice.pool import ranked, stepped
from longbox_rules.sentinel.dice.powers_and_qualities import status
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.values import Die
from longbox_rules.sentinel.foes.roster import add_minions, usual_sheet
from longbox_rules.sentinel.model.sheet import DIE_SIZES


class SizeByChart(Value):
    result: Value

    def of(self, scope: Scope) -> int:
        return DIE_SIZES[Band.of(self.result.of(scope))]

    def words(self) -> str:
        return f"the chart's size for {self.result.words()}"


class SizeOfDie(Value):
    NEEDS = ("pool",)

    die: Die

    def of(self, scope: Scope) -> int:
        scope.go_by("the dice")
        return ranked(scope.roll.dice)[self.die].size if scope.roll.is_pool else scope.roll.dice[0].size

    def words(self) -> str:
        return f"the size of your {self.die.title()} die"


class SizeOfStatus(Value):
    steps: int = 0

    def of(self, scope: Scope) -> int:
        die = status(scope.state, scope.me, scope.channel, scope.use.moment)
        return stepped(die.size, self.steps) if die else 0

    def words(self) -> str:
        return "the size of your status die" + (f" {self.steps:+}" if self.steps else "")


class MakeMinions(Effect):
    count: Value
    size: Value | None = None  # None where the text lost its die icon, or leaves it to a known sheet
    kind: Literal["minion", "lieutenant"] = "minion"
    name: str = ""

    def play(self, scope: Scope) -> None:
        me, size = scope.me, self._size(scope)
        if count := self.count.of(scope):
            owner = "Unseen" if me.hidden else f"{me.name[: NAME_LENGTH - 15]}'s"
            name = self.name[:NAME_LENGTH] or f"{owner} {self.kind}s"
            add_minions(scope.play, name, [size] * count, kind=self.kind, master=me)

    def gives(self) -> tuple[Referent, ...]:
        return ("minions",)

    def _size(self, scope: Scope) -> int:
        if self.size and (size := self.size.of(scope)):
            return size
        if usual := usual_sheet(scope.play, self.name, self.kind):
            return usual.dice[0]
        return scope.decide("size", "Of which size?", {f"d{each}": each for each in DIE_SIZES})

    def words(self) -> str:
        size = f", die: {self.size.words()}" if self.size else ""
        return f"add {self.name or f'{self.kind}s'} [how many: {self.count.words()}{size}]"
