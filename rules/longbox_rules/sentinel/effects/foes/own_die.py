"""A minion's or lieutenant's die as its strength: growing, shrinking, coming back, and leaving."""

from longbox_rules.core.english import counted
from longbox_rules.sentinel.characters.lookup import names_of
from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Filter, Purpose, Selector, Value
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.foes.roster import add_minions
from longbox_rules.sentinel.model.character import DEFEATED, Character, Ending, Ref
from longbox_rules.sentinel.model.sheet import DIE_SIZES


def starting_size(group: Character, body: Ref) -> int:
    dice = group.sheet.dice or [DEFEATED]
    return dice[body.number - 1] if 0 < body.number <= len(dice) else dice[0]


class MyGroup(Selector):
    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        return scope.me.bodies

    def words(self) -> str:
        return "each of you"


class OwnSize(Value):
    starting: bool = False

    def of(self, scope: Scope) -> int:
        return starting_size(scope.me, scope.body) if self.starting else scope.own_size

    def words(self) -> str:
        return f"your {'starting ' * self.starting}die size"


class SizesLost(Value):
    def of(self, scope: Scope) -> int:
        return sum(scope.own_size < size <= starting_size(scope.me, scope.body) for size in DIE_SIZES)

    def words(self) -> str:
        return "the number of die sizes that you have lost"


class ChangeSize(Effect):
    """By so many sizes, between d4 and d12; or with none, to the size that it started at."""

    who: Selector = ME
    steps: int = 0
    most: Value | None = None
    to: Value | None = None  # a stated size, in place of either

    def play(self, scope: Scope) -> None:
        for body in self.who.pick(scope, Purpose(self.words(), self.steps < 0)):
            group = scope.character(body)
            if before := group.dice.get(body.number):
                after = stepped(before, self.steps) if self.steps else max(starting_size(group, body), before)
                after = self.to.of(scope) if self.to else after
                if self.most:
                    is_its_own = self.most == OwnSize(starting=True)
                    after = min(
                        after, max(starting_size(group, body) if is_its_own else self.most.of(scope), before)
                    )
                group.dice[body.number] = after
                now = "stays at" if after == before else "is now"
                scope.play.fact(f"{scope.state.label(body)} {now} d{after}.", group.id)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.who.slot(scope, self.steps < 0)]

    def words(self) -> str:
        whose = "your die" if self.who == ME else f"the die of {self.who.words()}"
        if self.to:
            return f"set {whose} to {self.to.words()}"
        if not self.steps:
            return f"restore {whose} to its starting size"
        most = f", up to {self.most.words()}" if self.most else ""
        return f"{'raise' if self.steps > 0 else 'lower'} {whose} by {counted(abs(self.steps), 'size')}{most}"


class Degraded(Filter):
    def fits(self, scope: Scope, body: Ref) -> bool:
        group = scope.character(body)
        return DEFEATED < group.dice.get(body.number, DEFEATED) < starting_size(group, body)

    def words(self) -> str:
        return "below its starting size"


class GetBackUp(Effect):
    size: Value | None = None  # None where the text lost its die icon

    def play(self, scope: Scope) -> None:
        sizes = {f"d{each}": each for each in DIE_SIZES}
        size = self.size.of(scope) if self.size else scope.decide("size", "At which size?", sizes)
        if scope.me.dice.get(scope.body.number) == DEFEATED:
            scope.me.dice[scope.body.number] = size
            scope.play.fact(f"{scope.state.label(scope.body)} gets back up, at d{size}.", scope.me.id)

    def words(self) -> str:
        return f"get back up [die: {self.size.words() if self.size else 'asked'}]"


class Split(Effect):
    """It becomes so many, each a size smaller than it was before the hit. A d4 is too small to."""

    count: int

    def play(self, scope: Scope) -> None:
        hit = scope.wound if scope.wound and scope.wound.target == scope.body else None
        was, me = hit.die_before if hit else scope.own_size, scope.me
        if was > DIE_SIZES[0]:
            me.dice[scope.body.number] = stepped(was, -1)
            add_minions(scope.play, me.name, [stepped(was, -1)] * (self.count - 1), kind=me.kind)
        else:
            scope.play.fact(f"{scope.state.label(scope.body)} is too small to split.", me.id)

    def words(self) -> str:
        return f"split into {self.count}, each a size smaller"


class WhileStanding(Span):
    who: Selector

    def ending(self, scope: Scope) -> Ending:
        body = next(iter(self.who.members(scope)), scope.body)
        return Ending(words=f"until {scope.state.public_label(body)} is defeated", standing=body)

    def words(self) -> str:
        return f"until {'you are' if self.who == ME else f'{self.who.words()} is'} defeated"


class Escape(Effect):
    """They are hidden and not removed, so that the GM can bring them back as they were."""

    who: Selector

    def play(self, scope: Scope) -> None:
        bodies = self.who.pick(scope, Purpose(self.words(), False))
        leaving = [body for body in bodies if scope.character(body).kind != "hero"]
        if leaving:
            scope.play.fact(f"Gone from the scene: {names_of(scope.state, leaving)}.")
        for body in leaving:
            group = scope.character(body)
            if set(group.bodies) <= set(leaving):
                group.hidden = True
            else:
                group.dice[body.number] = DEFEATED

    def words(self) -> str:
        return f"{self.who.words()} escapes"


class DidSomething(Condition):
    """`If it does so`."""

    def holds(self, scope: Scope) -> bool:
        return bool(scope.use.those_mods or scope.roll.steps)

    def words(self) -> str:
        return "that was done"
