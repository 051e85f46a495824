"""What is done with mods in play: they are removed, turned, resized, moved, split or spent."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.dice.spreads import AmendAttacks
from longbox_rules.sentinel.effects.filters import OnSide, all_of
from longbox_rules.sentinel.effects.flow import ForEach, If, Repeat, Together
from longbox_rules.sentinel.effects.groups.dice import Fallen
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import (
    CopyMods,
    FlipMods,
    MoveMods,
    RemoveMods,
    ResizeMods,
    RestrictMods,
    SplitMods,
)
from longbox_rules.sentinel.effects.mods.picking import (
    Holds,
    Mods,
    ModsOn,
    ModSort,
    OneAmong,
    ThoseMods,
)
from longbox_rules.sentinel.effects.mods.riders import ForTheSameAction, Spending, WithABonus
from longbox_rules.sentinel.effects.riders import (
    OfSize,
    OnlyFor,
    Plus,
    UntilNextTurn,
)
from longbox_rules.sentinel.effects.selectors import ME, Every, Some, Those
from longbox_rules.sentinel.effects.standing.spans import Expiring, Span, UntilTurn
from longbox_rules.sentinel.effects.values import Count, Number, Times, negative
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import (
    amendment,
    clause,
    detail,
    each_one,
    mods,
)
from longbox_rules.sentinel.reader.markers import Amend, Sequel
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.actions import THIS_ATTACK
from longbox_rules.sentinel.reader.phrases.mods.making import size_of
from longbox_rules.sentinel.reader.phrases.sentences import governed

use_by = Category[Span]("use_by")  # `before the end of your next turn`

_ROLLED = ("attack", "hinder", "overcome")
_REMOVE = "(removes?|destroys?|discards?|clears?|cancels?|loses?|sacrifices?|gives? up|gets? rid of)"


@clause.rule(f"[you] [first] {_REMOVE} <mods>|<mods> (is|are) (removed|destroyed|discarded|lost)")
def _remove(mods: Mods) -> Effect:
    return RemoveMods(mods)


@clause.rule(
    "[you] [first] (discards?|loses?|sacrifices?|spends?|expends?|gives? up|gets? rid of) <mods>", cost=0.5
)
def _give_up(mods: Mods) -> Effect:
    """One can give up only one's own."""
    return RemoveMods(replace(mods, holder=mods.holder or ME) if isinstance(mods, ModsOn) else mods)


clause.means(
    "[you] (ignores?|negates?|avoids?|shrugs? off) (that|the) penalty", RemoveMods(ThoseMods("penalty"))
)


clause.means(
    "[you] takes? (that|the) penalty [yourself] (instead|for them|in their place)",
    MoveMods(ThoseMods("penalty"), ME),
)
mods.means("one of them", OneAmong((ThoseMods(),)), cost=4)
mods.means("it", ThoseMods(), cost=4)


@clause.rule(f"<who> [must|<may=may|can>] {_REMOVE} <mods> [(from|on) (themselves|themself|itself)]", cost=2)
def _each_removes(who: Selector, mods: Mods, may: str = "") -> Effect:
    """`Each hero must destroy one of their bonuses`."""
    require(who != ME and isinstance(mods, ModsOn) and mods.holder in (None, Those()))
    assert isinstance(mods, ModsOn)
    require(not may or mods.sort.sort == "penalty")  # which nobody would decline
    return ForEach(who, (RemoveMods(replace(mods, holder=Those())),))


@clause.rule(
    "[you] <verb=increases?|raises?|reduces?|lowers?|decreases?> [the (size|value) of] <mods> by <value>",
    cost=3,
)
def _resize(verb: str, mods: Mods, value: Value) -> Effect:
    return ResizeMods(mods, size_of(value) if verb.startswith(("inc", "rai")) else negative(size_of(value)))


@clause.rule(
    "[you] <verb=moves?|transfers?|shifts?|passes|pass|gives?|copy|copies> <mods> (to|onto) <who> "
    "[<instead=instead>]",
    cost=4,
)
def _move(verb: str, mods: Mods, who: Selector, instead: str = "") -> Effect:
    require(not (instead and not isinstance(mods, ThoseMods)))
    require(verb.startswith("cop") or not (isinstance(who, Some) and who.most != 1))
    return CopyMods(mods, who) if verb.startswith("cop") else MoveMods(mods, who)


@clause.rule("[you] <verb=steals?|takes?|copy|copies> <mods> [for yourself]", cost=2)
def _steal(verb: str, mods: Mods) -> Effect:
    require(verb.startswith("steal") or (isinstance(mods, ModsOn) and mods.holder not in (None, ME)))
    return _move(verb, mods, ME)


@clause.rule("[you] doubles? [the (size|value) of] <mods>", cost=2)
def _double(mods: Mods) -> Effect:
    return ResizeMods(mods, Number(0), 2)


@amendment.rule(
    "[<made>] (can|may) (only be used|be used only) (on|for|to|with|when) [a|an] <actions> [actions?|rolls?]"
)
@amendment.rule(
    "<made> (only applies|applies only|only affects|affects only) [to] [their|your] <actions> "
    "[actions?|rolls?]"
)
def _only_for(actions: tuple[BasicAction, ...], made: Amend | None = None) -> Amend:
    return replace(made or Amend(("boost", "hinder")), riders=(OnlyFor(actions),))


@clause.rule("<only:amendment> (against|targeting) <who>", cost=0)
def _only_for_one_target(only: Amend, who: Selector) -> Effect:
    require(only.riders and all(isinstance(each, OnlyFor) for each in only.riders))
    return Sequel((only, RestrictMods(ThoseMods(), who)))


@clause.rule(
    "[you] (splits?|divides?|spreads?) <mods> (across|among|between) <who> "
    "[(as|however) you (choose|like|wish|see fit)]"
)
def _split(mods: Mods, who: Selector) -> Effect:
    return SplitMods(mods, who)


@clause.rule(
    "<mods> ((can|may) (only be|be) used [only]|must be used|(only (works|applies)|(works|applies) only)) "
    "(against|on) <who> [only] [<span:use_by> [or (it is|be) (wasted|lost)]]"
)
def _restrict(mods: Mods, who: Selector, span: Span | None = None) -> Effect:
    foe = replace(who, sort=all_of(who.sort, OnSide("foe"))) if isinstance(who, Those) else who
    if span is None:
        return RestrictMods(mods, foe)
    return Sequel((_expires(mods, span), RestrictMods(mods, foe)))


@amendment.rule("<mods> must be (used|spent) <span:use_by> [or (it is|be) (wasted|lost)]")
def _expires(mods: Mods, span: Span) -> Amend:
    require(isinstance(mods, ThoseMods))
    return Amend(("boost", "hinder"), riders=(Expiring(span, every_time=False),))


use_by.means("(before|by) the end of your next turn|(on|during) your next turn", UntilTurn(ME, "end"))
use_by.means("(before|by) [the (start|beginning) of] your next turn", UntilTurn())


@clause.rule("<act> (against|usable only against|that only works against) <who>", cost=3)
def _made_against(act: Effect, who: Selector) -> Effect:
    require(isinstance(act, Act) and act.action == "boost" and isinstance(act.amount, OfSize))
    return Together((act, _restrict(ThoseMods("bonus"), who)))


# A mod whose target has left can't be used anyway.
@amendment.rule("is <lasting> [against that target] [until it leaves the scene]", cost=3)
def _and_is_lasting(lasting: tuple[Rider, ...]) -> Amend:
    return Amend(("boost", "hinder"), riders=lasting)


@clause.rule(
    "[you] (changes?|turns?|converts?) <mods> (to|into) [a|an] [equivalent|equal] <into:modsort> "
    "[of (equal|the same) (size|value)] [<both=or vice versa>]"
)
def _flip(mods: Mods, into: ModSort, both: str = "") -> Effect:
    require(isinstance(mods, ModsOn) and {mods.sort.sort, into.sort} == {"bonus", "penalty"})
    assert isinstance(mods, ModsOn)
    return FlipMods(replace(mods, sort=ModSort("mod")) if both else mods)


@clause.rule("<act> and at least one bonus")
def _needs_a_bonus(act: Effect) -> Effect:
    return If(Is(ME, Holds(ModSort("bonus"))), (amended(act, Amend(riders=(WithABonus(only_one=False),))),))


detail.means(
    "(with|plus|and|adding) (that|this|the) bonus [to (it|(the|each) attack)]",
    Amend(_ROLLED, riders=(Spending(ThoseMods("bonus")),)),
)
amendment.means(
    f"[you (may|can)] use (that bonus|the bonus you just created) [on {THIS_ATTACK}]",
    Amend(_ROLLED, riders=(Spending(ThoseMods("bonus")),)),
)
amendment.means(
    f"add all [of] your bonuses to (it|{THIS_ATTACK}) destroying them|"
    f"destroy all [of] your bonuses adding [each of] them to {THIS_ATTACK} [first] "
    "[even if they are exclusive]",
    Amend(("attack",), riders=(Spending(ModsOn(ModSort("bonus"), ME, every=True), destroys=True),)),
)
detail.means(
    "(with|using|and|plus) (a different|one other|another|a (second|third)) bonus [(against|for|on) each]",
    Amend(_ROLLED, riders=(WithABonus(),)),
    cost=0.5,
)
amendment.means(
    "(apply|use|add) a different bonus (to|for|on|with) each [attack|one]",
    Amend(("attack",), riders=(WithABonus(),), every=True),
)


@clause.rule("<act> <each_one>")
def _once_for_each(act: Effect, each_one: Value) -> Effect:
    if isinstance(act, Act) and isinstance(act.amount, Number) and act.action not in BASIC_ACTIONS:
        return replace(act, amount=Times(act.amount, each_one))
    require(not act.find(Plus))  # in `with a +1 bonus for each`, it is the bonus that is repeated
    require(all(isinstance(each.target, Some) and each.target.most == 1 for each in act.find(Act)))
    return Repeat(each_one, (act,))


@governed.rule("<each_one> , <steps>")
def _for_each_one(each_one: Value, steps: Effects) -> Effects:
    return (Repeat(each_one, steps),)


@clause.rule(f"add <value> to ({THIS_ATTACK}|the damage) <each_one>", cost=-4)
def _added_for_each(value: Value, each_one: Value) -> Effect:
    """Mods are removed after the Attack has landed, so it is then corrected."""
    more = (Plus(Times(value, each_one)),)
    return AmendAttacks(more) if each_one.find(ThoseMods) else Amend(("attack",), riders=more)


each_one.means(
    "(for (each|every)|per) minion [you] (sacrificed|destroyed|removed) [this way]", Fallen("number")
)
each_one.means(
    "(for (each|every)|per) target [you] (hit|attacked|hindered) [this way]|for each of them",
    Count(Those(several=True)),
)


@each_one.rule("(for (each|every)|per) <group>", cost=3)
def _for_each_of(group: Filter) -> Value:
    return Count(Every(group))


@clause.rule(
    "<who> (who|that) (takes?|makes?) the same [basic] action [on their turn] (against|on) the same target "
    "(receives?|gains?|gets?) a (boost|bonus) (from|using|with) <pool>"
)
def _for_the_same_action(who: Selector, pool: Value) -> Effect:
    return Act("boost", who, pool, (UntilNextTurn(), ForTheSameAction()))
