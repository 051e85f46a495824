"""What follows `if`."""

from longbox_rules.sentinel.effects.conditions import (
    Compare,
    Doubles,
    Is,
    Not,
    NothingGotThrough,
    Or,
    Relation,
    SceneIn,
    StoryFact,
    Succeeded,
    both,
)
from longbox_rules.sentinel.effects.filters import (
    ChangedZone,
    FoughtLastTurn,
    InZone,
    OfKind,
    OnSide,
    Standing,
    Without,
    all_of,
)
from longbox_rules.sentinel.effects.kinds import Condition, Filter, Selector, Value
from longbox_rules.sentinel.effects.selectors import ME, Every, Some, Those
from longbox_rules.sentinel.effects.turn import HeroGoesNext
from longbox_rules.sentinel.effects.values import Count, DamageDealt, HeroCount, Number, TriggerTotal
from longbox_rules.sentinel.model.sheet import Zone
from longbox_rules.sentinel.reader.categories import condition
from longbox_rules.sentinel.reader.markers import ThatAmount
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.unread_clauses import has

relation = Category[Relation]("relation")

relation.means("at least", "at least")
relation.means("at most|no more than", "at most")
relation.means("(more|higher|greater|larger) than|above|over", "more than")
relation.means("(less|fewer|lower|smaller) than|below|under", "less than")
relation.means("exactly|equal to", "exactly")

condition.means("(you|they|it) (rolls?|rolled) doubles|doubles are rolled", Doubles())
condition.means("you [have] moved since your last turn", StoryFact("you have moved since your last turn"))
condition.means("you choose another hero to go next", HeroGoesNext())
condition.means(
    "you succeed|[you are|it is] successful|(it|this) succeeds|(the|that) overcome (succeeds|is successful)",
    Succeeded(),
)
condition.means(
    "(you succeed|(it|(the|that|this) overcome) succeeds) ((without a|with no) twist|completely)",
    Succeeded(with_no_twist=True),
)
condition.means("you fail|(it|(the|that|this) overcome) fails", Not(Succeeded()))
condition.means(
    "(this|that) negates the attack [entirely]|the (damage|attack) is reduced to (0|zero) [or less]|"
    "(you|that defense|this) reduces? ((the|that) (damage|attack)|it) to (0|zero) [or less]",
    NothingGotThrough(),
)
condition.means(
    "(you|(this|that|the) attack) (deals?|dealt) [any] damage", Compare(DamageDealt(), "at least", Number(1))
)
condition.means("(that|this|the) attack causes the target to change zones", Is(Those(), ChangedZone()))
condition.means(
    "you attacked or hindered that target (in|on) your (previous|last) turn", Is(Those(), FoughtLastTurn())
)
condition.means(
    "it is your only minion",
    Compare(Count(Every(all_of(OfKind("minion"), OnSide("own")))), "at most", Number(1)),
)


condition.means(
    "you are the only hero [left|standing] [in the scene]",
    Compare(Count(Every(OfKind("hero"))), "at most", Number(1)),
)


@condition.rule(
    "(you rolls?|(your|the) (roll|result) is) <relation> ((the|that) attack [roll]|their (roll|result))"
)
def _beats_their_roll(relation: Relation) -> Condition:
    return Compare(ThatAmount(), relation, TriggerTotal())


@condition.rule("<who> <predicate>")
def _is(who: Selector, predicate: Filter) -> Condition:
    # `If any minions are nearby` asks for one of them, not for all.
    return Is(Some(who.sort) if isinstance(who, Every) else who, predicate)


@condition.rule("all [of] [the] <group> <predicate>", cost=0.5)
def _all_are(group: Filter, predicate: Filter) -> Condition:
    return Is(Every(group), predicate)


@condition.rule("you are <zones>|your status is <zones>")
def _in_zone(zones: tuple[Zone, ...]) -> Condition:
    return Is(ME, InZone(zones))


@condition.rule("[<no=not>] <modifier>", cost=2)
def _of_oneself(modifier: Filter, no: str = "") -> Condition:
    """`While in the Red zone`."""
    return Is(ME, Without(modifier) if no else modifier)


@condition.rule("<whose> health is in <zones>")
def _health_is_in(whose: Selector, zones: tuple[Zone, ...]) -> Condition:
    return Is(whose, InZone(zones, by_health=True))


@condition.rule("the scene [tracker] is [in] <zones>")
def _scene_in(zones: tuple[Zone, ...]) -> Condition:
    return SceneIn(zones)


@condition.rule(
    "(you|this|(this|that|the) (attack|damage)) "
    "(reduces?|brings?|drops?|puts?|moves?) <who> (to|in|into) <zones>"
)
def _brings_to_a_zone(who: Selector, zones: tuple[Zone, ...]) -> Condition:
    require(isinstance(who, Those))
    return Is(who, all_of(ChangedZone(), InZone(zones, by_health=True)))


@condition.rule(
    "(you|this|(this|that|the) attack) (defeats?|knocks? out|takes? out|incapacitates?) <who> "
    "[with (this|that|the) attack]"
)
def _defeats(who: Selector) -> Condition:
    if isinstance(who, Some):  # of this ability's targets, since the fallen are no longer in the scene
        return Is(Those(several=True), all_of(who.sort, Without(Standing())))
    return Is(who, Without(Standing()))


@condition.rule(
    "you (have|has|control|controls) (<none=no>|any|a|an|<relation> <number>|<number> or more) <group>",
    cost=0.5,
)
def _you_have(group: Filter, none: str = "", relation: Relation = "at least", number: int = 1) -> Condition:
    """`You have no minions` is about your own."""
    own = all_of(group, OnSide("own")) if group.find(OfKind) and not group.find(OnSide) else group
    return _there_are(own, none, relation, number)


@condition.rule("there (is|are) (<none=no>|any|a|an|<relation> <number>|<number> or more) <group>")
def _there_are(group: Filter, none: str = "", relation: Relation = "at least", number: int = 1) -> Condition:
    return Compare(Count(Every(group)), "less than" if none else relation, Number(number))


@condition.rule(
    "(<own=you (have|control)>|there are) (<more=more>|fewer|less) <group> than [there are] <other:group>",
    cost=0,
)
def _more_of_one(group: Filter, other: Filter, own: str = "", more: str = "") -> Condition:
    counted = Count(Every(all_of(group, OnSide("own")) if own and not group.find(OnSide) else group))
    rival = HeroCount() if other == OfKind("hero") else Count(Every(other))
    return Compare(counted, "more than" if more else "less than", rival)


@condition.rule("<value> is <relation> <other:value>")
def _compare(value: Value, relation: Relation, other: Value) -> Condition:
    return Compare(value, relation, other)


@condition.rule("<value> is <other:value> [or <way=more|higher|greater|less|lower|fewer>]")
def _or_more(value: Value, other: Value, way: str = "") -> Condition:
    return Compare(
        value, "at most" if way in ("less", "lower", "fewer") else "at least" if way else "exactly", other
    )


@condition.rule("<first:condition> <joint=and|but|or> <second:condition>")
def _two_conditions(first: Condition, joint: str, second: Condition) -> Condition:
    return Or((first, second)) if joint == "or" else both(first, second)


@condition.rule("<story>")
def _in_the_story(story: str) -> Condition:
    require(
        not has("(?:the|each|this|next|last|a|per|your|environment) (?:rounds?|turns?)|this challenge", story)
    )  # which is timing, and no story
    return StoryFact(story)
