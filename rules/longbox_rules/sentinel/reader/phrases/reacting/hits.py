"""Changing the one hit that set a reaction off."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate, Redirect
from longbox_rules.sentinel.effects.conditions import (
    Compare,
    Is,
    Not,
    NothingGotThrough,
    Relation,
)
from longbox_rules.sentinel.effects.flow import If, Together
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort, ThoseMods
from longbox_rules.sentinel.effects.riders import Plus
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.standing.circumstances import WasHit
from longbox_rules.sentinel.effects.triggers import Trigger
from longbox_rules.sentinel.effects.turn import TakeTwist
from longbox_rules.sentinel.effects.values import DamagePrevented, DamageTaken, Half, Number, negative
from longbox_rules.sentinel.reader.categories import (
    clause,
    condition,
    sentence,
    trigger,
)
from longbox_rules.sentinel.reader.markers import Amend, Implying, Instead, Sequel, ThatAmount
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.reacting.damage import LESS, MORE
from longbox_rules.sentinel.reader.phrases.sentences import run
from longbox_rules.sentinel.reader.phrases.triggers import Triggers

clause.means(
    "[you] (ignores?|prevents?) (all|any|the) [of the] damage from (that|the) attack|"
    "take no damage [from (it|(that|the) attack)]|(the|that) attack (deals no damage|misses|has no effect)|"
    "[you] (ignores?|negates?|prevents?) it|[you] (ignores?|negates?|avoids?|dodges?) (that|the) attack "
    "[entirely|completely]",
    Negate(),
)


@clause.rule("[you] (splits?|shares?) (that|the) damage [evenly|equally] (between you and|with) <who>")
def _share_the_hit(who: Selector) -> Effect:
    """The odd point stays where it fell. Whichever of the two was not hit takes the other half."""
    half = Half(DamageTaken(), rounds_up=False)
    other = If(Is(ME, WasHit()), (Act("damage", who, half),), (Act("damage", ME, half),))
    return Together((Add("damage", negative(half)), other))


@condition.rule("(it|that) is <relation> <other:value>", cost=2)
def _it_is(relation: Relation, other: Value) -> Condition:
    return Compare(ThatAmount(), relation, other)


@clause.rule(
    f"[you] <verb={LESS}|{MORE}> ((that|the|this) (attack ['s damage]|damage)|it) by [rolling] <value>",
    cost=0.5,
)
def _that_hit(verb: str, value: Value) -> Effect:
    if verb.startswith(("inc", "rai")):
        return Amend(("attack",), riders=(Plus(value),), otherwise=Add("damage", value))
    return Implying((Trigger("damage", on=ME),), Add("damage", negative(value)))


@clause.rule("take <much> (additional|extra|more) damage")
def _takes_more(much: Value) -> Effect:
    return Implying((Trigger("damage", on=ME),), Add("damage", much))


@clause.rule("<act> instead [of taking [that|the|any] damage]|[you] instead <act>", cost=2)
def _in_place_of_the_damage(act: Effect) -> Effect:
    require(
        act.find(DamageTaken)
        or (isinstance(act, Act) and (act.action, act.amount) == ("recover", ThatAmount()))
    )
    return Together((Negate(), act))


@clause.rule("<clause> instead [of taking [that|the|any] damage]", cost=6)
def _a_price_in_place_of_the_damage(clause: Effect) -> Effect:
    is_own_bonus = isinstance(clause, RemoveMods) and any(each.holder == ME for each in clause.find(ModsOn))
    require(isinstance(clause, TakeTwist) or (is_own_bonus and ModSort("bonus") in clause.walk()))
    return Sequel((clause, Negate()))


@run.rule("<clause> [,] and <act> instead", cost=2)
def _ignored_and_instead(clause: Effect, act: Effect) -> Effects:
    require(clause == Negate())
    return (clause, act)


clause.means(
    "boost yourself instead|(gain a bonus of the same size|treat (it|that penalty) as a bonus) instead",
    FlipMods(ThoseMods("penalty")),
)


@condition.rule("((the|that) damage|<it=it>) is <number> or <way=more|higher|less|lower>", cost=0.5)
def _how_much_damage(number: int, way: str, it: str = "") -> Condition:
    return Compare(
        ThatAmount() if it else DamageTaken(),
        "at least" if way in ("more", "higher") else "at most",
        Number(number),
    )


@trigger.rule(
    "<who> ([would] (takes?|suffers?)|(is|are|would be) dealt) "
    "(<number> or more|at least <number>|<over=more than> <number>) damage [at once|at one time|in one hit]"
)
def _takes_so_much(who: Selector, number: int, over: str = "") -> Triggers:
    enough = Compare(DamageTaken(), "more than" if over else "at least", Number(number))
    return (Trigger("damage", on=who, when=enough),)


condition.means(
    "(you take|they take|it deals|(the|that) attack deals) no damage [from (it|(that|the|this) attack)]|"
    "(the|that) attack misses|no "
    "damage (is (dealt|taken)|gets through|remains)|"
    "(this|that|it) (prevents|blocks|negates|stops) all [of] [the] damage",
    NothingGotThrough(),
)
condition.means(
    "(you|they) still take [any] damage|any damage (gets through|remains)", Not(NothingGotThrough())
)
clause.means(
    "[you] (halve (that|the) damage|take (only half|half) [of] (that|the) damage|reduce (that|the) "
    "damage by half)",
    Implying((Trigger("damage", on=ME),), Add("damage", negative(Half(DamageTaken(), rounds_up=False)))),
    cost=0,
)


@clause.rule("[you] (prevents?|ignores?|blocks?|absorbs?) <much> [points?] of (that|the) damage", cost=0)
@clause.rule("[you] subtracts? <much:value> from (that|the) (damage|attack)")
def _prevent_some(much: Value) -> Effect:
    return _that_hit("reduce", much)


clause.means("[you] subtracts? (it|that) from (that|the) (damage|attack)", _prevent_some(ThatAmount()))


@clause.rule(
    "[you] [step in and] (takes?|suffers?) (that|the) (damage|hit) (yourself|instead) [instead] "
    "[reduced by <value>]",
    cost=2,
)
def _take_the_hit(value: Value | None = None) -> Effect:
    return Together((Redirect(ME), Add("damage", negative(value)))) if value else Redirect(ME)


@clause.rule(
    "(any|all|the) (damage (prevented|reduced|blocked)|prevented damage) [this way] is (dealt|reflected) "
    "[back] to <who>"
)
def _reflected(who: Selector) -> Effect:
    return Act("damage", who, DamagePrevented())


@clause.rule("[you] (reflects?|returns?) (that|the) damage [back] (to|at|onto) <who>")
def _reflect_it_all(who: Selector) -> Effect:
    return Together((Negate(), Act("damage", who, DamageTaken())))


@sentence.rule("(if|while|when) <condition> , <clause> instead")
def _another_reduction(condition: Condition, clause: Effect) -> Effects:
    require(isinstance(clause, Implying) and isinstance(clause.effect, Add))
    return (If(condition, (Instead((clause,)),)),)
