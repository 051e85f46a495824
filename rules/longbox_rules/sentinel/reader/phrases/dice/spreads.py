"""One action that reaches further: spread over several dice, or falling on more targets."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Compare
from longbox_rules.sentinel.effects.dice.spreads import AmendAttacks, TargetsAttacked
from longbox_rules.sentinel.effects.filters import Other, all_of
from longbox_rules.sentinel.effects.flow import If, May, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Both, Some
from longbox_rules.sentinel.effects.values import DICE, Number, PoolDice
from longbox_rules.sentinel.reader.categories import act, amendment, clause, detail, sentence, who
from longbox_rules.sentinel.reader.markers import Again, Amend, Shares
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.actions import THIS_ATTACK

place = Category[Selector]("place")  # whom one of the dice is for: `another`, `the rest`
share = Category[Shares]("share")  # `your Max die against one target`
shares = Category[Shares]("shares")  # two or more of them
each_die = Category[Shares]("each_die")  # `your Min, Mid and Max dice`

_RANK = "(max|mid|min)"
_LATER = "another [one]|(a|the) (different|second|third|other|last) [one]"

place.means("one [of them]|any|the first|(the|your|one) (primary|main) target", Some())
place.means(_LATER, Some(Other(has_no_noun=True)))
place.means(
    "each other [target|one]|(all [the]|the) (others|rest|remainder|(other|remaining) targets)",
    Some(Other(), None),
    cost=0.5,
)


@place.rule("<who>")
def _someone(who: Selector) -> Selector:
    require(isinstance(who, Some) or who == ME)
    return who


@place.rule(f"(one|a|{_LATER}) (bonus|penalty) [(for|on) <who:place>]|({_LATER}) (for|on) <who:place>")
def _a_mod(who: Selector = UNSTATED) -> Selector:
    """`One bonus and another` may well go to the same hero."""
    return who


@share.rule("<pool> (against|to|for|on) <place>|<place> [using|with] <pool>")
def _share(pool: PoolDice, place: Selector) -> Shares:
    return ((pool, place),)


@shares.rule("(<first:share>|<first:shares>) (and|,|, and) <more:share>")
def _shares(first: Shares, more: Shares) -> Shares:
    # In `one bonus and another`, the other is a bonus too, and not another target.
    is_a_mod = first[0][1] == UNSTATED and more[0][1] == Some(Other())
    return first + (((more[0][0], UNSTATED),) if is_a_mod else more)


@detail.rule("[:] [using|applying|with|to create|creating|making|against] <shares>", cost=0.5)
@amendment.rule("(use|apply|assign) <shares>")
def _spread(shares: Shares) -> Amend:
    return Amend(shares=shares)


@act.rule("<act> [,] and <other:who> (using|with) <pool>", cost=6)
def _and_another(act: Effect, other: Selector, pool: PoolDice) -> Effect:
    """`Boost one ally using Wit with your Max die and another ally with your Mid die`."""
    require(isinstance(act, Act) and act.amount and act.target != UNSTATED and Other() in other.walk())
    assert isinstance(act, Act)
    return Together((act, replace(act, target=other, amount=pool)))


@amendment.rule("<verb=hit|strike|make|create> <shares>")
def _spread_with_a_verb(verb: str, shares: Shares) -> Amend:
    return Amend(("attack",) if verb in ("hit", "strike") else ("boost", "hinder"), shares=shares)


@amendment.rule("<who> (and use|using|with) <shares>", cost=3)
def _spread_with_no_verb(who: Selector, shares: Shares) -> Amend:
    """`Either Attack one target, or two targets using…`"""
    require(type(who) is Some and who.most == len(shares))
    return Amend(target=who, shares=shares)


@each_die.rule(f"[your] <ranks={_RANK} [, {_RANK}] [,] and {_RANK}> dice")
def _each_die(ranks: str) -> Shares:
    """The highest die goes to whoever is named first."""
    dice = [PoolDice((die,)) for die in DICE if die in ranks]
    return tuple((each, Some(Other()) if place else Some()) for place, each in enumerate(dice))


_AS_YOU_CHOOSE = "[(as|however) you (choose|like|wish|see fit)]"


@detail.rule(f"(assigning|dividing|splitting) <each_die> {_AS_YOU_CHOOSE} (among|between) them")
@amendment.rule(
    f"(assign|divide|distribute|split) <each_die> {_AS_YOU_CHOOSE} "
    f"(among|between|to|across) (them|(those|the) targets) {_AS_YOU_CHOOSE}"
)
def _assigned(each_die: Shares) -> Amend:
    return Amend(shares=each_die)


@detail.rule(
    "assigning <each_die> to <number> [different|separate] (bonuses|penalties) "
    "[one of which must (be given|go) to <who>]"
)
def _assigned_to_mods(each_die: Shares, number: int, who: Selector | None = None) -> Amend:
    require(number == len(each_die))
    target = Both((who, UNSTATED)) if who else None
    return Amend(("boost", "hinder"), target, shares=tuple((dice, UNSTATED) for dice, _ in each_die))


@who.rule("<several:who> (one of (which|whom) must be|including) <one:who>")
def _one_is_fixed(several: Selector, one: Selector) -> Selector:
    require(type(several) is Some and several.most != 1 and (one == ME or isinstance(one, Some)))
    assert isinstance(several, Some)
    return Both((one, Some(several.sort, several.most and several.most - 1)))


def _others(who: Selector) -> Selector:
    return replace(who, sort=all_of(Other(), who.sort)) if isinstance(who, Some) else who


@clause.rule(
    f"<who> (is|are) (hit|struck|caught) (with|by|in) ({THIS_ATTACK}|it) [too|as well]|"
    f"({THIS_ATTACK}|it) (hits|strikes|affects) <who> [too|as well]|apply {THIS_ATTACK} to <who>"
)
def _hits_another(who: Selector) -> Effect:
    return Again("attack", _others(who))


@clause.rule(
    "<who> benefits? from (that|this|the) defend [too|as well]|(apply|extend) (that|this) defend to <who>"
)
def _defends_another(who: Selector) -> Effect:
    return Again("defend", _others(who))


@clause.rule("(apply|extend) (that|the|this) [same] <sort=bonus|penalty> to <who> [too|as well]", cost=3)
def _falls_on_another(sort: str, who: Selector) -> Effect:
    return Again("boost" if sort == "bonus" else "hinder", _others(who))


clause.means("you (take|gain|get|suffer) (that|the) [same] penalty [too]", Again("hinder", ME), cost=3)
clause.means("you (gain|get|receive) (that|the) [same] bonus [too]", Again("boost", ME), cost=3)


@clause.rule("[you] may apply (that|the|this) <sort=bonus|penalty> to <who>", cost=0)
def _may_spread(sort: str, who: Selector) -> Effect:
    require(isinstance(who, Some) and who.most is None)
    return May((_falls_on_another(sort, who),))


@sentence.rule(
    "if you (attack|hit) [at least] <number> [or more] [different|separate] targets <amendment>", cost=0
)
def _if_spread_far(number: int, amendment: Amend) -> Effects:
    require("attack" in amendment.about and amendment.riders and not (amendment.amount or amendment.target))
    return (If(Compare(TargetsAttacked(), "at least", Number(number)), (AmendAttacks(amendment.riders),)),)
