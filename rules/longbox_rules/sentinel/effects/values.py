"""The numbers that effects use: dice, counts and sums."""

from typing import Literal

from longbox_rules.core.events import Rolled, ShownDie
from longbox_rules.core.names import fold
from longbox_rules.sentinel.dice.pool import UNTRAINED, effect_value
from longbox_rules.sentinel.dice.powers_and_qualities import Trait, status, traits
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band
from longbox_rules.sentinel.effects.kinds import Condition, Selector, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.record import Addend, Step
from longbox_rules.sentinel.model.sheet import DIE_SIZES

Die = Literal["max", "mid", "min"]
DICE: tuple[Die, ...] = ("max", "mid", "min")


class Number(Value):
    number: int

    def of(self, scope: Scope) -> int:
        return self.number

    def label(self) -> str:
        return ""

    def words(self) -> str:
        return str(self.number)


class PoolDice(Value):
    """Dice of the ability's own roll. For one who rolls a single die, it is that die."""

    NEEDS = ("pool",)

    dice: tuple[Die, ...]

    def of(self, scope: Scope) -> int:
        scope.go_by("the dice")
        return effect_value(scope.roll.dice, self.dice if scope.roll.is_pool else ("mid",))

    def count_for(self, scope: Scope, step: Step) -> None:
        """Dice are kept by place and not by value, so that a changed die changes the step."""
        if scope.roll.is_pool:
            step.effect = self.dice
        elif len(scope.roll.dice) == 1:
            step.faces = (0,)
        else:
            super().count_for(scope, step)

    def words(self) -> str:
        return "+".join(map(str.title, self.dice))


MID = PoolDice(("mid",))


class VictimsDice(PoolDice):
    """A twist that names these is played with the dice of the roll that caused it."""

    def words(self) -> str:
        return f"the hero's {super().words()}"


class TriggerDice(Value):
    """Dice of the roll that set the ability off."""

    NEEDS = ("trigger",)

    dice: tuple[Die, ...]

    def of(self, scope: Scope) -> int:
        cause = scope.incident and scope.incident.action
        return effect_value(cause.dice, self.dice if cause.is_pool else ("mid",)) if cause else 0

    def words(self) -> str:
        return f"that roll's {'+'.join(map(str.title, self.dice))}"


class SingleDie(Value):
    """One die, rolled when it is first needed and only once."""

    die: (
        str  # a trait, a size such as `d8`, a zone, `status`, `own`, `[highest power]` or a defeated `minion`
    )
    keeps: Literal["higher", "lower"] | None = None  # of two rolls

    def of(self, scope: Scope) -> int:
        use = scope.use
        if use.single is None:
            name, size = self.trait(scope)
            faces = [scope.play.roll(size) for _ in range(2 if self.keeps else 1)]
            face = min(faces) if self.keeps == "lower" else max(faces)
            use.single = ShownDie(size=size, face=face, name="" if scope.me.hidden else name)
            if self.keeps:
                scope.play.aside(f"Rolled {faces[0]} and {faces[1]}, and the {self.keeps} counts.")
            scope.play.tell(Rolled(dice=[use.single.model_copy()]))
            if scope.action and not scope.action.dice:
                scope.action.dice = [use.single.model_copy()]
        return use.single.face

    def count_for(self, scope: Scope, step: Step) -> None:
        self.of(scope)
        if len(scope.roll.dice) == 1:
            step.faces = (0,)
        else:
            super().count_for(scope, step)

    def trait(self, scope: Scope, topic: str = "die") -> Trait:
        me, moment, die = scope.me, scope.use.moment, self.die
        powers, qualities = traits(me, moment, "powers"), traits(me, moment, "qualities")
        if name := next((name for name in powers | qualities if fold(name) == fold(die)), None):
            return Trait(name, (powers | qualities)[name])
        if die[:1] == "d" and die[1:].isdecimal():
            return Trait("", int(die[1:]))
        if die == "minion" and scope.use.fallen_dice:
            return Trait("The minion's", scope.use.fallen_dice[0])
        if die == "minion" and scope.wound and scope.wound.die_before:
            return Trait("The minion's", scope.wound.die_before)
        if die in ("status", "green", "yellow", "red"):
            then = moment if die == "status" else moment.model_copy(update={"zone": die})
            if found := status(scope.state, me, scope.channel, then):
                return found
        if me.rolls_one_die:
            return Trait("", scope.own_size or UNTRAINED)
        if die != "own" and not die.startswith("["):
            return Trait(f"{die} (not available)", UNTRAINED)
        sorts = [dice for word, dice in (("power", powers), ("quality", qualities)) if word in die.lower()]
        own = {name: size for dice in sorts or [powers, qualities] for name, size in dice.items()}
        ways = {name: Trait(name, size) for name, size in sorted(own.items(), key=lambda each: -each[1])}
        ways = dict(list(ways.items())[:1]) if "highest" in die else ways
        return scope.decide(topic, "Which die?", ways or {"None": Trait("No trait", UNTRAINED)})

    def words(self) -> str:
        die = {"own": "your die", "minion": "that minion's die"}.get(self.die, f"one {self.die} die")
        return f"the {self.keeps} of two rolls of {die}" if self.keeps else die


class Doubled(Value):
    NEEDS = ("pool",)

    def of(self, scope: Scope) -> int:
        return MID.of(scope)  # of three dice, the middle one is in any pair

    def words(self) -> str:
        return "the doubled number"


class DamageTaken(Value):
    """What the trigger dealt, before this ability answered it."""

    NEEDS = ("hit",)

    def of(self, scope: Scope) -> int:
        is_being_played = scope.action is not None or scope.wound is None
        return scope.use.damage if is_being_played else scope.incident.severity if scope.incident else 0

    def words(self) -> str:
        return "the damage"


class DamagePrevented(Value):
    NEEDS = ("hit",)

    def of(self, scope: Scope) -> int:
        return scope.use.damage - (scope.wound.amount or 0) if scope.wound else 0

    def words(self) -> str:
        return "the damage prevented"


class DamageDealt(Value):
    NEEDS = ("attack",)

    def of(self, scope: Scope) -> int:
        scope.go_by("the damage")
        return sum(mark.amount or 0 for mark in scope.marks("attack", "damage"))

    def words(self) -> str:
        return "the damage dealt"


class TriggerTotal(Value):
    """The result of the action that set the ability off, before any Defend."""

    NEEDS = ("trigger",)

    def of(self, scope: Scope) -> int:
        step = scope.incident and scope.incident.step
        return max(step.total or 0, 0) if step else 0

    def words(self) -> str:
        return "that action's result"


class TargetsSave(Value):
    NEEDS = ("attack",)

    def of(self, scope: Scope) -> int:
        return max((mark.save + mark.save_bonus for mark in scope.marks("attack") if mark.save), default=0)

    def words(self) -> str:
        return "that minion's save"


class HeroCount(Value):
    """The book's H, which counts heroes who are Out too."""

    def of(self, scope: Scope) -> int:
        return len(scope.state.heroes_in(scope.channel))

    def words(self) -> str:
        return "the number of heroes"


class Count(Value):
    who: Selector

    def of(self, scope: Scope) -> int:
        members = self.who.members(scope)
        return sum(scope.character(body).kind != "extra" or body in scope.use.earlier for body in members)

    def words(self) -> str:
        return f"the number of {self.who.words().removeprefix('all ')}"


class Sum(Value):
    first: Value
    second: Value

    def of(self, scope: Scope) -> int:
        return self.first.of(scope) + self.second.of(scope)

    def count_for(self, scope: Scope, step: Step) -> None:
        self.first.count_for(scope, step)
        step.addends.append(Addend(self.second.label() or "plus", self.second.of(scope)))

    def words(self) -> str:
        return f"{self.first.words()} plus {self.second.words()}"


class Times(Value):
    value: Value
    factor: Value

    def of(self, scope: Scope) -> int:
        return self.value.of(scope) * self.factor.of(scope)

    def words(self) -> str:
        if self.factor == Number(-1):
            return f"minus {self.value.words()}"
        return (
            self.factor.words()
            if self.value == Number(1)
            else f"{self.value.words()} × {self.factor.words()}"
        )


def negative(value: Value) -> Value:
    if isinstance(value, Depending):
        return Depending(value.condition, negative(value.then), negative(value.otherwise))
    if isinstance(value, Times) and value.factor == Number(-1):
        return value.value
    return Number(-value.number) if isinstance(value, Number) else Times(value, Number(-1))


class Half(Value):
    value: Value
    rounds_up: bool = True

    def of(self, scope: Scope) -> int:
        return (self.value.of(scope) + self.rounds_up) // 2

    def words(self) -> str:
        return f"half {self.value.words()} (rounded {'up' if self.rounds_up else 'down'})"


class Depending(Value):
    """One value if a condition holds, and another if not."""

    condition: Condition
    then: Value
    otherwise: Value

    def _now(self, scope: Scope) -> Value:
        return self.then if self.condition.holds(scope) else self.otherwise

    def of(self, scope: Scope) -> int:
        return self._now(scope).of(scope)

    def count_for(self, scope: Scope, step: Step) -> None:
        self._now(scope).count_for(scope, step)

    def words(self) -> str:
        if Number(0) in self.otherwise.walk():  # a list of cases, with nothing in any other
            others = "" if self.otherwise == Number(0) else f", {self.otherwise.words()}"
            return f"{self.then.words()} if {self.condition.words()}{others}"
        return f"{self.otherwise.words()}, or {self.then.words()} if {self.condition.words()}"


class SizeByChart(Value):
    """The size of a made minion's die (p. 87)."""

    result: Value

    def of(self, scope: Scope) -> int:
        return DIE_SIZES[Band.of(self.result.of(scope))]

    def words(self) -> str:
        return f"the chart's size for {self.result.words()}"


class TriggerAmount(Value):
    """The Health that the trigger regained, or the size of the mod or Defend that it made."""

    NEEDS = ("trigger",)

    def of(self, scope: Scope) -> int:
        return scope.incident.severity if scope.incident else 0

    def words(self) -> str:
        return "that amount"
