"""Whom a phrase means, and what can be said of them."""

from longbox_rules.sentinel.effects.filters import (
    ANYONE,
    AnyOf,
    AtFullHealth,
    ChangedZone,
    DamagedByThis,
    FoughtLastTurn,
    HasActed,
    InTheStory,
    InZone,
    Nearby,
    OfKind,
    OneOf,
    OnSide,
    Other,
    Perceived,
    Standing,
    Without,
    all_of,
)
from longbox_rules.sentinel.effects.kinds import Filter, Selector
from longbox_rules.sentinel.effects.mods.picking import Holds
from longbox_rules.sentinel.effects.selectors import ME, Actor, Both, Every, Named, Some, Those
from longbox_rules.sentinel.model.sheet import Zone
from longbox_rules.sentinel.reader.categories import adjective, group, modifier, predicate, who
from longbox_rules.sentinel.reader.markers import AnySuch, Definite
from longbox_rules.sentinel.reader.parser import Category, require

noun = Category[Filter]("noun")
nouns = Category[Filter]("nouns")

_NOUNS: dict[tuple[str, str], Filter] = {
    ("target|character", "targets|characters"): ANYONE,
    ("ally|teammate", "allies|teammates"): OnSide("ally"),
    ("opponent|enemy|foe", "opponents|enemies|foes"): OnSide("foe"),
    ("hero", "heroes"): OfKind("hero"),
    ("villain", "villains"): OfKind("villain"),
    ("minion", "minions"): OfKind("minion"),
    ("lieutenant", "lieutenants"): OfKind("lieutenant"),
}
for (_one, _many), _sort in _NOUNS.items():
    noun.means(_one, _sort)
    nouns.means(_many, _sort)


@noun.rule("<first:noun> (or|/) <second:noun>")
@nouns.rule("<first:nouns> (or|and|/|,) <second:nouns>")
def _either_noun(first: Filter, second: Filter) -> Filter:
    return AnyOf((first, second))


@noun.rule("<adjective> <sort:noun>")
@nouns.rule("<adjective> <sort:nouns>")
def _described(adjective: Filter, sort: Filter) -> Filter:
    return all_of(adjective, sort)


@noun.rule("<sort:noun> (<more:modifier>|(that|who) <more:predicate>)")
@nouns.rule("<sort:nouns> (<more:modifier>|(that|who) <more:predicate>)")
def _narrowed(sort: Filter, more: Filter) -> Filter:
    return all_of(sort, more)


_AFTER = "(<more:modifier>|(that|who) <more:predicate>)"


@noun.rule(f"<adjective> <first:noun> or <second:noun> {_AFTER}", cost=2.7)
@nouns.rule(f"<adjective> <first:nouns> (or|and) <second:nouns> {_AFTER}", cost=2.7)
@noun.rule(f"<adjective> <first:noun> or <second:noun>|<first:noun> or <second:noun> {_AFTER}", cost=1.9)
@nouns.rule(
    f"<adjective> <first:nouns> (or|and) <second:nouns>|<first:nouns> (or|and) <second:nouns> {_AFTER}",
    cost=1.9,
)
def _both_described(
    first: Filter, second: Filter, adjective: Filter = ANYONE, more: Filter = ANYONE
) -> Filter:
    """In `nearby minions and lieutenants you control`, each word is about both."""
    require(isinstance(first, OfKind | OnSide) and isinstance(second, OfKind | OnSide))
    return all_of(adjective, AnyOf((first, second)), more)


@group.rule("<sort:noun>|<sort:nouns>", cost=0)
def _group(sort: Filter) -> Filter:
    return sort


adjective.means("nearby|close|adjacent", Nearby())
adjective.means("visible", Perceived())
adjective.means("other|different|second|third|additional|extra", Other())
adjective.means("single|new|active|chosen", ANYONE)
adjective.means("enemy|opposed|opposing", OnSide("foe"))
adjective.means("allied|friendly", OnSide("ally"))
adjective.means("environment|environmental", OnSide("environment"))
adjective.means("non-minion", Without(OfKind("minion")))
adjective.means("surviving", Standing())

modifier.means(
    "nearby|there|within (reach|range)|in (range|close range)|(near|close to|next to) "
    "(you|each other|one another)|"
    "in (the same|one|your) location",
    Nearby(),
)
modifier.means("(in|within) [your] [line of] sight|[that] you can see", Perceived())
modifier.means("(in|within) earshot|[that] you can hear", Perceived("in earshot"))
modifier.means("(in|within) sight or earshot|[that] you can see or hear", Perceived("in sight or earshot"))
modifier.means("in [the|this] scene|of your choice", ANYONE)
modifier.means("[that] you (control|have)", OnSide("own"))
modifier.means("at full health", AtFullHealth())
modifier.means("(dealt damage|damaged) (this way|(by|from) this (ability|attack))", DamagedByThis())


@modifier.rule("in <zones>")
def _in_zone(zones: tuple[Zone, ...]) -> Filter:
    return InZone(zones)


@modifier.rule("with their health in <zones>")
def _health_in_zone(zones: tuple[Zone, ...]) -> Filter:
    return InZone(zones, by_health=True)


@modifier.rule("(other than|except [for]|besides) <who>|{ (other than|except) <who> }")
def _other_than(who: Selector) -> Filter:
    return Without(OneOf(who))


for _senses, _how in (
    ("see|see and hear", "in sight"),
    ("hear", "in earshot"),
    ("see or hear|hear or see", "in sight or earshot"),
):
    predicate.means(f"can ({_senses}) you", Perceived(_how))
    predicate.means(f"can ({_senses}) (the|that) target [of your attack]", Perceived(f"{_how} of the target"))
    modifier.means(f"{_how} of the target", Perceived(f"{_how} of the target"))
predicate.means(
    "(takes?|took) [any] damage [this way|(by|from) this (ability|attack)]|is damaged", DamagedByThis()
)
predicate.means("survives?|survived", Standing())
predicate.means("(is|are) (defeated|knocked out|destroyed)", Without(Standing()))
predicate.means("((has|have) [already]|already) (acted|gone) [for the turn|this (round|turn)]", HasActed())
predicate.means("(has|have) not [yet] acted [yet] [this (round|turn)]", Without(HasActed()))
predicate.means("changes? zones?", ChangedZone())
modifier.means("[that] you attacked or hindered (in|on) your (previous|last) turn", FoughtLastTurn())


@predicate.rule("(is|are) [<no=not>] (<what:modifier>|(a|an) <what:noun>|<what:nouns>)")
def _is(what: Filter, no: str = "") -> Filter:
    return Without(what) if no else what


@predicate.rule("<first:predicate> <joint=or|and|but> <second:predicate>")
def _two_predicates(first: Filter, joint: str, second: Filter) -> Filter:
    return AnyOf((first, second)) if joint == "or" else all_of(first, second)


who.means("you|yourself|self", ME)
who.means("(the|that|your) attacker|(the|its) source [of (the|that) (damage|attack|penalty|hinder)]", Actor())
who.means(
    "(the|that) (enemy|opponent|foe|target|hero|character|one) responsible|"
    "(whoever|(the|that) (enemy|opponent|foe|target|hero|character|one) (who|that)) "
    "(did (it|so)|(attacked|hindered|damaged|defeated) (them|it)|dealt (the|that) damage|knocked them out)",
    Actor(),
)
who.means("(environment|environmental) (sources?|effects)", Some(OnSide("environment")))
who.means("everyone", Every())
who.means("everyone else", Every(Other()))


@who.rule("everyone else <modifier>", cost=2)
def _everyone_else(modifier: Filter) -> Selector:
    return Every(all_of(Other(), modifier))


@who.rule("(someone|anyone) [<more:modifier>|(that|who) <more:predicate>]")
def _someone(more: Filter = ANYONE) -> Selector:
    return Some(more)


who.means("another|the other|a different one", Some(Other(has_no_noun=True)), cost=2)
who.means("it|him|her|they|them", Those(is_a_pronoun=True), cost=2)
who.means(
    "them all|each|both|(each|all|both) of them|they (each|both|all)|each one", Those(several=True), cost=1.9
)
who.means("(each|both) targets?", Those(several=True), cost=0)
who.means("one of (them|(those|the|these) targets)|one target of the initial attack", Some(OneOf(Those())))
who.means(
    "yourself or (an|one|another) [nearby] (ally|hero)|an ally or yourself",
    Some(AnyOf((OneOf(ME), OnSide("ally")))),
)


@who.rule(
    "(that|this|the same|that same) <sort:noun>|(the|your) [same] target [of (the|that|your|this) attack]"
)
def _that_one(sort: Filter = ANYONE) -> Selector:
    return Those(sort)


@who.rule("[(each|all|both) of] (those|these|the same) <sort:nouns>|[(each|all|both) of] the targets")
def _those(sort: Filter = ANYONE) -> Selector:
    return Those(sort, several=True)


@who.rule("(a|an|one|any one|<any_=any>) <sort:noun>", cost=1.1)
def _one_of_a_sort(sort: Filter, any_: str = "") -> Selector:
    """`Any target that takes damage this way` is each of them."""
    if any_ and any(each.NEEDS for each in sort.walk()):
        return Every(sort)
    return AnySuch(sort) if any_ and isinstance(sort, Holds) else Some(sort)


@who.rule("the <sort:noun>", cost=1.1)
def _the_one(sort: Filter) -> Selector:
    return Definite(sort)


@who.rule("another <sort:noun>")
def _another(sort: Filter) -> Selector:
    return Some(all_of(Other(), sort))


@who.rule("[up to] <number> [different] <sort:nouns>")
def _so_many(number: int, sort: Filter) -> Selector:
    require(number)
    return Some(sort, number)


@who.rule("(any number of|multiple|several) <sort:nouns>")
def _any_number(sort: Filter) -> Selector:
    return Some(sort, None)


@who.rule("(each|every) <sort:noun>|[all [of] [the]|any|the] <sort:nouns>")
def _every(sort: Filter) -> Selector:
    return Every(sort)


@who.rule("[<count=one|any|each|all|any number> [of]] your <sort:nouns>")
def _of_yours(sort: Filter, count: str = "all") -> Selector:
    sort = all_of(sort, OnSide("own")) if sort.find(OfKind) else sort
    return Every(sort) if count in ("each", "all") else Some(sort, None if count == "any number" else 1)


@who.rule("<count=one|any|each|all|any number> of your <detail_of_story>")
def _your_creatures(count: str, detail_of_story: str) -> Selector:
    """`One of your clones`."""
    require(" " not in detail_of_story and detail_of_story.endswith("s"))
    return _of_yours(all_of(OnSide("own"), Other(), InTheStory(f"among your {detail_of_story}")), count)


@who.rule("<first:who> and <second:who>", cost=2)
def _both(first: Selector, second: Selector) -> Selector:
    return Both((first, second))


@who.rule("<first:who> or <second:who>", cost=2)
def _one_of_either(first: Selector, second: Selector) -> Selector:
    return Some(AnyOf((OneOf(first), OneOf(second))))


@who.rule("[the] <name>")
def _named(name: str) -> Selector:
    return Named(name)
