"""Bringing minions and lieutenants into the scene."""

from dataclasses import replace
from typing import Literal

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.sentinel.dice.pool import ranked, stepped
from longbox_rules.sentinel.dice.powers_and_qualities import status
from longbox_rules.sentinel.effects.groups.designs import Actions, choose_design
from longbox_rules.sentinel.effects.kinds import Effect, Value
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Bodies
from longbox_rules.sentinel.effects.turns.granted import Grant
from longbox_rules.sentinel.effects.values import Die
from longbox_rules.sentinel.foes.roster import add_minions, usual_sheet
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import DIE_SIZES, Sheet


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
    with_one_more: bool = False  # as it will be once the minion is made

    def of(self, scope: Scope) -> int:
        state = scope.state
        if self.with_one_more:
            state, sheet = state.duplicate(), Sheet(kind="minion", name="New")
            new = Character(
                id=state.new_id(), sheet=sheet, channel=scope.channel, ally=scope.me.ally, dice={1: 4}
            )
            state.characters[new.id] = new
        die = status(state, scope.me, scope.channel, scope.use.moment)
        return stepped(die.size, self.steps) if die else 0

    def words(self) -> str:
        steps = f" {self.steps:+}" if self.steps else ""
        return f"the size of your status die{steps}{' counting it' * self.with_one_more}"


class MakeMinions(Effect):
    count: Value
    size: Value | None = None  # None where the text lost its die icon, or leaves it to a known sheet
    kind: Literal["minion", "lieutenant"] = "minion"
    name: str = ""
    action: Actions = None  # the only one that they can take
    more_sizes: tuple[Value, ...] = ()  # as many again of each, with choices of their own
    acts_now: bool = False
    only_one: bool = False  # of this ability's can be standing

    def play(self, scope: Scope) -> list[Effect]:
        if self.more_sizes:
            return [replace(self, size=size, more_sizes=()) for size in (self.size, *self.more_sizes)]
        me, size, count = scope.me, self._size(scope), self.count.of(scope)
        if self.only_one and any(scope.ability.name == each.name for each in scope.present()):
            scope.play.aside("There can be only one at a time.")
            return []
        if not count:
            return []
        design = choose_design(scope, self.action)
        owner = "Unseen" if me.hidden else f"{me.name[: NAME_LENGTH // 3]}'s"
        usual = scope.ability.name if self.only_one else " ".join([owner, *design.names, f"{self.kind}s"])
        group = add_minions(
            scope.play, (self.name or usual)[:NAME_LENGTH], [size] * count, kind=self.kind, master=me
        )
        design.give_to(scope, group)
        return [
            Grant(
                Bodies.of(group.bodies[-count:]), design.actions[0] if len(design.actions) == 1 else "basic"
            )
        ] * self.acts_now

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
        size += "".join(f", and again with {each.words()}" for each in self.more_sizes)
        actions = "/".join(self.action) if isinstance(self.action, tuple) else self.action
        only = {None: "", "chosen": ", one action of your choice"}.get(actions, f", {actions} only")
        more = only + ", acting now" * self.acts_now + ", one at a time" * self.only_one
        return f"add {self.name or f'{self.kind}s'} [how many: {self.count.words()}{size}{more}]"
