"""A reading in the making, with what its pronouns refer to."""

from dataclasses import dataclass, replace
from typing import Literal, Unpack

from longbox_rules.sentinel.reader.effects import (
    HARMFUL,
    Act,
    Action,
    Amount,
    AnyEffect,
    Changes,
    Choice,
    Condition,
    Happening,
    Target,
    Trigger,
    Variant,
)
from longbox_rules.sentinel.reader.grammar import Unread, require
from longbox_rules.sentinel.reader.targets import target_in
from longbox_rules.sentinel.reader.terms import stated_amount, trait_in

MOST_EFFECTS = 16
HITS: tuple[Happening, ...] = ("attack", "damage")
_ROLLS: tuple[Happening, ...] = ("attack", "damage", "hinder", "roll", "defeat")


@dataclass
class Draft:
    """Every field is immutable, so a shallow copy is a point to return to."""

    type: str
    text: str
    effects: tuple[AnyEffect, ...] = ()
    choices: tuple[Choice, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    trait: str = ""
    optional: bool = False
    limit: Literal["scene", "issue"] | None = None
    repeat_cost: int | None = None

    scope: tuple[Condition, ...] = ()  # what the clause at hand waits on
    last_if: tuple[Condition, ...] = ()  # for `otherwise`
    last_may: tuple[Condition, ...] | None = None  # for `if you do`
    focus: tuple[int, ...] = ()  # the effects that a detail, or `use your Max die`, belongs to
    undiced: frozenset[int] = frozenset()  # acts that the text has given no dice yet
    unfounded: frozenset[int] = frozenset()  # those of them that may not fall back on the Mid die
    that: Amount | None = None  # for `that much`
    single: Amount | None = None  # the one die that has been rolled
    aimed: bool = False  # whether `that target` means anyone
    readable_from: int = 0  # no pronoun reaches back across a clause that was left to the table
    interrupted: bool = False
    amended: int = MOST_EFFECTS  # the earliest effect that the sentence at hand has changed

    def add(self, *effects: AnyEffect) -> None:
        """Effects that later details belong to."""
        require(len(self.effects) + len(effects) <= MOST_EFFECTS)
        start = len(self.effects)
        self.effects += tuple(replace(effect, when=self.scope + effect.when) for effect in effects)
        self.focus = tuple(range(start, len(self.effects)))

    def begin(self, *acts: Act) -> None:
        """Acts whose dice are still to come."""
        is_first = not self.effects and not self.interrupted and self.type == "A"
        self.add(*acts)
        self.undiced |= set(self.focus)
        self.unfounded |= set() if is_first else set(self.focus)

    def choose(self, options: int) -> list[Condition]:
        require(len(self.choices) < MOST_EFFECTS)
        self.choices += (Choice(options),)
        return [Condition("option", choice=len(self.choices) - 1, option=option) for option in range(options)]

    def acts(self, *actions: Action) -> list[Act]:
        """The acts in focus, which must all be of these sorts."""
        acts = [effect for index in self.focus if isinstance(effect := self.effects[index], Act)]
        require(acts and len(acts) == len(self.focus))
        require(not actions or all(act.action in actions for act in acts))
        return acts

    def recall(self, *actions: Action, every: bool = False) -> None:
        """Turn the focus to what `that bonus` or `this Attack` means."""
        fitting = [
            index
            for index, effect in enumerate(self.effects)
            if effect.action in actions and index >= self.readable_from
        ]
        require(fitting)
        self.focus = tuple(
            fitting if every else [index for index in fitting if index in self.focus] or fitting[-1:]
        )

    def amend(self, **changes: Unpack[Changes]) -> None:
        """Change the acts in focus: outright, or as a variant where the clause at hand has a condition."""
        for index, act in zip(self.focus, self.acts(), strict=True):
            if extra := tuple(condition for condition in self.scope if condition not in act.when):
                require(len(act.variants) < MOST_EFFECTS)
                self.put(index, replace(act, variants=(*act.variants, Variant(extra, changes))))
                continue
            if "amount" in changes:
                require(index in self.undiced or changes["amount"] == act.amount)
                self.undiced -= {index}
                self.unfounded -= {index}
            self.put(index, replace(act, **changes))

    def put(self, index: int, effect: AnyEffect) -> None:
        self.effects = (*self.effects[:index], effect, *self.effects[index + 1 :])
        self.amended = min(self.amended, index)

    def use_trait(self, words: str) -> None:
        trait = trait_in(words)
        require(self.trait.lower() in ("", trait.lower()))
        self.trait = trait
        self.unfounded -= set(self.focus)

    def roll(self, single: Amount) -> Amount:
        require(self.single is None and (single.die != "minion" or self.is_set_off_by("defeat")))
        self.single = self.that = single
        return single

    def amount(self, words: str) -> Amount:
        amount = stated_amount(words)
        if (
            amount is None
            and words.lower() == "that die"
            and Condition("doubles") in self.scope
            and not self.single
        ):
            return Amount("pair")
        if amount is None:
            if self.that is None:
                raise Unread
            return self.that
        if amount.source == "single":
            return amount if amount == self.single else self.roll(amount)
        if amount.source == "pool" and self.type != "A" and not self.trait:
            # A reaction rolls no pool, so `your Min die` is of the roll that you have just made.
            require(self.triggers and all(trigger.by == "self" for trigger in self.triggers))
            amount = replace(amount, source="trigger")
        earlier = {effect.action for effect in self.effects[self.readable_from :]}
        needs = {
            "trigger": self.is_set_off_by(*_ROLLS),
            "damage": self.is_set_off_by(*HITS),
            "blow": self.is_set_off_by(*HITS),
            "prevented": self.is_set_off_by(*HITS) and bool(earlier & {"defend", "negate"}),
            "dealt": "attack" in earlier,
            "removed": "remove_mods" in earlier,
            "targets": self.aimed,
        }
        require(needs.get(amount.source, True))
        self.that = amount
        return amount

    def target(self, words: str, action: str) -> Target:
        target = target_in(words)
        if target.damaged:
            hits = [
                each for each in self.effects if isinstance(each, Act) and each.action in ("attack", "damage")
            ]
            # Where several were hit, `a target damaged this way` would not say which.
            just_one = len(hits) == 1 and hits[0].target.most == 1
            require(hits and (just_one or target.most is None))
        if target.who in ("same", "among") and not self.aimed:
            return self._in_trigger(target, harmful=action in HARMFUL or action == "remove_mods")
        if target.who == "same" and any(condition.test == "hero is next" for condition in self.scope):
            return Target("next") if action not in HARMFUL else target
        require(target.who != "actor" or self.is_set_off_by(*HITS, "hinder"))
        self.aimed |= target.who in ("chosen", "all")
        return target

    def is_set_off_by(self, *events: Happening) -> bool:
        return bool(self.triggers) and all(trigger.event in events for trigger in self.triggers)

    def forget(self) -> None:
        """After a clause that was left to the table, nothing can be sure of what `that` means."""
        self.focus, self.last_if, self.last_may, self.that = (), (), None, None
        self.aimed, self.interrupted, self.readable_from = False, True, len(self.effects)

    def _in_trigger(self, pronoun: Target, harmful: bool) -> Target:
        require(self.triggers and not self.interrupted and not pronoun.damaged)
        trigger = self.triggers[0]
        if trigger.event == "called":
            return Target("chosen")
        if trigger.event not in (*HITS, "hinder"):
            require(trigger.by != "self" and trigger.event != "defeat")
            return Target("actor")
        if harmful and trigger.by in ("self", "ally"):
            return Target("object", most=None if trigger.by == "self" and pronoun.who == "same" else 1)
        require(harmful or trigger.on != "self")
        return Target("actor" if harmful or trigger.by == "ally" else "object")
