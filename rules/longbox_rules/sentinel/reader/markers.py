"""Placeholders that `linking` settles, since they mean nothing without what came before."""

from typing import Literal

from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import Every, Some
from longbox_rules.sentinel.effects.triggers import Trigger
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.record import Step

Shares = tuple[tuple[Value, Selector], ...]  # each of several dice, and whom it is for


class Marker(Node):
    """None is left in a finished reading."""

    def words(self) -> str:
        return ""


class EffectMarker(Marker, Effect):
    def play(self, scope: Scope) -> None:
        raise AssertionError(f"{self} was never linked")


class Amend(EffectMarker):
    """More about an earlier action: `use your Max die`, `that bonus is persistent`."""

    about: tuple[str, ...] = ()  # the actions that it can be about; any, if there are none
    target: Selector | None = None
    amount: Value | None = None
    riders: tuple[Rider, ...] = ()
    every: bool = False  # all such actions, not only the latest
    shares: Shares = ()
    only: Filter | None = None  # that its targets are narrowed to
    otherwise: Effect | None = None  # what the words mean if there is no such action


class Again(EffectMarker):
    """The latest action of this kind once more, on someone else: `an ally is also hit`."""

    action: str
    target: Selector


class Using(Marker, Rider):
    """The trait that the pool must hold."""

    trait: str

    def shape(self, scope: Scope, step: Step) -> None:
        raise AssertionError(f"{self} was never linked")


class Note(EffectMarker):
    """Something about the ability as a whole; or, with nothing set, words that only restate the rules."""

    trait: str = ""
    rolls_pool: bool = False
    limit: Literal["scene", "issue"] | None = None
    repeat_cost: int | None = None


class Revise(EffectMarker):
    """More about the latest earlier node of some other kind: its unset fields are taken from this one."""

    node: Node


class Sequel(EffectMarker):
    """Several effects from one clause, each of which is attached as if it stood alone."""

    effects: Effects


class Otherwise(EffectMarker):
    effects: Effects


class OnAFailedSave(EffectMarker):
    """The other half of the rule before it, which is about a successful save."""

    effects: Effects


class IfYouDo(EffectMarker):
    effects: Effects


class Implying(EffectMarker):
    """An effect that says what sets it off, where the ability does not: `reroll an ally's dice pool`."""

    triggers: tuple[Trigger, ...]
    effect: Effect


class ToOwnRoll(EffectMarker):
    """`It gets +1`, which is about a roll only if its owner's own roll is the trigger."""

    effect: Effect


class Instead(EffectMarker):
    """Under an `if`, these take the place of the effect before it."""

    effects: Effects


class Gap(EffectMarker):
    """A sentence that was left to the table. No pronoun reaches back across it."""


class ThatAmount(Marker, Value):
    """The latest amount or, before any, the damage that set the ability off."""

    def of(self, scope: Scope) -> int:
        raise AssertionError("an amount was never linked")


class OthersLikeThem(Marker, Selector):
    """`All others`: the rest of whatever sort was last aimed at."""

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        raise AssertionError("a target was never linked")


class Noting(EffectMarker):
    """An amount that is set aside, which `that result` then means."""

    amount: Value


class Definite(Marker, Some):
    """`The opponent`: the one in the trigger, if it speaks of any; or else any one."""


class AnySuch(Marker, Every):
    """`Any target that has a penalty`: of those just aimed at, if there are such; or else of everyone."""


class ThatDie(Marker, Value):
    """The one die that the text says to roll, as in `on a 3`."""

    def of(self, scope: Scope) -> int:
        raise AssertionError("a die was never linked")


class OnlyTheNext(Marker, Condition):
    """In the trigger of `your next Attack`. The rule then lasts for that one time."""

    def holds(self, scope: Scope) -> bool:
        raise AssertionError("a rule was never given its span")


class Alternative(EffectMarker):
    """What can be done in place of an earlier action and all that follows from it."""

    action: str
    effects: Effects


class InTurn(EffectMarker):
    """The amounts of an action that is made several times: `Mid for the first and Min for the second`."""

    amounts: tuple[Value, ...]
