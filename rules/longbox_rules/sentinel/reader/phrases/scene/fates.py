"""What a twist makes each of its targets choose or resist, and what it does to the mods in play."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.conditions import ALWAYS, Compare, DamageIs, Is
from longbox_rules.sentinel.effects.filters import (
    ANYONE,
    OfKind,
    Other,
    Standing,
    Without,
    all_of,
    parts_of,
)
from longbox_rules.sentinel.effects.flow import ForEach, If, Together
from longbox_rules.sentinel.effects.groups.dice import RemoveMinions
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods, ResizeMods
from longbox_rules.sentinel.effects.mods.picking import Extreme, Holds, Mods, ModsOn, ModSort
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.riders import Ignoring
from longbox_rules.sentinel.effects.scene.later import Tell
from longbox_rules.sentinel.effects.scene.resisting import OvercomeOr
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Every, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import RestOfScene, Span
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.turns.forced import TheirChoice
from longbox_rules.sentinel.effects.values import Number, PoolDice
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import act, amendment, clause, condition, twist
from longbox_rules.sentinel.reader.markers import Amend
from longbox_rules.sentinel.reader.parser import Category, Unread, require
from longbox_rules.sentinel.reader.phrases.dice.aims import other_dice_for_some
from longbox_rules.sentinel.reader.phrases.mods.making import stated_mod
from longbox_rules.sentinel.reader.phrases.sentences import governed, run
from longbox_rules.sentinel.reader.rewriting import rewritten
from longbox_rules.sentinel.reader.twists import Afterthought

fate = Category[Effects]("own_fate")  # said of whoever is the subject: `take 2 damage`
for_all_damage = Category[Effects]("for_all_damage")  # `reduce all fire damage by 2`


class WhoeverCannot(Afterthought):
    """What befalls those who have no such mod as the sentence before it takes."""

    effects: Effects

    def applied_to(self, before: Effect) -> Effect:
        match before:
            case ForEach(who, (RemoveMods(mods=ModsOn(sort=sort)) as removal,)):
                return ForEach(who, (If(Is(Those(), Holds(sort)), (removal,), self.effects),))
            case RemoveMods(mods=ModsOn(sort=sort, holder=Selector() as holder)) if holder == ME:
                return If(Is(ME, Holds(sort)), (before,), self.effects)
        raise Unread


@fate.rule("<run>")
def _their_own(run: Effects) -> Effects:
    def theirs(node: Node) -> Node | None:
        if isinstance(node, ModsOn) and node.holder is None:
            return replace(node, holder=Those())
        return Those() if node == ME else None

    effects = rewritten(run, theirs)
    require(all(Those() in each.walk() and not each.find(Some) for each in effects))
    return effects


@fate.rule("be <verb=attacked|hindered|boosted|defended> <detail>")
@fate.rule("<verb=hinder|boost|defend> (themselves|themself) <detail>")
def _suffered(verb: str, detail: Amend) -> Effects:
    return tuple(amended(Act(each, Those()), detail) for each in BASIC_ACTIONS if verb.startswith(each))


@governed.rule(
    "<who> [each] (must|may|can) [choose [to|:]] [either] <first:own_fate> [,] or <second:own_fate>", cost=-4
)
def _each_chooses(who: Selector, first: Effects, second: Effects) -> Effects:
    require(isinstance(who, Some))
    return (ForEach(who, (TheirChoice((first, second)),)),)


@governed.rule(
    "<who> [each] must ((makes?|takes?|succeed (at|on|in|with)) (an|a successful) overcome|overcome) "
    "[action|roll] [to <description>] [,] or [else] <otherwise:own_fate>",
    cost=-6,
)
def _overcome_or(who: Selector, otherwise: Effects, description: str = "") -> Effects:
    return (OvercomeOr(who, otherwise=otherwise),)


@for_all_damage.rule(
    "<verb=reduce|increase> all [<types>] damage [dealt] [in the scene] by <number> "
    "[and <more:for_all_damage>]"
)
@for_all_damage.rule(
    "all [<types>] damage [dealt] [in the scene] is <verb=reduced|increased> by <number> "
    "[[,] and <more:for_all_damage>]"
)
def _all_damage(verb: str, number: int, types: tuple[str, ...] = (), more: Effects = ()) -> Effects:
    """Whoever takes it. In a character's text, the same words are about its owner."""
    hit = Trigger("damage", when=DamageIs(types) if types else ALWAYS)
    return (Whenever((hit,), (Add("damage", Number(number if verb.startswith("inc") else -number)),)), *more)


@twist.rule("[<span> [,]] <rules:for_all_damage>|<rules:for_all_damage> <span>", cost=-6)
def _all_damage_for_a_span(rules: Effects, span: Span | None = None) -> Effects:
    return (Lasting(span or RestOfScene(), rules),)


@twist.rule("<mods> (is|are) <verb=increased|reduced|decreased> by <number>", cost=-4)
def _resized(mods: Mods, verb: str, number: int) -> Effects:
    return (ResizeMods(mods, Number(number if verb == "increased" else -number)),)


@clause.rule(
    "<mods> (becomes?|turns? into|(is|are) (turned|changed|converted) (to|into)) [a|an] [equivalent] "
    "<into:modsort> [of (equal|the same) (size|value)] "
    "[<both=[,] and (vice versa|[all] (penalties become bonuses|bonuses become penalties))>]"
)
def _flipped(mods: Mods, into: ModSort, both: str = "") -> Effect:
    require(isinstance(mods, ModsOn) and {mods.sort.sort, into.sort} == {"bonus", "penalty"})
    assert isinstance(mods, ModsOn)
    return FlipMods(replace(mods, sort=ModSort("mod")) if both else mods)


@act.rule(
    "[you] <verb=boosts?|hinders?> [<who>] (with|for) a [<lasting>] <signed> [<lasting>] [bonus|penalty]",
    cost=0,
)
def _with_a_stated_mod(
    verb: str, signed: int, who: Selector = UNSTATED, lasting: tuple[Rider, ...] = ()
) -> Effect:
    """`Hinder them with a -2 penalty` gives the penalty, and not a modifier to a roll."""
    require((signed > 0) == verb.startswith("boost"))
    return stated_mod(signed, who, lasting)


amendment.means(
    "(this|that|the) damage cannot be defended [against]|(these|those) attacks cannot be defended [against]",
    Amend(("attack", "damage"), riders=(Ignoring("defends"),), every=True),
)


@condition.rule("(this|that|the) (attack|damage) (reduces|brings|drops) <who> to (0|zero) health")
@condition.rule("(this|that|the) (attack|damage) (knocks|takes) (out <who>|<who> out)")
def _knocks_out(who: Selector) -> Condition:
    return Is(Those(), Without(Standing()))


@clause.rule("(separate|split [up]|scatter) <who> [into <number> groups] [(in|into|among|across) <story>]")
def _separate(who: Selector, number: int = 0, story: str = "") -> Effect:
    require(isinstance(who, Every))
    return Relocate(who)


@run.rule("roll the environment ['s] dice [again] (and|,|, then|then|, and) <run>", cost=-1)
def _having_rolled(run: Effects) -> Effects:
    """Naming a die is enough to have the pool rolled, also within a branch."""
    require(any(each.find(PoolDice) for each in run))
    return run


@twist.rule(
    "(any|each|every) <noun> (who|that) (cannot|has none|does not have (one|any)) [do so] <own_fate>", cost=-4
)
@twist.rule("if (they|a <noun>) (cannot|(has|have) none) [do so] , [they] <own_fate> [instead]", cost=-4)
def _those_who_cannot(own_fate: Effects, noun: Filter = ANYONE) -> Effects:
    return (WhoeverCannot(own_fate),)


@twist.rule("if you (cannot|have none|do not have (one|any)) , [instead] <steps> [instead]", cost=-4)
def _if_you_cannot(steps: Effects) -> Effects:
    return (WhoeverCannot(steps),)


@clause.rule("[you] (removes?|destroys?) (a|one) <modsort> (from|on) (each|every) <sort:noun>", cost=-2)
def _one_from_each(modsort: ModSort, sort: Filter) -> Effect:
    return ForEach(Every(sort), (RemoveMods(ModsOn(modsort, Those())),))


@clause.rule("(each|every) <sort:noun> [must] (loses?|discards?|removes?|destroys?) <mods>", cost=-4)
def _each_loses_its_own(sort: Filter, mods: Mods) -> Effect:
    """`Their largest bonus` is one apiece."""
    require(isinstance(mods, Extreme) and Those() in mods.walk())
    return ForEach(Every(sort), (RemoveMods(mods),))


@clause.rule("any <modsort> on <who> (is|are) (removed|destroyed)", cost=-2)
def _any_there_are(modsort: ModSort, who: Selector) -> Effect:
    return RemoveMods(ModsOn(modsort, who, every=True))


@twist.rule("[then] [,] (remove|destroy) all <modsort>")
def _all_in_the_scene(modsort: ModSort) -> Effects:
    return (RemoveMods(ModsOn(modsort, every=True)),)


@clause.rule("<who> (is|are) [<description> and] (destroyed|defeated|removed from (the scene|play))", cost=3)
def _are_destroyed(who: Selector, description: str = "") -> Effect:
    require(any(each.kind in ("minion", "lieutenant") for each in who.find(OfKind)) or who.find(Kin))
    return RemoveMinions(who)


@clause.rule(
    "<who> (is|are) (separated|cut off|split off) from (the (others|rest [of the team]|group|team)|"
    "their allies)"
)
def _is_separated(who: Selector) -> Effect:
    return Relocate(who)


@twist.rule(
    "[all|any|each] <group> (is|are) <verb=attacked|hindered|boosted|defended> (with|using) <pool> instead|"
    "(use|using) <pool> instead (against|for|on) [all|any] <group>|(against|for) [all|"
    "any] <group> , use <pool> instead|"
    "use <pool> (against|for|on) [all|any] <group> instead",
    cost=-2,
)
def _more_for_some(group: Filter, pool: PoolDice, verb: str = "") -> Effects:
    require(not any(each.question() for each in group.walk()))
    return other_dice_for_some(group, pool, verb)


class InsteadForSome(Afterthought):
    """`Those who can fly are Boosted instead`: the action before it passes them by."""

    sort: Filter
    act: Act

    def applied_to(self, before: Effect) -> Effect:
        match before:
            case Act(target=Every(sort=sort)):
                mark = all_of(*(each for each in parts_of(self.sort) if each != sort))
                riders = self.act.riders or (before.riders if before.action == self.act.action else ())
                theirs = replace(self.act, target=Every(all_of(sort, mark)), riders=riders)
                # Where the story has to say who they are, it is asked only once.
                rest = Other() if any(each.question() for each in mark.walk()) else Without(mark)
                return Together((theirs, replace(before, target=Every(all_of(sort, rest)))))
        raise Unread


class Sparing(Afterthought):
    """`Those who can fly are unaffected`."""

    sort: Filter

    def applied_to(self, before: Effect) -> Effect:
        match before:
            case Act(target=Every(sort=sort)):
                mark = all_of(*(each for each in parts_of(self.sort) if each != sort))
                return replace(before, target=Every(all_of(sort, Without(mark))))
        raise Unread


@twist.rule(
    "<who> (is|are) (immune|unaffected|not affected|exempt|spared) [(to|by|from) this [effect]]", cost=-2
)
def _spared(who: Selector) -> Effects:
    if not isinstance(who, Some) or who.sort == ANYONE or who.most == 1:
        raise Unread
    return (Sparing(who.sort),)


@twist.rule("<act> instead", cost=8)
def _instead_for_some(act: Effect) -> Effects:
    match act:
        case Act(target=Every(sort=sort)) if act.amount and sort != ANYONE:
            return (InsteadForSome(sort, act),)
    raise Unread


@clause.rule("<who> (swaps?|switch|switches|trades?) (places|locations)", cost=2)
def _swap_places(who: Selector) -> Effect:
    require(isinstance(who, Some) and who.most == 2)
    return Relocate(who)


@governed.rule("if <condition> , nothing happens", cost=0)
def _nothing_happens(condition: Condition) -> Effects:
    return (If(condition, (Tell("nothing happens"),)),)


@condition.rule("<value:pool> (is|shows|rolls) (a|an) <number>")
def _shows(value: Value, number: int) -> Condition:
    return Compare(value, "exactly", Number(number))
