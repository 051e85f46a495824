"""Rules that are always on, and the changes that they and reactions make to a result."""

from longbox_rules.sentinel.effects.adjustments import Add, Forbid, RerollOnes
from longbox_rules.sentinel.effects.kinds import Effect, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import ModSort, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.mods.riders import Spending
from longbox_rules.sentinel.effects.riders import Plus
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import Number, Times, negative
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.categories import amendment, clause, events, trigger
from longbox_rules.sentinel.reader.markers import Amend, ThatAmount
from longbox_rules.sentinel.reader.parser import require

Events = tuple[Happening, ...]


@events.rule("<actions> [rolls?|actions?]")
def _actions(actions: tuple[BasicAction, ...]) -> Events:
    return actions


events.means("[damage|minion] saves? [rolls?]", ("save",))
events.means("actions", BASIC_ACTIONS)


@events.rule("<first:events> (and|or|,) <second:events>")
def _more_events(first: Events, second: Events) -> Events:
    return first + second


trigger.means("you recover", (Trigger("recover", on=ME),))


@trigger.rule("(rolling|making) (a|an) <events>")
def _when_rolling(events: Events) -> tuple[Trigger, ...]:
    return tuple(Trigger(event, ME) for event in events)


@trigger.rule(
    "<who> [would] <verb=creates?|makes?|inflicts?|gains?|receives?|gets?|suffers?|(is|are) given> a "
    "<modsort>"
)
def _when_a_mod_is_made(who: Selector, verb: str, modsort: ModSort) -> tuple[Trigger, ...]:
    require(modsort == ModSort(modsort.sort))
    events: dict[str, Events] = {"bonus": ("boost",), "penalty": ("hinder",), "mod": ("boost", "hinder")}
    makes = verb.startswith(("create", "make", "inflict"))
    return tuple(Trigger(each, by=who) if makes else Trigger(each, on=who) for each in events[modsort.sort])


@trigger.rule("a <modsort> (is|would be) (placed|put|inflicted|created) (on|for|against) <who>")
def _when_one_is_given(modsort: ModSort, who: Selector) -> tuple[Trigger, ...]:
    return _when_a_mod_is_made(who, "gains", modsort)


@amendment.rule(
    "[you] <verb=add|subtract> (it|that) (to|from) (the|that|your|their) (result|roll|total|attack)"
)
def _add_that(verb: str) -> Amend:
    return _add_to_the_result(verb, ThatAmount())


@amendment.rule("[you] <verb=adds?> <value> to (the|that|your|their) (result|roll|total)")
@amendment.rule("[you] <verb=subtracts?> <value> from (the|that|your|their) (result|roll|total)")
@amendment.rule(
    "[you] <verb=increases?|reduces?> (the|that|their|its) (result|roll|total|defend|overcome|recovery|"
    "effect die|healing|(amount|health) (recovered|regained|healed)) by <value>"
)
def _add_to_the_result(verb: str, value: Value) -> Amend:
    """Of this ability's own action if it has one, and otherwise of the roll that set it off."""
    by = value if verb.startswith(("add", "inc")) else negative(value)
    is_a_mod = isinstance(by, ModTotal) and isinstance(by.mods, ThoseMods)
    rider = Spending(by.mods) if is_a_mod and isinstance(by, ModTotal) else Plus(by)
    return Amend((*BASIC_ACTIONS, "recover"), riders=(rider,), otherwise=Add("result", by))


@amendment.rule("add <number> <each_one>", cost=2)
def _add_for_each(number: int, each_one: Value) -> Amend:
    return _add_to_the_result("add", Times(Number(number), each_one))


clause.means(
    "[you (may|can)] (reroll|re-roll) (all|any) 1s [on your dice|you roll]",
    Whenever((Trigger("roll", ME),), (RerollOnes(),)),
    cost=0,
)


@clause.rule(
    "(when|whenever|if) (<who> rolls?|rolling) a 1 [on (a die|one or more dice|any die)] "
    "[(you|they) [may|can]] "
    "(reroll|re-roll) (that die|those dice|it) [once]",
    cost=0,
)
@clause.rule(
    "[you (may|can)] (reroll|re-roll) (that die|those dice) [once] (when|whenever|if) <who> rolls? a 1 "
    "[on (a die|one or more dice|any die)]",
    cost=0,
)
def _rerolls_ones(who: Selector = ME) -> Effect:
    return Whenever((Trigger("roll", who),), (RerollOnes(),))


@clause.rule("you cannot <actions> [[while] in this (form|mode)]")
def _cannot(actions: tuple[BasicAction, ...]) -> Effect:
    return Whenever(tuple(Trigger(event, ME) for event in actions), (Forbid(),))
