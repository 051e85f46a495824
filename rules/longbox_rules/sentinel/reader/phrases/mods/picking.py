"""Which mods in play a phrase means, who holds them, and what they come to."""

from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.filters import OnSide, Without
from longbox_rules.sentinel.effects.kinds import Filter, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import (
    Extreme,
    GivenByThis,
    HeldBefore,
    Holds,
    ModCount,
    Mods,
    ModsOn,
    ModSort,
    ModTotal,
    OneAmong,
    Sort,
    ThoseMods,
)
from longbox_rules.sentinel.effects.selectors import ME, Some, Those
from longbox_rules.sentinel.effects.values import PoolDice, Times
from longbox_rules.sentinel.reader.categories import (
    condition,
    each_one,
    modifier,
    mods,
    modsort,
    predicate,
    value,
)
from longbox_rules.sentinel.reader.parser import Category, require

modsorts = Category[ModSort]("modsorts")  # plainly plural

modsort.means("bonus|bonuses", ModSort("bonus"))
modsort.means("penalty|penalties", ModSort("penalty"))
modsort.means(
    "mods?|(bonus|bonuses) (or|and) (penalty|penalties)|(penalty|penalties) (or|and) (bonus|bonuses)",
    ModSort("mod"),
)


@modsort.rule("<signed> <modsort>")
def _of_size(signed: int, modsort: ModSort) -> ModSort:
    return replace(modsort, size=abs(signed))


@modsort.rule("<how=persistent|non-persistent|temporary> <modsort>")
def _that_lasts(how: str, modsort: ModSort) -> ModSort:
    return replace(modsort, persistent=how == "persistent")


@modsort.rule("<story=physical|mental|magical|psychic|social|emotional|technological|movement> <modsort>")
def _of_the_story(story: str, modsort: ModSort) -> ModSort:
    return replace(modsort, story=story)


@modsort.rule(
    "<modsort> ([that] <who> [have|has] (created|made|inflicted)|(created|made|inflicted) by <who>)"
)
def _made_by(modsort: ModSort, who: Selector) -> ModSort:
    return replace(modsort, maker=who)


@modsort.rule("<modsort> (created|made) (from|using|with) <trait>")
def _made_with(modsort: ModSort, trait: str) -> ModSort:
    require(modsort.sort == "bonus")
    return replace(modsort, made_with=trait)


@modsort.rule("environment-created <modsort>|<modsort> (created|made) by the environment", cost=0.5)
def _made_by_the_environment(modsort: ModSort) -> ModSort:
    return replace(modsort, maker=Some(OnSide("environment")))


@modifier.rule("with (at least <number>|<number> or more|multiple|more than one) <modsort>")
@predicate.rule(
    "(has|have) (at least <number>|<number> or more|multiple|more than one) <modsort> [in play]", cost=2
)
def _holds_several(modsort: ModSort, number: int = 2) -> Filter:
    return Holds(modsort, number)


@predicate.rule("already (has|have|had) (a|one|any) <modsort> [<mine=from you>]")
def _held_before(modsort: ModSort, mine: str = "") -> Filter:
    return HeldBefore(replace(modsort, maker=ME) if mine else modsort)


predicate.means(
    "(gains?|gained|receives?|gets?) a bonus this way|(is|was) boosted this way", GivenByThis("bonus")
)
predicate.means(
    "(gains?|gained|receives?|gets?) a penalty this way|(is|was) hindered this way", GivenByThis("penalty")
)


predicate.means("(is|are|was) already hindered", HeldBefore(ModSort("penalty")))
predicate.means("(is|are|was) already boosted", HeldBefore(ModSort("bonus")))
condition.means("(the|that) target is hindered", Is(Those(), Holds(ModSort("penalty"))))
modifier.means("boosted (this way|by this ability)", GivenByThis("bonus"))
modifier.means("hindered (by this (ability|twist)|[in] this way)", GivenByThis("penalty"))


@modifier.rule("with (a|any|at least one) <modsort> [<mine=from you>]")
@predicate.rule("(has|have) (a|any|at least one) <modsort> [<mine=from you>] [in play]")
def _holds(modsort: ModSort, mine: str = "") -> Filter:
    return Holds(replace(modsort, maker=ME) if mine else modsort)


@modifier.rule("(with no|without (a|any)) <modsort>")
@predicate.rule("((has|have) no|(do|does) not have (a|any)) <modsort> [in play]")
def _holds_none(modsort: ModSort) -> Filter:
    return Without(Holds(modsort))


@mods.rule(
    "(<count=all [of] [the]|every|each|any one|any number of|any|a|an|one [or more]>|[up to] <number>) "
    "<modsort> "
    "[of (your|their) choice] [(on|from|affecting) <who>|[that] <who> (has|have|holds?)|"
    "<scene=(in|from) the scene>]"
)
def _some_mods(
    modsort: ModSort, count: str = "", number: int = 1, who: Selector | None = None, scene: str = ""
) -> Mods:
    every = count.startswith(("all", "every", "each"))
    # `Remove all penalties` might mean yours or everyone's. A single one is picked from all.
    require(number and (who or scene or not every) and not (every and modsort.story))
    return ModsOn(modsort, who, every, None if count in ("any number of", "one or more") else number)


@mods.rule("[up to] <number> <modsort> (on|from) [among] <nouns>", cost=0)
def _so_many_in_all(number: int, modsort: ModSort, nouns: Filter) -> Mods:
    """`From allies` is so many among them, where `from each ally` is so many from each."""
    require(number)
    return ModsOn(modsort, Some(nouns, None), most=number)


@mods.rule("any <modsort:modsorts> (on|from|affecting) <who>", cost=0)
def _any_at_all(modsort: ModSort, who: Selector) -> Mods:
    """`Any penalties` is all of them, where `any penalty` is one."""
    return ModsOn(modsort, who, every=True)


@modsorts.rule("[<signed>] <sort=bonuses|penalties|mods>")
def _plural(sort: str, signed: int = 0) -> ModSort:
    sorts: dict[str, Sort] = {"bonuses": "bonus", "penalties": "penalty", "mods": "mod"}
    return ModSort(sorts[sort], abs(signed) or None)


@mods.rule("[(<count=all|each|any one|any number|a|any>|[up to] <number>) [of]] <whose> <modsort>")
def _their_mods(whose: Selector, modsort: ModSort, count: str = "", number: int = 0) -> Mods:
    every = count in ("all", "each") or not (count or number)
    return ModsOn(modsort, whose, every, None if count == "any number" else number or 1)


@mods.rule("<whose> <end=largest|highest|biggest|worst|smallest|lowest> <modsort>")
def _extreme(whose: Selector, end: str, modsort: ModSort) -> Mods:
    return Extreme(ModsOn(modsort, whose, every=True), end not in ("smallest", "lowest"))


@mods.rule("one of (those|these|the) <modsort>")
def _one_of_those(modsort: ModSort) -> Mods:
    return OneAmong((ThoseMods(modsort.sort),))


@mods.rule("<first:mods> or <second:mods>", cost=2)
def _one_or_another(first: Mods, second: Mods) -> Mods:
    require(all(isinstance(each, ModsOn) and not each.every and each.most == 1 for each in (first, second)))
    return OneAmong((first, second))


@mods.rule(
    "(that|those|this|these|the) [destroyed|removed] <modsort>|the <modsort> "
    "(you just created|[you] (removed|destroyed) [this way])"
)
def _those_mods(modsort: ModSort) -> Mods:
    return ThoseMods(modsort.sort)


@value.rule("the (value|size|total [value]|sum) of <mods>|<mods> ['s] (value|size)")
def _size_of(mods: Mods) -> Value:
    return ModTotal(mods)


@value.rule("(that|the|this) [destroyed|removed] <sort=bonus|penalty|mod>", cost=2)
def _that_mod(sort: Sort) -> Value:
    return ModTotal(ThoseMods(sort))


value.means("(its|their) (value|size|total)", ModTotal(ThoseMods()), cost=2)


@value.rule("the total [of [the]] <modsort> on <who>")
def _total_on(modsort: ModSort, who: Selector) -> Value:
    return ModTotal(ModsOn(modsort, who, every=True))


@each_one.rule("(for (each|every)|per) <modsort> ([that] <who> (has|have)|on <who>)")
@value.rule("the number of <modsort> ([that] <who> (has|have)|on <who>)")
def _number_of(modsort: ModSort, who: Selector) -> Value:
    return ModCount(ModsOn(modsort, who, every=True))


@each_one.rule(
    "(for (each|every)|per) <modsort> [you] (removed?|destroy|destroyed) [this way]|"
    "each time you (remove|destroy) a <modsort>"
)
@value.rule("the number of <modsort> [you] (removed|destroyed) [this way]")
def _number_removed(modsort: ModSort) -> Value:
    return ModCount(ThoseMods(modsort.sort))


@value.rule("<first:value> <each_one>")
def _so_much_for_each(first: Value, each_one: Value) -> Value:
    require(not isinstance(first, PoolDice))  # `Attack with your Min die for each` is so many Attacks
    return Times(first, each_one)
