"""More ways to say whom an action falls on, and how often."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.dice.aims import AllTargetsAre, HealthBeside, Measure, SoMany, Utmost
from longbox_rules.sentinel.effects.filters import DamagedByThis, Other, all_of
from longbox_rules.sentinel.effects.flow import If, Repeat, Together
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector, Value
from longbox_rules.sentinel.effects.scene.threats import ByHeroes
from longbox_rules.sentinel.effects.selectors import ME, Both, Every, Some, Those
from longbox_rules.sentinel.effects.turn import GoesNext, MoveBeside, Relocate
from longbox_rules.sentinel.effects.values import HeroCount, Number, PoolDice
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.amending import in_turn
from longbox_rules.sentinel.reader.categories import (
    act,
    clause,
    condition,
    detail,
    modifier,
    predicate,
    sentence,
    who,
)
from longbox_rules.sentinel.reader.markers import Again, Amend, InTurn, Shares
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.sentences import governed

several_acts = Category[Effect]("several_acts")  # `Attacks`

_MEASURES: dict[str, Measure] = {
    "health": "health",
    "penalties": "penalties",
    "bonuses": "bonuses",
    "die": "die",
}


@who.rule(
    "(the|a|an|one|whichever) <sort:noun> (with|[who|that] has) the "
    "(<most=most|highest|largest|greatest>|least|lowest|fewest|smallest) "
    "[current|remaining] <measure=health|penalties|bonuses|die> [size|remaining]"
)
def _utmost(sort: Filter, measure: str, most: str = "") -> Selector:
    return Some(all_of(sort, Utmost(sort, _MEASURES[measure], bool(most))))


@modifier.rule("with (<more=more|higher>|less|lower) [current] health than you [do|have]")
@predicate.rule("(has|have) (<more=more|higher>|less|lower) [current] health than you [do|have]")
def _health_beside(more: str = "") -> Filter:
    return HealthBeside(bool(more))


@who.rule("[up to] a number of <sort:nouns> (equal to|up to) <value>|up to <value:much> <sort:nouns>")
def _so_many(sort: Filter, value: Value) -> Selector:
    require(not isinstance(value, Number))
    return SoMany(sort, count=value)


@who.rule("<value:much> <sort:nouns>", cost=2)
def _by_the_number_of_heroes(sort: Filter, value: Value) -> Selector:
    require(isinstance(value, ByHeroes | HeroCount))
    return SoMany(sort, count=value)


who.means(
    "(each|every|any) target [that you] (hit|attacked|hindered) [this way]|[the|all] targets hit",
    Those(several=True),
)


@who.rule("<who> including (yourself|you)", cost=0)
def _and_oneself(who: Selector) -> Selector:
    require(isinstance(who, Every))
    return Both((who, ME))


detail.means("(including|even) [your] allies|friend (or|and) foe [alike]", Amend(("attack", "hinder")))


@act.rule("<act> <times=twice|three times>")
@act.rule("[you] makes? <times=two|three> [separate] <act:several_acts>")
def _several_times(act: Effect, times: str) -> Effect:
    """`One target twice` is the same one. With no target in the text, each may have its own."""
    require(isinstance(act, Act) and act.action != "overcome")
    assert isinstance(act, Act)
    again = replace(act, target=Those()) if type(act.target) is Some and act.target.most == 1 else act
    return Together((act, *[again] * (2 if "three" in times else 1)))


@several_acts.rule("<verb=attacks|boosts|hinders|defends>")
def _several_acts(verb: str) -> Effect:
    return next(Act(action) for action in BASIC_ACTIONS if verb.startswith(action))


detail.means("against [either] the same [target] or different targets", Amend(("attack", "hinder")))


@act.rule("<act> (once|first) (with|using) <first:pool> and (once|then|again) (with|using) <second:pool>")
def _twice_with(act: Effect, first: PoolDice, second: PoolDice) -> Effect:
    require(isinstance(act, Together) and len(act.effects) == 2)
    return in_turn(act, (first, second))


@act.rule("<act> (using|with) <each_die> [respectively]", cost=2)
def _each_with_its_own_die(act: Effect, each_die: Shares) -> Effect:
    acts = act.find(Act)
    require(len({each.action for each in acts}) == 1)
    return in_turn(act, tuple(dice for dice, _ in each_die))


@clause.rule("use <first:pool> (for|on) the first [attack] and <second:pool> (for|on) the second [attack]")
def _for_each_in_turn(first: PoolDice, second: PoolDice) -> Effect:
    return InTurn((first, second))


@sentence.rule(
    "(any|each) <sort:noun> is <verb=attacked|hindered|boosted> (with|using) <pool> instead|"
    "against (any|a|an|each) <sort:noun> , use <pool> instead|use <pool> "
    "(instead against|against) (any|a|an) <sort:noun> instead",
    cost=0,
)
def other_dice_for_some(sort: Filter, pool: PoolDice, verb: str = "") -> Effects:
    about = tuple(action for action in BASIC_ACTIONS if verb.startswith(action) or not verb)
    return (If(Is(Those(), sort), (Amend(about, amount=pool),)),)


@sentence.rule(
    "use <pool> against <sort:nouns> and <other:pool> (against (<rest:nouns>|all (other targets|others)|"
    "(everyone|anyone|anything|everything) else)|otherwise)",
    cost=-2,
)
def _dice_by_target(pool: PoolDice, sort: Filter, other: PoolDice, rest: Filter | None = None) -> Effects:
    """These say which die a target gets, and not that all of them are targets."""
    otherwise = (Amend(BASIC_ACTIONS, amount=other),)
    usual = (If(Is(Those(), rest), otherwise),) if rest and not rest.find(Other) else otherwise
    return (*usual, *other_dice_for_some(sort, pool))


@governed.rule("<clause> , who [then] (acts|goes) next")
def _who_goes_next(clause: Effect) -> Effects:
    return (clause, GoesNext(Those()))


@condition.rule(
    "(both|they all|all of them|(both|all) [of] [the|those] targets|both of them) <predicate>", cost=0
)
def _all_of_them(predicate: Filter) -> Condition:
    require(not any(each.question() for each in predicate.walk()))
    return AllTargetsAre(predicate)


condition.means("(both|all [of] [the|these|those]) attacks (deal damage|hit)", AllTargetsAre(DamagedByThis()))


@act.rule("<verbs> (the same|a single|one single) <sort:noun>", cost=0)
def _both_on_one(verbs: Effect, sort: Filter) -> Effect:
    require(isinstance(verbs, Together))
    first, *others = verbs.find(Act)
    return Together((replace(first, target=Some(sort)), *(replace(each, target=Those()) for each in others)))


@clause.rule("repeat (this|that|the) <verb=attack|hinder|boost|defend> (against|on|for) <who> [<each_one>]")
def _repeat(verb: str, who: Selector, each_one: Value | None = None) -> Effect:
    again = Again(verb, who)
    return Repeat(each_one, (again,)) if each_one else again


detail.means("(regardless of|no matter) [their] (location|distance|range)|at any (range|distance)", Amend())


@sentence.rule("(choose|pick|do) one [of the following] : [either] <steps:choice>")
def _choose_one(steps: Effects) -> Effects:
    require(len(steps) == 1)
    return steps


@clause.rule(
    "(choose|pick) <who> to (go|act) next|<who> (must take|takes) the next turn|<who> must (go|act) next"
)
def _goes_next(who: Selector) -> Effect:
    return GoesNext(who)


@clause.rule("[you] (swap|switch|trade|exchange) (places|locations|positions) with <who>")
def _swap_places(who: Selector) -> Effect:
    return MoveBeside(who, swaps=True)


clause.means("[you] moves? to (any|another) [other] location [in the scene]", Relocate(ME))
