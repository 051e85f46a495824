"""What an `if` or a trigger can test."""

import operator
from typing import Literal

from longbox_rules.core.names import fold
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band
from longbox_rules.sentinel.effects.kinds import (
    Condition,
    Filter,
    Selector,
    Value,
    capitalised,
    words_of,
)
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, Every
from longbox_rules.sentinel.model.damage_types import counts_as, damage_type
from longbox_rules.sentinel.model.sheet import Zone

Relation = Literal["at least", "at most", "more than", "less than", "exactly"]

_RELATIONS = {
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
    "exactly": operator.eq,
}


class Not(Condition):
    condition: Condition

    def holds(self, scope: Scope) -> bool:
        is_assumed = scope.assumes_the_story and any(each.question() for each in self.walk())
        return is_assumed or not self.condition.holds(scope)

    def words(self) -> str:
        return f"not ({self.condition.words()})"


class And(Condition):
    conditions: tuple[Condition, ...] = ()

    def holds(self, scope: Scope) -> bool:
        return all(each.holds(scope) for each in self.conditions)

    def words(self) -> str:
        return words_of(self.conditions, " and ")


ALWAYS: Condition = And()


def both(first: Condition, second: Condition) -> Condition:
    return second if first == ALWAYS else first if second == ALWAYS else And((first, second))


class Or(Condition):
    conditions: tuple[Condition, ...]

    def holds(self, scope: Scope) -> bool:
        return any(each.holds(scope) for each in self.conditions)

    def words(self) -> str:
        return f"({words_of(self.conditions, ' or ')})"


class Is(Condition):
    """Of `all heroes` it must hold for each; of anyone else, for one."""

    who: Selector
    quality: Filter

    def holds(self, scope: Scope) -> bool:
        members = self.who.members(scope, True) or self.who.members(scope)
        fitting = [body for body in members if self.quality.fits(scope, body)]
        if not fitting or (isinstance(self.who, Every) and fitting != members):
            return False
        return any(self.quality.is_certain(scope, body) for body in fitting) or StoryFact(self.words()).holds(
            scope
        )

    def words(self) -> str:
        return f"{'you are' if self.who == ME else f'{self.who.words()} is'} {self.quality.words() or 'here'}"


class Compare(Condition):
    value: Value
    relation: Relation
    other: Value

    def holds(self, scope: Scope) -> bool:
        return bool(_RELATIONS[self.relation](self.value.of(scope), self.other.of(scope)))

    def words(self) -> str:
        return f"{self.value.words()} is {self.relation} {self.other.words()}"


class IsEven(Condition):
    value: Value

    def holds(self, scope: Scope) -> bool:
        return self.value.of(scope) % 2 == 0

    def words(self) -> str:
        return f"{self.value.words()} is even"


class StoryFact(Condition):
    """A fact of the story, which the ability's owner is asked for."""

    text: str

    def holds(self, scope: Scope) -> bool:
        ways = {"No": False, "Yes": True}
        return scope.assumes_the_story or scope.decide(f"fact {self.text}", self.question(), ways)

    def question(self) -> str:
        return f"{capitalised(self.text)}?"

    def words(self) -> str:
        return f"“{self.text}”"


class Doubles(Condition):
    def holds(self, scope: Scope) -> bool:
        scope.go_by("doubles")
        is_own = scope.action and scope.action.is_pool
        roll = scope.action if is_own else scope.incident and scope.incident.action
        return bool(roll and roll.doubles)

    def words(self) -> str:
        return "doubles"


class RolledAOne(Condition):
    NEEDS = ("trigger",)

    def holds(self, scope: Scope) -> bool:
        cause = scope.incident and scope.incident.action
        return bool(cause and any(die.face == 1 for die in cause.dice))

    def words(self) -> str:
        return "a die shows 1"


class UsesTrait(Condition):
    NEEDS = ("trigger",)

    trait: str

    def holds(self, scope: Scope) -> bool:
        cause = scope.incident and scope.incident.action
        names = [fold(die.name) for die in cause.dice] if cause else []
        return self.trait.startswith("[") or fold(self.trait) in names

    def words(self) -> str:
        return f"it uses {self.trait}"


class SceneIn(Condition):
    zones: tuple[Zone, ...]

    def holds(self, scope: Scope) -> bool:
        return scope.state.scene_zone(scope.channel) in self.zones

    def words(self) -> str:
        return f"the scene is in {' or '.join(map(str.title, self.zones))}"


class Succeeded(Condition):
    NEEDS = ("overcome",)
    with_no_twist: bool = False

    def holds(self, scope: Scope) -> bool:
        scope.go_by("the dice")
        overcomes = (step for step in scope.roll.steps if step.kind == "overcome")
        bands = (Band.of(scope.roll.total_of(step)) for step in overcomes)
        return any(
            each > Band.MINOR_TWIST if self.with_no_twist else each >= Band.MINOR_TWIST for each in bands
        )

    def words(self) -> str:
        return "it succeeds" + " with no twist" * self.with_no_twist


class NothingGotThrough(Condition):
    NEEDS = ("hit",)

    def holds(self, scope: Scope) -> bool:
        return scope.wound is not None and scope.wound.amount == 0

    def words(self) -> str:
        return "no damage gets through"


class WouldBeOut(Condition):
    NEEDS = ("hit",)

    def holds(self, scope: Scope) -> bool:
        return scope.wound is not None and scope.character(scope.wound.target).has_fallen(scope.wound.target)

    def words(self) -> str:
        return "it would take them Out"


class WouldChangeZone(Condition):
    NEEDS = ("hit",)

    def holds(self, scope: Scope) -> bool:
        return scope.wound is not None and scope.wound.changed_zone

    def words(self) -> str:
        return "it would change their zone"


class DamageIs(Condition):
    NEEDS = ("trigger",)

    types: tuple[str, ...]

    def holds(self, scope: Scope) -> bool:
        incident = scope.incident
        kind = damage_type(incident.action, incident.step) if incident else "physical"
        return any(counts_as(kind, each) for each in self.types)

    def words(self) -> str:
        return f"the damage is {' or '.join(self.types)}"
