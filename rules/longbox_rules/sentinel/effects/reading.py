"""A whole ability as it was read."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.changes import Change, Quantity
from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.filters import Nearby
from longbox_rules.sentinel.effects.kinds import Effect, Effects, capitalised, words_of
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.selectors import ME, Some
from longbox_rules.sentinel.effects.standing.removal import Removable
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS

N = TypeVar("N", bound=Node)
AbilityType = Literal["A", "R", "I"]


@dataclass(frozen=True)
class Reading:
    effects: Effects = ()
    plays_as: AbilityType = "A"
    by_hand: tuple[str, ...] = ()  # the sentences that a person has to work out
    colour: tuple[str, ...] = ()  # the sentences that are story alone
    trait: str = ""  # that the pool must hold; an unfilled blank keeps its brackets, as in `[power]`
    rolls_pool: bool = False
    limit: Literal["scene", "issue"] | None = None
    repeat_cost: int | None = None  # the damage for using a reaction past the limit of one

    @property
    def plays_itself(self) -> bool:
        return bool(self.effects or self.colour) and not self.by_hand

    def find(self, kind: type[N]) -> list[N]:
        return [node for node in self.nodes if isinstance(node, kind)]

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """At whatever depth."""
        return tuple(node for effect in self.effects for node in effect.walk())

    @cached_property
    def adjustments(self) -> tuple[Whenever, ...]:
        """The rules that change a number before it counts, with nobody to ask."""
        return tuple(each for each in self.effects if isinstance(each, Whenever) and each.is_an_adjustment())

    @cached_property
    def adjusts(self) -> frozenset[Quantity]:
        return frozenset(
            each.quantity() for rule in self.adjustments for each in rule.effects if isinstance(each, Change)
        )

    @cached_property
    def adjusts_by_nearness(self) -> bool:
        return any(rule.find(Nearby) for rule in self.adjustments)

    @cached_property
    def rules(self) -> tuple[Whenever, ...]:
        """The other parts that wait for something to happen."""
        return tuple(
            each for each in self.effects if isinstance(each, Whenever) and each not in self.adjustments
        )

    @cached_property
    def removals(self) -> tuple[Removable, ...]:
        return tuple(each for each in self.effects if isinstance(each, Removable))

    @cached_property
    def every_effect(self) -> Effects:
        return tuple(node for node in self.nodes if isinstance(node, Effect))

    @cached_property
    def acts(self) -> tuple[Act, ...]:
        return tuple(self.find(Act))

    @cached_property
    def triggers(self) -> tuple[Trigger, ...]:
        return tuple(trigger for rule in self.rules for trigger in rule.triggers)

    @cached_property
    def optional(self) -> bool:
        """Whether an inherent ability is offered, where otherwise it would fire by itself."""
        return any(rule.optional for rule in self.rules) or any(
            map(Trigger.is_the_owners_call, self.triggers)
        )

    @property
    def asks(self) -> tuple[str, ...]:
        """The facts of the story that it may ask for."""
        questions = [node.question() for node in self.nodes]
        tests = (*self.find(Trigger), *self.find(Is))
        questions += ["Are they nearby?"] * any(each.find(Nearby) for each in tests)
        return tuple(dict.fromkeys(filter(None, questions)))

    @cached_property
    def is_for_each_target(self) -> bool:
        """Whether its rules answer each target of an action, and not the action as a whole."""
        nodes = [node for rule in self.rules for effect in rule.effects for node in effect.walk()]
        return (
            any(each.event not in BASIC_ACTIONS for each in self.triggers)
            or any(each.by != ME and each.on not in (Some(), Some(most=None)) for each in self.triggers)
            or any({"target", "hit", "mods"} & {*node.NEEDS} for node in nodes)
            or any(isinstance(node, Change) and node.quantity() in ("size", "damage") for node in nodes)
        )

    def describe(self) -> str:
        """A short plain account of how the text was read."""
        if not self.effects:
            rolled = f" Rolls {self.trait}." if self.trait else ""
            return (
                f"Left to the table.{rolled}"
                if self.by_hand
                else "Story only."
                if self.colour
                else "No text."
            )
        lines = [f"Once per {self.limit}."] if self.limit else []
        body = words_of(self.effects)
        lines.append(f"With {self.trait}: {body}." if self.trait else f"{capitalised(body)}.")
        if self.repeat_cost is not None:
            lines.append(f"Each further use in a round costs {self.repeat_cost} Health.")
        if self.by_hand:
            lines.append(f"Left to the table: “{' '.join(self.by_hand)}”")
        return " ".join(lines)
