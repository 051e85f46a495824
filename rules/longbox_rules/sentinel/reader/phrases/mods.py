"""Bonuses and penalties: making them, how long they last, and picking those in play."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.filters import Without
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.kinds import Effect, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods
from longbox_rules.sentinel.effects.mods.picking import (
    Holds,
    ModCount,
    Mods,
    ModsOn,
    ModSort,
    ModTotal,
    ThoseMods,
)
from longbox_rules.sentinel.effects.mods.riders import Spending
from longbox_rules.sentinel.effects.riders import (
    Exclusive,
    Larger,
    OfSize,
    OnlyFor,
    Persistent,
    UntilNextTurn,
)
from longbox_rules.sentinel.effects.selectors import ME, Every
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import (
    act,
    amendment,
    clause,
    detail,
    modifier,
    mods,
    modsort,
    predicate,
    value,
)
from longbox_rules.sentinel.reader.markers import Amend
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.actions import NEXT_TURN, THIS_ATTACK

made = Category[Amend]("made")  # `that bonus`, of one that this ability makes
lasting = Category[tuple[Rider, ...]]("lasting")  # `persistent and exclusive`

# Mods that this ability makes.

for _words, _about in (
    ("bonus|bonuses", ("boost",)),
    ("penalty|penalties", ("hinder",)),
    ("mods?", ("boost", "hinder")),
):
    made.means(f"(that|this|the) ({_words})", Amend(_about))
    made.means(f"(these|those|both|each|both of those) ({_words})", Amend(_about, every=True))
made.means("it", Amend(("boost", "hinder")))
made.means("them|they", Amend(("boost", "hinder"), every=True))

lasting.means("persistent", (Persistent(),))
lasting.means("exclusive", (Exclusive(),))
lasting.means("[both] (persistent [and] exclusive|exclusive [and] persistent)", (Persistent(), Exclusive()))


@amendment.rule("<made> (is|are|becomes?) <lasting>|make <made> <lasting>")
@detail.rule("making <made> <lasting>")
def _lasts(made: Amend, lasting: tuple[Rider, ...]) -> Amend:
    return replace(made, riders=lasting)


@detail.rule(
    "(to create|creating) (a|an) [<lasting>] (bonus|penalty) [for your next action]|(which|that) is <lasting>"
)
def _creating(lasting: tuple[Rider, ...] = ()) -> Amend:
    return Amend(("boost", "hinder"), riders=lasting)


@amendment.rule(
    f"(apply <made>|<made> applies) to (all|every|each) <group> ['s|'] [<actions>] actions? {NEXT_TURN}"
)
def _for_the_team(made: Amend, group: Filter, actions: tuple[BasicAction, ...] = ()) -> Amend:
    return replace(made, target=Every(group), riders=(UntilNextTurn(), *[OnlyFor(actions)] * bool(actions)))


@detail.rule("(taking|to (your|their|its) next) <actions> [actions?]")
def _only_for(actions: tuple[BasicAction, ...]) -> Amend:
    return Amend(("boost", "hinder"), riders=(OnlyFor(actions),))


@amendment.rule("(apply|give) <made> to <who>")
def _apply_to(made: Amend, who: Selector) -> Amend:
    return replace(made, target=who)


@amendment.rule("increase <made> by <value>")
def _larger(made: Amend, value: Value) -> Amend:
    return replace(made, riders=(Larger(value),))


@act.rule("[<who>] (gains?|gets?|takes?|receives?) a [<lasting>] <signed> [<lasting>] <sort=bonus|penalty>")
def _of_a_stated_size(signed: int, sort: str, who: Selector = ME, lasting: tuple[Rider, ...] = ()) -> Effect:
    require(signed and (signed > 0) == (sort == "bonus"))
    return Act("boost" if signed > 0 else "hinder", who, OfSize(Number(abs(signed))), lasting)


@act.rule("[<who>] (gains?|gets?|takes?|receives?) a <sort=bonus|penalty> <how=equal to|using|with> <value>")
def _of_a_counted_size(sort: str, how: str, value: Value, who: Selector = ME) -> Effect:
    """A die is looked up on the chart, as in any Boost. Any other number is the size itself."""
    is_rolled = how != "equal to" or "pool" in value.NEEDS
    return Act("boost" if sort == "bonus" else "hinder", who, value if is_rolled else OfSize(value))


# Mods in play.

modsort.means("bonus|bonuses", ModSort("bonus"))
modsort.means("penalty|penalties", ModSort("penalty"))
modsort.means(
    "mods?|(bonus|bonuses) (or|and) (penalty|penalties)|(penalty|penalties) (or|and) (bonus|bonuses)",
    ModSort("mod"),
)


@modsort.rule("<signed> <modsort>")
def _of_size(signed: int, modsort: ModSort) -> ModSort:
    return replace(modsort, size=abs(signed))


@modsort.rule("<modsort> ([that] <who> (created|made)|(created|made) by <who>)")
def _made_by(modsort: ModSort, who: Selector) -> ModSort:
    return replace(modsort, maker=who)


@modifier.rule("with (a|any|at least one) <modsort> [<mine=from you>]")
@predicate.rule("(has|have) (a|any|at least one) <modsort> [<mine=from you>] [in play]")
def _holds(modsort: ModSort, mine: str = "") -> Filter:
    return Holds(replace(modsort, maker=ME) if mine else modsort)


@modifier.rule("(with no|without (a|any)) <modsort>")
@predicate.rule("((has|have) no|(do|does) not have (a|any)) <modsort> [in play]")
def _holds_none(modsort: ModSort) -> Filter:
    return Without(Holds(modsort))


@mods.rule(
    "<count=all [of]|every|any one|any|a|an|one> <modsort> [of your choice] "
    "[(on|from|affecting) <who>|<scene=(in|from) the scene>]"
)
def _some_mods(count: str, modsort: ModSort, who: Selector | None = None, scene: str = "") -> Mods:
    every = count.startswith(("all", "every"))
    # `Remove all penalties` might mean yours or everyone's. A single one is picked from all.
    require(who or scene or not every)
    return ModsOn(modsort, who, every)


@mods.rule("[<count=all|one|any one> [of]] your <modsort>")
def _your_mods(modsort: ModSort, count: str = "all") -> Mods:
    return ModsOn(modsort, ME, every=count == "all")


@mods.rule("(that|those|this|these|the) [destroyed|removed] <modsort>|the <modsort> you just created")
def _those_mods(modsort: ModSort) -> Mods:
    return ThoseMods(modsort.sort)


@value.rule("the (value|size|total) of <mods>|<mods> value")
def _size_of(mods: Mods) -> Value:
    return ModTotal(mods)


@value.rule("the number of <modsort> ([that] you have|on <who>)")
def _number_of(modsort: ModSort, who: Selector = ME) -> Value:
    return ModCount(ModsOn(modsort, who, every=True))


@clause.rule("[you] [first] (removes?|destroys?|discards?) <mods>")
def _remove(mods: Mods) -> Effect:
    return RemoveMods(mods)


@clause.rule(
    "[you] (changes?|turns?|converts?) <mods> (to|into) [a|an] [equivalent|equal] <into:modsort> "
    "[of (equal|the same) (size|value)] [<both=or vice versa>]"
)
def _flip(mods: Mods, into: ModSort, both: str = "") -> Effect:
    require(isinstance(mods, ModsOn) and {mods.sort.sort, into.sort} == {"bonus", "penalty"})
    assert isinstance(mods, ModsOn)
    return FlipMods(replace(mods, sort=ModSort("mod")) if both else mods)


_ROLLED = ("attack", "hinder", "overcome")


@clause.rule("<act> and at least one bonus")
def _needs_a_bonus(act: Effect) -> Effect:
    return If(Is(ME, Holds(ModSort("bonus"))), (act,))


detail.means("(with|plus|and|adding) that bonus", Amend(_ROLLED, riders=(Spending(ThoseMods("bonus")),)))
amendment.means(
    f"[you may] use (that bonus|the bonus you just created) [on {THIS_ATTACK}]",
    Amend(_ROLLED, riders=(Spending(ThoseMods("bonus")),)),
)
amendment.means(
    f"add all [of] your bonuses to (it|{THIS_ATTACK}) destroying them|"
    f"destroy all [of] your bonuses adding [each of] them to {THIS_ATTACK} [first] "
    "[even if they are exclusive]",
    Amend(("attack",), riders=(Spending(ModsOn(ModSort("bonus"), ME, every=True), destroys=True),)),
)
